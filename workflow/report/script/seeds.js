// The classes that a user gives to names in the page, each as a row of the table of seeds.

/** A name has one class, so an earlier row loses the one that it gave. Its other cells stay. */
function withoutClass([name, label], row) {
  if (row[0] !== name || !row[1] || row[1] === label) return row;
  return row.slice(3).some(Boolean) ? [name, "", "", ...row.slice(3)] : null;
}

class Seeds {
  constructor(container, corpus, table) {
    this.corpus = corpus;
    const setting = "the corpus's seeds";
    this.edits = new Edits(container, `seeds ${container.dataset.corpus}`, table, { setting, amend: withoutClass, changed: redraw });
  }

  #key = (name) => `name ${this.corpus.name[name]}`;
  badge = (name) => this.edits.badge(this.#key(name));

  /** With the scope "cluster", the class is that of the name's whole cluster. */
  #give(name, label, scope) {
    const says = `${scope ? "The cluster of " : ""}${this.corpus.name[name]} has the class ${label}`;
    this.edits.add({ cells: [this.corpus.name[name], label, scope], about: this.#key(name), verdict: `${scope || "class"}: ${label}`, says });
  }

  canConfirm = (name) => this.corpus.given[name] !== null && this.corpus.confidence[name] < 1;
  confirm = (name) => this.#give(name, this.corpus.given[name], "");

  label(name, scope, then) {
    const { given, classes } = this.corpus;
    const known = distinct([...this.edits.pending.map(({ cells }) => cells[1]), ...given, ...classes]);
    const title = `The class of ${scope ? "this whole cluster" : `“${this.corpus.name[name]}”`}`;
    const done = (label) => {
      then?.();
      this.#give(name, label, scope);
    };
    askFor(title, "", done, known);
  }

  /** A name's class, and the buttons that confirm it or give another. */
  ofName(name) {
    const { given, confidence } = this.corpus;
    const now = given[name] && [html("b", {}, given[name]), note(confidence[name] < 1 ? ` with confidence ${confidence[name].toFixed(2)} ` : " by your seeds ")];
    const actions = { Confirm: this.canConfirm(name) && this.confirm, [given[name] ? "Change…" : "Label…"]: () => this.label(name, "") };
    return html("p", { class: "seed" }, now, this.badge(name) ?? actionRow(this.#key(name), actions, name));
  }

  /** A cluster that has no class yet is labelled through its most typical name. */
  ofCluster([first]) {
    const { given } = this.corpus;
    if (given[first]) return html("p", { class: "seed" }, "Class: ", html("b", {}, given[first]));
    return html("p", { class: "seed" }, this.badge(first) ?? actionRow(this.#key(first), { "Label the cluster…": () => this.label(first, "cluster") }));
  }
}

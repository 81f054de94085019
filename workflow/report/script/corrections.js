// What a lexicographer can decide in the page, each as a row of the table of corrections (docs/corrections.md).

/** A row that denies what a new one says, or says what it denies, would stop the run. */
function contradicts([action, ...cells], [earlier, ...earlierCells]) {
  const joins = ["same", "merge", "move", "add-synonym"];
  const opposites = { isa: ["not-isa", ...joins], "not-isa": ["isa"] }[action] ?? (joins.includes(action) ? ["different", "isa"] : []);
  const parsed = (cell = "") => cell.toLowerCase().match(/^'?(.*?)(?: \((\S+).*\))?$/s);
  const alike = (one, other) => {
    const [[, word, id], [, otherWord, otherId]] = [parsed(one), parsed(other)];
    return word === otherWord && (!id || !otherId || id === otherId);
  };
  const [straight, crossed] = [0, 1].map((turn) => cells.every((cell, place) => alike(cell, earlierCells[place ^ turn])));
  const was = earlier.toLowerCase().replace(/[ _]/, "-").replace("is-a", "isa");
  if (action === "isa" && was === "isa") return crossed && !straight;
  return opposites.includes(was) && (straight || (crossed && ![action, was].includes("not-isa")));
}

class Corrections {
  constructor(container, wordnet, table, changed) {
    this.wordnet = wordnet;
    const amend = (cells, row) => (contradicts(cells, row) ? null : row);
    this.edits = new Edits(container, "corrections", table, { setting: "ontology.corrections", amend, changed });
  }

  // The keys of what edits are about. They outlive a run, as places do not.
  conceptKey = (concept, what) => `${this.wordnet.ids[concept]} ${what}`;
  memberKey = (member) => this.conceptKey(this.wordnet.members.concept[member], `word ${this.wordnet.spelling(member)}`);
  linkKey = (lower, upper) => this.conceptKey(lower, `under ${this.wordnet.ids[upper]}`);

  /** Whether a pending edit takes the word or the link away. */
  removes = (key) => ["split", "drop", "move", "not-isa"].includes(this.edits.about(key)?.cells[0]);

  confirmMember = (member) => {
    const other = this.#handle(this.wordnet.members.concept[member], member);
    return this.#add("same", other, member, this.memberKey(member), "confirmed", "is a synonym of");
  };

  /** A word that no source defines here, and that has other senses, needs no new one. */
  rejectMember = async (member) => {
    const { defined } = await this.wordnet.details(this.wordnet.members.concept[member]);
    const stays = defined(member) || this.wordnet.membershipsOf.size(this.wordnet.members.word[member]) === 1;
    return this.#add(stays ? "split" : "drop", member, "", this.memberKey(member), "rejected", "leaves its concept");
  };

  dropMember = (member) => this.#add("drop", member, "", this.memberKey(member), "dropped", "is dropped in this sense");

  moveMember = (member) =>
    this.#pick(`Move “${this.wordnet.spelling(member)}” to`, this.wordnet.members.concept[member], (target) =>
      this.#add("move", member, target, this.memberKey(member), `moved to ${this.wordnet.spelling(target)}`, "joins"),
    );

  makeHead = (member) =>
    this.#add("set-head", member, "", this.conceptKey(this.wordnet.members.concept[member], "head"), `head word: ${this.wordnet.spelling(member)}`, "heads its concept");

  judgeLink = (lower, upper, right) => {
    const [action, verdict, says] = right ? ["isa", "confirmed", "is a kind of"] : ["not-isa", "rejected", "is not a kind of"];
    return this.#add(action, this.#handle(lower), this.#handle(upper), this.linkKey(lower, upper), verdict, says);
  };

  /** In place of the concept `upper`, if there is one. */
  addHypernym = (lower, upper) =>
    this.#pick(`“${this.wordnet.label(lower, 1)}” is a kind of`, lower, async (target) => {
      const above = this.wordnet.members.concept[target];
      if (upper !== undefined && upper !== above) await this.judgeLink(lower, upper, false);
      await this.#add("isa", this.#handle(lower), target, this.linkKey(lower, above), `a kind of ${this.wordnet.spelling(target)}`, "is a kind of");
    });

  merge = (concept) =>
    this.#pick(`Merge “${this.wordnet.label(concept, 3)}” into`, concept, (target) =>
      this.#add("merge", target, this.#handle(concept), this.conceptKey(concept, "merge"), `merged into ${this.wordnet.spelling(target)}`, "takes in"),
    );

  addSynonym = (concept) =>
    askFor("A new synonym", "", (word) =>
      this.#add("add-synonym", this.#handle(concept), word, this.conceptKey(concept, `new ${word}`), `new word: ${word}`, "gains the synonym"),
    );

  define = (concept, now) =>
    askFor("The definition", now ?? "", (text) =>
      this.#add("set-definition", this.#handle(concept), text, this.conceptKey(concept, "definition"), `defined as: ${text}`, "is defined as"),
    );

  judgeIli = (concept, ili) =>
    this.#add("set-ili", this.#handle(concept), ili ?? "none", this.conceptKey(concept, "ili"), `interlingual id: ${ili ?? "none"}`, "has the interlingual id");

  /** The member by which a row names a concept: its first that no pending edit takes away. */
  #handle(concept, but) {
    const members = this.wordnet.membersOf(concept).filter((member) => member !== but);
    return members.find((member) => !this.removes(this.memberKey(member))) ?? members[0];
  }

  /** `one` is a member, and `other` is a member or a text. */
  async #add(action, one, other, about, verdict, says) {
    const isText = typeof other === "string";
    const cells = [action, await this.#cell(one), isText ? other : await this.#cell(other)];
    const sentence = [this.wordnet.spelling(one), says, isText ? other : this.wordnet.spelling(other)];
    this.edits.add({ cells, about, verdict, says: sentence.join(" ").trim() });
  }

  /** As wordkin.ontology.editing.naming.hinted writes it: the id is exact, and the words after it outlive the id. */
  async #cell(member) {
    const { wordnet } = this;
    const concept = wordnet.members.concept[member];
    const { defined, definition } = await wordnet.details(concept);
    const synonym = wordnet.membersOf(concept).find((own) => own !== member);
    const about = defined(member) ?? definition ?? (synonym === undefined ? "" : wordnet.spelling(synonym));
    const words = about.match(/[\p{L}\p{M}\p{N}_]+(?:[-'’][\p{L}\p{M}\p{N}_]+)*/gu) ?? [];
    return `${wordnet.spelling(member)} (${[wordnet.ids[concept], ...words.slice(0, 6)].join(" ")})`;
  }

  /** Asks for a word, and then for one of its senses outside the concept `but`. */
  #pick(title, but, done) {
    const { wordnet } = this;
    dialog(title, (close) => {
      const list = html("ul", { class: "choices" });
      const choice = (member) => {
        const concept = wordnet.members.concept[member];
        const choose = () => {
          close();
          done(member);
        };
        return html("li", {}, filled(button(wordnet.label(concept, 3), choose), {}, [gloss(wordnet, concept, member)]));
      };
      const input = (event) => {
        const members = wordnet.finder.find(event.target.value, 4).flatMap(({ place }) => wordnet.sensesOf(place));
        list.replaceChildren(...members.filter((member) => wordnet.members.concept[member] !== but).map(choice));
      };
      const box = html("input", { type: "search", placeholder: "Type a word, then choose its sense", "aria-label": title, input });
      return [html("form", { submit: () => list.querySelector("button")?.focus() }, box), list];
    });
  }
}

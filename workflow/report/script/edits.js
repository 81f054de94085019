// Edits that are not yet in the user's table. They are kept in the browser, and saved as rows below the earlier ones.

const sameRow = (cells, row) => cells.every((cell, place) => cell === (row[place] ?? "").replace(/^'(?='*[=+@-])/, ""));

class Edits {
  /**
   * `table` is from wordkin.report.own_tables. `amend(cells, row)` gives what a new row leaves of an earlier one, or null.
   * An edit is `{ cells, about, verdict, says }`: its row, the key of what it decides, a word for that, and a sentence.
   */
  constructor(container, key, table, { setting, amend, changed }) {
    Object.assign(this, { table, setting, amend, changed });
    this.key = `wordkin ${location.pathname} ${key}`;
    this.bar = html("aside", { class: "edits", "aria-label": "Pending edits" });
    container.append(this.bar);
    this.#load();
    addEventListener("storage", (event) => event.key === this.key && (this.#load(), changed()));
  }

  about = (key) => this.pending.findLast((edit) => edit.about === key);

  /** It takes the place of an earlier decision about the same thing. */
  add(...edits) {
    const kept = this.pending.filter(({ about }) => !edits.some((edit) => edit.about === about));
    this.#store([...kept, ...edits]);
  }

  undo(edit = this.pending.at(-1)) {
    this.#store(this.pending.filter((own) => own !== edit));
  }

  /** What stands beside a thing that an edit is about. */
  badge(key) {
    const edit = this.about(key);
    return edit && html("span", { class: "pending" }, edit.verdict, button("Undo", () => this.undo(edit), `undo ${key}`));
  }

  /** Edits that a run has taken in since are in the table now. */
  #load() {
    let stored = [];
    try {
      stored = JSON.parse(localStorage.getItem(this.key)) ?? [];
    } catch {
      this.unkept = true;
    }
    this.pending = stored.filter(({ cells }) => !this.table.rows.some((row) => sameRow(cells, row)));
    if (this.pending.length < stored.length) this.#keep();
    this.#draw();
  }

  #keep() {
    try {
      localStorage.setItem(this.key, JSON.stringify(this.pending));
    } catch {
      this.unkept = true;
    }
  }

  #store(pending) {
    this.pending = pending;
    this.#keep();
    this.#draw();
    this.changed();
  }

  #draw(saved = false) {
    const { file, replaces } = this.table;
    const row = (edit) => html("li", {}, edit.says, " ", button("Undo", () => this.undo(edit)));
    const open = this.bar.querySelector("details")?.open ? "" : null;
    const next = replaces ? "Put it in place of your own" : ["Put it in your run's folder, name it as ", this.setting];
    this.bar.hidden = !this.pending.length;
    this.bar.replaceChildren();
    filled(this.bar, {}, [
      html("details", { open }, html("summary", {}, counted(this.pending.length, "pending edit")), html("ul", {}, this.pending.map(row))),
      button("Undo the last", () => this.undo()),
      filled(button(`Save ${file}`, () => this.#save()), { class: "main" }, []),
      saved && html("p", { role: "status" }, `${file} is with your downloads. `, next, ", and run wordkin again."),
      this.unkept && html("p", { role: "status" }, "This browser does not keep edits for the page: save them before you leave."),
    ]);
  }

  #save() {
    const { file, separator, header, rows } = this.table;
    const earlier = rows.map((row) => this.pending.reduce((left, { cells }) => left && this.amend(cells, left), row)).filter(Boolean);
    // An apostrophe keeps a spreadsheet from taking the cell for a formula. wordkin removes it.
    const added = this.pending.map(({ cells }) => cells.map((cell) => cell.replace(/^(?='*[=+@-])/, "'")));
    const quoted = (cell) => (/["\t\r\n,;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    const lines = [header, ...earlier, ...added].map((row) => header.map((_, place) => quoted(row[place] ?? "")).join(separator));
    const href = URL.createObjectURL(new Blob([`\ufeff${lines.join("\r\n")}\r\n`], { type: "application/octet-stream" }));
    html("a", { href, download: file }).click();
    this.#draw(true);
    this.bar.querySelector(".main").focus();
  }
}

/** A dialog over the page, which Escape closes. `build` gets the function that closes it. */
function dialog(title, build) {
  const box = html("dialog", { "aria-label": title, close: () => box.remove() });
  const close = () => box.close();
  filled(box, {}, [html("h3", {}, title), build(close), button("Cancel", close)]);
  document.body.append(box);
  box.showModal();
}

/** Asks for a line of text. `choices` are offered as one types. */
function askFor(title, value, done, choices = []) {
  dialog(title, (close) => {
    const input = html("input", { "aria-label": title, value, required: "", pattern: ".*\\S.*", list: "choices", autocomplete: "off" });
    const submit = () => {
      close();
      done(tidy(input.value));
    };
    const offered = html("datalist", { id: "choices" }, choices.map((choice) => html("option", { value: choice })));
    return html("form", { submit }, input, offered, html("button", { class: "main" }, "OK"));
  });
}

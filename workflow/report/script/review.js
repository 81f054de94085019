// The review list, one decision at a time, for the keyboard. The option `at` is the row's place.

const reviewPlace = (count) => Math.max(0, Math.min(count - 1, Math.floor(Number(option("at"))) || 0));
const keyLegend = (keys) => html("p", { class: "note legend" }, Object.entries(keys).map(([key, does]) => html("span", {}, html("kbd", {}, key), ` ${does}`)));

const REVIEW_KEYS = { ArrowDown: "next", KeyJ: "next", ArrowUp: "back", KeyK: "back", KeyY: "confirm", KeyN: "reject", KeyM: "move", KeyU: "undo" };

class ReviewList {
  constructor(wordnet, corrections) {
    Object.assign(this, { wordnet, corrections, edits: corrections.edits });
    this.turn = Promise.resolve();
  }

  get at() {
    return reviewPlace(this.wordnet.review.length);
  }

  /** In turn, since a decision waits for its texts, and quick keys must not overtake it. */
  act(name) {
    this.turn = this.turn.then(async () => {
      if (name === "undo") {
        const last = this.edits.pending.at(-1);
        const place = this.wordnet.review.findIndex((row) => this.#question(row).key === last?.about);
        if (place >= 0) setOption("at", place);
        return this.edits.undo();
      }
      await this.#question(this.wordnet.review[this.at])[name]?.();
      if (name !== "move") setOption("at", this.at + (name === "back" ? -1 : 1));
      setOption("at", this.at);
      this.edits.changed();
    });
  }

  draw() {
    const { review } = this.wordnet;
    if (!review.length) return html("div", { class: "card wide" }, html("h3", { class: "title" }, "Nothing is left to review"));
    const start = Math.max(0, this.at - 2);
    return html(
      "div",
      { class: "card wide" },
      html("h3", { class: "title" }, "Review", note(`${this.at + 1} of ${counted(review.length, "decision")}, by doubt times words affected`)),
      keyLegend({ y: "confirm", n: "reject", m: "move", "↓ ↑": "next, back", u: "undo" }),
      html("ol", { class: "review", start: start + 1 }, review.slice(start, start + 10).map((row, place) => this.#row(row, start + place))),
    );
  }

  #question([action, member, other]) {
    const { corrections, wordnet } = this;
    const [concept, otherConcept] = [member, other].map((own) => wordnet.members.concept[own]);
    if (action === "same") {
      const [confirm, reject, move] = [corrections.confirmMember, corrections.rejectMember, corrections.moveMember].map((act) => () => act(other));
      return { key: corrections.memberKey(other), sides: [other, member], asks: "is a synonym of", confirm, reject, move };
    }
    if (action === "isa") {
      const [confirm, reject] = [true, false].map((right) => () => corrections.judgeLink(concept, otherConcept, right));
      const move = () => corrections.addHypernym(concept, otherConcept);
      return { key: corrections.linkKey(concept, otherConcept), sides: [member, other], asks: "is a kind of", confirm, reject, move };
    }
    const confirm = async () => corrections.judgeIli(concept, (await wordnet.details(concept)).ili);
    return { key: corrections.conceptKey(concept, "ili"), sides: [member], asks: "has the interlingual id", confirm, reject: () => corrections.judgeIli(concept, null) };
  }

  #row(row, place) {
    const { wordnet } = this;
    const { key, sides, asks, move } = this.#question(row);
    const [, member, , score, affected] = row;
    const side = (own) => {
      const concept = wordnet.members.concept[own];
      const synonyms = wordnet.membersOf(concept).filter((other) => other !== own).slice(0, 4).map(wordnet.spelling);
      return html("div", {}, html("a", { href: conceptAddress(wordnet, concept) }, wordnet.spelling(own)), " ", note(synonyms.join(", ")), gloss(wordnet, concept, own));
    };
    const ili = html("div", {});
    if (sides.length === 1) wordnet.details(wordnet.members.concept[member]).then((details) => ili.append(details.ili));
    const here = (name) => () => {
      setOption("at", place);
      this.act(name);
    };
    return html(
      "li",
      { "aria-current": place === this.at ? "true" : null },
      side(sides[0]),
      html("div", { class: "asks" }, asks, html("br", {}), note(`${score.toFixed(2)} · ${counted(affected, "word")}`)),
      sides.length > 1 ? side(sides[1]) : ili,
      html("div", {}, this.edits.badge(key) ?? actionRow(key, { Confirm: here("confirm"), Reject: here("reject"), "Move…": move && here("move") })),
    );
  }
}

// One concept: its definitions, words, path and links, and the buttons that correct them.

const conceptAddress = (wordnet, concept) => address("wordnet", "concept", wordnet.ids[concept]);
const wordAddress = (wordnet, word) => address("wordnet", "word", wordnet.words[word]);
const conceptLink = (wordnet, concept, most) => html("a", { href: conceptAddress(wordnet, concept) }, wordnet.label(concept, most));

/** A concept's definition, or that of one of its members. It is filled in once its part is unpacked. */
function gloss(wordnet, concept, member) {
  const span = html("span", { class: "note gloss", dir: "auto" });
  wordnet.details(concept).then(({ defined, definition }) => (span.textContent = defined(member) ?? definition ?? ""));
  return span;
}

class ConceptCard {
  /** It is the sense `member` of a word, at `place` among its senses; or, with no `member`, the concept on its own. */
  constructor(wordnet, corrections, concept, details, member, place) {
    Object.assign(this, { wordnet, corrections, concept, details, member, place });
    this.edits = corrections.edits;
    this.editing = option("edit") === wordnet.ids[concept];
  }

  draw() {
    const { wordnet, concept, details, member, place } = this;
    const id = wordnet.ids[concept];
    const own = details.senses.filter((sense) => member === undefined || sense.member === member);
    const labels = member === undefined ? "" : distinct(own.map((sense) => sense.labels)).join(", ");
    const definition = (!details.isOwn && details.defined(member)) || details.definition;
    const example = own.find((sense) => sense.example)?.example;
    const toggle = () => {
      setOption("edit", this.editing ? "" : id);
      this.edits.changed();
    };
    const title = html("a", { href: conceptAddress(wordnet, concept), dir: "auto" }, definition ?? wordnet.label(concept, 3));
    const first = member === undefined ? 30 : 3;
    return html(
      "article",
      { class: "card sense", style: `border-left-color: ${markOf(place)[0]}` },
      html("h3", {}, swatch(place), member !== undefined && `${place + 1}. `, labels && html("i", {}, `${labels} `), title),
      html("div", { class: "heading" }, this.#facts(definition), filled(button(this.editing ? "Done" : "Edit", toggle, `edit ${id}`), { "aria-expanded": this.editing }, [])),
      example && html("blockquote", { dir: "auto" }, example),
      this.#otherDefinitions(own, definition),
      this.#path(),
      this.#members(),
      this.#links("Hypernyms", wordnet.linksUp(concept), "hypernym", this.editing ? 30 : first),
      this.#links("Hyponyms", this.#bestFirst(wordnet.linksDown(concept)), "hyponym", first),
      this.#pending(),
      this.editing && this.#actions(),
    );
  }

  #facts(definition) {
    const { pos, corrected, ili, iliScore, senses, definitionSource } = this.details;
    const source = senses.find((sense) => definition && sense.definition === definition)?.source ?? definitionSource;
    const interlingual = ili && `interlingual id ${ili}${iliScore !== null && iliScore < 1 ? ` (${iliScore.toFixed(2)})` : ""}`;
    const facts = [pos, source && `defined by ${source}`, interlingual, corrected && "corrected", this.wordnet.ids[this.concept]];
    return note(facts.filter(Boolean).join(" · "));
  }

  #otherDefinitions(senses, shown) {
    const others = senses.filter(({ definition }, place) => definition && definition !== shown && senses.findIndex((own) => own.definition === definition) === place);
    const row = ({ definition, member, source }) => [definition, " ", note(`${this.wordnet.spelling(member)}, ${source}`)];
    return others.length > 0 && growingList(`definitions${this.place}`, "definitions", others, row, 4);
  }

  #path() {
    const { wordnet } = this;
    const step = (link) => {
      const guessed = wordnet.links.inferred[link];
      const title = `${guessed ? "inferred" : "stated by a source"}, with the score ${wordnet.links.score[link].toFixed(2)}`;
      return [conceptLink(wordnet, wordnet.links.hypernym[link], 1), html("span", { class: guessed ? "guess" : null, title }, guessed ? "\u00a0›? " : "\u00a0› ")];
    };
    const path = wordnet.pathDownTo(this.concept);
    return path.length > 1 && html("p", { class: "note path" }, path.map(step));
  }

  #members() {
    const { wordnet, corrections, details } = this;
    const members = wordnet.membersOf(this.concept);
    const draw = (member) => {
      const key = corrections.memberKey(member);
      const sources = distinct(details.senses.filter((sense) => sense.member === member).map((sense) => sense.source)).join(", ");
      const attributes = { href: wordAddress(wordnet, wordnet.members.word[member]), class: corrections.removes(key) ? "removed" : null };
      const link = html("a", attributes, wordnet.spelling(member), note(wordnet.members.inferred[member] ? `${sources}; inferred here` : sources));
      const together = members.length > 1;
      const actions = {
        Confirm: together && corrections.confirmMember,
        Reject: together && corrections.rejectMember,
        "Move…": corrections.moveMember,
        "Make head": member !== members[0] && corrections.makeHead,
        Drop: corrections.dropMember,
      };
      return [link, this.edits.badge(key), this.editing && actionRow(key, actions, member)];
    };
    return growingList(`words${this.place}`, this.editing ? "editable sourced" : "chips sourced", members, draw, 30, wordnet.spelling);
  }

  #bestFirst(own) {
    const { inferred, score } = this.wordnet.links;
    return own.sort((one, other) => inferred[one] - inferred[other] || score[other] - score[one]);
  }

  #links(title, own, end, first) {
    const { wordnet, corrections } = this;
    const { links } = wordnet;
    const row = (link) => {
      const [lower, upper] = [links.hyponym[link], links.hypernym[link]];
      const key = corrections.linkKey(lower, upper);
      const actions = {
        Confirm: () => corrections.judgeLink(lower, upper, true),
        Reject: () => corrections.judgeLink(lower, upper, false),
        "Move…": () => corrections.addHypernym(lower, upper),
      };
      const evidence = end === "hypernym" && this.details.evidence[own.indexOf(link)];
      return [
        html("meter", { value: links.score[link], "aria-hidden": true }),
        html("span", { class: "score", title: "the probability that the link is right" }, links.score[link].toFixed(2)),
        filled(conceptLink(wordnet, links[end][link], 3), { class: corrections.removes(key) ? "removed" : null }, []),
        links.inferred[link] === 1 && html("span", { class: "note guess" }, "inferred"),
        this.edits.badge(key),
        this.editing && actionRow(key, actions),
        gloss(wordnet, links[end][link]),
        evidence && html("span", { class: "note evidence" }, evidence),
      ];
    };
    const textOf = (link) => wordnet.label(links[end][link], 99);
    return own.length > 0 && block(title, growingList(`${end}s${this.place}`, "links", own, row, first, textOf));
  }

  /** The edits that stand beside no word and no link of the card. */
  #pending() {
    const { wordnet, corrections, concept } = this;
    const shown = [
      ...wordnet.membersOf(concept).map(corrections.memberKey),
      ...wordnet.linksUp(concept).map((link) => corrections.linkKey(concept, wordnet.links.hypernym[link])),
    ];
    const own = this.edits.pending.filter(({ about }) => about.startsWith(corrections.conceptKey(concept, "")) && !shown.includes(about));
    return own.length > 0 && html("p", { class: "legend" }, own.map(({ about }) => this.edits.badge(about)));
  }

  #actions() {
    const { corrections, concept, details } = this;
    const actions = {
      "Define…": () => corrections.define(concept, details.definition),
      "Add a synonym…": corrections.addSynonym,
      "Add a hypernym…": () => corrections.addHypernym(concept),
      "Merge into…": corrections.merge,
      "Confirm the id": details.ili && (() => corrections.judgeIli(concept, details.ili)),
      "Reject the id": details.ili && (() => corrections.judgeIli(concept, null)),
    };
    return html("p", {}, actionRow(corrections.conceptKey(concept, ""), actions, concept));
  }
}

// The view of the wordnet: a word's graph beside its senses, or one concept.

class WordsView {
  constructor(container, data) {
    const wordnet = (this.wordnet = new Wordnet(data));
    this.explorer = container.querySelector(".explorer");
    this.graphCard = html("div", { class: "card picture" });
    this.examples = wordnet.examples(4);
    connectSearch(container.querySelector("form"), wordnet.finder, (word) => address("wordnet", "word", word));
    const sizes = [counted(wordnet.words.length, "word"), counted(wordnet.membersOf.length, "concept"), counted(data.links.score.length, "link")];
    const tops = data.links.score.length > 0 && [" or ", html("a", { href: address("wordnet", "top") }, "the top of the hierarchy")];
    filled(container.querySelector(".suggestions"), {}, [`${sizes.join(", ")}.`, html("br", {}), "Try ", joined(this.examples.map(this.#link), ", "), tops, "."]);
  }

  show(kind, value = "") {
    const { wordnet } = this;
    const concept = kind === "concept" ? wordnet.concepts.concept.indexOf(value) : -1;
    this.word = kind === "word" ? wordnet.finder.find(value, 1)[0]?.place : kind ? undefined : this.examples[0];
    if (kind === "top") return this.explorer.replaceChildren(this.#tops());
    if (concept >= 0) this.word = wordnet.wordsOf(concept)[0];
    if (this.word === undefined) return this.explorer.replaceChildren(notFound(value));

    // A concept is shown as the first sense of its head word.
    this.senses = wordnet.sensesOf(this.word).sort((one, other) => (other === concept) - (one === concept));
    const cards = (concept >= 0 ? [concept] : this.senses).map((sense, group) => this.#concept(sense, group, concept >= 0 ? 30 : 3));
    this.explorer.replaceChildren(this.graphCard, html("div", { class: "senses" }, cards));
    this.draw();
  }

  draw() {
    if (!this.graphCard.isConnected) return;
    const { wordnet, word, senses } = this;
    const key = senses.map((sense, group) => html("a", { href: this.#conceptAddress(sense) }, swatch(group), this.#label(sense, 2, word)));
    const graph = senseGraph(wordnet, word, senses, roomIn(this.graphCard), this.#wordAddress);
    const caption = "Lines are the dictionaries' pairs, and dashes are inferred. Grey neighbours were left out of its senses.";
    this.graphCard.replaceChildren(
      html("h3", { class: "title" }, wordnet.words[word], note(counted(senses.length, "sense"))),
      ...(graph ? [graph, html("p", { class: "legend" }, key)] : []),
      html("p", { class: "note" }, graph ? caption : "It has no synonyms."),
    );
  }

  #wordAddress = (word) => address("wordnet", "word", this.wordnet.words[word]);
  #conceptAddress = (concept) => address("wordnet", "concept", this.wordnet.concepts.concept[concept]);
  #link = (word) => html("a", { href: this.#wordAddress(word) }, this.wordnet.words[word]);
  #conceptLink = (concept, most) => html("a", { href: this.#conceptAddress(concept) }, this.#label(concept, most));

  /** A concept's first words, leaving out `known` if there are others. */
  #label(concept, most, known) {
    const words = this.wordnet.wordsOf(concept);
    return words.filter((word) => word !== known || words.length === 1).slice(0, most).map((word) => this.wordnet.words[word]).join(", ");
  }

  #concept(concept, group, firstLinks) {
    const { concepts, members, membersOf, linksUp, linksDown, words } = this.wordnet;
    const alone = membersOf[concept].length === 1;
    const member = (own) =>
      html("a", { href: this.#wordAddress(members.word[own]) }, words[members.word[own]], !alone && note(members.sources[own] ?? "inferred"));
    const facts = [concepts.pos[concept], concepts.corrected[concept] && "corrected", concepts.concept[concept]];
    const path = this.wordnet.pathDownTo(concept).map((above) => this.#conceptLink(above, 1));
    return html(
      "article",
      { class: "card sense", style: `border-left-color: ${markOf(group)[0]}` },
      html("div", { class: "heading" }, html("h3", {}, swatch(group), this.#conceptLink(concept, 3)), note(facts.filter(Boolean).join(" · "))),
      path.length > 1 && html("p", { class: "note path" }, joined(path, "\u00a0› "), "\u00a0›"),
      growingList("chips sourced", membersOf[concept], member, 30),
      this.#links("Hypernyms", linksUp[concept], "hypernym", firstLinks),
      this.#links("Hyponyms", linksDown[concept], "hyponym", firstLinks),
    );
  }

  #links(title, own, end, first) {
    const { links } = this.wordnet;
    const row = (link) => [
      html("meter", { value: links.score[link], "aria-hidden": true }),
      html("span", { class: "score", title: "score" }, links.score[link].toFixed(2)),
      this.#conceptLink(links[end][link], 3),
      note(links.evidence[link]),
    ];
    return own.length > 0 && block(title, growingList("links", own, row, first));
  }

  #tops() {
    const { linksUp, linksDown } = this.wordnet;
    const tops = places(linksUp).filter((concept) => !linksUp[concept].length && linksDown[concept].length);
    tops.sort((one, other) => linksDown[other].length - linksDown[one].length);
    const chip = (concept) => filled(this.#conceptLink(concept, 2), {}, [note(linksDown[concept].length.toLocaleString("en"))]);
    const title = html("h3", {}, `${counted(tops.length, "concept")} at the top`, note("each with its number of hyponyms"));
    return html("div", { class: "card wide" }, title, growingList("chips", tops, chip, 80));
  }
}

// The view of the wordnet: a word's graph beside its senses, one concept, the top of the hierarchy, or the review list.

class WordsView {
  constructor(container, data, parts, table) {
    const wordnet = (this.wordnet = new Wordnet(data, parts));
    this.explorer = container.querySelector(".explorer");
    this.graphCard = html("div", { class: "card picture" });
    this.corrections = new Corrections(container, wordnet, table, redraw);
    this.review = new ReviewList(wordnet, this.corrections);
    this.examples = wordnet.examples(4);
    connectSearch(container.querySelector("form"), wordnet.finder, (word) => address("wordnet", "word", word));
    const sizes = [counted(wordnet.words.length, "word"), counted(wordnet.ids.length, "concept"), counted(data.links.score.length, "link")];
    const lists = [
      data.links.score.length > 0 && html("a", { href: address("wordnet", "top") }, "the top of the hierarchy"),
      wordnet.review.length > 0 && html("a", { href: address("wordnet", "review") }, "the review list"),
    ];
    const starts = [...this.examples.map(this.#link), ...lists.filter(Boolean)];
    filled(container.querySelector(".suggestions"), {}, [`${sizes.join(", ")}.`, html("br", {}), "Try ", joined(starts, ", "), "."]);
  }

  /** Resolves to a function that puts the view in place and returns its title. */
  async prepare(kind, value = "") {
    const { wordnet } = this;
    const show = (title, ...content) => () => {
      this.explorer.replaceChildren(...content);
      this.draw();
      return title;
    };
    if (kind === "top") return show("The top of the hierarchy", this.#tops());
    if (kind === "review") return show("Review", this.review.draw());
    const concept = kind === "concept" ? wordnet.ids.indexOf(value) : -1;
    if (kind === "concept" && concept < 0) return show(value, notFound(value, [], "An id lasts from run to run only if ontology.previous is set."));
    const match = kind === "word" ? wordnet.finder.lookUp(value) : undefined;
    const word = concept >= 0 ? wordnet.wordsOf(concept)[0] : kind ? match?.place : this.examples[0];
    if (word === undefined) return show(value, notFound(value, wordnet.finder.find(value).map(({ place }) => this.#link(place))));

    const members = wordnet.sensesOf(word);
    const senses = members.map((member) => wordnet.members.concept[member]);
    const card = async (sense, place) =>
      new ConceptCard(wordnet, this.corrections, sense, await wordnet.details(sense), concept < 0 ? members[place] : undefined, place).draw();
    const cards = await Promise.all(concept < 0 ? senses.map(card) : [card(concept, senses.indexOf(concept))]);
    this.shown = { word, members, senses, notice: match?.how && `“${value}” is a form of this word.` };
    const title = concept < 0 ? wordnet.words[word] : `${wordnet.label(concept, 3)} (sense ${senses.indexOf(concept) + 1})`;
    return show(kind ? title : "Wordnet", this.graphCard, html("div", { class: "senses" }, cards));
  }

  /** Whether the key did something. */
  press(event) {
    const name = addressParts()[1] === "review" && this.wordnet.review.length > 0 && REVIEW_KEYS[event.code];
    if (name) this.review.act(name);
    return name;
  }

  draw() {
    if (!this.graphCard.isConnected) return;
    const { wordnet } = this;
    const { word, members, senses, notice } = this.shown;
    const key = senses.map((sense, place) =>
      html("li", {}, html("a", { href: conceptAddress(wordnet, sense) }, swatch(place), `${place + 1}.`, gloss(wordnet, sense, members[place]))),
    );
    const { graph, left } = senseGraph(wordnet, word, senses, roomIn(this.graphCard));
    const caption = [
      "Lines lead to its synonyms, and dashes to inferred ones. Grey words are paired with it by a dictionary, but in none of its senses.",
      left > 0 && ` The picture has no room for ${counted(left, "more word")}; the senses list all the synonyms.`,
    ];
    this.graphCard.replaceChildren();
    filled(this.graphCard, {}, [
      html("h3", { class: "title" }, wordnet.words[word], note(counted(senses.length, "sense"))),
      notice && html("p", { class: "notice" }, notice),
      senses.length > 1 && html("ul", { class: "outline" }, key),
      graph,
      html("p", { class: "note" }, graph ? caption : "It has no synonyms."),
    ]);
  }

  #link = (word) => html("a", { href: wordAddress(this.wordnet, word) }, this.wordnet.words[word]);

  #tops() {
    const { wordnet } = this;
    const { linksUp, linksDown } = wordnet;
    const tops = places(wordnet.ids).filter((concept) => !linksUp.size(concept) && linksDown.size(concept));
    tops.sort((one, other) => linksDown.size(other) - linksDown.size(one));
    const chip = (concept) => filled(conceptLink(wordnet, concept, 2), {}, [note(linksDown.size(concept).toLocaleString("en"))]);
    const title = html("h3", {}, `${counted(tops.length, "concept")} at the top`, note("each with its number of hyponyms"));
    return html("div", { class: "card wide" }, title, growingList("tops", "chips", tops, chip, 80, (concept) => wordnet.label(concept, 99)));
  }
}

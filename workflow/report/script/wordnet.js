// The wordnet's columns (see wordkin.report.wordnet_index), with look-ups in both directions.
// A member is a word in one concept.

function summed(steps) {
  let sum = 0;
  return steps.map((step) => (sum += step));
}

class Wordnet {
  /** `parts` are the packed texts. */
  constructor({ language, words, paradigms, ids, members, links, edges, review, conceptsAPart }, parts) {
    Object.assign(this, { language, words, ids, members, links, edges, review, conceptsAPart, parts });
    members.concept = summed(members.step);
    links.hyponym = summed(links.step);
    this.membersOf = grouped(members.concept, ids.length);
    this.membershipsOf = grouped(members.word, words.length);
    this.linksUp = grouped(links.hyponym, ids.length);
    this.linksDown = grouped(links.hypernym, ids.length);
    this.edgesOf = grouped(summed(edges.step), words.length);
    const weights = new Int32Array(words.length);
    members.word.forEach((word, member) => (weights[word] += this.membersOf.size(members.concept[member])));
    this.finder = new Finder(words, language, weights, paradigms);
    this.unpacked = [];
  }

  /** The head word comes first. */
  wordsOf = (concept) => this.membersOf(concept).map((member) => this.members.word[member]);
  spelling = (member) => this.words[this.members.word[member]];

  /** The word's members, in the order of its sources. */
  sensesOf = (word) => this.membershipsOf(word).sort((one, other) => this.members.order[one] - this.members.order[other]);

  /** Words that a dictionary pairs with this one, and that are in none of its concepts. */
  neighboursOf = (word) => this.edgesOf(word).map((edge) => this.edges.b[edge]);

  /** A concept's first words. */
  label = (concept, most) => this.wordsOf(concept).slice(0, most).map((word) => this.words[word]).join(", ");

  /** The links above the concept, the best at each step, from the top down. The hierarchy has no cycles. */
  pathDownTo(concept) {
    const [best] = this.linksUp(concept);
    return best === undefined ? [] : [...this.pathDownTo(this.links.hypernym[best]), best];
  }

  /** A concept's texts. `evidence` has an item for each of its links upwards. */
  async details(concept) {
    const part = Math.floor(concept / this.conceptsAPart);
    const rows = await (this.unpacked[part] ??= unpacked(this.parts[part]));
    const [pos, given, own, listed, evidence, corrected, ili, iliScore, definitionSource] = rows[concept % this.conceptsAPart];
    const members = this.membersOf(concept);
    const senses = listed.map(([place, source, definition, labels, example]) => ({ member: members[place], source, definition, labels, example }));
    const definition = own ?? senses[given]?.definition;
    const defined = (member) => senses.find((sense) => sense.member === member && sense.definition)?.definition;
    return { pos, definition, definitionSource, isOwn: own !== null, defined, senses, evidence, corrected, ili, iliScore };
  }

  /** Words to start from: with a few senses, which have synonyms and sure hypernyms, and many words below them. */
  examples(count) {
    const merit = (word) => {
      const concepts = this.sensesOf(word).map((member) => this.members.concept[member]);
      const sound = concepts.filter((concept) => this.membersOf.size(concept) > 1 && this.linksUp.size(concept));
      const sure = sound.reduce((sum, concept) => sum + this.links.score[this.linksUp(concept)[0]], 0);
      return sure - 0.3 * (concepts.length - sound.length) - Math.max(0, concepts.length - 4);
    };
    const parents = places(this.ids).filter((concept) => this.linksDown.size(concept) > 4).slice(0, 3000);
    const known = new Set([...parents, ...places(this.ids.slice(0, 100))].map((concept) => this.wordsOf(concept)[0]));
    const ranked = [...known].map((word) => [merit(word), word]).sort(([one], [other]) => other - one);
    return ranked.slice(0, count).map(([, word]) => word);
  }
}

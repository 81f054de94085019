// The wordnet's columns (see wordkin.report.wordnet_index), with look-ups in both directions.

class Wordnet {
  constructor({ language, words, paradigms, concepts, members, links, edges }) {
    Object.assign(this, { words, concepts, members, links, edges });
    const count = concepts.concept.length;
    this.membersOf = grouped(members.concept, count);
    this.membershipsOf = grouped(members.word, words.length);
    this.linksUp = grouped(links.hyponym, count);
    this.linksDown = grouped(links.hypernym, count);
    this.degrees = new Int32Array(words.length);
    for (const ends of [edges.a, edges.b]) for (const word of ends) this.degrees[word]++;
    this.finder = new Finder(words, language, this.degrees, paradigms);
  }

  /** The head word comes first. */
  wordsOf(concept) {
    return this.membersOf[concept].map((member) => this.members.word[member]);
  }

  /** The word's concepts, the largest first. */
  sensesOf(word) {
    const senses = this.membershipsOf[word].map((member) => this.members.concept[member]);
    return senses.sort((one, other) => this.membersOf[other].length - this.membersOf[one].length);
  }

  /** The dictionaries' pairs for which `test(a, b)` holds. */
  pairs(test) {
    const { a, b } = this.edges;
    const found = [];
    for (let edge = 0; edge < a.length; edge++) if (test(a[edge], b[edge])) found.push([a[edge], b[edge]]);
    return found;
  }

  /** The concepts above this one by the best link at each step, from the top down. The hierarchy has no cycles. */
  pathDownTo(concept) {
    const [best] = this.linksUp[concept];
    return best === undefined ? [] : [...this.pathDownTo(this.links.hypernym[best]), this.links.hypernym[best]];
  }

  /** Words to start from: well connected, with a few senses that share no other word and have hypernyms. */
  examples(count) {
    const merit = (word) => {
      const senses = this.sensesOf(word);
      const others = senses.flatMap((sense) => this.wordsOf(sense)).filter((other) => other !== word);
      const sound = senses.filter((sense) => this.membersOf[sense].length > 2 && this.linksUp[sense].length);
      const scores = sound.map((sense) => this.links.score[this.linksUp[sense][0]]);
      const overlap = others.length - new Set(others).size;
      return scores.reduce((sum, score) => sum + 1 + score, 0) - overlap - 2 * Math.max(0, senses.length - 3);
    };
    const known = places(this.words).sort((one, other) => this.degrees[other] - this.degrees[one]).slice(0, 3000);
    const ranked = known.map((word) => [merit(word), word]).sort(([one], [other]) => other - one);
    return ranked.slice(0, count).map(([, word]) => word);
  }
}

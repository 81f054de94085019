// Finding a word as it was typed. wordkin.report.finding does the same for the terminal.

const tidy = (word) => word.normalize("NFC").trim().replace(/\s+/g, " ");

/** The same key as wordkin.spelling.fold gives; a test holds the two together. */
function fold(word, language) {
  let key = ["tr", "az"].includes(language) ? tidy(word).replaceAll("İ", "i").replaceAll("I", "ı") : word;
  key = key.toLowerCase();
  if (!/^[a-zа-яё0-9]+$/.test(key)) {
    key = key.replace(/[’ʼ]/g, "'").replace(/[\u2010\u2011]/g, "-").replace(/[\u00ad\u200b\ufeff]/g, "");
    if (["ru", "uk", "be"].includes(language)) {
      key = key.normalize("NFD").replace(/(?<=[аеиоуыэюяіє\u0308])[\u0300\u0301]/g, "");
    }
    key = tidy(key);
  }
  return language === "ru" ? key.replaceAll("ё", "е") : key;
}

const unaccented = (key) => (/[\u00c0-\u036f\u1e00-\u1eff]/.test(key) ? key.normalize("NFD").replace(/(?<=[a-z])[\u0300-\u036f]+/g, "") : key);

/** A key without accents, and with a space for each hyphen. */
const loose = (key) => (key.includes("-") ? unaccented(key).replace(/(?<=.)-(?=.)/g, " ") : unaccented(key));

/** For filters, which ignore all that any language does. */
const searchKey = (text) => loose(fold(text, "ru"));

/** The edit distance, in which a swap of two letters is one edit; Infinity as soon as it must exceed `limit`. */
function editDistance(typed, key, limit, rows) {
  if (Math.abs(typed.length - key.length) > limit) return Infinity;
  let [older, above, row] = rows; // scratch space
  for (let column = 0; column <= typed.length; column++) row[column] = column;
  for (let place = 0; place < key.length; place++) {
    [older, above, row] = [above, row, older];
    let least = (row[0] = place + 1);
    for (let column = 1; column <= typed.length; column++) {
      row[column] = Math.min(above[column - 1] + (typed[column - 1] === key[place] ? 0 : 1), above[column] + 1, row[column - 1] + 1);
      const swapped = place > 0 && column > 1 && typed[column - 1] === key[place - 1] && typed[column - 2] === key[place];
      if (swapped) row[column] = Math.min(row[column], older[column - 2] + 1);
      if (row[column] < least) least = row[column];
    }
    if (least > limit) return Infinity;
  }
  return row[typed.length] > limit ? Infinity : row[typed.length];
}

function sharedStart(one, other) {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

class Finder {
  /** `weights` says which words to offer first; `paradigms` is from wordkin.report.inflections. */
  constructor(words, language, weights, paradigms = []) {
    Object.assign(this, { words, language, weights, paradigms });
    this.keys = words.map((word) => fold(word, language));
    this.bareKeys = this.keys.map(loose);
  }

  /** The best matches as `{ place, how }`: the word itself, its lemmas, words that start so, or else near ones. */
  find(typed, most = 10) {
    const key = fold(typed, this.language);
    if (!key) return [];
    const found = new Map();
    const add = (how, matches, rank = () => 0) => {
      matches.sort((one, other) => rank(one) - rank(other) || this.weights[other] - this.weights[one]);
      for (const place of matches) if (found.size < most && !found.has(place)) found.set(place, { place, how });
    };
    const bare = loose(key);
    const starting = this.#where((own) => own.startsWith(bare));
    add("", starting.filter((place) => this.keys[place] === key), (place) => this.words[place] !== tidy(typed));
    add("", starting.filter((place) => this.bareKeys[place] === bare));
    add("base form", this.#lemmas(key), (place) => -sharedStart(key, this.keys[place]));
    add("", starting);
    const spaced = ` ${bare}`;
    if (found.size < most) add("", this.#where((own) => own.includes(spaced)));
    if (!found.size && key.length > 2) {
      const limit = key.length < 5 ? 1 : key.length < 11 ? 2 : 4;
      const rows = [0, 1, 2].map(() => new Int32Array(key.length + 1));
      const distances = this.keys.map((own) => editDistance(key, own, limit, rows));
      add("near match", this.#where((_, place) => distances[place] <= limit), (place) => distances[place]);
    }
    return [...found.values()];
  }

  /** Whether a match is the typed word itself or its base form, and not a guess at another word. */
  isMeant(typed, match) {
    return match !== undefined && (match.how === "base form" || this.bareKeys[match.place] === loose(fold(typed, this.language)));
  }

  lookUp(typed) {
    const [best] = this.find(typed, 1);
    return this.isMeant(typed, best) ? best : undefined;
  }

  #where(test) {
    const matches = [];
    for (let place = 0; place < this.keys.length; place++) if (test(this.bareKeys[place], place)) matches.push(place);
    return matches;
  }

  #lemmas(key) {
    return this.paradigms.flatMap(({ ending, forms, words }) => {
      const lemmas = forms.filter((form) => key.endsWith(form)).map((form) => key.slice(0, key.length - form.length) + ending);
      return lemmas.length ? words.filter((place) => lemmas.includes(this.keys[place])) : [];
    });
  }
}

"""A learned wordnet of a few English and German words, written out, for the tests of all that comes after learning."""

from wordkin.formats.corrections import read_corrections
from wordkin.formats.previous import read_previous
from wordkin.formats.records import Source
from wordkin.ontology.editing.release import release
from wordkin.ontology.model import Concept, Concepts, Link, Links, Sense, Senses, Wordnet
from wordkin.spelling import fold

ABOUT = {"id": "test", "name": "Test", "version": "1", "licence": "CC0", "email": ""}

# A concept is its part of speech and its senses, each `word`, `word: definition` or `word?` if it is doubtful.
CONCEPTS = {
    "palace": ("n", ["Schloss: Wohnsitz eines Fürsten", "Palast"]),
    "lock": ("n", ["Schloss: Vorrichtung zum Verschließen"]),
    "device": ("n", ["Vorrichtung: ein Gerät"]),
    "building": ("n", ["Gebäude: ein Bauwerk", "Bau"]),
    "dog": ("n", ["dog: a pet that barks", "hound", "cur?"]),
    "follow": ("v", ["dog: to follow closely", "tail"]),
    "animal": ("n", ["animal", "beast"]),
    "poodle": ("n", ["poodle"]),
    "cat": ("n", ["cat: a pet that purrs", "=puss?"]),
    "whip": ("n", ["cat: a whip of nine cords", "pi|pe (old)?"]),
    "kitty": ("n", ["kitty"]),
}
LINKS = [
    ("palace", "building", 0.9),
    ("poodle", "dog", 0.8),
    ("dog", "animal", 0.7),
    ("cat", "animal", 0.6),
    ("whip", "device", 0.3),
]


def learned(concepts=CONCEPTS, links=LINKS, language="en"):
    """A link rests on the head words, and is inferred if its score is under a half."""
    senses, made = [], {}
    for name, (pos, written) in concepts.items():
        start = len(senses)
        for text in written:
            word, _, definition = text.removesuffix("?").partition(": ")
            key, doubtful = fold(word, language), text.endswith("?")
            rank = sum(sense.word == key for sense in senses) + 1 if definition else 0
            fields = {"score": 0.4 if doubtful else 1.0, "inferred": doubtful}
            senses.append(Sense(len(senses), key, word, "first", pos, rank, definition or None, **fields))
        head = senses[start]
        made[name] = Concept(len(made), tuple(range(start, len(senses))), head.lemma, pos, head.definition)
    linked = [
        Link(
            *(lower.number, upper.number, score, (f"{lower.head} → {upper.head} (first)",), score < 0.5),
            hyponym_sense=lower.senses[0],
            hypernym_sense=upper.senses[0],
        )
        for lower, upper, score in ((made[lower], made[upper], score) for lower, upper, score in links)
    ]
    return Wordnet(language, Senses.of(senses), Concepts.of(made.values()), Links.of(linked))


def released(folder, *rows, wordnet=None, previous=None):
    """Under these rows of corrections; `previous` is the path of an export."""
    path = folder / "corrections.csv"
    path.write_text("\n".join(["action;word;other", *rows]), "utf-8")
    corrections = read_corrections(Source(path))
    return release(wordnet or learned(), ABOUT, [], corrections, previous and read_previous(previous))


def concepts_of(made):
    """Each concept's words in order, by its id."""
    return {concept.id: " ".join(made.words(concept)) for concept in made.wordnet.concepts}


def links_of(made):
    words = concepts_of(made)
    return {(words[link["hyponym"]], words[link["hypernym"]]): link for link in made.tables.relations.to_dicts()}

"""What a lexicon holds, in the shapes that tests compare."""

from wordkin.formats.lexicons import read_lexicon


def entries(source, role="dictionary"):
    return [(synset.pos, *synset.words) for synset in read_lexicon(source, role).synsets]


def links(source, role="hypernyms"):
    lexicon = read_lexicon(source, role)
    return [(lexicon.synsets[low].words, lexicon.synsets[high].words) for low, high in lexicon.links]


def senses(source):
    """The senses that it states."""
    return [sense for synset in read_lexicon(source, "dictionary").synsets for sense in synset.senses if sense.rank]

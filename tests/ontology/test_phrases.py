from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Lexicon, Source, Synset
from wordkin.ontology.words.phrases import match_phrases

KNOWN = ["бить баклуши", "сидеть без дела", "Белый дом", "белые дома"]


def test_ruwordnets_phrases_take_the_dictionaries_spelling(tmp_path):
    words = ("БИТЬ БАКЛУША", "СИДЕТЬ БЕЗ ДЕЛО", "ВАЛЯТЬ ДУРАК", "БЕЛЫЙ ДОМ", "ЛЕНИТЬСЯ")
    senses = "".join(f"<sense>{word}</sense>" for word in words)
    path = tmp_path / "synsets.V.xml"
    path.write_text(f'<synsets><synset id="1">{senses}</synset></synsets>', encoding="utf-8")
    (synset,) = match_phrases(read_lexicon(Source(path), "gold"), KNOWN, "ru").synsets
    assert synset.words == ("бить баклуши", "сидеть без дела", "валять дурак", "Белый дом", "лениться")
    assert synset.words == tuple(sense.word for sense in synset.senses)


def test_other_sources_keep_their_phrases():
    lexicon = Lexicon([Synset(("бить баклуша",))])
    assert match_phrases(lexicon, KNOWN, "ru") == lexicon

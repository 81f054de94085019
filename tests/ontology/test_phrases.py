from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Lexicon, Source, Synset
from wordkin.ontology.words.lexicon import Entries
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


def test_a_run_reads_the_gold_with_the_dictionaries_phrases(tmp_path, wordkin):
    (tmp_path / "pairs.tsv").write_text("бить баклуши\tлениться\n", encoding="utf-8")
    gold = '<synsets><synset id="1"><sense>БИТЬ БАКЛУША</sense></synset></synsets>'
    (tmp_path / "gold.xml").write_text(gold, encoding="utf-8")
    ontology = {"dictionaries": [{"path": "pairs.tsv"}], "hypernyms": [], "vectors": None}
    config = {"entities": {"corpora": []}, "ontology": ontology | {"gold": {"name": "rwn", "path": "gold.xml"}}}
    target = "results/ontology/read/gold/rwn/entries.parquet"
    wordkin(tmp_path, "run", target, config=config)
    assert Entries.load(tmp_path / target).frame["word"].to_list() == ["бить баклуши"]


def test_other_sources_keep_their_phrases():
    lexicon = Lexicon([Synset(("бить баклуша",))])
    assert match_phrases(lexicon, KNOWN, "ru") == lexicon

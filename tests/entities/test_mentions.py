"""From text to mentions, and from mentions to the paper's features."""

import math
from functools import cache

import numpy as np
import polars as pl
import pytest

from wordkin.entities.descriptions import example_sentences
from wordkin.entities.paper.features import context_ngrams
from wordkin.entities.paper.graphs import PaperVectors
from wordkin.entities.scoring.detection import detection_scores
from wordkin.entities.scoring.gold import gold_classes, marked_classes
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.listed import NameList
from wordkin.entities.text.tokens import LONGEST_LINE, LONGEST_SENTENCE, LONGEST_WORD, Tokenizer
from wordkin.errors import WordkinError
from wordkin.formats.records import Document, Span

HARD = "Le but de l'OM et de l’OM est signé N'Guettia, face à Saint-Étienne. M. Dupont arbitre Nantes-Lens ce soir."
HARD_NAMES = ["OM", "OM", "N'Guettia", "Saint-Étienne", "Dupont", "Nantes", "Lens"]

tokenizer = cache(Tokenizer)


def marked(text, names, language="fr"):
    document = Document("d", text, tuple(NameList(names).find(text)))
    return Corpus(tokenizer(language).tokenize([document]), language)


def mentions(corpus):
    return [corpus.names[owner] for owner in corpus.owners]


@pytest.fixture(scope="module")
def tagger():
    pytest.importorskip("fr_core_news_md", reason="needs spaCy's French model")
    return Tokenizer("fr", lemmas=True)


def test_table_1():
    corpus = marked(
        "Zigic donne quelques frayeurs à Gallas et consorts en contrôlant un ballon chaud à gauche des 16 mètres "
        "au devant du Gunner. Le Valencian se trompe.",
        ["Zigic", "Gallas", "Gunner"],
    )
    features = [list(filter(None, row)) for row in zip(*context_ngrams(corpus, n=3, window=4), strict=True)]
    assert features == [
        ["donne quelques frayeurs", "quelques frayeurs à"],
        ["donne quelques frayeurs", "quelques frayeurs à", "et consorts en", "consorts en contrôlant"],
        ["mètres au devant", "au devant du"],
    ]


def test_a_document_is_a_mention_for_bags_and_a_name_for_bof():
    vectors = PaperVectors(marked("A x\nA x\nB x\nC y\nC z", "ABC"), n=1, window=1)
    x, y = math.log(5 / 3), math.log(5)
    np.testing.assert_allclose(vectors.of_mentions.toarray(), [[x, 0, 0]] * 3 + [[0, y, 0], [0, 0, y]])
    x, y = math.log(3 / 2), math.log(3)
    np.testing.assert_allclose(vectors.of_names.toarray(), [[2 * x, 0, 0], [x, 0, 0], [0, y, y]])


def test_sum_of_max_keeps_the_larger_direction():
    graph = PaperVectors(marked("A x\nA x\nB x\nC y", "ABC"), n=1, window=1).graph("cosine", "SM", 5, 3)
    np.testing.assert_allclose(graph.to_matrix().toarray(), [[0, 2, 0], [2, 0, 0], [0, 0, 0]])


def test_listed_names_are_found_whole_and_m_ends_no_sentence():
    corpus = marked(HARD, [*HARD_NAMES, "Saint", "Guettia"])
    assert mentions(corpus) == HARD_NAMES
    found = corpus.mentions_in(corpus.sentences)
    assert found["text"][-1] == "M. Dupont arbitre Nantes-Lens ce soir."
    assert [row["text"][row["start"] : row["end"]] for row in found.to_dicts()] == HARD_NAMES


def test_the_tagger_finds_names_whole(tagger):
    corpus = Corpus(tagger.tokenize([Document("d", f"{HARD}\nIl va à Nantes, puis il rentre à Lens.")]), "fr")
    assert mentions(corpus) == [*HARD_NAMES, "Nantes", "Lens"]
    assert corpus.sentences[-1] == 2
    assert "aller" in corpus.folded("lemma")


def test_marks_come_before_a_list():
    documents = [Document("a", "Ann met Bob", (Span(0, 3, "Ann", None),)), Document("b", "Ann met Bob")]
    assert mentions(Corpus(Tokenizer("xx", ["Bob"]).tokenize(documents), "xx")) == ["Ann", "Bob"]


def test_a_name_is_one_token_wherever_it_starts_and_ends():
    corpus = marked("Vive l'anti-PSG de St. Pauli ! Fin", ["PSG", "St. Pauli"])
    assert "".join(corpus.tokens["text"]).replace(" ", "") == "Vivel'anti-PSGdeSt.Pauli!Fin"
    assert corpus.tokens.drop_nulls("name")["text"].to_list() == ["PSG", "St. Pauli"]
    assert corpus.sentences[corpus.positions].tolist() == [0, 0]


def test_tokenized_text_keeps_its_tokens_and_sentences():
    document = Document("d", "It 's U.S . Ann\nBob won't", (Span(12, 15, "Ann", "p"),), tokenized=True)
    tokens = tokenizer("en").tokenize([document])
    assert tokens["text"].to_list() == ["It", "'s", "U.S", ".", "Ann", "Bob", "won't"]
    assert tokens["sentence"].n_unique() == 2


def test_a_long_line_of_sentences_is_read():
    sentence = "Then Ann " + "wandered " * 100 + "homewards. "
    corpus = marked(sentence * (count := LONGEST_LINE // len(sentence) + 2), ["Ann"], "en")
    assert corpus.frequencies.tolist() == [count] == [corpus.sentences[-1] + 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a " * LONGEST_LINE, "no sentence ends"),
        ("a " * (LONGEST_SENTENCE + 1), "a sentence has over"),
        ("(" * (LONGEST_WORD + 1), "there is no space"),
    ],
    ids=["line", "sentence", "word"],
)
def test_limits(text, cause):
    with pytest.raises(WordkinError, match=f"long.txt:2: {cause}"):
        tokenizer("en").tokenize([Document("long.txt", f"Fine.\n{text}", ())])


def test_a_missing_model_or_language_gets_its_remedy():
    with pytest.raises(WordkinError, match="python -m spacy download hr_core_news_md"):
        Tokenizer("hr").tokenize([Document("d", "Ana")])
    with pytest.raises(WordkinError, match="python -m spacy download nb_core_news_md"):
        Tokenizer("no").tokenize([Document("d", "Ana")])
    with pytest.raises(WordkinError, match=r"spaCy has none for 'cs'.*`labels`"):
        Tokenizer("cs").tokenize([Document("d", "Ana")])
    with pytest.raises(WordkinError, match="cannot tokenise 'qq'"):
        Tokenizer("qq", ["Ana"]).tokenize([Document("d", "Ana")])


def test_a_name_is_scored_under_its_commonest_class_unless_it_is_unclear():
    spans = [Span(0, 1, name, label) for name, label in [("A", "town"), ("A", "team"), ("A", "town"), ("B", "team")]]
    marks = marked_classes([Document("d", "", tuple(spans))])
    gold = gold_classes(marked("A A B N’C D", ["A", "B", "N'C", "D"]), marks, {"B": "unclear", "N'C": "player"})
    assert gold.rows() == [("A", "town", 2), ("N’C", "player", 1)]


def test_a_long_example_is_cut_between_words_with_an_ellipsis():
    corpus = marked("wandering " * 30 + "Ann" + " homewards" * 30 + "\nSo Bob left.", ["Ann", "Bob"])
    examples = example_sentences(corpus, pl.DataFrame({"cluster": 0, "name": corpus.names})).select("before", "after")
    assert examples.rows() == [("… " + "wandering " * 14, " homewards" * 14 + " …"), ("So ", " left.")]


def test_tokens_have_their_offsets_and_marks_give_no_tag():
    text = "  So  Ann Lee won.\n\nBob's turn"
    tokens = tokenizer("en").tokenize([Document("d", text, (Span(6, 13, "Ann Lee", "person"),))])
    assert [text[start:end] for start, end in tokens.select("start", "end").rows()] == tokens["text"].to_list()
    assert tokens["tag"].count() == 0


def test_detection_scores():
    text = "Ann Lee met Bob and Cy"
    scores = pl.DataFrame(detection_scores(marked(text, ["Lee", "Bob"]), marked(text, ["Ann Lee", "Bob", "Cy"])))
    np.testing.assert_allclose(scores.select("precision", "recall"), [[50, 100 / 3], [100, 600 / 11]])

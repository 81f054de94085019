import polars as pl
import pytest

from wordkin.ontology.model import Concept, Concepts, Link, Links, Sense, Senses, Wordnet

SENSES = [
    Sense(0, "007", "007", "mine", "n", 1, 'a "spy"\twith\nlines', ("One.", "Two."), ("slang",)),
    Sense(1, "bank", "bank", "mine"),
    Sense(2, "agent", "Agent", "yours", synset=4),
]


def test_a_table_gives_back_its_records(tmp_path):
    Senses.of(SENSES).save(tmp_path / "[senses].parquet")
    assert list(Senses.load(tmp_path / "[senses].parquet")) == SENSES


def test_missing_columns_get_their_defaults_and_others_are_dropped():
    frame = pl.DataFrame({"score": [0.5], "hypernym": [2], "hyponym": [1], "scratch": ["x"]})
    assert list(Links(frame)) == [Link(1, 2, 0.5)]
    assert Links(frame.clear()) == Links.of()
    with pytest.raises(pl.exceptions.ColumnNotFoundError):
        Links(frame.drop("score"))


def test_members_follow_the_concepts():
    wordnet = Wordnet("en", Senses.of(SENSES), Concepts.of([Concept(0, (2, 0), "Agent"), Concept(1, (1,), "bank")]))
    assert wordnet.members.select("concept", "word").rows() == [(0, "agent"), (0, "007"), (1, "bank")]
    assert wordnet.concept_of_sense.to_list() == [0, 1, 0]

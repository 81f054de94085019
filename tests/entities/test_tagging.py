"""From a tagger's output to names."""

import pytest
import spacy
from spacy.tokens import Doc

from wordkin.entities.text.tagging import tagged_names
from wordkin.entities.text.tokens import Tokenizer
from wordkin.formats.records import Document

VOCAB = spacy.blank("xx").vocab


def line(text):
    """Each token is word/POS/entity, with PROPN and O as the defaults."""
    tokens = [[*token.split("/"), "", ""][:3] for token in text.split()]
    words, pos, ents = zip(*[(word, pos or "PROPN", entity or "O") for word, pos, entity in tokens], strict=True)
    starts = [place == 0 for place in range(len(words))]
    return Doc(VOCAB, list(words), pos=list(pos), ents=list(ents), sent_starts=starts)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("On/ADP Tuesday//B-DATE ,/PUNCT Two/NUM/B-CARDINAL came/VERB", []),
        ("Saturday//B-TIME morning/NOUN/I-TIME Elizabeth//B-PERSON left/VERB", ["Elizabeth"]),
        ("So/ADV Mr. ,/PUNCT Sir ,/PUNCT and/CCONJ Mr. Darcy//B-PERSON", ["Mr. Darcy"]),
        ("In/ADP London//B-GPE Jane//B-PERSON Bennet//I-PERSON 's/PART/I-PERSON", ["London", "Jane Bennet"]),
        ("An/DET English/ADJ/B-NORP lord/NOUN ;/PUNCT a/DET lord/NOUN ;/PUNCT Lord//B-PERSON", []),
        ("Lestage//B-PER !/PUNCT/I-PER Villagrán//I-PER tire/VERB/I-PER", ["Lestage", "Villagrán"]),
        ("Tir/NOUN/B-MISC de/ADP/I-MISC Lens//I-MISC 1-0/NUM/I-MISC", ["Lens"]),
        ("pour/ADP Le/DET Scornet//B-PER et/CCONJ Nations//B-ORG unies/ADJ/I-ORG", ["Le Scornet", "Nations unies"]),
        ("Brûlé//B-PER sert/VERB Brûlé/VERB", ["Brûlé", "Brûlé"]),
    ],
)
def test_names_of_a_tagged_line(text, names):
    assert [span.name for span in tagged_names([line(text)])[0]] == names


def test_raw_russian_needs_no_other_model():
    text = "Во вторник Ангела Меркель приехала в Москву. Её встретил глава ООО «Ромашка» Иван Петров."
    tokens = Tokenizer("ru", lemmas=True).tokenize([Document("d", text)])
    assert tokens.drop_nulls("name").select("name", "tag").rows() == [
        ("Ангела Меркель", "PER"),
        ("Москву", "LOC"),
        ("ООО «Ромашка»", "ORG"),
        ("Иван Петров", "PER"),
    ]
    assert "приехать" in tokens["lemma"]

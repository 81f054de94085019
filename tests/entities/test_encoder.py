import numpy as np
import pytest

from wordkin.entities.recommended.method import recommend
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.tokens import Tokenizer
from wordkin.errors import WordkinError
from wordkin.formats.records import Document
from wordkin.running.home import HOME

torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")

from wordkin.entities.text.encoder import Encoder, passages, save_encoder  # noqa: E402


def corpus_of(text):
    return Corpus(Tokenizer("xx", ["Ann Lee", "Bob"]).tokenize([Document("d", text)]), "xx")


def test_vectors_equal_those_of_the_whole_model_on_one_passage(tiny_encoder):
    vectors = Encoder(tiny_encoder).encode(corpus_of("Bob has a longer line than the next.\nso Ann Lee won"))
    inputs = transformers.AutoTokenizer.from_pretrained(tiny_encoder)("so Ann Lee won", return_tensors="pt")
    states = transformers.AutoModel.from_pretrained(tiny_encoder)(**inputs, output_hidden_states=True).hidden_states
    name = ((states[6] + states[8]) / 2)[0, 3:9]  # after [CLS], s and ##o
    expected = torch.stack([name.mean(dim=0) + 0.3 * name[0], states[7][0, 2]]).detach()
    np.testing.assert_allclose(vectors[1], expected, atol=5e-3)


def test_a_passage_joins_short_sentences_of_one_line_and_cuts_a_long_one():
    corpus = corpus_of("Bob won. Bob lost.\nBob left.\n" + "an endless sentence " * 50 + "Bob")
    assert passages(corpus)[corpus.positions].tolist() == [0, 0, 1, 3]


def test_shards_and_threads_change_no_digit(tiny_encoder, terse_folder, labelled):
    corpus, encoder = labelled(terse_folder, "marked", "en")[0], Encoder(tiny_encoder)
    whole = encoder.encode(corpus)
    shards = [encoder.encode(Corpus(tokens, "en"), threads=3) for tokens in corpus.tokens.partition_by("document")]
    assert np.array_equal(whole, np.concatenate(shards))
    assert whole.any(axis=2).all()
    assert encoder.encode(Corpus(corpus.tokens.clear(), "en")).shape == (0, 2, 16)


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(WordkinError, match=f"entities.encoder: cannot load {tmp_path}"):
        save_encoder(str(tmp_path), tmp_path / "copy")


@pytest.mark.neural
def test_multilingual_bert_beats_the_default_tier(tmp_path, labelled):
    corpus, scores = labelled(HOME / "resources/sample-reports", "marked", "fr")
    save_encoder("google-bert/bert-base-multilingual-cased", tmp_path)
    neural, default = scores(recommend(corpus, Encoder(tmp_path).encode(corpus, 2))[0]), scores(recommend(corpus)[0])
    assert neural["ari"] > default["ari"] + 10
    assert neural["mean_bcubed_f"] > 45

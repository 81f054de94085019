from importlib.util import find_spec

import numpy as np
import pytest

from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.passages import MENTIONS_READ, passages
from wordkin.entities.text.tokens import Tokenizer
from wordkin.entities.text.variants import find_entities
from wordkin.errors import WordkinError
from wordkin.formats.records import Document
from wordkin.running.home import HOME

torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")

from wordkin.entities.text.encoder import Encoder, save_encoder  # noqa: E402

SIZE = {"hidden_size": 16, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 16}


def corpus_of(text, names=("Ann Lee", "Bob")):
    return Corpus(Tokenizer("xx", names).tokenize([Document("d", text)]), "xx")


def by_letter(words):
    return [list(word) for word in words]


def test_vectors_equal_those_of_the_whole_model(tiny_encoder):
    vectors = Encoder(tiny_encoder).encode(corpus_of("Bob has a longer line than the next.\nso Ann Lee won"))
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_encoder)
    model = transformers.AutoModel.from_pretrained(tiny_encoder)
    text = model(**tokenizer("so Ann Lee won", return_tensors="pt"), output_hidden_states=True).hidden_states
    name = ((text[6] + text[8]) / 2)[0, 3:9]  # after [CLS], s and ##o
    mask = model(**tokenizer("Ann Lee is a [MASK].", return_tensors="pt")).last_hidden_state[0, -3]
    expected = torch.stack([0.75 * name.mean(dim=0) + 0.25 * name[0], mask]).detach()
    np.testing.assert_allclose(vectors[0], expected, atol=0.06)  # bfloat16 has three digits


def test_close_mentions_share_a_passage_and_far_words_are_not_read():
    corpus = corpus_of("Bob met Ann Lee.\n" + "far " * 50 + "Bob")
    read = [("".join(pieces), spans) for pieces, spans in passages(corpus, by_letter, 128)]
    assert read == [("BobmetAnn Lee.", [(1, 0, 3), (0, 6, 13)]), ("far" * 6 + "Bob", [(1, 18, 21)])]


def test_a_frequent_name_is_read_a_few_times_and_first_beside_rare_names():
    corpus = corpus_of("Bob\n" + "Bob won again.\n" * 100 + "Bob met Ann Lee.")
    assert ["".join(passage.pieces) for passage in passages(corpus, by_letter, 128)] == [
        *["Bobwonagain."] * (MENTIONS_READ - 1),
        "BobmetAnn Lee.",
    ]


def test_threads_change_no_digit(tiny_encoder, terse_folder, labelled):
    corpus, encoder = labelled(terse_folder, "marked", "en")[0], Encoder(tiny_encoder)
    assert np.array_equal(encoder.encode(corpus), encoder.encode(corpus, threads=3))
    assert encoder.encode(Corpus(corpus.tokens.clear(), "en")).shape == (0, 2, 16)


@pytest.mark.parametrize(
    "config",
    [
        lambda: transformers.BertConfig(vocab_size=60, **SIZE),
        lambda: transformers.BertConfig(vocab_size=60, max_position_embeddings=24, **SIZE),
        lambda: transformers.RobertaConfig(vocab_size=60, max_position_embeddings=34, **SIZE),
        lambda: transformers.DistilBertConfig(vocab_size=60, dim=16, n_layers=3, n_heads=2, hidden_dim=16),
        lambda: transformers.FlaubertConfig(vocab_size=60, emb_dim=16, n_layers=3, n_heads=2),
    ],
    ids=["bert", "short", "roberta", "distilbert", "flaubert"],
)
def test_every_name_gets_its_vector_from_each_kind_of_model(tiny_encoder, tmp_path, config):
    transformers.AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(tmp_path / "model")
    transformers.AutoModel.from_config(config()).save_pretrained(tmp_path / "model")
    save_encoder(str(tmp_path / "model"), tmp_path / "copy")
    names = ["Bob", "long " * 150 + "name", "\x07", "[MASK]"]
    corpus = corpus_of("a, " * 600 + " and ".join(names), names)
    vectors = Encoder(tmp_path / "copy").encode(corpus).astype(float)
    assert vectors.shape == (4, 2, 16)
    assert (np.linalg.norm(vectors, axis=2) > 1).all()


def test_a_tokenizer_that_needs_another_package_is_refused_with_its_name(tmp_path):
    if find_spec("sacremoses"):
        pytest.skip("sacremoses is installed")
    transformers.FlaubertConfig().save_pretrained(tmp_path)
    (tmp_path / "vocab.json").write_text("{}")
    (tmp_path / "merges.txt").write_text("")
    with pytest.raises(WordkinError, match=r"cannot load .*sacremoses"):
        save_encoder(str(tmp_path), tmp_path / "copy")


def test_a_model_without_a_mask_is_refused(tiny_encoder, tmp_path):
    transformers.AutoTokenizer.from_pretrained(tiny_encoder, mask_token=None).save_pretrained(tmp_path)
    transformers.GPT2Config().save_pretrained(tmp_path)
    with pytest.raises(WordkinError, match="is not a text encoder"):
        Encoder(tmp_path)


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(WordkinError, match=f"entities.encoder: cannot load {tmp_path}"):
        save_encoder(str(tmp_path), tmp_path / "copy")


@pytest.mark.neural
def test_multilingual_bert_beats_the_default_tier(tmp_path, labelled):
    corpus, scores = labelled(HOME / "resources/sample-reports", "marked", "fr")
    save_encoder("google-bert/bert-base-multilingual-cased", tmp_path)
    neural, default = (
        scores(fit_classes(corpus, find_entities(corpus), encoded).cut().clusters.sort("name")["cluster"])
        for encoded in (Encoder(tmp_path).encode(corpus, 2), None)
    )
    assert neural["ari"] > max(default["ari"], 45)

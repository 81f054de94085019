"""A pretrained transformer's two vectors of each mention: the name's own, and that of the word piece before it."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.entities.text.corpus import Corpus, Indices
from wordkin.errors import WordkinError
from wordkin.graph.threads import batches, map_in_threads
from wordkin.progress import progress

try:
    import torch
    import transformers
except ImportError as error:
    raise WordkinError(f"entities.encoder needs {error.name}: run `pip install 'wordkin[neural]'`") from None

# The layers that are read, in twelfths of the model's depth.
_NAME_LAYERS, _BEFORE_LAYER = (6, 8), 7
_FIRST_PIECE_WEIGHT = 0.3  # beside the mean of the name's pieces
# In bytes of text.
_PASSAGE, _LONGEST_PIECE_OF_SENTENCE, _BATCH = 260, 800, 3000

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


def save_encoder(model: str, folder: Path) -> None:
    """Copy a model from Hugging Face or a folder. Only safetensors weights are read, and none of the model's code."""
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False)
        encoder = transformers.AutoModel.from_pretrained(model, use_safetensors=True, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise WordkinError(f"entities.encoder: cannot load {model}: {error}") from error
    if not tokenizer.pad_token or encoder.config.is_encoder_decoder:
        raise WordkinError(f"entities.encoder: {model} is not a text encoder, such as BERT")
    tokenizer.save_pretrained(folder)
    encoder.save_pretrained(folder)


class Encoder:
    """A model that `save_encoder` wrote, less the layers that are not read, on the GPU if there is one."""

    def __init__(self, folder: Path) -> None:
        depth = transformers.AutoConfig.from_pretrained(folder).num_hidden_layers
        self._layers = [max(1, round(depth * layer / 12)) for layer in (*_NAME_LAYERS, _BEFORE_LAYER)]
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        model = transformers.AutoModel.from_pretrained(folder, num_hidden_layers=max(self._layers))
        self._model = model.float().to(self._device).eval()

    def encode(self, corpus: Corpus, threads: int = 1) -> NDArray[np.float16]:
        """An array of mentions × 2 × the model's width.

        A batch holds one document's passages and runs in one thread, so shards and threads change no digit.
        """
        torch.set_num_threads(1)
        vectors = np.zeros((len(corpus.owners), 2, self._model.config.hidden_size), np.float16)
        work = list(_batches(corpus.mentions_in(passages(corpus))))
        for found in progress(map_in_threads(self._run, work, threads), "Encoding", len(work)):
            for mention, pair in found.items():
                vectors[mention] = pair
        return vectors

    def _run(self, batch: pl.DataFrame) -> dict[int, NDArray[np.float32]]:
        inputs = self._tokenizer(
            batch["text"].to_list(), padding=True, truncation=True, return_offsets_mapping=True, return_tensors="pt"
        )
        offsets = inputs.pop("offset_mapping").numpy()
        with torch.inference_mode():
            states = self._model(**inputs.to(self._device), output_hidden_states=True).hidden_states
        *of_names, before = (states[layer].cpu().numpy() for layer in self._layers)
        found = {}
        for place, spans in enumerate(batch["spans"].to_list()):
            for mention, start, end in (span.values() for span in spans):
                pieces = np.flatnonzero((offsets[place, :, 1] > start) & (offsets[place, :, 0] < end))
                if len(pieces):  # none, if the tokenizer drops the name's characters
                    own = np.mean([layer[place, pieces] for layer in of_names], axis=0)
                    name = own.mean(axis=0) + _FIRST_PIECE_WEIGHT * own[0]
                    found[mention] = np.stack([name, before[place, max(pieces[0] - 1, 0)]])
        return found


def passages(corpus: Corpus) -> Indices:
    """The number of each token's passage. Short sentences of one line are read together, and long ones in pieces."""
    size = pl.col("text").str.len_bytes() + pl.col("space")
    offset = size.cum_sum() - size
    tokens = corpus.tokens.with_columns(sentence=corpus.sentences, in_line=offset.over("document", "line"))
    sentence_start = pl.min("in_line").over("sentence")
    piece = (pl.col("in_line") - sentence_start) // _LONGEST_PIECE_OF_SENTENCE
    passage = pl.struct("document", "line", group=sentence_start // _PASSAGE, piece=piece).rle_id()
    return tokens.select(passage).to_series().to_numpy().astype(np.int64)


def _batches(mentions: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """Tables of `text, spans`, each of one document's passages of like length."""
    texts = mentions.with_row_index("mention").group_by("document", "text")
    size = pl.col("text").str.len_bytes()
    table = texts.agg(spans=pl.struct("mention", "start", "end")).sort("document", size, "text")
    for document in table.partition_by("document"):
        yield from (document[batch] for batch in batches(document["text"].str.len_bytes().to_numpy(), _BATCH))

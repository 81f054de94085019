"""A pretrained transformer's vectors of each mention: of the name in its sentence, and of a mask in its place."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.graph.threads import batches, map_in_threads
from wordkin.progress import progress

try:
    import torch
    import transformers
except ImportError as error:
    raise WordkinError(f"entities.encoder needs {error.name}: run `pip install 'wordkin[neural]'`") from None

# The share of the model's layers that each kind of vector has passed through.
NAME_DEPTH, MASK_DEPTH = 6 / 12, 10 / 12
# In characters: names are encoded together a stretch of their sentence at a time, with some text on each side.
_STRETCH, _BEFORE, _AFTER = 320, 90, 60
_BATCH_CHARACTERS = 3000

# A text, and for each of its mentions the row, the start and the end.
Passages = dict[str, list[tuple[int, int, int]]]


class _Batch(NamedTuple):
    masked: bool
    passages: Passages


def save_encoder(model: str, folder: Path) -> None:
    """Copy a model from Hugging Face or a folder. Only safetensors weights are read, and none of the model's code."""
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False)
        encoder = transformers.AutoModel.from_pretrained(model, use_safetensors=True, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise WordkinError(f"entities.encoder: cannot load {model}: {error}") from error
    if not tokenizer.mask_token or encoder.config.is_encoder_decoder:
        raise WordkinError(f"entities.encoder: {model} is not a masked language model, such as BERT")
    tokenizer.save_pretrained(folder)
    encoder.save_pretrained(folder)


class Encoder:
    """A model that `save_encoder` wrote, on the GPU if there is one."""

    def __init__(self, folder: Path) -> None:
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, local_files_only=True)
        model = transformers.AutoModel.from_pretrained(folder, local_files_only=True)
        self._model = model.float().to(self._device).eval()

    def encode(self, mentions: pl.DataFrame, threads: int = 1) -> NDArray[np.float16]:
        """For each row of `Corpus.mentions_in_sentences`, the name's vector and the mask's.

        A batch holds one document's passages and runs in one thread, so shards and threads change no digit.
        """
        torch.set_num_threads(1)
        vectors = np.zeros((len(mentions), 2, self._model.config.hidden_size), np.float16)
        documents = mentions.with_row_index("row").partition_by("document")
        work = [batch for document in documents for batch in self._batches(document)]
        for found in progress(map_in_threads(self._run, work, threads), "Encoding", len(work)):
            for place, vector in found.items():
                vectors[place] = vector
        return vectors

    def _batches(self, mentions: pl.DataFrame) -> Iterator[_Batch]:
        named: Passages = defaultdict(list)
        masked: Passages = defaultdict(list)
        mask = self._tokenizer.mask_token
        for row, sentence, start, end in mentions.select("row", "sentence", "start", "end").iter_rows():
            stretch = start - start % _STRETCH
            before = _before(sentence, stretch) + sentence[stretch:start]
            named[before + sentence[start : stretch + _STRETCH] + _after(sentence, stretch + _STRETCH)].append(
                (row, len(before), len(before) + end - start)
            )
            before = _before(sentence, start)
            masked[before + mask + _after(sentence, end)].append((row, len(before), len(before) + len(mask)))
        for passages in (named, masked):
            texts = sorted(passages, key=len)
            for batch in batches(np.array([len(text) for text in texts]), _BATCH_CHARACTERS):
                yield _Batch(passages is masked, {text: passages[text] for text in texts[batch]})

    @torch.inference_mode()
    def _run(self, batch: _Batch) -> dict[tuple[int, int], NDArray[np.float32]]:
        inputs = self._tokenizer(
            list(batch.passages), padding=True, truncation=True, return_offsets_mapping=True, return_tensors="pt"
        )
        offsets = inputs.pop("offset_mapping").numpy()
        layers = self._model(**inputs.to(self._device), output_hidden_states=True).hidden_states
        states = layers[round((MASK_DEPTH if batch.masked else NAME_DEPTH) * (len(layers) - 1))].cpu().numpy()
        found = {}
        for spans, pieces, (starts, ends) in zip(batch.passages.values(), states, offsets.swapaxes(1, 2), strict=True):
            for row, start, end in spans:
                if len(own := pieces[(ends > start) & (starts < end)]):
                    found[row, int(batch.masked)] = (2 * own.mean(axis=0) + own[0]) / 3
        return found


def _before(sentence: str, place: int) -> str:
    """The whole words within reach."""
    return sentence[:place] if place <= _BEFORE else sentence[place - _BEFORE : place].split(" ", 1)[-1]


def _after(sentence: str, place: int) -> str:
    text = sentence[place : place + _AFTER]
    return text if place + _AFTER >= len(sentence) else text.rsplit(" ", 1)[0]

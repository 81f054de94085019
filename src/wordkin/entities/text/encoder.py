"""A pretrained transformer's two vectors of each name: its own in the text, and that of "NAME is a [MASK]."."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.passages import LONGEST_NAME, LONGEST_PASSAGE, Passage, passages
from wordkin.errors import WordkinError
from wordkin.graph.threads import batches, map_in_threads
from wordkin.neural import fastest_type, load_model, loading, one_thread
from wordkin.progress import progress

# isort: split
import torch  # after `neural`, which says what to install if it is missing
from transformers import AutoConfig, AutoTokenizer

_SETTING = "entities.encoder"
_NAME_LAYERS = (6, 8)  # in twelfths of the model's depth
_FIRST_PIECE_SHARE = 0.25  # beside the mean of a name's pieces
_BATCH = {"cpu": 768, "cuda": 16384}  # word pieces


def save_encoder(model: str, folder: Path) -> None:
    """Copy a model from Hugging Face or a folder, if it is one that `Encoder` can use."""
    encoder = Encoder(model)
    encoder.tokenizer.save_pretrained(folder)
    load_model(model, _SETTING).save_pretrained(folder)


class Encoder:
    """A model from Hugging Face or a folder. It runs on the GPU if there is one, in bfloat16 if that is faster."""

    def __init__(self, model: str | Path) -> None:
        with loading(model, _SETTING):
            self.tokenizer = AutoTokenizer.from_pretrained(model, trust_remote_code=False)
            self._config = AutoConfig.from_pretrained(model, trust_remote_code=False)
        if not self.tokenizer.mask_token or getattr(self._config, "is_encoder_decoder", False):
            raise WordkinError(f"entities.encoder: {model} is not a text encoder with a mask token, such as BERT")
        self._model, self._device = model, "cuda" if torch.cuda.is_available() else "cpu"
        framed = self.tokenizer(self.tokenizer.mask_token)["input_ids"]
        mask = framed.index(self.tokenizer.mask_token_id)
        self._opening, self._closing = framed[:mask], framed[mask + 1 :]
        # A tokenizer may state no length, so the model's counts. RoBERTa reserves two of its positions.
        positions = getattr(self._config, "max_position_embeddings", 512) - 2
        self._limit = min(LONGEST_PASSAGE, positions - len(framed))

    def encode(self, corpus: Corpus, threads: int = 1) -> NDArray[np.float16]:
        """An array of names × 2 × the model's width. Each batch runs in one thread, so threads change no digit."""
        depth, count = self._config.num_hidden_layers, len(corpus.names)
        middle = [max(1, round(depth * layer / 12)) for layer in _NAME_LAYERS]
        in_text = self._mean_vectors(passages(corpus, self._split, self._limit), middle, count, threads)
        in_prompt = self._mean_vectors(self._prompts(corpus.names), [depth], count, threads)
        return np.stack([in_text, in_prompt], axis=1).astype(np.float16)

    def _split(self, words: Sequence[str]) -> list[list[int]]:
        """Each word's first pieces. A word of which the tokenizer keeps nothing is one unknown piece."""
        spaced = [f" {word}" for word in words]
        pieces = self.tokenizer(spaced, add_special_tokens=False, split_special_tokens=True).input_ids if words else []
        return [own[:LONGEST_NAME] or [self.tokenizer.unk_token_id or 0] for own in pieces]

    def _prompts(self, names: Sequence[str]) -> Iterator[Passage]:
        """In English whatever the corpus's language, and with no context, which did not help."""
        (verb,), stop = self._split(["is a"]), self.tokenizer(".", add_special_tokens=False).input_ids
        for name, pieces in enumerate(self._split(names)):
            before = pieces[: self._limit // 3] + verb
            yield Passage([*before, self.tokenizer.mask_token_id, *stop], [(name, len(before), len(before) + 1)])

    def _mean_vectors(
        self, read: Iterable[Passage], layers: list[int], count: int, threads: int
    ) -> NDArray[np.float32]:
        """For each of `count` names, the mean of its spans' vectors. Higher layers are not run."""
        model = load_model(self._model, _SETTING, max(layers)).to(self._device, fastest_type(self._device)).eval()
        by_length = sorted(read, key=lambda passage: len(passage.pieces))
        lengths = np.array([len(passage.pieces) + 2 for passage in by_length], np.int64)
        work = [by_length[batch] for batch in batches(lengths, _BATCH[self._device])]
        sums, spans = np.zeros((count, self._config.hidden_size), np.float32), np.zeros((count, 1), np.float32)
        with one_thread():
            for found in progress(
                map_in_threads(partial(self._run, model, layers), work, threads), "Encoding", len(work)
            ):
                for name, vector in found:
                    sums[name] += vector
                    spans[name] += 1
        return np.asarray(sums / spans, np.float32)

    def _run(
        self, model: torch.nn.Module, layers: list[int], batch: list[Passage]
    ) -> list[tuple[int, NDArray[np.float32]]]:
        rows = [torch.tensor(self._opening + passage.pieces + self._closing) for passage in batch]
        pieces = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1).to(self._device)
        padded = pieces.masked_fill(pieces < 0, self.tokenizer.pad_token_id or 0)
        with torch.inference_mode():
            states = model(padded, attention_mask=(pieces >= 0).long(), output_hidden_states=True).hidden_states
            means = torch.stack([states[layer].float() for layer in layers]).mean(dim=0)
        vectors = means[:, len(self._opening) :].cpu().numpy()
        return [
            (name, (1 - _FIRST_PIECE_SHARE) * text[start:end].mean(axis=0) + _FIRST_PIECE_SHARE * text[start])
            for text, passage in zip(vectors, batch, strict=True)
            for name, start, end in passage.spans
        ]

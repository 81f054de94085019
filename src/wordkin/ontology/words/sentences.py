"""A sentence encoder's vectors of definitions, kept in a cache that runs share."""

import hashlib
import uuid
from functools import cached_property
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.cache import cache_folder
from wordkin.formats.notes import warn
from wordkin.graph.threads import map_in_threads
from wordkin.neural import fastest_type, load_model, loading, one_thread
from wordkin.progress import progress

# isort: split
import torch  # after `neural`, which says what to install if it is missing
from transformers import AutoConfig, AutoTokenizer, PreTrainedTokenizerBase

_SETTING = "ontology.encoder"
_LONGEST, _LENGTH_STEP, _BATCH = 32, 4, 32  # word pieces, word pieces, texts
_TEXTS_A_FILE = 8192


def save_sentence_encoder(model: str, folder: Path) -> None:
    """Copy a model from Hugging Face or a folder."""
    with loading(model, _SETTING):
        AutoTokenizer.from_pretrained(model, trust_remote_code=False).save_pretrained(folder)
    load_model(model, _SETTING).save_pretrained(folder)


class SentenceEncoder:
    """The mean of a text's word pieces. Batches of one length have one shape, so no vector depends on its batch."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._device = folder, "cuda" if torch.cuda.is_available() else "cpu"
        digest = hashlib.sha256(f"{_LONGEST} {self._device} {fastest_type(self._device)}".encode())
        for path in sorted(folder.glob("[!.]*")):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        self._cache = cache_folder() / "definitions" / digest.hexdigest()[:32]

    def encode(self, texts: pl.Series, threads: int = 1) -> NDArray[np.float16]:
        """A unit vector for each of the distinct texts. The cache holds their digests, and not the texts."""
        keys = pl.Series([hashlib.blake2b(text.encode(), digest_size=16).digest() for text in texts], dtype=pl.Binary)
        wanted = pl.DataFrame({"key": keys, "text": texts})
        files = sorted(self._cache.glob("*.parquet"))
        parts = [pl.read_parquet(file, glob=False).join(wanted, "key", "semi") for file in files]
        missing = wanted.join(pl.concat(parts), "key", "anti") if parts else wanted
        missing = missing.sort(pl.col("text").str.len_chars(), "key")
        for chunk in progress(list(missing.iter_slices(_TEXTS_A_FILE)), "Encoding definitions"):
            vectors = self._encode(chunk["text"].to_list(), threads)
            parts.append(chunk.select("key", vector=pl.Series(vectors.view(np.uint16))))
            self._keep(parts[-1])
        if not len(wanted):
            return np.zeros((0, AutoConfig.from_pretrained(self._folder).hidden_size), np.float16)
        found = wanted.join(pl.concat(parts).unique("key"), "key", maintain_order="left")
        return found["vector"].to_numpy().view(np.float16)

    @cached_property
    def _model(self) -> torch.nn.Module:
        model: torch.nn.Module = load_model(self._folder, _SETTING)
        return model.to(self._device, fastest_type(self._device)).eval()

    def _encode(self, texts: list[str], threads: int) -> NDArray[np.float16]:
        model, tokenizer = self._model, self._tokenizer
        pieces = tokenizer(texts, truncation=True, padding="max_length", max_length=_LONGEST, return_tensors="pt")
        lengths = -(-pieces.attention_mask.sum(dim=1).numpy() // _LENGTH_STEP) * _LENGTH_STEP
        groups = [np.flatnonzero(lengths == length) for length in np.unique(lengths)]
        batches = [rows[start : start + _BATCH] for rows in groups for start in range(0, len(rows), _BATCH)]

        def run(rows: NDArray[np.int64]) -> NDArray[np.float32]:
            full, length = np.resize(rows, _BATCH), lengths[rows[0]]
            ids, mask = (pieces[name][full, :length].to(self._device) for name in ("input_ids", "attention_mask"))
            with torch.inference_mode():
                sums = (model(ids, attention_mask=mask).last_hidden_state.float() * mask[..., None]).sum(dim=1)
            return np.asarray(torch.nn.functional.normalize(sums).cpu().numpy()[: len(rows)])

        with one_thread():
            vectors = np.concatenate(list(map_in_threads(run, batches, threads)), dtype=np.float16)
        return vectors[np.concatenate(batches).argsort()]

    @cached_property
    def _tokenizer(self) -> PreTrainedTokenizerBase:
        with loading(self._folder, _SETTING):
            return AutoTokenizer.from_pretrained(self._folder, trust_remote_code=False, padding_side="right")

    def _keep(self, vectors: pl.DataFrame) -> None:
        """A rename makes the file appear whole, whoever else is reading the folder."""
        draft = self._cache / uuid.uuid4().hex
        try:
            self._cache.mkdir(parents=True, exist_ok=True)
            vectors.write_parquet(draft, compression="uncompressed")
            draft.replace(draft.with_suffix(".parquet"))
        except OSError as error:
            warn(f"the definitions' vectors are not kept for other runs: {error}")

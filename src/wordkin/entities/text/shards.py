"""Deals a corpus out to jobs by a hash of each document's name, so that a new document changes one shard."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from wordkin.formats.corpora import corpus_files, read_corpus
from wordkin.formats.records import Document, Source


def shard_files(source: Source, count: int, files: list[Path] | None = None) -> list[list[Path]]:
    """The files that each shard reads: its own files of a folder, or else the one file."""
    files = files or corpus_files(source)
    if not source.path.is_dir():
        return [files] * count
    shards: list[list[Path]] = [[] for _ in range(count)]
    for file in files:
        # Without its ending, so that brat's text and annotations stay together.
        title = file.relative_to(source.path).as_posix().removesuffix(".gz").rpartition(".")[0]
        shards[_shard_of(title, count)].append(file)
    return shards


def shard_documents(source: Source, shard: int, count: int) -> Iterator[Document]:
    if count > 1 and source.path.is_dir():
        return read_corpus(source, shard_files(source, count)[shard])
    return (document for document in read_corpus(source) if _shard_of(document.name, count) == shard)


def _shard_of(name: str, count: int) -> int:
    return int.from_bytes(sha256(name.encode(errors="surrogateescape")).digest()) % count

"""Clusters of names on 46 transcribed matches, tagging apart, and the paper's 20 cells against a plain script."""

import subprocess
import sys
import tarfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import polars as pl
from timing import PROGRAMS, Command, Row, Setup, Skip, Usage, existing, time_in_turn, time_process

from wordkin.errors import WordkinError
from wordkin.formats.corpora import read_corpus
from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv

# The peer gets a part twice as large for as long as that should end within this time.
PEER_SECONDS, PEER_GROWTH, PEER_MOST_HALVES = 400, 4.5, 32


def similarity(setup: Setup) -> Iterator[Row]:
    """Each run is made once, whatever the number of rounds."""
    tokens = _tagged_matches(setup)
    path, size = _part(setup, tokens, tokens["document"].n_unique())
    for method, title in (("paper", "the 20 cells"), ("recommended", "the recommended method")):
        yield {"job": title, **size, **_cells(time_process(_wordkin(setup, method, path)))}


def similarity_peer(setup: Setup) -> Iterator[Row]:
    if subprocess.run([setup.peers, "-c", "import markov_clustering"], capture_output=True).returncode:
        raise Skip("markov-clustering is not installed")
    tokens, halves, seconds = _tagged_matches(setup, PEER_MOST_HALVES), 2, 0.0
    while seconds * PEER_GROWTH < PEER_SECONDS and halves <= PEER_MOST_HALVES:
        path, size = _part(setup, tokens, halves)
        commands = [_wordkin(setup, "paper", path), [setup.peers, PROGRAMS / "cells_peer.py", path]]
        ours, peers = time_in_turn(commands, rounds=1)
        yield size | _cells(ours) | _cells(peers, "plain script's ") | {"speed-up": f"{peers.wall / ours.wall:.1f}"}
        halves, seconds = 2 * halves, peers.wall


def _tagged_matches(setup: Setup, halves: int | None = None) -> pl.DataFrame:
    """The first halves of matches, or all. MCL is then compiled, so that no timing includes that."""
    from wordkin.entities.text.tokens import Tokenizer

    with tarfile.open(existing(setup.shared / "corpora" / "echoes-french.tar.xz")) as archive:
        archive.extractall(setup.scratch / "matches", filter="data")
    documents = islice(read_corpus(Source(setup.scratch / "matches", "whisper", "fr")), halves)
    try:
        tokens = Tokenizer("fr").tokenize(documents)
    except WordkinError as error:
        raise Skip(error) from error
    time_process(_wordkin(setup, "paper", _part(setup, tokens, 1)[0]))
    return tokens


def _part(setup: Setup, tokens: pl.DataFrame, halves: int) -> tuple[Path, Row]:
    """The first halves of matches as a file, and their size."""
    part, path = tokens.filter(pl.col("document").rank("dense") <= halves), setup.scratch / "tokens.tsv"
    write_tsv(part, path)
    names = part["name"].drop_nulls()
    return path, {"matches": f"{halves / 2:g}", "mentions": f"{len(names):,}", "names": f"{names.n_unique():,}"}


def _wordkin(setup: Setup, method: str, tokens: Path) -> Command:
    return [sys.executable, PROGRAMS / "cells.py", method, tokens, setup.threads]


def _cells(usage: Usage, whose: str = "") -> Row:
    return {f"{whose}seconds": f"{usage.wall:.1f}", f"{whose}MB": f"{usage.megabytes:.0f}"}


JOBS = {"similarity": similarity, "similarity-peer": similarity_peer}

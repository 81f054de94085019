"""The ten nearest neighbours of every projection, beside a loop over gensim's `most_similar`."""

import tracemalloc
from collections.abc import Iterator
from statistics import median

import numpy as np
from threadpoolctl import threadpool_limits
from timing import Row, Setup, time_call

from wordkin.ontology.words.neighbours import nearest, unit_rows
from wordkin.running.obtain import obtain
from wordkin.running.registry import registry

# Projections and words: as in the default run, and with all of Navec's vocabulary.
SIZES = ((20_000, 25_000), (2_000, 250_000))


def neighbours(setup: Setup) -> Iterator[Row]:
    from gensim.models import KeyedVectors
    from navec import Navec

    obtain("navec-news", registry()["navec-news"]["files"], None, setup.scratch / "navec")
    everything = unit_rows(Navec.load(next((setup.scratch / "navec").iterdir())).pq.unpack())
    chance = np.random.default_rng(0)
    for count, size in SIZES:
        vectors, peer = everything[:size], KeyedVectors(everything.shape[1])
        peer.add_vectors([str(row) for row in range(size)], vectors)
        queries = unit_rows(vectors[chance.integers(size, size=(3, count))].sum(axis=0))
        with threadpool_limits(setup.threads):
            yield {"projections × words": f"{count:,} × {size:,}"} | _race(queries, vectors, peer, setup.rounds)


def _race(queries, vectors, peer, rounds) -> Row:
    theirs = []

    def loop() -> None:
        theirs[:] = [[int(word) for word, _ in peer.most_similar([query])] for query in queries]

    nearest(queries[:1], vectors, 10)  # loads the kernel
    tracemalloc.start()
    ours = nearest(queries, vectors, 10)[0]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    runs = [(time_call(lambda: nearest(queries, vectors, 10)), time_call(loop)) for _ in range(rounds)]
    own, other = map(median, zip(*runs, strict=True))
    same = np.mean([set(mine) == set(others) for mine, others in zip(ours.tolist(), theirs, strict=True)])
    times = {"wordkin, s": f"{own:.2f}", "gensim, s": f"{other:.1f}", "times as fast": f"{other / own:.1f}"}
    return times | {"same neighbours": f"{same:.2%}", "extra memory, MB": f"{peak / 1e6:.0f}"}


JOBS = {"neighbours": neighbours}

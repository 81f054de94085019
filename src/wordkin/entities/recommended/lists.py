"""Names that are listed together. The words that join a list are learned from the corpus, whatever its language."""

from collections import Counter
from itertools import pairwise

import numpy as np
from scipy import sparse

from wordkin.entities.text.corpus import Corpus

_LONGEST_GAP = 2  # tokens


def listed_together(corpus: Corpus, words: list[str]) -> sparse.csr_array:
    """1 for two names that somewhere stand side by side in a list."""
    gaps = [
        " ".join(words[first + 1 : second])
        if second - first <= _LONGEST_GAP + 1 and corpus.sentences[first] == corpus.sentences[second]
        else ""
        for first, second in pairwise(corpus.positions.tolist())
    ]
    joiners = list_joiners(gaps)
    firsts = np.flatnonzero([gap in joiners for gap in gaps])
    places = (corpus.owners[firsts], corpus.owners[firsts + 1])
    pairs = sparse.csr_array((np.ones(len(firsts)), places), (len(corpus.names),) * 2)
    return (pairs + pairs.T).sign()


def list_joiners(gaps: list[str]) -> set[str]:
    """Of the gaps between successive names: the signs that repeat, as in A, B, C, and the words that close a run."""
    totals, successions = Counter(gaps), Counter(pairwise(gaps))
    signs = {
        gap
        for gap, total in totals.items()
        if len(gap) == 1 and not gap.isalnum() and (gap == "," or successions[gap, gap] >= 0.1 * total)
    }

    def closes(gap: str) -> bool:
        after = sum(successions[sign, gap] for sign in signs)
        before = sum(successions[gap, sign] for sign in signs)
        return after >= max(2, 0.15 * totals[gap], 2 * before)

    return signs | {gap for gap in totals if gap and closes(gap)}

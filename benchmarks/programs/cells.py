"""wordkin's clusters of names from a table of tokens: cells.py {paper,recommended} TOKENS THREADS"""

import sys
from itertools import product
from pathlib import Path

from wordkin.entities.text.corpus import Corpus

corpus = Corpus.read([Path(sys.argv[2])], "fr")
if sys.argv[1] == "recommended":
    from wordkin.entities.recommended.method import fit_classes
    from wordkin.entities.text.variants import find_entities

    fit_classes(corpus, find_entities(corpus))
else:
    from wordkin.entities.paper.graphs import PaperVectors
    from wordkin.entities.paper.similarity import REPRESENTATIONS, SIMILARITIES
    from wordkin.graph.mcl import mcl

    vectors = PaperVectors(corpus)
    for cell in product(SIMILARITIES, REPRESENTATIONS):
        mcl(vectors.graph(*cell, p=5, q=3), inflation=1.5, threads=int(sys.argv[3]))

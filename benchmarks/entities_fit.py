"""Fit the weights of the recommended method for names: entities_fit.py RUN_FOLDER [OUTPUT_FOLDER]

The run must have each corpus of the protocol, with its gold and an encoder's vectors; see docs/entities-method.md.
"""

import sys
from pathlib import Path

from threadpoolctl import threadpool_limits

from wordkin.entities.recommended.weights import ALL, WEIGHTS_FOLDER
from wordkin.entities.training.corpora import read_run
from wordkin.entities.training.fitting import fit_weights

folder = Path(sys.argv[2]) if sys.argv[2:] else WEIGHTS_FOLDER
folder.mkdir(exist_ok=True)
with threadpool_limits(1):
    corpora = read_run(Path(sys.argv[1]))
    for family in (None, *dict.fromkeys(labelled.family for labelled in corpora)):
        stem = folder / (f"without-{family}" if family else ALL)
        fit_weights(corpora, family).save(stem)
        print(stem, flush=True)

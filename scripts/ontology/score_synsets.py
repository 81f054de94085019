"""Score the pivot's synsets that each concept's translations suggest."""

from typing import Any

from wordkin.ontology.recommended.pivot import score_synsets
from wordkin.ontology.recommended.pivoting.model import PivotModel
from wordkin.ontology.recommended.pivoting.stored import load_translations
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    translations = load_translations(job.input.translated, **job.params.languages)
    score_synsets(translations, PivotModel.load(job.input.model), infer=job.params.infer).save(job.output.scored)

"""Score the links to the pivot, beside what the translations alone give."""

from typing import Any

from wordkin.formats.judgements import read_judgements
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.model import Wordnet
from wordkin.ontology.recommended.pivot import Matches
from wordkin.ontology.recommended.pivoting.stored import load_translations
from wordkin.ontology.scoring.pivot_scores import PivotGold, score_pivot
from wordkin.ontology.words.lexicon import Dictionary
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    translations = load_translations(job.input.translated, **job.params.languages)
    language, pivot = translations.wordnet.language, translations.pivot
    if job.params.judged:
        gold = PivotGold.judged(read_judgements(job.input.gold[0], language), pivot, language).unseen(language)
    else:
        gold = PivotGold.of_wordnet(Dictionary.load(*job.input.gold), pivot)
    linked = Wordnet.load(language, job.input.wordnet)
    scores, calibration = score_pivot(linked, Matches.load(job.input.synsets), translations, gold)
    write_tsv(scores, job.output.scores)
    write_tsv(calibration, job.output.calibration)

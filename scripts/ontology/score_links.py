"""Table 2: each method's links against the gold hierarchy, and precision against coverage."""

from typing import Any

from wordkin.formats.scores import write_draws
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.model import Links
from wordkin.ontology.scoring.evaluation import KEY_COLUMNS, by_seed
from wordkin.ontology.scoring.link_scores import LinkScorer, precision_by_threshold
from wordkin.ontology.tables import read
from wordkin.resampling import Draws
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary = read(job.input.vocabulary).filter("has_synonym")
    words = vocabulary["word"]
    if job.input.gold:
        gold, gold_links = map(read, job.input.gold)
        scorer = LinkScorer(gold, gold_links, words, vocabulary.filter("scored")["word"])
    else:
        scorer = LinkScorer.without_gold(words)
    scores: dict[tuple[str, ...], Draws] = {}
    for paper_concepts in map(read, job.input.paper_concepts):
        for method, links in zip(job.params.methods, map(read, job.input.paper_links), strict=True):
            scores |= by_seed("relations", method, scorer, paper_concepts, links)
    concepts = read(job.input.concepts)
    links, candidates = (
        Links.load(path).frame.select("score", lower="hyponym", upper="hypernym")
        for path in (job.input.links, job.input.candidates)
    )
    scores |= by_seed("relations", "recommended", scorer, concepts, links)
    write_draws(scores, KEY_COLUMNS, job.output.draws)
    write_tsv(precision_by_threshold(scorer.judge(concepts, candidates), candidates), job.output.curve, decimals=4)

"""Link the paper's concepts: by the dictionary's pairs, by the projections, and by a baseline."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.incidence import membership, pair_matrix
from wordkin.ontology.paper.discovery import for_each_seed
from wordkin.ontology.paper.linking import link_concepts, link_to_commonest
from wordkin.ontology.tables import read, read_pairs
from wordkin.ontology.words.vocabulary import concept_pos
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary, table = read(job.input.vocabulary), read(job.input.concepts)
    words = vocabulary["word"]
    runs = {seed: table.filter(seed=seed) for seed in job.params.seeds}
    concepts = {seed: membership(run["concept"], run["word"], words) for seed, run in runs.items()}
    known, projected = pair_matrix(read_pairs(job.input.isa), words), pair_matrix(read(job.input.guesses), words)
    write_tsv(for_each_seed(concepts, lambda seed: link_concepts(concepts[seed], known)), job.output.by_pairs)
    write_tsv(for_each_seed(concepts, lambda seed: link_concepts(concepts[seed], projected)), job.output.by_projection)
    baseline = for_each_seed(
        concepts, lambda seed: link_to_commonest(concepts[seed], known, concept_pos(concepts[seed], vocabulary["pos"]))
    )
    write_tsv(baseline, job.output.by_commonest)

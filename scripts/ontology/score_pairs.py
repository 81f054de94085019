"""Score each candidate pair of synonyms."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.recommended.material import Material
from wordkin.ontology.recommended.network import Network
from wordkin.ontology.recommended.pair_model import score_pairs
from wordkin.ontology.tables import read, read_vectors
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary = read(job.input.vocabulary).filter("has_synonym")
    material = Material.of(vocabulary, read(job.input.entries), read_vectors(job.input.vectors), job.params.language)
    write_tsv(score_pairs(material, Network.load(job.input.model)), job.output.pairs)

"""Link the concepts into a hierarchy."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.model import StatedLinks, Wordnet
from wordkin.ontology.recommended.hypernyms.choice import LinkModel
from wordkin.ontology.recommended.link import link
from wordkin.ontology.tables import read_vectors
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    linking = link(
        Wordnet.load(job.params.language, [job.input.senses, job.input.concepts]),
        StatedLinks.load(job.input.stated),
        read_vectors(job.input.vectors),
        LinkModel.load(job.input.model),
        infer=job.params.infer,
        threshold=job.params.threshold,
    )
    linking.links.save(job.output.links)
    linking.candidates.save(job.output.candidates)
    write_tsv(linking.dropped, job.output.dropped)

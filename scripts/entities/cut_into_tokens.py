"""Cut one shard of a corpus into tokens, and find its names."""

from typing import Any

from wordkin.entities.scoring.gold import marked_classes
from wordkin.entities.text.shards import shard_documents
from wordkin.entities.text.tokens import Tokenizer
from wordkin.formats.labels import read_labels
from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    source = Source.from_entry(job.params.source)
    documents = list(shard_documents(source, int(job.wildcards.shard), job.params.shards))
    names = list(read_labels(Source.from_entry(job.params.labels))) if job.params.labels else []
    tokenizer = Tokenizer(source.language, names or None, job.params.tagger, job.params.lemmas)
    write_tsv(tokenizer.tokenize(documents), job.output.tokens)
    write_tsv(marked_classes(documents), job.output.marks)

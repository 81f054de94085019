"""Merge the dictionaries and the is-a pairs, less what a hold-out hides."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.scoring.holdout import hide_entries, hide_isa
from wordkin.ontology.tables import read
from wordkin.ontology.words.merging import merge_entries, merge_isa, synonym_edges, without_homonymous_names, word_table
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    entries = merge_entries(dict(zip(job.params.dictionaries, map(read, job.input.dictionaries), strict=True)))
    lexicons = zip(map(read, job.input.isa_synsets), map(read, job.input.isa_links), strict=True)
    isa = merge_isa(dict(zip(job.params.hypernyms, lexicons, strict=True)))
    if holdout := job.params.holdout:
        entries, isa = hide_entries(entries, **holdout), hide_isa(isa, holdout["share"])
    words = word_table(entries, isa)
    write_tsv(words, job.output.words)
    write_tsv(entries.join(words, on="word", how="semi", maintain_order="left"), job.output.entries)
    write_tsv(synonym_edges(entries), job.output.synonyms)
    write_tsv(without_homonymous_names(isa, words).select("hyponym", "hypernym", "instance", "source"), job.output.isa)

"""Read one dictionary, one source of is-a pairs, or the gold."""

from typing import Any

from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.words.lexicon import link_table, synset_table
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    source = Source.from_entry(job.params.entry)
    lexicon = read_lexicon(source, job.params.role)
    write_tsv(synset_table(lexicon, source.language), job.output.synsets)
    write_tsv(link_table(lexicon), job.output.links)

"""Train the model of synonyms and their senses, on what no hold-out hides."""

from typing import Any

import polars as pl

from wordkin.errors import WordkinError
from wordkin.ontology.recommended.inventory import take_inventory
from wordkin.ontology.recommended.network import as_json, train
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.model import SynonymModel
from wordkin.ontology.recommended.synonyms.training import pair_examples, sense_examples
from wordkin.ontology.scoring.holdout import hidden_words, hide
from wordkin.ontology.tables import read, read_vectors
from wordkin.ontology.words.lexicon import Sources
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    sources, analyses = Sources.load(job.params.names, job.input.sources), read(job.input.analyses)
    name, share, language = job.params.unseen["source"], job.params.unseen["share"], job.params.language
    dictionaries = dict(sources.dictionaries)
    if not {name, job.params.labels} <= dictionaries.keys():
        raise WordkinError("the model of synonyms is trained under config/train.yaml")
    hidden = hidden_words(dictionaries[name], share)
    gold = dictionaries.pop(job.params.labels).synsets.filter(~pl.col("word").is_in(hidden.implode()))
    sources = hide(Sources(dictionaries, sources.hypernyms), name, dictionaries[name], share)
    inventory = take_inventory(sources, analyses, language)
    evidence = Evidence(inventory, analyses, read_vectors(job.input.vectors), language)

    pairs = train(*pair_examples(sources, evidence, gold), job.params.seed)
    senses = train(*sense_examples(evidence, pairs, name), job.params.seed)
    job.output.model.write_text(as_json(SynonymModel(language, job.params.trained_on, pairs, senses)))

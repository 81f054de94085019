"""Scoring with no gold: hide some synsets of one source, and score against the source on their words."""

import polars as pl
from scipy.sparse.csgraph import connected_components

from wordkin.ontology.incidence import membership
from wordkin.ontology.scoring.splits import held_out
from wordkin.ontology.words.lexicon import Dictionary, Entries, EntryLinks, Sources

# Shared words chain a thesaurus's entries into one group, which can only be split by word.
_LARGEST_GROUP = 100


def hidden_words(source: Dictionary, share: float) -> pl.Series:
    """Whole synsets' words. Synsets that share a word are hidden together, by the hash of their first word."""
    entries = source.entries.frame
    words = entries["word"].unique().sort()
    synsets = membership(entries["synset"], entries["word"], words)
    groups = pl.DataFrame({"word": words, "group": connected_components(synsets.T @ synsets)[1]})
    first = pl.when(pl.len().over("group") <= _LARGEST_GROUP).then(pl.col("word").first().over("group"))
    return words.filter(held_out(groups.select(first.otherwise("word")).to_series(), share))


def hide(sources: Sources, name: str, source: Dictionary, share: float) -> Sources:
    """Without each entry of `source` that has a hidden word, or any is-a pair that starts from a word of such an entry.

    A word's pairs go from every source, since a synonym with the same hypernym would give the answer away.
    """
    hidden = hidden_words(source, share).implode()

    def is_hidden(entries: pl.DataFrame) -> pl.Series:
        return entries["synset"].is_in(entries.filter(pl.col("word").is_in(hidden))["synset"].implode())

    is_mate = pl.col("word").is_in(source.entries.frame["word"].filter(is_hidden(source.entries.frame)).implode())

    def without_links(dictionary: Dictionary) -> Dictionary:
        entries = dictionary.entries.frame
        links = dictionary.links.frame.filter(~pl.col("lower").is_in(entries.filter(is_mate)["synset"].implode()))
        hypernyms = pl.when(is_mate).then(pl.col("hypernyms").list.head(0)).otherwise("hypernyms")
        return Dictionary(Entries(entries.with_columns(hypernyms=hypernyms)), EntryLinks(links))

    dictionaries = {key: without_links(dictionary) for key, dictionary in sources.dictionaries.items()}
    hypernyms = {key: without_links(dictionary) for key, dictionary in sources.hypernyms.items()}
    if name in dictionaries:
        entries = dictionaries[name].entries.frame
        dictionaries[name] = Dictionary(Entries(entries.filter(~is_hidden(entries))), dictionaries[name].links)
    if name in hypernyms:  # other words' pairs may still end at a hidden word, but it has no sense there
        entries = hypernyms[name].entries.frame
        unranked = entries.with_columns(rank=pl.when(is_hidden(entries)).then(0).otherwise("rank"))
        hypernyms[name] = Dictionary(Entries(unranked), hypernyms[name].links)
    return Sources(dictionaries, hypernyms)

"""Link the concepts: resolve the hypernyms that the sources state, and read the others off the definitions."""

from dataclasses import dataclass

import polars as pl

from wordkin.ontology.model import Links, StatedLinks, Wordnet
from wordkin.ontology.recommended.hypernyms.choice import LinkModel
from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary
from wordkin.ontology.recommended.hypernyms.genus import read_genera
from wordkin.ontology.recommended.hypernyms.hierarchy import IMPLIED, prune
from wordkin.ontology.recommended.hypernyms.resolution import options_of, resolve
from wordkin.ontology.recommended.hypernyms.statements import stated_options, statements
from wordkin.ontology.recommended.hypernyms.weighing import between_concepts, link_features

NAME = "its hypernym is a proper name"
OTHER_POS = "its words differ in part of speech"
ONE_CONCEPT = "its words are in one concept"


@dataclass(frozen=True)
class Linking:
    links: Links  # the hierarchy
    candidates: Links  # the links that were considered, of any score
    dropped: pl.DataFrame  # `source, hyponym, hypernym, definition, score, reason`: stated links that it does not hold


def link(wordnet: Wordnet, stated: StatedLinks, model: LinkModel, *, infer: bool, threshold: float) -> Linking:
    dictionary = Dictionary.of(wordnet, stated)
    said = statements(dictionary)
    options = all_options(said, read_genera(dictionary, model), dictionary)
    proposed = best_targets(resolve(options, dictionary, model), dictionary)
    links = between_concepts(proposed)
    links = links.with_columns(score=pl.when("exact").then(1).otherwise(model.holds(link_features(links, dictionary)).round(4)))
    is_best = pl.col("score").rank("ordinal", descending=True).over("hyponym", "inferred") == 1
    judged = prune(links.filter(~pl.col("inferred") | (is_best & infer)), threshold)
    kept = judged.filter(pl.col("reason").is_null())
    return Linking(Links(kept), Links(judged), _dropped(said, proposed, judged, dictionary))


def all_options(said: pl.DataFrame, genera: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """The options of the stated pairs, and of those that are read off definitions."""
    stated = stated_options(said, dictionary).with_columns(head=1.0, stated=True).rename({"sure": "broader"})
    read = genera.with_columns(
        dictionary.senses["source"][genera["sense"]],
        pair=len(said) + pl.int_range(pl.len()),
        stated=False,
        exact=False,
        voters=pl.lit(None, pl.Float64),
        instance=False,
    )
    options = options_of(read, dictionary)
    return pl.concat([stated.select(options.columns), options])


def best_targets(options: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """For each pair, the concept of its likeliest targets, with the link's `score` and `evidence`."""
    senses = dictionary.senses
    low, high = (senses.select("concept", "lemma", "proper")[options[end]] for end in ("sense", "target"))
    meant = pl.when("exact").then(1).otherwise(pl.col("meant").sum().over("pair", "hypernym"))
    best = (
        options.with_columns(hyponym=low["concept"], hypernym=high["concept"], low=low["lemma"], high=high["lemma"])
        .with_columns(
            score=(pl.col("head") * pl.col("broader") * meant).round(4), instance=pl.col("instance") | low["proper"]
        )
        .filter(pl.col("hyponym") != pl.col("hypernym"))
        .sort("pair", -pl.col("score"), "target")
        .unique("pair", keep="first", maintain_order=True)
    )
    where = pl.when("stated").then("source").otherwise(pl.col("source") + " definition")
    return best.with_columns(evidence=pl.format("{} → {} ({})", "low", "high", where))


def _dropped(said: pl.DataFrame, proposed: pl.DataFrame, judged: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    senses = dictionary.senses
    outcomes = proposed.select("pair", "hyponym", "hypernym").join(judged, on=["hyponym", "hypernym"])
    possible = stated_options(said, dictionary)["pair"].implode()
    only_a_name = ~pl.col("word").is_in(dictionary.headwords["word"].implode()) | senses["proper"].gather(
        said["target"]
    ).fill_null(False)
    unresolved = (
        pl.when(pl.col("pair").is_in(possible))
        .then(pl.lit(ONE_CONCEPT))
        .when("name")
        .then(pl.lit(NAME))
        .otherwise(pl.lit(OTHER_POS))
    )
    lemmas = senses["lemma"]
    return (
        said.with_columns(
            senses["definition"][said["sense"]],
            name=only_a_name,
            hyponym=pl.coalesce(lemmas[said["sense"]], "hyponym"),
            hypernym=pl.coalesce(lemmas.gather(said["target"]), "word"),
        )
        .unique("pair", keep="first", maintain_order=True)
        .join(outcomes.select("pair", "score", "reason"), on="pair", how="left", maintain_order="left")
        .with_columns(reason=pl.when(pl.col("score").is_null()).then(unresolved).otherwise("reason"))
        .filter(pl.col("reason") != IMPLIED)
        .select("source", "hyponym", "hypernym", "definition", "score", "reason")
    )

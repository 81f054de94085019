"""Link the concepts: resolve the hypernyms that sources state, read more off definitions, and guess a few."""

from dataclasses import dataclass

import polars as pl

from wordkin.ontology.model import Links, StatedLinks, Wordnet
from wordkin.ontology.recommended.hypernyms.choice import LinkModel
from wordkin.ontology.recommended.hypernyms.dictionary import HAVE_HYPERNYMS, Dictionary
from wordkin.ontology.recommended.hypernyms.genus import read_genera
from wordkin.ontology.recommended.hypernyms.guesses import guess
from wordkin.ontology.recommended.hypernyms.hierarchy import prune
from wordkin.ontology.recommended.hypernyms.losses import lost_links
from wordkin.ontology.recommended.hypernyms.resolution import best_targets, options_of, resolve
from wordkin.ontology.recommended.hypernyms.statements import stated_options, statements
from wordkin.ontology.recommended.hypernyms.weighing import is_side_reading, weigh
from wordkin.ontology.words.neighbours import Matrix
from wordkin.ontology.words.space import Space

_LEAST_GUESS = 0.3  # below this, guesses are right less often than the links that are read or stated


@dataclass(frozen=True)
class Linking:
    links: Links  # the hierarchy
    candidates: Links  # the links that were considered, of any score
    dropped: pl.DataFrame  # `source, hyponym, hypernym, definition, score, reason` of the stated links that it lacks


def link(
    wordnet: Wordnet,
    stated: StatedLinks,
    vectors: tuple[pl.DataFrame, Matrix],
    model: LinkModel,
    *,
    infer: bool,
    threshold: float,
) -> Linking:
    """Without `infer`, definitions only help to choose the senses of the stated links."""
    dictionary = Dictionary.of(wordnet, stated)
    said = statements(dictionary)
    pairs = resolved_pairs(said, dictionary, model)
    links = weigh(pairs, dictionary, model)
    # Where the likeliest reading of a definition is a stated link, the next likeliest is no further hypernym.
    is_news = pl.col("read") > pl.col("read").filter(~pl.col("inferred")).max().over("hyponym").fill_null(0)
    links = links.filter(~pl.col("inferred") | (_is_best() & is_news & infer))
    links = links.filter(~is_side_reading(links, dictionary))
    if infer:
        sure = links.filter(pl.col("score") >= threshold)
        guesses = guess(_unlinked(links, dictionary), sure, dictionary, Space.of(dictionary.words, *vectors))
        links = pl.concat([links, guesses.filter(_is_best(), pl.col("score") >= _LEAST_GUESS)], how="diagonal")
    judged = prune(links, threshold)
    kept = judged.filter(pl.col("reason").is_null())
    return Linking(Links(kept), Links(judged), lost_links(said, pairs, judged, dictionary))


def resolved_pairs(said: pl.DataFrame, dictionary: Dictionary, model: LinkModel) -> pl.DataFrame:
    """Each stated hypernym and each likely genus, with the sense that it most likely means."""
    options = all_options(said, read_genera(dictionary, model), dictionary)
    return best_targets(resolve(options, dictionary, model), dictionary)


def all_options(said: pl.DataFrame, genera: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    stated = stated_options(said, dictionary).with_columns(head=1.0, stated=True)
    read = genera.with_columns(
        dictionary.senses["source"].gather(genera["sense"]),
        pair=len(said) + pl.int_range(pl.len()),
        stated=False,
        exact=False,
        instance=False,
        voters=pl.lit(None, pl.Float64),
    )
    options = options_of(read, dictionary)
    return pl.concat([stated.select(options.columns), options])


def _is_best() -> pl.Expr:
    return pl.col("score").rank("ordinal", descending=True).over("hyponym", "inferred") == 1


def _unlinked(links: pl.DataFrame, dictionary: Dictionary) -> pl.Series:
    """The common nouns and verbs for which nothing is stated or can be read."""
    common = dictionary.senses.filter(~pl.col("proper"), pl.col("pos").is_in(HAVE_HYPERNYMS))["concept"].unique().sort()
    return common.filter(~common.is_in(links["hyponym"].implode()))

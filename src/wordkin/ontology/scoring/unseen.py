"""Every way of finding hypernyms, scored on words whose stated hypernyms are hidden, with those of their synonyms."""

import polars as pl

from wordkin.ontology.model import StatedLinks, Wordnet
from wordkin.ontology.paper.hypernyms import commonest_hypernyms, fit, part
from wordkin.ontology.recommended.hypernyms.choice import LinkModel
from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary
from wordkin.ontology.recommended.hypernyms.guesses import guess
from wordkin.ontology.recommended.hypernyms.statements import statements
from wordkin.ontology.recommended.hypernyms.weighing import weigh
from wordkin.ontology.recommended.link import resolved_pairs
from wordkin.ontology.scoring.ranking_scores import DEPTH, ranked, ranking_scores, with_ranks
from wordkin.ontology.words.neighbours import present
from wordkin.ontology.words.space import Space
from wordkin.resampling import Draws, exactly


def split_by_synset(pairs: pl.DataFrame, wordnet: Wordnet) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The training and the test pairs. No training hyponym shares a concept or a synset with a test one."""
    test, members = part(pairs, "test"), wordnet.members
    tested = members.filter(pl.col("word").is_in(test["hyponym"].implode()))
    mates = pl.concat(members.join(tested, on=group, how="semi")["word"] for group in ("concept", "synset"))
    return part(pairs, "train").filter(~pl.col("hyponym").is_in(mates.implode())), test


def unseen_word_scores(
    pairs: pl.DataFrame,
    wordnet: Wordnet,
    stated: StatedLinks,
    space: Space,
    model: LinkModel,
    projection: tuple[int, float, int],
) -> dict[str, dict[str, Draws]]:
    """`projection` is the paper's k, ridge and seed. With vectors, all are scored on the pairs it can find."""
    training, truth = split_by_synset(pairs, wordnet)
    has_vectors = space.own.any()
    truth = space.covering(truth) if has_vectors else truth
    if truth.is_empty() or training.is_empty():
        return {}
    words, asked = space.words, truth["hyponym"]
    guesses = {"commonest-hypernyms": ranked(commonest_hypernyms(training, asked, words), words)}
    if has_vectors:
        guesses["nearest-neighbours"] = ranked(space.nearest(space.only(asked), DEPTH), words)
        guesses["paper"] = ranked(space.nearest(fit(training, space, *projection)(space.only(asked)), DEPTH), words)
    known = StatedLinks(stated.frame.filter(pl.col("hyponym").is_in(training["hyponym"].implode())))
    guesses |= _recommended(asked, Dictionary.of(wordnet, known), space, model)

    scores = {method: ranking_scores(table, truth) for method, table in guesses.items()}
    if has_vectors:
        scores["paper"] |= {"k": exactly(projection[0]), "vector_coverage": exactly(present(space.vectors).mean())}
    scores["recommended"]["hyponyms"] = exactly(asked.n_unique())
    return scores


def _recommended(asked: pl.Series, dictionary: Dictionary, space: Space, model: LinkModel) -> dict[str, pl.DataFrame]:
    """The guesses alone, as for a word that has no entry, and together with what its definitions say."""
    senses = dictionary.senses
    tested = senses.filter(pl.col("word").is_in(asked.implode()), ~pl.col("proper")).select("word", "concept")
    links = weigh(resolved_pairs(statements(dictionary), dictionary, model), dictionary, model)
    is_tested = pl.col("hyponym").is_in(tested["concept"].implode())
    is_best = pl.col("score").rank("ordinal", descending=True).over("hyponym") == 1
    others = links.filter(~is_tested, is_best | ~pl.col("inferred"))
    guessed = guess(tested["concept"].unique().sort(), others, dictionary, space)

    def by_word(found: pl.DataFrame) -> pl.DataFrame:
        named = found.select("score", concept="hyponym", hypernym=senses["word"].gather(found["hypernym_sense"]))
        return with_ranks(named.join(tested, on="concept").group_by("hypernym", hyponym="word").agg(pl.max("score")))

    with_definitions = pl.concat([guessed, links.filter(is_tested).select(guessed.columns)])
    return {"recommended": by_word(guessed), "recommended-with-definitions": by_word(with_definitions)}

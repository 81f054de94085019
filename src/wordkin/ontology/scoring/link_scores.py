"""The counts of the paper's Table 2, and a stricter one: is the hypernym one or two steps up in the gold?"""

import networkx as nx
import numpy as np
import polars as pl

from wordkin.ontology.incidence import membership
from wordkin.ontology.paper.linking import most_similar
from wordkin.resampling import Draws, exactly, ratio, resample_weights

NEAR_STEPS = 2


class LinkScorer:
    """Judges links by matching both concepts to the gold synsets with which they share most words.

    Only gold synsets that have a link can be matched. A hyponym concept is matched by `hyponym_words` alone,
    and a hypernym concept by all the `input_words`. A concept with none of those is left out, so that all methods
    are compared on the same words.
    """

    def __init__(self, gold: pl.DataFrame, links: pl.DataFrame, input_words: pl.Series, hyponym_words: pl.Series):
        self.hierarchy = nx.DiGraph(links.select("lower", "upper").iter_rows())
        self.gold = gold.filter(pl.col("synset").is_in(list(self.hierarchy)))
        self.words = {"lower": hyponym_words, "upper": input_words}

    @classmethod
    def without_gold(cls, input_words: pl.Series) -> "LinkScorer":
        """A scorer that can only count links."""
        gold, links = {"synset": int, "word": str}, {"lower": int, "upper": int}
        return cls(pl.DataFrame(schema=gold), pl.DataFrame(schema=links), input_words, input_words)

    def judge(self, concepts: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
        """The links whose ends both match, with `steps` up the gold hierarchy: null if there is no such path."""
        for end, words in self.words.items():
            links = links.join(self._matches(concepts, words, end), on=end, maintain_order="left")
        above = {low: nx.single_source_shortest_path_length(self.hierarchy, low) for low in set(links["gold_lower"])}
        steps = [above[low].get(high) or None for low, high in links.select("gold_lower", "gold_upper").rows()]
        return links.with_columns(steps=pl.Series(steps, dtype=pl.Int64))

    def __call__(self, concepts: pl.DataFrame, links: pl.DataFrame) -> dict[str, Draws]:
        """Links are resampled by the gold synset of their hyponym, which is the same for every method."""
        compared = concepts.filter(pl.col("word").is_in(self.words["upper"].implode()))["concept"].implode()
        links = links.filter(pl.col("lower").is_in(compared) & pl.col("upper").is_in(compared))
        if self.gold.is_empty():
            return {"links": exactly(len(links))}
        judged = self.judge(concepts, links).with_columns(near=(pl.col("steps") <= NEAR_STEPS).fill_null(False))
        weights = resample_weights([str(synset) for synset in judged["gold_lower"]])

        def count(condition: pl.Expr) -> Draws:
            return np.asarray(weights[judged.select(condition).to_series().to_numpy()].sum(axis=0, dtype=float))

        matched, correct = count(pl.col("near").is_not_null()), count(pl.col("steps").is_not_null())
        near = count(pl.col("near"))
        return {
            "links": exactly(len(links)),
            "matched": matched,
            "correct": correct,
            "precision": ratio(correct, matched),
            "near": near,
            "near_precision": ratio(near, matched),
            # Several concepts can match one synset, so overlapping concepts could earn the same link twice.
            "near_distinct": count(pl.col("near") & pl.struct("gold_lower", "gold_upper").is_first_distinct()),
        }

    def _matches(self, concepts: pl.DataFrame, words: pl.Series, end: str) -> pl.DataFrame:
        gold = membership(self.gold["synset"], self.gold["word"], words)
        matches = most_similar(membership(concepts["concept"], concepts["word"], words) @ gold.T, gold).tocoo()
        return pl.DataFrame({end: matches.row, f"gold_{end}": matches.col}, {end: int, f"gold_{end}": int})


def precision_by_threshold(judged: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """For each lowest score: how many links are kept, and how many of the matched ones are right."""
    rows = []
    for threshold in np.arange(20) / 20:
        steps = judged.filter(pl.col("score") >= threshold)["steps"]
        kept = (links["score"] >= threshold).sum()
        rows.append((threshold, kept, len(steps), steps.is_not_null().sum(), (steps <= NEAR_STEPS).sum()))
    counts = dict.fromkeys(("links", "matched", "correct", "near"), int)
    return pl.DataFrame(rows, {"threshold": float} | counts, orient="row").with_columns(
        precision=(pl.col("correct") / pl.col("matched")).fill_nan(None),
        near_precision=(pl.col("near") / pl.col("matched")).fill_nan(None),
    )

"""Links to the pivot, scored as pairs of a word and a synset."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import polars as pl
from scipy import sparse

from wordkin.errors import WordkinError
from wordkin.formats.judgements import Judgement
from wordkin.ontology.incidence import best_columns, filled_cells
from wordkin.ontology.model import Wordnet
from wordkin.ontology.recommended.pivot import Matches
from wordkin.ontology.recommended.pivoting.stated import stated_synsets
from wordkin.ontology.recommended.pivoting.synsets import Pivot
from wordkin.ontology.recommended.pivoting.translations import Translations
from wordkin.ontology.scoring.splits import lots
from wordkin.ontology.words.folding import folded
from wordkin.ontology.words.lexicon import Dictionary

TRAINING_LANGUAGE, _TRAINING_SHARE = "ru", 1 / 3
_BANDS = 10


@dataclass(frozen=True)
class PivotGold:
    pairs: pl.DataFrame  # `word, synset, right`
    complete: bool  # a pair that is not listed is wrong, if the gold has its word and its synset

    @classmethod
    def judged(cls, judgements: Sequence[Judgement], pivot: Pivot, language: str) -> Self:
        """NLTK names a synset by its first word, and that word's number for it."""
        firsts = pivot.dictionary.entries.frame.filter(pl.col("synset").is_first_distinct())
        lemma = pl.col("spelling").str.to_lowercase().str.replace_all(" ", "_")
        named = firsts.select("synset", name=pl.format("{}.{}.{}", lemma, "pos", pl.col("rank").cast(str).str.zfill(2)))
        rows = pl.DataFrame(judgements, ["word", "name", "right"], orient="row")
        rows = rows.with_columns(folded(rows["word"], language), pl.col("name").str.replace(r"\.s(\.\d+)$", ".a${1}"))
        pairs = rows.join(named, "name").group_by("word", "synset").agg(pl.col("right").any())
        return cls(pairs.sort("word", "synset"), complete=False)

    @classmethod
    def of_wordnet(cls, gold: Dictionary, pivot: Pivot) -> Self:
        """From a wordnet that has interlingual ids, or the pivot's own."""
        entries = gold.entries.frame.drop("synset").with_columns(source=pl.lit("gold"))
        pairs = entries.select("word", synset=stated_synsets(entries, pivot), right=True).drop_nulls()
        return cls(pairs.unique().sort("word", "synset"), complete=True)

    def split(self) -> tuple[Self, Self]:
        """The third of the words that may train a model, and the rest."""
        words = self.pairs["word"].unique().sort()
        first = words[lots(words, "pivot").argsort()[: int(len(words) * _TRAINING_SHARE)]]
        trains = pl.col("word").is_in(first.implode())
        return type(self)(self.pairs.filter(trains), self.complete), type(self)(
            self.pairs.filter(~trains), self.complete
        )

    def unseen(self, language: str) -> Self:
        """Without the judged words that the shipped model was trained on."""
        return self.split()[1] if language == TRAINING_LANGUAGE else self

    def judge(self, found: pl.DataFrame) -> pl.DataFrame:
        """The rows (`word, synset`, …) on which the gold has a verdict, with `right`."""
        if not self.complete:
            return found.join(self.pairs, ["word", "synset"], maintain_order="left")
        known = found.filter(pl.col(end).is_in(self.pairs[end].implode()) for end in ("word", "synset"))
        judged = known.join(self.pairs, ["word", "synset"], "left", maintain_order="left")
        return judged.with_columns(pl.col("right").fill_null(False))


def score_pivot(
    linked: Wordnet, synsets: Matches, translations: Translations, gold: PivotGold
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The scores beside the baselines', and how often the links in each band of scores are right."""
    if gold.pairs.is_empty():
        raise WordkinError(f"ontology.pivot_gold: none of its synsets has an id that {translations.pivot.name} has")
    found = word_pairs(linked, synsets.frame)
    scores = score_pairs({"wordkin": found} | baselines(translations), gold, translations.wordnet.senses.frame["word"])
    band = (pl.col("score") * _BANDS).floor().clip(upper_bound=_BANDS - 1).truediv(_BANDS).round(2)
    bands = gold.judge(found).group_by(lowest_score=band)
    calibration = bands.agg(pairs=pl.len(), mean_score=pl.col("score").mean(), precision=pl.col("right").mean())
    return scores, calibration.sort("lowest_score").with_columns(pl.col("mean_score", "precision").round(4))


def word_pairs(wordnet: Wordnet, links: pl.DataFrame) -> pl.DataFrame:
    """Each word of a concept, with the concept's row of `links`."""
    return (
        wordnet.members.select("concept", "word")
        .unique(maintain_order=True)
        .join(links, "concept", maintain_order="left_right")
    )


def baselines(translations: Translations) -> dict[str, pl.DataFrame]:
    """The `word, synset` pairs that the translations give with no model."""
    pairs, senses = translations.pairs, translations.pivot.senses

    def through(rows: pl.DataFrame, meanings: sparse.csr_array) -> pl.DataFrame:
        lexemes, synsets, _ = filled_cells(meanings)
        return rows.join(pl.DataFrame({"lexeme": lexemes, "synset": synsets}).cast(pl.Int64), "lexeme")

    pairs = pairs.cast({"lexeme": pl.Int64})
    firsts = pairs.sort("weight", descending=True, maintain_order=True).unique(["word", "sense", "pos"], keep="first")
    return {
        "every sense of every translation": through(pairs, senses),
        "first sense of every translation": through(pairs, best_columns(senses)),
        "first sense of the first translation": through(firsts, best_columns(senses)),
    }


def score_pairs(methods: Mapping[str, pl.DataFrame], gold: PivotGold, words: pl.Series) -> pl.DataFrame:
    """Micro-averaged. A complete gold's recall counts only its `words`; every judged word counts."""
    wanted = gold.pairs.filter("right", pl.col("word").is_in(words.implode()) | (not gold.complete))
    rows, words = [], words if gold.complete else gold.pairs["word"]
    for method, found in methods.items():
        right = gold.judge(found.select("word", "synset").unique().filter(pl.col("word").is_in(words.implode())))[
            "right"
        ]
        precision, recall = (int(right.sum()) / max(1, len(among)) for among in (right, wanted))
        f_half = 1.25 * precision * recall / (0.25 * precision + recall) if precision else 0.0
        rows.append((method, wanted["word"].n_unique(), len(right), precision, recall, f_half))
    return pl.DataFrame(rows, ["method", "words", "pairs", "precision", "recall", "f0.5"], orient="row")

"""Fit resources/link_model.json, and print how it does on each language when that language is left out.

    python benchmarks/link_model.py ru=RUN de=RUN pl=RUN … [--save]

Each RUN is the `results` folder of a run on the dictionary that docs/hypernyms.md names for the language. The examples
are the model-labelled ones in resources/labels, which name a sense by its word and a digest of its definition.
"""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from hashlib import blake2b
from pathlib import Path

import polars as pl

from wordkin.formats.tsv import read_tsv
from wordkin.ontology.model import StatedLinks, Wordnet
from wordkin.ontology.recommended.hypernyms import genus, resolution
from wordkin.ontology.recommended.hypernyms.candidates import candidates
from wordkin.ontology.recommended.hypernyms.choice import Choice, LinkModel
from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary
from wordkin.ontology.recommended.hypernyms.statements import statements
from wordkin.ontology.recommended.hypernyms.weighing import between_concepts, link_features
from wordkin.ontology.recommended.link import all_options

RESOURCES = Path(__file__).parents[1] / "resources"


@dataclass(frozen=True)
class Examples:
    features: pl.DataFrame
    rows: pl.DataFrame  # `language, group, right, simplest`: the last is the score of the simplest method

    @classmethod
    def of(cls, tables: dict[str, tuple[pl.DataFrame, pl.DataFrame]], used: pl.Expr, **columns: pl.Expr) -> "Examples":
        chosen = {language: rows.select(used.fill_null(False)).to_series() for language, (rows, _) in tables.items()}
        rows = [
            rows.filter(chosen[name]).select(**columns, language=pl.lit(name)) for name, (rows, _) in tables.items()
        ]
        features = [features.filter(chosen[name]).cast(pl.Float64) for name, (_, features) in tables.items()]
        return cls(
            pl.concat(features), pl.concat(rows).with_columns(group=pl.struct("language", "group").rank("dense"))
        )

    def fit(self, grouped: bool, without: str = "") -> Choice:
        kept = self.rows["language"] != without
        groups = self.rows["group"].filter(kept) if grouped else None
        return Choice.fit(self.features.filter(kept), self.rows["right"].filter(kept), groups)

    def left_out(self, grouped: bool) -> pl.DataFrame:
        """The rows with `score` from a model that has not seen their language."""
        score = pl.lit(0.0)
        for language in self.rows["language"].unique():
            scores = self.fit(grouped, language)(self.features, self.rows["group"] if grouped else None)
            score = pl.when(pl.col("language") == language).then(scores).otherwise(score)
        return self.rows.with_columns(score=score)


def digest(definition: str | None) -> str:
    return blake2b((definition or "").encode(), digest_size=3).hexdigest()


def load_run(language: str, results: Path) -> Dictionary:
    folder = results / "ontology/full"
    wordnet = Wordnet.load(language, [folder / "learned/senses.parquet", folder / "learned/concepts.parquet"])
    return Dictionary.of(wordnet, StatedLinks.load(folder / "inventory/links.parquet"))


def labelled(table: pl.DataFrame, dictionary: Dictionary, name: str, *keys: str) -> pl.DataFrame:
    """The table with the labels of its senses, where they have any."""
    labels = read_tsv(RESOURCES / f"labels/{name}.tsv").filter(language=dictionary.language)
    lists = [column for column in ("hypernyms", "synonyms", "targets") if column in labels]
    senses = dictionary.senses.select(sense="number", defined="word", digest=digests(dictionary))
    labels = labels.with_columns(pl.col(lists).fill_null("").str.split("|")).join(senses, on=["defined", "digest"])
    labels = labels.unique(["defined", "digest", *keys], keep="first").select("sense", *keys, *lists)
    return table.join(labels, on=["sense", *keys], how="left", maintain_order="left")


def judged_links(links: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """The links with `right`, where a label names the senses that they rest on."""
    labels = read_tsv(RESOURCES / "labels/links.tsv", right=bool).filter(language=dictionary.language)
    senses = dictionary.senses.select("word", digest=digests(dictionary))
    low, high = senses[links["hyponym_sense"]], senses[links["hypernym_sense"]]
    keys = {"defined": low["word"], "digest": low["digest"], "word": high["word"], "target": high["digest"]}
    return links.with_columns(**keys).join(labels, on=list(keys), how="left", maintain_order="left")


def digests(dictionary: Dictionary) -> pl.Series:
    return pl.Series(map(digest, dictionary.senses["definition"]))


def accuracy(rows: pl.DataFrame, title: str) -> None:
    """Of the groups that have a right row, the share in which it has the highest score."""
    groups = rows.filter(pl.col("right").any().over("group")).group_by("language", "group")
    best = groups.agg(pl.col("right").get(pl.col(score).arg_max()).alias(score) for score in ("simplest", "score"))
    table = pl.concat([best, best.with_columns(language=pl.lit("all"))]).group_by("language")
    print(title, table.agg(pl.len(), pl.mean("simplest", "score").round(2)).sort("language"), sep="\n")


def calibration(rows: pl.DataFrame) -> None:
    bins = rows.group_by(pl.col("score").cut([0.4, 0.5, 0.6, 0.7, 0.8]).cast(str).alias("scores"))
    print("Links by score", bins.agg(pl.len(), pl.mean("score", "right").round(2)).sort("score"), sep="\n")


def fit_model(dictionaries: dict[str, Dictionary]) -> LinkModel:
    def each(make: Callable[[str], tuple[pl.DataFrame, pl.DataFrame]]) -> dict[str, tuple[pl.DataFrame, pl.DataFrame]]:
        return {language: make(language) for language in dictionaries}

    word = pl.col("word")
    is_broader = pl.col("hypernyms").list.contains(word)
    is_head = is_broader | pl.col("synonyms").list.contains(word)
    # The labels do not say which of a word's places in a definition is the head.
    judged = ~is_head | (is_head & pl.struct("sense", "word").is_first_distinct())
    heads = {"group": pl.col("sense"), "right": is_head, "simplest": pl.col("leads").cast(float)}

    found = {name: labelled(candidates(dictionary), dictionary, "genera") for name, dictionary in dictionaries.items()}
    first = each(lambda name: (found[name], genus.place_features(found[name])))
    place = Examples.of(first, judged, **heads).fit(grouped=False)
    found = {name: rows.with_columns(head=place(features)) for name, (rows, features) in first.items()}
    second = each(lambda name: (found[name], first[name][1].hstack(genus.context_features(found[name]))))
    examples = Examples.of(second, judged, **heads)
    accuracy(examples.left_out(grouped=False), "The head of a definition; the simplest method takes its first headword")
    head = examples.fit(grouped=False)
    found = {name: rows.with_columns(head=head(features)) for name, (rows, features) in second.items()}
    third = each(lambda name: (found[name], genus.generality_features(found[name])))
    broader = Examples.of(third, judged & is_head, **heads | {"right": is_broader}).fit(grouped=False)

    def options(name: str) -> tuple[pl.DataFrame, pl.DataFrame]:
        dictionary = dictionaries[name]
        genera = genus.read_genera(dictionary, LinkModel(place, head, broader, *[place] * 4))
        rows = all_options(statements(dictionary), genera, dictionary)
        rows = labelled(rows, dictionary, "hypernym-senses", "word")
        right = pl.col("targets").list.contains(pl.col("digest"))
        rows = rows.with_columns(digest=digests(dictionary)[rows["target"]]).with_columns(right=right)
        return rows, resolution.sense_features(rows, dictionary)

    fourth, right, pair = each(options), pl.col("right"), pl.col("pair")
    ambiguous = right.is_not_null() & right.any().over("pair") & (pl.len().over("pair") > 1)
    examples = Examples.of(fourth, ambiguous, group=pair, right=right, simplest=-pl.col("target"))
    sense = examples.fit(grouped=True)
    shared = {name: resolution.with_shares(rows, sense(table, rows["pair"])) for name, (rows, table) in fourth.items()}
    pooled = each(lambda name: (shared[name], fourth[name][1].hstack(resolution.usage_features(shared[name]))))
    examples = Examples.of(pooled, ambiguous, group=pair, right=right, simplest=-pl.col("target"))
    accuracy(examples.left_out(grouped=True), "The sense of a hypernym that has several; the simplest takes the first")
    usual = examples.fit(grouped=True)
    shared = {name: resolution.with_shares(rows, usual(table, rows["pair"])) for name, (rows, table) in pooled.items()}
    fifth = each(
        lambda name: (
            shared[name].with_columns(right.any().over("pair"), known=right.is_not_null()),
            resolution.fit_features(shared[name], fourth[name][1]),
        )
    )
    fits = Examples.of(fifth, pl.col("known") & pair.is_first_distinct(), group=pair, right=right).fit(grouped=False)

    def links(name: str) -> tuple[pl.DataFrame, pl.DataFrame]:
        dictionary, (rows, features) = dictionaries[name], fifth[name]
        rows = between_concepts(
            resolution.best_targets(rows.with_columns(meant=pl.col("share") * fits(features)), dictionary)
        )
        return judged_links(rows, dictionary), link_features(rows, dictionary)

    examples = Examples.of(each(links), right.is_not_null(), group=pl.col("hyponym"), right=right)
    calibration(examples.left_out(grouped=False))
    return LinkModel(place, head, broader, sense, usual, fits, examples.fit(grouped=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("runs", nargs="+", metavar="LANGUAGE=RUN")
    parser.add_argument("--save", action="store_true", help="replace resources/link_model.json")
    arguments = parser.parse_args()
    runs = dict(run.split("=", 1) for run in arguments.runs)
    pl.Config(tbl_formatting="MARKDOWN", tbl_hide_column_data_types=True, tbl_hide_dataframe_shape=True)
    model = fit_model({language: load_run(language, Path(results)) for language, results in runs.items()})
    if arguments.save:
        about = (
            f"Model-labelled definitions and hypernyms of Wiktionaries, in resources/labels: {', '.join(sorted(runs))}"
        )
        (RESOURCES / "link_model.json").write_text(json.dumps({"trained_on": about, **asdict(model)}, indent=1) + "\n")


if __name__ == "__main__":
    main()

"""Fit resources/pivot_model.json to a third of PAWN's Russian words, and print how it does on them by cross-validation.

    python benchmarks/pivot_model.py RESULTS ENCODER [--save]

RESULTS is the `results` folder of a run of config/linked.yaml. ENCODER is the folder of the sentence encoder, such as
results/models/definitions of a run that names one.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import polars as pl

from wordkin.formats.judgements import read_judgements
from wordkin.ontology.recommended.hypernyms.choice import Choice
from wordkin.ontology.recommended.pivoting.doubts import Doubts
from wordkin.ontology.recommended.pivoting.features import Candidates
from wordkin.ontology.recommended.pivoting.model import SHIPPED_MODEL, PivotModel
from wordkin.ontology.recommended.pivoting.stored import load_translations
from wordkin.ontology.recommended.pivoting.training import examples, fit, shapes
from wordkin.ontology.scoring.pivot_scores import TRAINING_LANGUAGE, PivotGold
from wordkin.ontology.scoring.splits import lots
from wordkin.ontology.words.sentences import SentenceEncoder
from wordkin.running.registry import registry

FOLDS = 5
ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def validated(name: str, features: Sequence[pl.DataFrame], labelled: Sequence[pl.DataFrame]) -> Choice:
    """Prints, for each shape of the data, the log loss on the pairs of words that the model has not seen."""
    folded = [rows.with_columns(fold=pl.Series(lots(rows["word"], "fold") * FOLDS).cast(int)) for rows in labelled]
    guesses = []
    for fold in range(FOLDS):
        model = fit(features, [rows.filter(pl.col("fold") != fold) for rows in folded])
        for shape, (table, rows) in enumerate(zip(features, folded, strict=True)):
            unseen = rows.filter(fold=fold)
            guesses.append(unseen.with_columns(shape=shape, guess=model(table[unseen["row"]])))
    odds = (pl.col("guess") / (1 - pl.col("guess"))).sum()
    pairs = pl.concat(guesses).group_by("shape", "word", "synset").agg(pl.col("right").first(), guess=odds / (1 + odds))
    loss = -pl.when("right").then("guess").otherwise(1 - pl.col("guess")).log().mean()
    print(name, pairs.group_by("shape").agg(loss.round(3)).sort("shape").to_series(1).to_list())
    return fit(features, labelled)


def doubtful(candidates: Candidates, scores: pl.Series, rows: pl.DataFrame) -> tuple[Doubts, pl.DataFrame]:
    """Only those that bear on the examples, so that little is encoded; and the examples, renumbered."""
    found = candidates.translations
    pairs = Doubts.of(candidates.pairs.with_columns(score=scores), found.wordnet, found.pivot).pairs
    own = pairs.join(rows, "row", "semi")
    pairs = pairs.filter(pl.any_horizontal(pl.col(end).is_in(own[end].implode()) for end in ("concept", "synset")))
    renumbered = rows.join(pairs.select("row", place=pl.int_range(pl.len())), "row", maintain_order="left")
    return Doubts(pairs), renumbered.with_columns(row="place")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("results", type=Path)
    parser.add_argument("encoder", type=Path)
    parser.add_argument("--save", action="store_true")
    arguments = parser.parse_args()
    files = [f"full/learned/{table}" for table in ("senses", "concepts", "links")]
    files += [
        f"read/{name}/{table}"
        for name in ("pivot/wordnet-3.0", "translations/mueller")
        for table in ("entries", "links")
    ]
    paths = [arguments.results / f"ontology/{file}.parquet" for file in files]
    translations = load_translations(paths, TRAINING_LANGUAGE, ("wordnet-3.0", "en"), [("mueller", "en")], {})
    judgements = read_judgements(arguments.results / "sources/pawn", TRAINING_LANGUAGE)
    judged = PivotGold.judged(judgements, translations.pivot, TRAINING_LANGUAGE).split()[0].pairs

    candidates = [Candidates(shape) for shape in shapes(translations)]
    labelled = [examples(shape, judged) for shape in candidates]
    features = [shape.features() for shape in candidates]
    validated("P(synset | concept) alone", [table.select("forward") for table in features], labelled)
    alone = validated("first round", features, labelled)
    features = [table.hstack(shape.agreement(alone(table))) for shape, table in zip(candidates, features, strict=True)]
    together = validated("second round", features, labelled)

    # The last shape has no definitions.
    asked = [
        doubtful(shape, together(table), rows)
        for shape, table, rows in zip(candidates[:-1], features, labelled, strict=False)
    ]
    encoder = SentenceEncoder(arguments.encoder)
    features, labelled = (
        [doubts.features(encoder.encode(doubts.texts)) for doubts, _ in asked],
        [rows for _, rows in asked],
    )
    validated("in doubt, no encoder", [table.select("score") for table in features], labelled)
    encoded = validated("in doubt, encoder", features, labelled)

    trained_on = {
        "labels": {"pawn": [file["sha256"] for file in registry()["pawn"]["files"].values()]},
        "language": TRAINING_LANGUAGE,
        "inputs": ["wiktionary", "abramov", "mueller", "wordnet-3.0"],
        "encoder": ENCODER,
        "words": judged["word"].n_unique(),
    }
    if arguments.save:
        model = asdict(PivotModel(trained_on, alone, together, encoded))
        SHIPPED_MODEL.write_text(json.dumps(model, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()

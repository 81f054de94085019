"""`cluster_names`, and the model that annotates other texts."""

import doctest
import json

import numpy as np
import polars as pl
import pytest
import spacy

import wordkin
from wordkin.cli import main
from wordkin.entities import pipeline
from wordkin.entities.annotating import annotator
from wordkin.entities.continuity import keep_ids
from wordkin.entities.model import Classes
from wordkin.errors import WordkinError

TOWNS = ["Leeds", "York", "Derby", "Hull", "Bath"]
PEOPLE = ["Okafor", "Lindqvist", "Moreau", "Tanaka", "Novak"]
TEXTS = [
    f"The train arrived in {town} after a delay. The minister {person} said that it would."
    for town, person in zip(TOWNS, PEOPLE, strict=True)
]
RUSSIAN = [
    f"Вчера поезд прибыл в {town} с опозданием. Министр {person} заявил, что всё хорошо."
    for town, person in [
        ("Москву", "Иван Петров"),
        ("Казань", "Олег Сидоров"),
        ("Тулу", "Пётр Орлов"),
        ("Омск", "Лев Зуев"),
    ]
]


@pytest.fixture(scope="module")
def found():
    return wordkin.cluster_names(TEXTS, "en", names=TOWNS + PEOPLE, classes=2)


@pytest.fixture(scope="module")
def ruler():
    pipeline = spacy.blank("en")
    patterns = [{"label": "X", "pattern": name} for name in [*TOWNS, *PEOPLE, "Ely", "Diallo"]]
    pipeline.add_pipe("entity_ruler").add_patterns([*patterns, {"label": "DATE", "pattern": "delay"}])
    return pipeline


def label_of(found, name):
    return found.gazetteer.filter(name=name)["label"].item()


def test_strings_files_and_spacy_documents_give_the_same_classes(found, ruler, tmp_path):
    assert sorted(map(sorted, found.groups().values())) == [sorted(TOWNS), sorted(PEOPLE)]
    for number, text in enumerate(TEXTS):
        (tmp_path / str(number)).mkdir()
        (tmp_path / f"{number}/same.txt").write_text(text)
    for texts in (tmp_path, sorted(tmp_path.iterdir()), pl.Series(TEXTS), dict(enumerate(TEXTS))):
        assert wordkin.cluster_names(texts, "en", names=TOWNS + PEOPLE, classes=2).clusters.equals(found.clusters)
    assert wordkin.cluster_names(ruler.pipe(TEXTS), "en", classes=2).clusters.equals(found.clusters)
    assert len(found.cut(1).groups()) == 1


@pytest.mark.parametrize(
    ("texts", "names", "message"),
    [
        (".", ["Ann"], r"give Path\('.'\)"),
        (["Ann", None], ["Ann"], "text 000002 must be a string"),
        ("Ann", "names.csv", "names must be a list"),
        ("Ann", ["Ann", "Bob", "Cy"], "most of it would be lost"),
        ([], None, "there is no name"),
    ],
)
def test_mistakes_get_their_cause(texts, names, message):
    with pytest.raises(WordkinError, match=message):
        wordkin.cluster_names(texts, "en", names=names)


def test_seeded_classes_label_known_and_unseen_names(found, ruler, tmp_path):
    (tmp_path / "seeds.csv").write_text("name,class\nLeeds,home town\nOkafor,person\n")
    seeded = wordkin.cluster_names(TEXTS, "en", names=TOWNS + PEOPLE, classes=2, seeds=tmp_path / "seeds.csv")
    assert seeded.clusters.equals(found.with_seeds({"Leeds": "home town", "Okafor": "person"}).clusters)
    assert {label: set(names) for label, names in seeded.groups().items()} == {
        "home town": {*TOWNS},
        "person": {*PEOPLE},
    }
    predicted = seeded.predict(ruler("The minister Diallo said so. We arrived in Ely after Leeds."))
    assert predicted["label"].to_list() == ["person", "home town", "home town"]
    assert predicted["confidence"][-1] == 1
    with pytest.raises(WordkinError, match="from 1 up"):
        seeded.cut(0)


def test_a_grown_corpus_keeps_its_numbers_and_labels(found, tmp_path):
    new = ["Ames", "Abbot", "Aldous"]
    text = (
        "The train arrived in {} after a delay."
        if found.clusters["name"][-1] in TOWNS
        else "The minister {} said that."
    )
    grown = {"texts": [*TEXTS, *map(text.format, new)], "language": "en", "names": TOWNS + PEOPLE + new, "classes": 2}

    def old_rows(result):
        return result.gazetteer.filter(~pl.col("name").is_in(new)).select("name", "cluster", "label").rows()

    assert old_rows(wordkin.cluster_names(**grown)) != old_rows(found)
    found.write(tmp_path)
    for previous in (found, tmp_path):
        assert old_rows(kept := wordkin.cluster_names(**grown, previous=previous)) == old_rows(found)
    assert set(kept.cut(1).clusters["cluster"]) < {0, 1}
    with pytest.raises(WordkinError, match="another corpus"):
        wordkin.cluster_names("Ann met Bob.", "en", names=["Ann", "Bob"], previous=found)


def test_a_cluster_with_no_partner_gets_an_unused_number():
    def classes(clusters):
        tree = pl.DataFrame({"cluster": [None, *sorted(set(clusters))]}).with_columns(label=pl.lit(str(clusters)))
        return Classes(pl.DataFrame({"name": list("abcd"), "cluster": clusters}), tree)

    kept = keep_ids(classes([0, 0, 1, 2]), classes([7, 7, 7, 0]))
    assert dict(kept.clusters.rows()) == {"a": 7, "b": 7, "c": 8, "d": 0}
    assert kept.tree["label"].to_list() == ["[0, 0, 1, 2]", "[7, 7, 7, 0]", "[0, 0, 1, 2]", "[7, 7, 7, 0]"]


def test_unseen_names_are_classified_by_their_contexts(found, ruler):
    predicted = found.predict(ruler("The minister Diallo said so. We arrived in Ely after Novak."))
    people, towns = label_of(found, "Novak"), label_of(found, "York")
    assert predicted.select("start", "end", "name", "label").rows() == [
        (13, 19, "Diallo", people),
        (43, 46, "Ely", towns),
        (53, 58, "Novak", people),
    ]
    assert predicted["confidence"].head(2).is_between(0.5, 1).all()


def test_from_raw_russian_to_new_documents(tmp_path):
    found = wordkin.cluster_names(RUSSIAN, "ru", classes=2)
    (tmp_path / "new.txt").write_text("Министр Анна Волкова заявила о Москве. Поезд прибыл в Самару.", "cp1251")
    found.write(tmp_path / "results/entities/news")
    options = ["--run", tmp_path, "--encoding", "cp1251", "--format", "label-studio", "-o", tmp_path / "tasks.json"]
    main(["annotate", *map(str, [tmp_path / "new.txt", *options])])
    regions = json.loads((tmp_path / "tasks.json").read_bytes())[0]["predictions"][0]["result"]
    people, towns = [label_of(found, "Иван Петров")], [label_of(found, "Москву")]
    assert people != towns
    assert [(region["value"]["text"], region["value"]["labels"]) for region in regions] == [
        ("Анна Волкова", people),
        ("Москве", towns),
        ("Самару", towns),
    ]


def test_a_listed_run_finds_unseen_names_with_a_tagger_or_says_that_it_cannot(ruler, tmp_path, caplog):
    ruler.to_disk(tmp_path / "ruler")
    text = "We arrived in Ely after York."
    for tagger, names in ((tmp_path / "ruler", ["Ely", "York"]), ("absent_model", ["York"])):
        found = wordkin.cluster_names(TEXTS, "en", names=TOWNS + PEOPLE, tagger=str(tagger))
        assert found.predict(text)["name"].to_list() == names
        assert found.predict(text, known_only=True)["name"].to_list() == ["York"]
    assert caplog.text.count("only the run's own names are found") == 1


def test_a_saved_model_says_the_same_and_a_foreign_one_is_refused(found, ruler, tmp_path, monkeypatch):
    found.annotator.save(path := tmp_path / "model.npz")
    new = ruler("We arrived in Ely after Novak.")
    assert wordkin.Annotator.load(path).predict(new).equals(found.predict(new))
    monkeypatch.setattr(annotator, "FORMAT_VERSION", 0)
    with pytest.raises(WordkinError, match="has format 1"):
        wordkin.Annotator.load(path)
    np.savez(path, header=np.array([{"version": 0}], object))
    with pytest.raises(WordkinError, match="is not a model"):
        wordkin.Annotator.load(path)


@pytest.mark.parametrize(
    ("options", "message"),
    [(["-o", "texts/a.txt"], "would be among the texts"), (["-o", "out"], "has no classes of names")],
)
def test_annotate_refuses(options, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "texts").mkdir()
    with pytest.raises(SystemExit, match=message):
        main(["annotate", "texts", *options])


def test_the_example_in_the_docstring():
    assert doctest.testmod(pipeline) == (0, 3)

import pytest
from sklearn.metrics import adjusted_rand_score

from wordkin.cli import main


@pytest.fixture
def score(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(clusters, gold, *options):
        (tmp_path / "clusters.txt").write_text(clusters, "utf-8")
        (tmp_path / "gold.tsv").write_text(gold, "utf-8")
        main(["score", "clusters.txt", "gold.tsv", *options])
        rows = [line.split("\t") for line in capsys.readouterr().out.splitlines()[1:]]
        run.intervals = {metric: (float(low), float(high)) for metric, _value, low, high in rows}
        return {metric: float(value) for metric, value, _low, _high in rows}

    return run


def test_one_name_gets_no_score(score, capsys):
    with pytest.raises(SystemExit, match="one word in common, and a score needs two"):
        score("Ann\tBob\n", "name\tclass\nAnn\tperson\n")
    assert capsys.readouterr().out == ""


def test_names_against_classes(score):
    gold = "name\tclass\nLens\tteam\nLENS\tteam\nNice\tteam\nAda\tplayer\nBo\tplayer\nX\tunclear\n"
    scores = score("Lens\tLENS\tX\nnice\tAda\tBo\n", gold)
    assert scores["ari"] == pytest.approx(100 * adjusted_rand_score([0, 0, 0, 1, 1], [0, 0, 1, 1, 1]), abs=1e-3)


def test_overlapping_clusters_get_the_concept_measures_only(score):
    scores = score("bank\tshore\tcoast\nbank\tlender\n", "bank\tshore\nbank\tlender\ncoast\tseaside\n")
    assert (scores["pairwise_precision"], scores["pairwise_recall"]) == (0.5, 1)
    assert "ari" not in scores


def test_words_that_the_tool_lost_count_if_its_input_is_given(score, tmp_path):
    (tmp_path / "edges.tsv").write_text("a\tb\t1\nc\td\t2\n")
    assert score("a\tb\n", "a\tb\nc\td\n")["pairwise_recall"] == 1
    assert score("a\tb\n", "a\tb\nc\td\n", "--words", "edges.tsv")["pairwise_recall"] == 0.5


def test_a_gold_with_a_large_class_matches_itself(score):
    table = "name\tclass\n" + "".join(f"n{number}\t{'big' if number < 3000 else 'small'}\n" for number in range(3050))
    scores = score(table.replace("class", "cluster"), table)
    assert scores["pairwise_f1"] == scores["synset_f1"] == 1
    assert score(table.replace("class", "cluster"), table, "--largest-concept", "300")["pairwise_recall"] < 0.01


def test_intervals_stay_within_their_measures(score):
    score("a\tb\nc\td\n", "a\tb\nc\td\n")
    assert 0 <= score.intervals["pairwise_f1"][0] < score.intervals["pairwise_f1"][1] == 1
    assert score.intervals["ari"][1] == score.intervals["mean_bcubed_f"][1] == 100


def test_ruwordnets_lemmatised_phrases_are_matched(score):
    gold = '<synsets><synset id="1"><sense>БИТЬ БАКЛУША</sense><sense>ЛЕНИТЬСЯ</sense></synset></synsets>'
    assert score("бить баклуши\tлениться\n", gold, "--gold-format", "ruwordnet")["pairwise_recall"] == 1


def test_no_word_in_common(score):
    with pytest.raises(SystemExit, match="no word in common"):
        score("a\tb\n", "c\td\n")


def test_a_gold_under_unknown_headings_needs_its_columns(score):
    clusters, gold = "Leeds\tYork\nOkafor\tMoreau\n", "Who\tWhat\nLeeds\ttown\nYork\ttown\nOkafor\tman\nMoreau\tman\n"
    with pytest.raises(SystemExit, match=r"gold\.tsv:1: seems to have a row for each member"):
        score(clusters, gold)
    assert score(clusters, gold, "--gold-columns", "Who", "What")["pairwise_recall"] == 1

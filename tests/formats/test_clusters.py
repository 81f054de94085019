import pytest

from wordkin.errors import InputError
from wordkin.formats.clusters import read_clusters


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("out.mcl", "big\tvery large\nsmall\n"),
        ("a.tsv", "name\tcluster\nbig\t1\nsmall\t2\nvery large\t1\n"),
        ("a.tsv", 'concept\tword\tpos\nc1\tbig\ta\nc1\t"very large"\ta\nc2\tsmall\ta\n'),
        ("a.tsv", "Run 3\nName;Class\nbig;x\nsmall;y\nvery large;x\n"),
        ("a.tsv", "big\t0\nsmall\t1\nvery large\t0\n"),
        ("a.csv", "big,very large\nsmall,\n"),
        ("watset.tsv.gz", "1\t2\tbig, very large\n2\t1\tsmall\n"),
    ],
)
def test_each_layout_gives_the_same_clusters(source, name, text):
    assert read_clusters(source(name, text)) == [["big", "very large"], ["small"]]


@pytest.mark.parametrize(
    "clusters",
    [
        [["1", "2", "3"], ["4", "5", "6"]],
        [["1", "2"], ["3", "2"]],
        [['"a"', "b, c"], ["d, e"], ["f; g"]],
        [["a", "b"], ["c", "d"], ["label", "name"], ["e", "f"]],
    ],
)
def test_lines_of_mcl_are_taken_as_they_are(source, clusters):
    assert read_clusters(source("a.tsv", "\n".join(map("\t".join, clusters)))) == clusters


def test_an_empty_file_is_refused(source):
    with pytest.raises(InputError, match="has no clusters"):
        read_clusters(source("a.tsv", "\n"))

"""The tables and figures as files, the map's places, and a run's closing lines."""

import re
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

import numpy as np
import openpyxl
import polars as pl
import pytest
from scipy.spatial.distance import pdist

from wordkin.formats.tsv import read_tsv
from wordkin.report import name_map
from wordkin.report.charts import heat_map
from wordkin.report.exhibits import Findings
from wordkin.report.headlines import headlines
from wordkin.report.plain import latex_text, markdown_text
from wordkin.report.scores import read_scores
from wordkin.report.settings import settings_text


def test_the_tables_have_the_scores(tiny_run):
    scores = read_tsv(tiny_run / "results/ontology_eval.tsv", value=float).filter(stage="projection", method="paper")
    cells = [f"{scores.filter(metric=metric)['value'].item():.3f}" for metric in ("hit@1", "hit@10", "mrr")]
    for suffix, separator in (("md", " | "), ("tex", " & ")):
        table = (tiny_run / f"results/tables/ontology-hypernyms.{suffix}").read_text("utf-8")
        assert separator.join(["The paper's method", *cells]) in table


def test_markup_is_escaped():
    assert markdown_text("<b>*a*|[b]\n") == "\\<b\\>\\*a\\*\\|\\[b\\]\ufffd"
    assert latex_text(r"\x{5%} & $a_b$ ~") == r"\textbackslash{}x\{5\%\} \& \$a\_b\$ \textasciitilde{}"


def test_users_words_stay_text_in_every_file(awkward):
    results = awkward.run / "results"
    for suffix, escaped in (("md", markdown_text), ("tex", latex_text)):
        tables = "".join(path.read_text("utf-8") for path in results.glob(f"tables/*.{suffix}"))
        assert escaped(awkward.markup) in tables
        assert "<img" not in tables.replace(r"\<", "")
    labels = {path.stem: ElementTree.parse(path).findall(".//{*}text") for path in results.glob("figures/*.svg")}
    for name in ("entities-reports-clusters-classes", "entities-reports-methods", "ontology-pairwise-f1"):
        assert any(label.text.startswith(awkward.markup[:15]) for label in labels[name])


def test_dollars_in_a_figure_are_not_mathematics():
    assert ">$x^2$ or $\\bad{$<" in heat_map([[1]], [["1"]], ["$x^2$ or $\\bad{$"], ["a"])


def test_the_map_has_the_most_mentioned_names_with_alike_ones_close_but_apart(monkeypatch):
    monkeypatch.setattr(name_map, "MOST_NAMES", 40)
    names = pl.DataFrame({"name": [f"{number:02}" for number in range(50)], "mentions": range(50)})
    places = name_map.name_map(names.reverse(), np.eye(2, dtype=np.float32)[np.arange(50) % 2], seed=0).sort("name")
    assert places["name"].equals(names["name"][10:])
    points = places["x", "y"].to_numpy()
    assert max(pdist(points[::2]).max(), pdist(points[1::2]).max()) < np.linalg.norm(points[0] - points[1])
    assert pdist(points).min() > 0.015


def test_links_are_set_against_the_better_of_the_papers_methods(tiny_run):
    scores = read_scores(tiny_run / "results/ontology_eval.tsv")
    for better in ("paper-pairs", "paper-projection"):
        changed = scores.with_columns(value=pl.when(method=better).then(0.9).otherwise(0.1))
        assert headlines(None, changed, [])[-1].papers_method == "0.900"


def test_the_settings_name_registered_sources_and_not_where_they_are_installed(tmp_path):
    (tmp_path / "a.yaml").write_text("corpora: [{name: sample, path: /home/me, registered: true}, {path: mine}]")
    assert settings_text([tmp_path / "a.yaml"]) == "corpora:\n- sample\n- {path: mine}\n"


def test_a_run_for_one_table_closes_with_its_scores_and_leaves_the_page_to_be_remade(rerun_folder, wordkin):
    lines = wordkin(rerun_folder, "run", "results/ari_table.tsv", "--forcerun", "score_names").stderr
    assert re.search(r"^Names: +ARI 100\.0%, the paper.s method 100\.0%; on reports$", lines, re.MULTILINE)
    assert re.search("results/report.html +from an earlier run", lines)
    assert "Concepts" not in lines
    assert "rule write_report" in wordkin(rerun_folder, "run", "results/report.html", "--dry-run").stdout


def test_snakemakes_own_report_has_the_page_the_tables_and_the_figures(rerun_folder, wordkin):
    wordkin(rerun_folder, "run", "--report", "all.zip")
    packed = {
        name.rpartition("/")[2] for name in zipfile.ZipFile(rerun_folder / "all.zip").namelist() if "data" in name
    }
    made = {path.name for kind in ("tables", "figures") for path in (rerun_folder / "results" / kind).glob("[!.]*")}
    assert packed >= {"report.html", "ontology-links.tex", "entities-reports-map.svg", *made}


def test_findings_have_units_and_an_exact_count_has_no_interval():
    rows = [("Beats it on F1", 0.1, 0.05, 0.15, "held"), ("Loses words", 5543.0, 5543.0, 5543.0, "held")]
    findings = pl.DataFrame(rows, ["finding", "difference", "ci_low", "ci_high", "verdict"], orient="row")
    shown = Findings.of("", "", findings, 3, {"F1": "of F1", "words": "words"}).rows
    assert [row[2:] for row in shown] == [("0.100 of F1", "0.050 to 0.150"), ("5,543 words", "exact")]


def test_precision_against_coverage_names_the_thresholds_and_the_setting(tiny_run):
    table = (tiny_run / "results/tables/ontology-precision-coverage.md").read_text("utf-8")
    assert "| ontology.link\\_threshold | Links |" in table
    assert table.count("(this run)") == 1


def test_the_clusters_are_in_a_workbook_too(tiny_run):
    folder = tiny_run / "results/entities/reports"
    header, *rows = openpyxl.load_workbook(folder / "clusters.xlsx").active.values
    assert [row[:2] for row in rows] == read_tsv(folder / "clusters.tsv", cluster=int).select(header[:2]).rows()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex on PATH")
def test_the_latex_tables_compile(awkward, tmp_path):
    tables = "".join(
        f"{path.read_text('utf-8')}\\clearpage\n" for path in sorted(awkward.run.glob("results/tables/*.tex"))
    )
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}"
    (tmp_path / "all.tex").write_text(f"{preamble}\\begin{{document}}\n{tables}\\end{{document}}", "utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-draftmode", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert tables.count("toprule") > 8

import pytest

from wordkin.ontology.scoring.evaluation import findings
from wordkin.resampling import exactly


@pytest.mark.parametrize(("difference", "verdict"), [(-0.002, "held"), (-0.05, "not held")])
def test_the_v_measure_finding_shows_the_true_difference_beside_its_margin(difference, verdict):
    ours, theirs = (("concepts", method, "v_measure") for method in ("paper", "cw-top"))
    finding, *shown = findings({ours: exactly(0.8 + difference), theirs: exactly(0.8)}).row(0)
    assert shown == [difference, difference, difference, verdict]
    assert "0.031" in finding

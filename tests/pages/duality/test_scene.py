import re

import pytest

from pages.duality.pairs import PAIRS
from pages.kit.settings import Refusal
from pages.shared import cue
from tests.support.showing import act, rows_of, said, show


def test_the_gap_that_is_stated_falls_with_epsilon_and_is_in_the_file():
    verdict = said("duality", epsilon=0.05)
    gap, finer_gap = (float(found) / 100 for found in re.findall(r"([\d.]+)%", verdict))
    assert verdict.startswith("At ε = 0.05 ") and "Both put" in verdict
    assert gap / finer_gap == pytest.approx(10, rel=0.2)
    gaps = {row["epsilon"]: float(row["relative gap"]) for row in rows_of(act("duality", "csv", epsilon=0.05))}
    assert gaps["0.05"] == pytest.approx(gap, rel=0.05)


@pytest.mark.parametrize("pair", PAIRS)
def test_only_a_pair_that_the_weights_were_not_trained_for_has_a_caution(pair):
    assert ("trained for ReLU" in said("duality", pair=pair)) == (pair in ("tanh", "logistic"))


@pytest.mark.parametrize("pair", ["3", "logistic"])
@pytest.mark.parametrize(
    ("settings", "title"), [(cue.FRESH, "The pad is empty."), ({"hidden": 100}, "The whole cue is hidden.")]
)
def test_a_cue_with_a_fault_is_not_read(settings, title, pair):
    reply = show("duality", pair=pair, **settings)
    assert reply["verdict"]["title"] == title and reply["gap"] is None
    with pytest.raises(Refusal, match="nothing to compare"):
        act("duality", "csv", pair=pair, **settings)

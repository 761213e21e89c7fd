import re

import numpy as np
import pytest

from pages.duality.pairs import PAIRS
from pages.duality.settings import DualitySettings
from pages.kit.drawing.sketch import FLIP, FOR
from pages.kit.settings import Refusal
from pages.registry import PAGES
from pages.shared import cue
from tests.support.showing import act, rows_of, said, show, values


def test_the_gap_that_is_stated_falls_with_epsilon_and_is_in_the_file():
    verdict = said("duality", epsilon=0.05)
    gap, finer_gap = (float(found) / 100 for found in re.findall(r"([\d.]+)%", verdict))
    assert verdict.startswith("Yes, as ε shrinks. At ε = 0.05 ") and "Both put" in verdict
    assert gap / finer_gap == pytest.approx(10, rel=0.2)
    gaps = {row["epsilon"]: float(row["relative gap"]) for row in rows_of(act("duality", "csv", epsilon=0.05))}
    assert gaps["0.05"] == pytest.approx(gap, rel=0.05)


@pytest.mark.parametrize("pair", PAIRS)
def test_only_a_pair_that_the_weights_were_not_trained_for_has_a_caution(pair):
    assert ("trained for ReLU" in said("duality", pair=pair)) == (pair in ("tanh", "logistic"))


@pytest.mark.parametrize("pair", ["3", "logistic"])
@pytest.mark.parametrize(
    ("settings", "title"), [(cue.FRESH, "The pad is empty."), ({"hidden": 100}, "The whole hint is hidden.")]
)
def test_a_cue_with_a_fault_is_not_read(settings, title, pair):
    reply = show("duality", pair=pair, tab="gap", **settings)
    assert show("duality", "derived", pair=pair, **settings)["derivation"] is None
    assert reply["verdict"]["title"] == title and reply["gap"] is None
    with pytest.raises(Refusal, match="nothing to compare"):
        act("duality", "csv", pair=pair, **settings)


def last_number(text):
    return float(re.findall(r"−?\d[\d.]*(?:e[−+]\d+)?", text)[-1].rstrip(".").replace("−", "-"))


@pytest.mark.parametrize("epsilon", [1, 0.01])
@pytest.mark.parametrize("n", [2, 3, 30])
def test_the_derivation_has_the_numbers_of_its_formulas(n, epsilon):
    settings = {"pair": str(n), "epsilon": epsilon, "index": 7}
    lines = show("duality", "derived", **settings)["derivation"]["lines"]
    assert len(lines) == DualitySettings.line.high
    pixels = cue.build(values("duality", **settings)).pixels
    model = PAIRS[str(n)].forms(pixels).model
    memories, temperature = model.memories.astype(float), model.temperature
    label = int(re.search(r"label (\d) on", lines[0]["reason"])[1])
    inputs, weights = memories[:, :784] @ pixels, memories[:, 784 + label]
    off = inputs - epsilon * memories[:, 784:].sum(axis=1)

    def reward(x):
        return (np.maximum(x, 0) / temperature) ** n

    def slope(x):
        return n * np.maximum(x, 0) ** (n - 1) / temperature**n

    drop = (reward(off + 2 * epsilon * weights) - reward(off)).sum()
    written = [last_number(lines[0]["reason"]), *(last_number(line["formula"]) for line in lines[1:4])]
    expected = [drop, drop / (2 * epsilon), weights @ slope(off), weights @ slope(inputs)]
    assert written == pytest.approx(expected, rel=1e-4)


def test_the_two_sets_of_bars_meet_as_epsilon_shrinks():
    def difference(epsilon):
        shapes = show("duality", epsilon=epsilon)["outputs"]["stretched"]
        memory, network = ([look["height"] for _, look, *_ in shapes if look["fill"] == fill] for fill in (FLIP, FOR))
        assert len(memory) == len(network) == 10
        return np.abs(np.subtract(memory, network)).max()

    assert difference(0.001) < difference(1) / 100


def test_only_what_is_veiled_names_the_activation():
    functions = show("duality", pair="2")["functions"]
    assert "ReLU" in functions["activation"] and "ReLU" not in functions["energy"]
    assert not any("ReLU" in str(name) for name in DualitySettings.pair.options.values())
    giving_away = {("functions", "activation"), ("functions", "graph"), ("verdict",)}
    parts = [part.fields for part in PAGES["duality"].layout.walk() if "show" in part.fields]
    assert [part.get("answer") for part in parts if part["show"].path in giving_away] == [True] * 3

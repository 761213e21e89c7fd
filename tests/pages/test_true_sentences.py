"""What a page says agrees with what it computed."""

import re

import numpy as np
import pytest

import dam_core as dam
from dam_core.studies.decision import decide
from pages.capacity import scene as capacity
from pages.kit.settings import Refusal
from pages.landscape import world as landscape_world
from pages.recall.setup import current
from pages.shared import cue
from tests.support.showing import act, applied, said, show, values


@pytest.mark.parametrize(
    ("damage", "pixel"), [({"hidden": 100}, 0), ({"blanked": 100, "inverted": True}, 1), ({"blanked": 100}, -1)]
)
def test_a_cue_with_one_value_everywhere_is_computed_as_that_value(damage, pixel):
    model = dam.Classifier.pretrained(3)
    pixels = cue.build(values("features", **damage)).pixels
    overlaps = pixel * model.memories[:, :784].sum(axis=1) - model.memories[:, 784:].sum(axis=1)
    assert np.allclose(decide(model, pixels).sums, model.contributions(overlaps[None])[0].sum(axis=1), 1e-3)
    assert said("features", **damage) and show("features", "gallery", sort="cue", **damage)["tiles"]["count"]


def test_a_digit_that_ends_on_another_digit_is_told_so():
    settings = {}
    for _ in range(3):
        settings = applied(act("recall", "another", **settings), **settings)
    verdict = show("recall", **settings)["verdict"]
    assert verdict["tone"] == "bad" and "(a 9)" in verdict["title"] and "MNIST labels the cue 3" in verdict["text"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"source": "stored", "inverted": True, "noise": 0}, "No memory responds"),
        ({"hidden": 100}, "whole cue is hidden"),
    ],
)
def test_a_cue_that_no_memory_answers_is_not_told_to_raise_n(settings, words):
    assert words in said("recall", **settings) and "Raise n" not in said("recall", **settings)


@pytest.mark.parametrize("noise", [10, 44, 47, 49])
@pytest.mark.parametrize("index", [1, 2, 3])
def test_raising_n_is_advised_only_where_it_helps(index, noise):
    settings = {"source": "stored", "index": index, "noise": noise}
    helps = current(values("recall", n=200, **settings)).run.outcome.memories == (index - 1,)
    assert ("Raise n" in said("recall", n=3, **settings)) == helps


def test_by_hand_rounds_nothing_and_says_which_f_it_uses():
    settings = {"network": "11111111.11111111.11111100", "n": 8}
    assert f"−{(8**8 + 4**8) // 8:,}" in said("by-hand", **settings)
    assert "−820.25" in said("by-hand", network="111.111.110", n=8)
    assert "xⁿ / n" in show("by-hand")["formula"] and "leave out the 1 / n" in show("by-hand")["formula"]


def test_two_energies_that_differ_are_never_written_alike():
    rng = np.random.default_rng(0)
    for _ in range(150):
        network = ".".join("".join(row) for row in rng.choice(["0", "1"], (rng.integers(3, 7), rng.integers(3, 9))))
        kind = str(rng.choice(list(dam.INTERACTIONS)))
        for before, after in re.findall(
            r"from (\S+) (?:up )?to (\S+)\.", said("by-hand", network=network, n=7, F=kind)
        ):
            assert before != after


def test_the_landscape_counts_the_valleys_that_its_formula_names():
    close = {"places": "186,200;214,200"}
    assert "2 valleys" in said("landscape", n=75, **close) and "part from n = 75." in said("landscape", n=75, **close)
    assert "1 valley." in said("landscape", n=74, **close)


def test_a_ball_on_flat_ground_is_not_a_success():
    verdict = show("landscape", places="241,312", n=2, ball="75,70")["verdict"]
    assert "does not move" in verdict["text"] and verdict["tone"] == "plain"


def test_every_valley_that_is_counted_has_a_colour_of_its_own():
    land = landscape_world.survey("125,332;139,31;305,207", 1)
    assert (
        len(land.floors) == len(np.unique(land.tints, axis=0)) == len(np.unique(land.valleys[land.valleys >= 0])) == 7
    )


def test_progress_counts_work_and_not_trials():
    first = next(capacity.produce(capacity._task(values("capacity", starts=20_000, K=100)), None))
    assert sum(first.result["counts"]) == 40 and first.share == pytest.approx(40 / 20_000, rel=0.2)


def test_more_digits_than_there_are_is_refused():
    with pytest.raises(Refusal, match="from 1 to 10,000"):
        act("capacity", "start", view="digits", K_digits=20_000)


def test_the_papers_recipe_gives_the_t_that_it_uses():
    assert "T falls from 325 to 292" in show("train", recipe="paper", n=3)["temperature"]

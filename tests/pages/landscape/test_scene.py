import numpy as np
import pytest

from pages.landscape.settings import LandscapeSettings
from pages.landscape.world import survey
from tests.support.showing import act, said, show


def test_blends_end_on_digits_only_when_f_is_sharp():
    assert "120 of the 120" in said("landscape", view="digits", order=60)
    assert " 0 of the 120" in said("landscape", view="digits", order=1)


def test_the_landscape_counts_the_valleys_that_its_formula_names():
    close = {"places": "186,200;214,200"}
    assert "2 valleys" in said("landscape", n=75, **close) and "part from n = 75." in said("landscape", n=75, **close)
    assert "1 valley." in said("landscape", n=74, **close)


def test_a_ball_on_flat_ground_is_not_a_success():
    verdict = show("landscape", places="241,312", n=2, ball="75,70")["verdict"]
    assert "does not move" in verdict["text"] and verdict["tone"] == "plain"


def test_every_valley_that_is_counted_has_a_colour_of_its_own():
    land = survey("125,332;139,31;305,207", 1)
    assert (
        len(land.floors) == len(np.unique(land.tints, axis=0)) == len(np.unique(land.valleys[land.valleys >= 0])) == 7
    )


@pytest.mark.parametrize("view", LandscapeSettings.view.options)
def test_only_the_chosen_view_is_computed(view):
    reply = show("landscape", view=view)
    assert [name for name in LandscapeSettings.view.options if reply[name]] == [view]


def test_memories_are_added_and_removed_within_the_limits():
    assert act("landscape", "add", places="200,300").settings == {"places": "200,300;200,90"}
    assert not act("landscape", "add", places=";".join(["9,9"] * 8)).settings
    assert act("landscape", "remove", places="1,1;2,2", place="1,1").settings == {"places": "2,2"}
    assert act("landscape", "remove", places="2,2", place="2,2").settings == {"places": "2,2"}

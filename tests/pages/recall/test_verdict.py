import pytest

from pages.recall.setup import current
from pages.shared.cue import FRESH
from tests.support.doodles import FACES
from tests.support.samples import SEVEN, THREE, ZERO, write_strokes
from tests.support.showing import said, show, values


def test_a_digit_that_ends_on_another_digit_is_told_so():
    verdict = show("recall", set="digits", index=94)["runs"][0]["verdict"]
    assert verdict["tone"] == "bad" and "(a 9)" in verdict["title"] and "MNIST labels the hint 3" in verdict["text"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"source": "stored", "inverted": True, "noise": 0}, "No memory responds"),
        ({"hidden": 100}, "whole hint is hidden"),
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


@pytest.mark.parametrize("noise", [0, 15])
def test_a_smiley_is_like_nothing_stored_and_a_digit_is_not_told_so(noise):
    smiley = [(128 + 10 * stroke).astype(int).tolist() for stroke in FACES["dot eyes"]]
    for strokes in (smiley, SEVEN, THREE, ZERO):
        verdict = said("recall", **FRESH | {"strokes": write_strokes(strokes), "noise": noise})
        assert ("like nothing stored" in verdict) == (strokes is smiley)

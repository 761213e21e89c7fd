import numpy as np
import pytest

import dam_core as dam
from dam_core.data.pen_digits import TEST_WRITERS, as_cues, load_pen_digits
from tests.support.doodles import FACES, OTHERS, doodled

PATTERNS = dam.load_memories("drawn", 400)[0]


def share_flagged(cues, patterns=PATTERNS):
    return np.mean([dam.is_like_nothing_stored(patterns, cue) for cue in cues])


def test_few_real_digits_are_like_nothing_stored():
    assert share_flagged(PATTERNS) == 0
    assert share_flagged(as_cues(digit.strokes for digit in load_pen_digits(TEST_WRITERS)[::3])) <= 0.03


@pytest.mark.parametrize("name", ["drawn", "digits", "handwritten"])
def test_every_face_is_like_nothing_stored(name):
    cues = as_cues([128 + 10 * stroke for stroke in face] for face in FACES.values())
    assert share_flagged(cues, dam.load_memories(name, 400)[0]) == 1


@pytest.mark.parametrize(("kinds", "least"), [(FACES, 0.9), (OTHERS, 0.75)], ids=["faces", "others"])
def test_most_doodles_by_unsteady_hands_are_like_nothing_stored(kinds, least):
    assert share_flagged(np.vstack([doodled(drawing, 20) for drawing in kinds.values()])) >= least


def test_a_digit_that_is_not_stored_is_like_nothing_stored():
    assert dam.is_like_nothing_stored(PATTERNS[:1], PATTERNS[1])


@pytest.mark.parametrize(
    ("patterns", "spins", "cause"),
    [
        (PATTERNS[:, :100], PATTERNS[0], "memories must have the shape"),
        (PATTERNS[:0], PATTERNS[0], "memories must have the shape"),
        (PATTERNS > 0, PATTERNS[0], "memories must be ±1"),
        (PATTERNS, PATTERNS[:2], "drawing must have the shape"),
        (PATTERNS, np.zeros(784), "drawing must be ±1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(patterns, spins, cause):
    with pytest.raises(ValueError, match=cause):
        dam.is_like_nothing_stored(patterns, spins)

import numpy as np
import pytest

import dam_core as dam
from dam_core.cli import rebuild
from dam_core.data import pen_digits
from dam_core.data.drawn import drawn_digits
from dam_core.data.pictures.masks import numbered
from pages.recall.settings import RecallSettings
from pages.shared import cue
from tests.support.samples import write_strokes

PATTERNS = dam.load_memories("drawn", 400)[0]
MEMORY = dam.DenseMemory(PATTERNS, dam.Rectified(50))


@pytest.fixture(scope="module")
def strangers():
    return pen_digits.load_pen_digits(pen_digits.TEST_WRITERS)[::2]


def recalled(name, cues):
    patterns, names = dam.load_memories(name, 400)
    memory = dam.DenseMemory(patterns, dam.Rectified(50))
    closest = memory.overlaps(memory.recall(cues).final).argmax(axis=1)
    return np.array(names, int)[closest]


def test_a_strangers_drawing_comes_back_as_the_right_digit(strangers):
    labels = np.array([digit.label for digit in strangers])
    right = recalled("drawn", pen_digits.as_cues(digit.strokes for digit in strangers)) == labels
    assert right.mean() >= 0.9
    assert min(right[labels == digit].mean() for digit in range(10)) >= 0.75


def test_mnist_comes_back_as_well_as_from_the_averaged_digits():
    images, labels = dam.load_digits("test")
    cues = dam.to_spins(images)
    assert (recalled("drawn", cues) == labels).mean() >= (recalled("digits", cues) == labels).mean()


def test_a_pen_digit_gives_the_cue_that_the_page_would(strangers):
    for digit in strangers[:20]:
        link = write_strokes([stroke.round().astype(int).tolist() for stroke in digit.strokes])
        on_page = cue.build(RecallSettings(cue.FRESH | {"strokes": link}), PATTERNS)
        assert np.array_equal(on_page.spins, pen_digits.as_cues([digit.strokes])[0])


def test_the_classes_take_turns_and_handwritten_digits_follow():
    patterns, names = dam.load_memories("drawn", 500)
    assert names == list("0123456789") * 50
    assert np.array_equal(patterns[400:], dam.load_memories("handwritten", 500)[0][400:])


def test_every_shape_is_stable_distinct_and_in_one_piece():
    assert np.array_equal(MEMORY.choices(PATTERNS), PATTERNS)
    pixels_apart = (784 - MEMORY.overlaps(PATTERNS)) // 2
    assert pixels_apart[np.triu_indices(400, 1)].min() >= 10
    assert all(numbered(shape)[0].max() == 1 for shape in PATTERNS.reshape(-1, 28, 28) > 0)


def test_rebuilding_learns_from_every_writer_but_the_test_writers(tmp_path, monkeypatch):
    writers = set()

    def from_a_sample(images, labels, written):
        writers.update(digit.writer for digit in written)
        return drawn_digits(images[:1000], labels[:1000], written[::100])

    monkeypatch.setattr(rebuild, "drawn_digits", from_a_sample)
    monkeypatch.setattr(rebuild, "LEARNED_FILES", {"drawn": tmp_path / "drawn.npz"})
    rebuild.TARGETS["drawn"]()
    assert writers == set(range(1, 31)) - set(pen_digits.TEST_WRITERS)
    with np.load(tmp_path / "drawn.npz") as file:
        assert file["bits"].shape == (400, 98)
        assert file["labels"].tolist() == list(range(10)) * 40

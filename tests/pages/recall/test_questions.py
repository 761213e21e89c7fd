"""The examples that answer students' two questions."""

import numpy as np

from pages.recall import nearest, words
from pages.recall.examples import CLASSICAL_TRIALS, EXAMPLES
from pages.recall.setup import current
from tests.support.showing import show, values


def test_in_the_example_nearest_neighbour_is_wrong_and_the_network_is_right():
    settings = EXAMPLES[words.JUST_NEAREST]
    recall = current(values("recall", **settings))
    store, digit = recall.setup.store, str(recall.setup.cue.label)
    closest = np.count_nonzero(store.patterns != recall.run.cue, axis=1).argmin()
    assert store.names[closest] != digit == store.names[recall.run.outcome.closest]
    assert f"differ. The nearest memory is #{closest + 1} " in show("recall", "rivals", **settings)["said"]
    assert "agree" in show("recall", "rivals", **settings | {"n": 200})["said"]


def test_recall_becomes_nearest_neighbour_as_n_grows():
    shares = [each.on_nearest for each in nearest.endings_by_order()]
    assert shares == sorted(shares) and shares[0] < 0.05 and shares[-1] > 0.95


def test_hopfields_network_recalls_a_few_random_patterns_but_neither_digits_nor_many():
    runs = [current(values("recall", **settings)) for settings in CLASSICAL_TRIALS.values()]
    assert [run.dynamics for run in runs] == [("power", 2, "energy")] * 3
    recalled = [np.array_equal(each.run.final, each.memory.patterns[each.setup.cue.origin]) for each in runs]
    assert recalled == [True, False, False]

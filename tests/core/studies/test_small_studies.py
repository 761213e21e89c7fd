import numpy as np
import pytest

import dam_core as dam
from dam_core.studies import blends, crosstalk, evidence, gates, series, sphere
from dam_core.studies.experiments import Task


@pytest.mark.parametrize("n", range(1, 9))
def test_a_power_solves_xor_only_at_odd_n_from_three(n):
    memory = gates.gate_memory("0110", dam.Power(n))
    solved = np.array_equal(gates.filled_outputs(memory, "energy"), gates.stored_outputs(memory))
    assert solved == gates.stored_rows_lie_lower(memory) == (n in (3, 5, 7))


def test_a_blend_of_one_parent_is_that_parent_and_stays_there():
    memory = dam.DenseMemory(dam.load_memories("digits", 3)[0], dam.Rectified(60))
    found = blends.endings(memory, np.eye(3, dtype=int), seed=0)
    assert np.array_equal(found.cues, memory.patterns) and found.parents.tolist() == [0, 1, 2]
    assert blends.has_ridge(blends.levels_between(memory, 10, seed=0))


def test_the_confusion_counts_agree_with_the_test_error():
    found = evidence.shipped_findings(30)
    counts = evidence.confusion_counts(evidence.confusion_cells(found))
    assert 1 - counts.reshape(10, 10).trace() / 10_000 == pytest.approx(evidence.summarise(found).test_error)
    label, answer = divmod(evidence.commonest_mistake(counts), 10)
    assert label != answer
    assert evidence.tally(np.array([0, 2, 3, 9]), 3).tolist() == [1, 0, 1, 2]


def test_crosstalk_falls_as_n_rises():
    samples = crosstalk.samples_by_order(100, 500, (2, 3, 5), seed=0)
    assert (np.diff(crosstalk.root_mean_square(samples)) < 0).all()
    assert crosstalk.share_flipped(samples[0]) > crosstalk.share_flipped(samples[-1]) == 0


def test_a_series_averages_the_trials_that_are_done():
    first_round, second_round = [1.0] * 3 + [0.0] * 12, [0.5]
    found = series.series(Task("collapse", "power", 2, 100, 30, 8), first_round + second_round)
    assert found.mean[:2].tolist() == [0.75, 1] and found.error[:2] == pytest.approx([0.25, 0])
    assert found.points_holding(0.5) == 3


def test_the_even_path_runs_from_the_start_to_the_nearest_memory():
    world = sphere.World(sphere.lift(np.array([[0.5, 0], [-0.5, 0]])), 20)
    start = sphere.lift(np.array([0.3, 0.2]))
    path = world.even_path(start, 10)
    assert path.shape == (11, 3) and np.allclose(path[0], start)
    assert world.nearest_memory(path[-1]) == pytest.approx((0, 0), abs=1e-3)
    assert world.closest_pair() == pytest.approx((0, 1, np.pi / 2))

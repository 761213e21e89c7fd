"""A run that is made with the leading memories alone, and proved for the rest."""

import numpy as np
import pytest

import dam_core as dam
from dam_core.memory.fast import leaders
from dam_core.studies.shares import response_shares
from tests.support import oracle


def network(seed, count=160, neurons=30):
    """Memories that come twice, or nearly so, make ties. The cue may have unknowns, and neurons may be held."""
    rng = np.random.default_rng(seed)
    patterns = rng.choice([-1, 1], (count, neurons))
    patterns[1], patterns[2:6] = patterns[0], patterns[0] * rng.choice([-1, 1], (4, neurons), p=[0.1, 0.9])
    cue = patterns[0] * rng.choice([-1, 0, 1], neurons, p=[0.25, 0.1 * (seed % 2), 0.75 - 0.1 * (seed % 2)])
    return patterns, cue, rng.random(neurons) < 0.1 if seed % 3 == 0 else None


@pytest.mark.parametrize("rule", ["energy", "gradient"])
@pytest.mark.parametrize(("kind", "n"), [("rectified", 14), ("power", 15), ("power", 40), ("exponential", 0.9)])
def test_every_step_matches_the_literal_rule(kind, n, rule):
    proved = 0
    for seed in range(1 if kind == "exponential" else 6):
        patterns, cue, clamp = network(seed)
        run = dam.DenseMemory(patterns, dam.INTERACTIONS[kind](n)).recall(cue, rule, clamp=clamp, seed=seed)
        assert run.states.tolist() == oracle.recall(patterns, cue, kind, n, rule, "async", clamp, seed)
        assert np.array_equal(run.overlaps, run.states.astype(int) @ patterns.T)
        proved += run._path.overlaps is not None
    assert proved


def test_a_run_with_too_few_leaders_is_not_proved_unless_it_is_right(monkeypatch):
    memory = dam.DenseMemory(dam.load_memories("drawn", 400)[0], dam.Rectified(30))
    cues = [dam.corrupt.flip(cue, 0.15) for cue in dam.to_spins(dam.load_digits("test", 500)[0][:30])]
    monkeypatch.setattr(leaders, "_MOST_LEADERS", 0)
    whole = [memory.recall(cue).flips.tolist() for cue in cues]
    monkeypatch.setattr(leaders, "_MOST_LEADERS", 1)
    monkeypatch.setattr(leaders, "_FAINT", 100)
    monkeypatch.setattr(leaders, "_MOST_DOUBTS", 100)
    assert [memory.recall(cue).flips.tolist() for cue in cues] == whole
    monkeypatch.setattr(leaders, "_is_proved", lambda *_: True)
    assert [memory.recall(cue).flips.tolist() for cue in cues] != whole


@pytest.mark.parametrize(("kind", "n"), [("rectified", 1), ("power", 7), ("rectified", 200), ("exponential", 9)])
def test_shares_and_levels_through_a_table_are_those_of_each_state_alone(kind, n):
    patterns = dam.load_memories("drawn", 400)[0]
    memory = dam.DenseMemory(patterns, dam.INTERACTIONS[kind](n))
    run = memory.recall(dam.corrupt.flip(patterns[3], 0.48))
    for step in range(0, run.steps + 1, 25):
        activations = memory.activations(run.states[step])
        expected = activations / np.abs(activations).sum()
        np.testing.assert_allclose(response_shares(memory, run.overlaps)[step], expected, atol=1e-7)
        assert run.energies[step] == pytest.approx(memory.energy(run.states[step]), rel=1e-10)


@pytest.mark.parametrize("rule", ["energy", "gradient"])
def test_a_sweep_over_columns_too_long_to_copy_matches_the_literal_rule(rule):
    patterns, cue, clamp = network(3, count=2100, neurons=16)
    run = dam.DenseMemory(patterns, dam.Power(5)).recall(cue, rule, clamp=clamp)
    assert run.steps > 1
    assert run.states.tolist() == oracle.recall(patterns, cue, "power", 5, rule, "async", clamp, 0)

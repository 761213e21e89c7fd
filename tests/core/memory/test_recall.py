import itertools

import numpy as np
import pytest

import dam_core as dam
from dam_core.memory.accounts import account_of
from tests.support import oracle

KINDS = {"power": dam.Power, "rectified": dam.Rectified, "exponential": dam.Exponential}
SETTINGS = [(kind, n) for kind in ("power", "rectified") for n in (1, 2, 3, 4, 7, 30, 107, 200)]
SETTINGS += [("exponential", beta) for beta in (0.001, 0.3, 5.0, 40.0)]
LOOPS = list(itertools.product(("energy", "gradient"), ("async", "sync")))


@pytest.mark.parametrize(("kind", "n"), SETTINGS)
@pytest.mark.parametrize(("rule", "schedule"), LOOPS)
def test_every_step_matches_the_literal_rule(kind, n, rule, schedule):
    rng = np.random.default_rng(int(n * 1000))
    for seed in range(12):
        neurons, count = rng.integers(1, 16), rng.integers(1, 9)
        patterns = rng.choice([-1, 1], (count, neurons))
        cue = rng.choice([-1, 1, 0] if seed % 2 else [-1, 1], neurons)
        clamp = rng.random(neurons) < 0.3 if seed % 3 == 0 else None
        run = dam.DenseMemory(patterns, KINDS[kind](n)).recall(cue, rule, schedule, clamp, seed, max_sweeps=6)
        states = oracle.recall(patterns, cue, kind, n, rule, schedule, clamp, seed, max_sweeps=6)

        assert run.states.tolist() == states
        assert run.final.tolist() == run.state_at(run.steps).tolist() == states[-1]
        assert np.isfinite(run.energies).all()
        true = [oracle.energy(patterns.tolist(), state, kind, n) for state in states]
        for a, b in itertools.combinations(range(len(true)), 2):
            assert np.sign(run.energies[a] - run.energies[b]) == (true[a] > true[b]) - (true[a] < true[b])


@pytest.mark.parametrize(("kind", "n"), [("rectified", 3), ("rectified", 200), ("power", 31), ("exponential", 0.25)])
def test_full_size_digits_match_the_literal_rule(kind, n):
    patterns = dam.to_spins(dam.load_digits("test")[0][:3])
    cue = dam.corrupt.hide(dam.corrupt.flip(dam.corrupt.blend(*patterns[:2], 0.5), 0.3), 0.2)
    run = dam.DenseMemory(patterns, KINDS[kind](n)).recall(cue, seed=3)
    assert run.states.tolist() == oracle.recall(patterns, cue, kind, n, "energy", "async", seed=3)


@pytest.mark.parametrize(("rule", "schedule"), LOOPS)
@pytest.mark.parametrize("interaction", [dam.Power(2), dam.Power(3), dam.Rectified(60), dam.Exponential(0.4)])
def test_a_batch_gives_what_each_cue_gives_alone(rule, schedule, interaction):
    rng = np.random.default_rng(1)
    memory = dam.DenseMemory(rng.choice([-1, 1], (40, 30)), interaction)
    cues, clamp = rng.choice([-1, 0, 1], (50, 30)), rng.random(30) < 0.1
    runs = memory.recall(cues, rule, schedule, clamp, seed=5, max_sweeps=8)
    alone = [memory.recall(cue, rule, schedule, clamp, seed=5, max_sweeps=8).final for cue in cues]
    assert np.array_equal(runs.final, alone)
    assert np.array_equal([run.final for run in runs], alone)


@pytest.mark.parametrize("n", [2, 5, 50, 200])
def test_energy_falls_with_every_flip(n):
    images, _ = dam.load_digits("test")
    memory = dam.DenseMemory(dam.to_spins(images[:300]), dam.Rectified(n))
    run = memory.recall(dam.corrupt.flip(dam.to_spins(images[400]), 0.3))
    assert run.steps > 100
    assert (np.diff(run.energies) < 0).all()
    assert np.array_equal(run.overlaps, memory.overlaps(run.states))


def test_the_three_neuron_example():
    memory = dam.DenseMemory([[1, 1, 1], [1, -1, 1]], dam.Power(4))
    state = [1, -1, -1]
    assert memory.overlaps(state).tolist() == memory.activations(state).tolist() == [-1, 1]
    assert memory.field(state).tolist() == [0, -2, 0]
    assert memory.exact_energy(state) / 4 == -0.5
    assert memory.recall(state, rule="gradient").steps == 0
    runs = [memory.recall(state, seed=seed) for seed in range(10)]
    assert {(run.outcome.kind, run.outcome.memories) for run in runs} == {("memory", (1,)), ("inverse", (0,))}
    assert {memory.exact_energy(run.final) / 4 for run in runs} == {-20.5}


def test_the_gradient_rule_can_climb_under_an_odd_power():
    memory = dam.DenseMemory([[1, 1, -1], [1, -1, -1], [-1, -1, -1]], dam.Power(3))
    run = memory.recall([1, 1, 1], rule="gradient", clamp=[False, True, True], max_sweeps=1)
    assert [memory.exact_energy(state) for state in run.states] == [27, 29]


def test_pulls_and_drive_agree_with_the_literal_sum():
    rng = np.random.default_rng(2)
    patterns, state = rng.choice([-1, 1], (6, 11)), rng.choice([-1, 0, 1], 11)
    memory = dam.DenseMemory(patterns, dam.Rectified(5))
    for rule in ("energy", "gradient"):
        true = np.array([oracle.drive(patterns.tolist(), state.tolist(), i, "rectified", 5, rule) for i in range(11)])
        assert memory.drive(state, rule) == pytest.approx(true / np.abs(true).max())
        assert [np.sign(round(memory.pulls(state, i, rule).sum(), 12)) for i in range(11)] == np.sign(true).tolist()


@pytest.mark.parametrize("dtype", [np.int8, np.int16, np.int64, np.float16, np.float32, np.float64])
def test_the_dtype_does_not_matter(dtype):
    patterns = dam.to_spins(dam.load_digits("test")[0][:20])
    memory = dam.DenseMemory(patterns.astype(dtype), dam.Power(200))
    assert memory.overlaps(patterns[0].astype(dtype))[0] == 784
    assert np.array_equal(memory.recall(dam.corrupt.flip(patterns[0], 0.2).astype(dtype)).final, patterns[0])


def test_a_weak_cue_does_not_underflow():
    patterns = np.random.default_rng(0).choice([-1, 1], (1, 4096))
    cue = np.where(np.arange(4096) == 7, patterns[0], 0)
    memory = dam.DenseMemory(patterns, dam.Rectified(200))
    assert memory.activations(cue).tolist() == [1]
    assert memory.recall(cue, "gradient", "sync").outcome.kind == "memory"


def test_each_ending_is_recognised():
    rng = np.random.default_rng(0)
    random, digits = rng.choice([-1, 1], (5, 400)), dam.to_spins(dam.load_digits("test")[0][:100])
    sharp = dam.DenseMemory(random, dam.Power(4))
    one_off = random[2] * np.where(np.arange(400) == 0, -1, 1)
    everything = np.ones(400, bool)
    pair = dam.DenseMemory([[1, 1]], dam.Power(2))
    cases = {
        ("memory", (1,)): sharp.recall(dam.corrupt.flip(random[1], 0.2)),
        ("inverse", (1,)): sharp.recall(-random[1]),
        ("near memory", (2,)): sharp.recall(one_off, clamp=everything),
        ("near inverse", (2,)): sharp.recall(-one_off, clamp=everything),
        ("mixture", (0, 1, 2)): sharp.with_interaction(dam.Power(2)).recall(np.sign(random[:3].sum(axis=0))),
        ("spurious", ()): sharp.recall(rng.choice([-1, 1], 400), clamp=everything),
        ("blob", ()): dam.DenseMemory(digits, dam.Rectified(2)).recall(digits[0]),
        ("no response", ()): dam.DenseMemory(digits, dam.Rectified(30)).recall(np.ones(784)),
        ("cycle", ()): pair.recall([1, -1], schedule="sync"),
        ("out of steps", ()): pair.recall([1, -1], schedule="sync", max_sweeps=1),
    }
    assert [(run.outcome.kind, run.outcome.memories) for run in cases.values()] == list(cases)
    assert cases["cycle", ()].outcome.period == 2


GOOD = dam.DenseMemory([[1, -1, 1]], dam.Power(2))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: dam.DenseMemory([], dam.Power(2)), "no memories"),
        (lambda: dam.DenseMemory([1, -1], dam.Power(2)), "shape"),
        (lambda: dam.DenseMemory([[1, 0]], dam.Power(2)), "±1"),
        (lambda: dam.DenseMemory(np.array([[255, 1]], np.uint8), dam.Power(2)), "255"),
        (lambda: dam.DenseMemory([[1, np.nan]], dam.Power(2)), "NaN"),
        (lambda: dam.DenseMemory([[1], [1, 1]], dam.Power(2)), "differ in length"),
        (lambda: dam.DenseMemory([[1]], 2), "F must be"),
        (lambda: dam.Power(0), "from 1 to 200"),
        (lambda: dam.Rectified(201), "from 1 to 200"),
        (lambda: dam.Power(2.5), "whole number"),
        (lambda: dam.Exponential(float("nan")), "beta"),
        (lambda: GOOD.recall([1, 1]), "shape"),
        (lambda: GOOD.recall([1, 0.5, 1]), "0.5"),
        (lambda: GOOD.recall([True, False, True]), "booleans"),
        (lambda: GOOD.recall([1, 1, 1], rule="other"), "rule"),
        (lambda: GOOD.recall([1, 1, 1], schedule="other"), "schedule"),
        (lambda: GOOD.recall([1, 1, 1], clamp=[0, 1, 2]), "clamp"),
        (lambda: GOOD.recall([1, 1, 1], seed=-1), "seed"),
        (lambda: dam.to_spins(np.full((28, 28), 0.9)), "multiply by 255"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("weights", [np.ones(784, np.int8), np.full(784, -128, np.int8), np.full(784, 1e200)])
def test_equal_weights_count_in_full_whatever_their_type_and_size(weights):
    assert dam.effective_count(weights) == pytest.approx(784)


@pytest.mark.parametrize("name", ["drawn", "digits", "handwritten", "clothes", "random"])
def test_changing_a_built_in_set_changes_only_the_callers_copy(name):
    first = dam.load_memories(name, 5)[0]
    first *= -1
    assert np.array_equal(dam.load_memories(name, 5)[0], -first)


@pytest.mark.parametrize("rule", ["energy", "gradient"])
@pytest.mark.parametrize(("kind", "n"), [("power", 2), ("rectified", 5), ("exponential", 0.3)])
def test_a_neurons_account_of_a_run_matches_the_literal_rule(kind, n, rule):
    rng = np.random.default_rng(3)
    patterns = rng.choice([-1, 1], (6, 12))
    memory = dam.DenseMemory(patterns, KINDS[kind](n))
    run = memory.recall(rng.choice([-1, 0, 1], 12), rule)
    for neuron in range(12):
        found = account_of(memory, run, neuron, rule)
        states = run.states.tolist()
        assert found.wishes.tolist() == [oracle.updated(patterns.tolist(), s, neuron, kind, n, rule) for s in states]
        assert np.allclose(found.pulls, memory.pulls(run.states, neuron, rule))


def test_damage_follows_the_rows_and_columns_of_an_oblong_picture():
    picture = np.arange(35).reshape(7, 5) % 2 * 2 - 1
    assert (dam.corrupt.hide(picture.ravel(), 0.4, "left", (7, 5)).reshape(7, 5) == 0).sum(axis=1).tolist() == [2] * 7
    moved = dam.corrupt.shift(picture.ravel(), 1, -2, (7, 5)).reshape(7, 5)
    assert np.array_equal(moved[:5, 1:], picture[2:, :4]) and (moved[5:] == -1).all()


def test_a_blob_is_judged_by_its_own_memories_and_its_own_f_whatever_was_judged_before():
    digits = dam.to_spins(dam.load_digits("test")[0][:100])
    soft = dam.DenseMemory(digits, dam.Rectified(2))
    blob = soft.recall(digits[0])
    assert blob.outcome.kind == soft.recall(digits[1]).outcome.kind == "blob"
    held = np.ones(784, bool)
    assert soft.recall(blob.final, clamp=held).outcome.kind == "blob"
    assert soft.with_interaction(dam.Rectified(100)).recall(blob.final, clamp=held).outcome.kind == "spurious"
    turned = dam.DenseMemory(digits[:, ::-1], dam.Rectified(2))
    assert turned.recall(digits[0, ::-1]).outcome.kind == "blob"

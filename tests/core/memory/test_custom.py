import itertools
import math
from fractions import Fraction

import numpy as np
import pytest

import dam_core as dam
from dam_core.memory.accounts import account_of
from dam_core.studies import experiments
from tests.support import oracle

LOOPS = list(itertools.product(("energy", "gradient"), ("async", "sync")))
FUNCTIONS = {
    "softplus": lambda x: np.logaddexp(0, x),
    "wave": lambda x: np.sin(0.9 * x),
    "bump": lambda x: np.exp(-((x - 3) ** 2)),
    "falling": lambda x: -(x**3) / 7,
    "saturating": lambda x: np.tanh(5 * x),
    "step": lambda x: x > 2,
    "huge": lambda x: np.exp(40 * x),
    "tiny": lambda x: 1e-300 * x**2,
    "offset": lambda x: 1e15 + x**2 / 3,
}
BUILT_IN = [
    (dam.Power(2), lambda x: x**2),
    (dam.Power(3), lambda x: x**3),
    (dam.Power(5), lambda x: x**5),
    (dam.Rectified(1), lambda x: np.maximum(x, 0)),
    (dam.Rectified(2), lambda x: np.maximum(x, 0) ** 2),
    (dam.Rectified(4), lambda x: np.maximum(x, 0) ** 4),
    (dam.Exponential(0.3), lambda x: np.exp(0.3 * x)),
]


def teach_the_oracle(monkeypatch, custom):
    """The oracle then adds the floats of F and F′ as exact fractions, whatever kind it is asked for."""
    overlaps = np.arange(-16, 17)
    F, slope = (
        dict(zip(overlaps.tolist(), map(Fraction, function(overlaps)), strict=True))
        for function in (custom.value, custom.slope)
    )
    monkeypatch.setattr(oracle, "functions", lambda kind, n: (F.get, slope.get))


@pytest.mark.parametrize("name", FUNCTIONS)
@pytest.mark.parametrize(("rule", "schedule"), LOOPS)
def test_every_step_matches_the_literal_rule(name, rule, schedule, monkeypatch):
    custom = dam.Custom(FUNCTIONS[name])
    teach_the_oracle(monkeypatch, custom)
    rng = np.random.default_rng(0)
    for seed in range(12):
        neurons, count = rng.integers(1, 16), rng.integers(1, 9)
        patterns = rng.choice([-1, 1], (count, neurons))
        cues = rng.choice([-1, 1, 0] if seed % 2 else [-1, 1], (32, neurons))
        clamp = rng.random(neurons) < 0.3 if seed % 3 == 0 else None
        memory = dam.DenseMemory(patterns, custom)
        runs = memory.recall(cues, rule, schedule, clamp, seed, max_sweeps=6)
        run = runs[0]
        states = oracle.recall(patterns, cues[0], name, None, rule, schedule, clamp, seed, max_sweeps=6)

        assert run.states.tolist() == states
        assert np.array_equal(runs.final[:5], [runs[index].final for index in range(5)])
        assert run.outcome.kind in dam.Ending
        true = [oracle.energy(patterns.tolist(), state, name, None) for state in states]
        assert [memory.exact_energy(state) for state in states] == true
        assert run.energies == pytest.approx([float(energy) for energy in true], rel=1e-9)
        for a, b in itertools.combinations(range(len(true)), 2):
            assert np.sign(run.energies[a] - run.energies[b]) == (true[a] > true[b]) - (true[a] < true[b])
        updated = [oracle.updated(patterns.tolist(), state, 0, name, None, rule) for state in states]
        assert account_of(memory, run, 0, rule).wishes.tolist() == updated


@pytest.mark.parametrize(("built_in", "function"), BUILT_IN)
@pytest.mark.parametrize(("rule", "schedule"), LOOPS)
def test_a_copy_of_a_built_in_behaves_as_it_does(built_in, function, rule, schedule):
    rng = np.random.default_rng(1)
    exact = dam.DenseMemory(rng.choice([-1, 1], (7, 24)), built_in)
    custom = exact.with_interaction(dam.Custom(function))
    cues = np.vstack([rng.choice([-1, 0, 1], (20, 24)), exact.patterns, -exact.patterns, np.zeros((1, 24))])
    for wanted, found in zip(exact.recall(cues, rule, schedule), custom.recall(cues, rule, schedule), strict=True):
        assert np.array_equal(found.states, wanted.states)
        assert found.outcome == wanted.outcome
    assert np.array_equal(custom.choices(cues, rule), exact.choices(cues, rule))
    assert np.allclose(custom.activations(cues), exact.activations(cues), atol=1e-6)
    assert np.allclose(custom.field(cues), exact.field(cues), atol=1e-6)
    assert np.allclose(custom.drive(cues[:-1], rule), exact.drive(cues[:-1], rule), atol=1e-6)
    assert np.allclose(custom.pulls(cues, 3, rule), exact.pulls(cues, 3, rule), atol=1e-6)


@pytest.mark.parametrize(("built_in", "function"), BUILT_IN)
def test_capacity_is_that_of_the_built_in(built_in, function):
    def measured(F):
        memory = dam.DenseMemory(dam.capacity.random_patterns(12, 30), F)
        return [
            dam.capacity.stores_inverses(F),
            dam.capacity.half_capacity(F, 20, 4, 20),
            dam.capacity.one_neuron_error(F, 30, 40, 40),
            *dam.capacity.random_starts(F, 30, 12, 40),
            *dam.capacity.noisy_starts(memory, 0.2, 10),
            *dam.capacity.signal_and_crosstalk(memory, [0, 1]).ravel(),
        ]

    assert measured(dam.Custom(function)) == pytest.approx(measured(built_in))


def test_an_f_that_is_flat_near_zero_does_not_pass_for_even():
    assert not dam.capacity.stores_inverses(dam.Custom(lambda x: np.maximum(x - 10, 0)))


def test_crosstalk_needs_a_signal():
    with pytest.raises(ValueError, match="no signal"):
        dam.capacity.signal_and_crosstalk(dam.DenseMemory([[1, 1, 1]], dam.Custom(np.negative)), [0])


def test_a_digit_is_recalled_and_the_energy_falls_with_every_flip():
    patterns = dam.to_spins(dam.load_digits("test")[0][:100])
    memory = dam.DenseMemory(patterns, dam.Custom(lambda x: np.cosh(x / 10)))
    run = memory.recall(dam.corrupt.flip(patterns[7], 0.2))
    assert (run.outcome.kind, run.outcome.memories) == ("memory", (7,))
    assert (np.diff(run.energies) < 0).all()
    assert memory.energy(run.final) == run.energies[-1]


@pytest.mark.parametrize(
    ("function", "slopes"),
    [
        (lambda x: np.maximum(x, 0), [0, 0, 1]),
        (lambda x: np.maximum(x, x / 4), [0.25, 0.25, 1]),
        (np.abs, [-1, 0, 1]),
        (np.sign, [0, 0, 0]),
        (lambda x: x**3, [3, 0, 3]),
        (lambda x: np.where(np.abs(x) <= 1, 2 * x, np.nan), [2, 2, 2]),
    ],
)
def test_the_estimated_slope_at_kinks_and_edges(function, slopes):
    assert dam.Custom(function).slope(np.array([-1, 0, 1])).tolist() == slopes


def test_the_estimated_slope_is_close_and_a_given_one_is_used():
    overlaps = np.arange(-784, 785)
    assert dam.Custom(lambda x: np.exp(x / 20)).slope(overlaps) == pytest.approx(np.exp(overlaps / 20) / 20, rel=1e-6)
    memory = dam.DenseMemory([[1, 1, 1], [1, -1, 1]], dam.Custom(np.square, slope=np.ones_like))
    assert memory.activations([1, 1, 1]).tolist() == [1, 1]


def test_f_need_not_exist_beyond_the_overlaps_that_can_occur():
    memory = dam.DenseMemory([[1, 1, 1, 1]], dam.Custom(lambda x: -np.sqrt(4 - x)))
    for rule in ("energy", "gradient"):
        assert memory.recall([1, -1, -1, 0], rule).outcome.kind == "memory"


def test_a_new_memory_sees_a_function_that_has_changed():
    sign = [1]
    custom = dam.Custom(lambda x: sign[0] * x)
    assert dam.DenseMemory([[1, 1]], custom).recall([1, -1]).final.tolist() == [1, 1]
    sign[0] = -1
    assert dam.DenseMemory([[1, 1]], custom).recall([1, -1]).final.tolist() == [-1, -1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((np.exp,), "F overflows or is infinite at the overlap 680"),
        ((lambda x: x**200,), "overflows"),
        ((lambda x: 1 / x,), "infinite at the overlap 0"),
        ((np.vectorize(math.exp),), "overflows"),
        ((np.sqrt,), "F gives NaN at the overlap -1"),
        ((np.square, np.sqrt), "the slope gives NaN"),
        ((math.tanh,), "F must be vectorised"),
        ((lambda x: max(x, 0),), "F must be vectorised"),
        ((np.sum,), "one value for each overlap"),
        ((np.square, lambda x: 1), "the slope must be vectorised"),
        ((lambda x: x / x.max(),), "each overlap by itself"),
        ((lambda x: x * 1j,), "real numbers"),
        ((lambda x: x.astype(np.float32),), "float64"),
        ((3,), "F must be a function"),
        ((np.square, 2), "slope must be a function"),
    ],
)
def test_an_unusable_f_names_its_cause(arguments, cause):
    memory = dam.DenseMemory(np.ones((1, 784)), dam.Power(2))
    with pytest.raises(ValueError, match=cause):
        dam.DenseMemory(memory.patterns, dam.Custom(*arguments))
    with pytest.raises(ValueError, match=cause):
        memory.with_interaction(dam.Custom(*arguments))


def test_a_subclass_needs_only_f_and_its_slope():
    class Square(dam.Interaction):
        def value(self, overlaps):
            return overlaps**2

        def slope(self, overlaps):
            return 2 * overlaps

    assert dam.DenseMemory([[1, 1, -1]], Square()).recall([1, 0, 0]).outcome.kind == "memory"


@pytest.mark.parametrize("experiment", experiments.EXPERIMENTS)
def test_one_entry_adds_a_family_to_the_experiments(experiment, monkeypatch):
    family = dam.Family("Copy", lambda n, neurons: dam.Custom(lambda x: x**n))
    monkeypatch.setitem(dam.INTERACTIONS, "copy", family)
    copied, power = (experiments.Task(experiment, name, 3, 40, 30, 8) for name in ("copy", "power"))
    assert next(experiments.results(copied)) == next(experiments.results(power))

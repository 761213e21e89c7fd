import math
from fractions import Fraction

import numpy as np
import pytest

import dam_core as dam
from dam_core import equations
from dam_core.studies import gates
from tests.support import oracle

FUNCTIONS = [*((kind, n) for kind in ("power", "rectified") for n in (1, 2, 3, 4, 31, 200)), ("exponential", 0.5)]


def networks():
    """They are small, so that ties are common, and their cues have unknown neurons."""
    for seed in range(12):
        rng = np.random.default_rng(seed)
        patterns = rng.choice(np.int8([-1, 1]), (1 + seed % 6, 3 + seed))
        yield seed, patterns, rng.choice(np.int8([-1, 0, 1]), 3 + seed)


@pytest.mark.parametrize(("kind", "n"), FUNCTIONS)
def test_each_equation_agrees_with_the_oracle(kind, n):
    F, slope = oracle.functions(kind, n)
    for seed, patterns, state in networks():
        lists, neurons = (patterns.tolist(), state.tolist()), range(len(state))
        assert equations.overlaps(patterns, state).tolist() == oracle.overlaps(*lists)
        assert equations.energy(patterns, F, state) == oracle.energy(*lists, kind, n)
        field = [oracle.drive(*lists, i, kind, n, "gradient") for i in neurons]
        assert equations.field(patterns, slope, state).tolist() == field
        for i in neurons:
            assert equations.update(patterns, F, state, i) == oracle.updated(*lists, i, kind, n, "energy")
            by_gradient = oracle.updated(*lists, i, kind, n, "gradient")
            assert equations.gradient_update(patterns, slope, state, i) == by_gradient
        final = oracle.recall(patterns, state, kind, n, "energy", "async", seed=seed)[-1]
        assert equations.recall(patterns, F, state, seed).tolist() == final


@pytest.mark.parametrize(("kind", "n"), FUNCTIONS)
def test_the_fast_path_ends_where_the_plain_form_ends(kind, n):
    F, _ = oracle.functions(kind, n)
    for seed, patterns, cue in networks():
        fast = dam.DenseMemory(patterns, dam.INTERACTIONS[kind](n)).recall(cue, seed=seed)
        assert np.array_equal(fast.final, equations.recall(patterns, F, cue, seed))


@pytest.mark.parametrize("dtype", [np.int8, np.float32])
@pytest.mark.parametrize("F", [lambda x: max(x, 0) ** 200, lambda x: np.maximum(x, 0) ** 200])
def test_digits_at_a_large_n_neither_wrap_nor_overflow(F, dtype):
    patterns = dam.load_memories("digits", 3)[0].astype(dtype)
    whole = patterns.astype(int).tolist()
    assert equations.overlaps(patterns, patterns[0])[0] == 784
    assert equations.energy(patterns, F, patterns[0]) == oracle.energy(whole, whole[0], "rectified", 200)
    cue = dam.corrupt.flip(patterns[1], 0.2, seed=0)
    assert np.array_equal(equations.recall(patterns, F, cue), patterns[1])


def test_hebbs_matrix_gives_the_quadratic_energy():
    patterns = dam.capacity.random_patterns(300, 9)
    couplings, state = equations.hebb_matrix(patterns), patterns[0].tolist()
    assert couplings.diagonal().tolist() == [300] * 9
    assert -(couplings @ state @ state) == oracle.energy(patterns.tolist(), state, "power", 2)


def test_fractions_pass_through():
    energy = equations.energy([[1, 1, 1], [1, -1, 1]], lambda x: Fraction(x**4, 3), [1, -1, 1])
    assert energy == Fraction(-82, 3)
    assert equations.overlaps([[1, -1]], [Fraction(1, 3), Fraction(1, 7)]).tolist() == [Fraction(4, 21)]


@pytest.mark.parametrize("F", [lambda x: x**4, lambda x: x**4 / 7, lambda x: np.cosh(0.3 * x), math.cosh])
def test_a_tie_keeps_the_neuron_even_in_floats(F):
    xor = gates.gate_memory("0110", dam.Power(2)).patterns
    for state in xor:
        assert [equations.update(xor, F, [*state[:2], z], 2) for z in (-1, 0, 1)] == [-1, 0, 1]


def test_recall_fills_in_unknown_neurons_and_leaves_the_cue_alone():
    cue = np.int8([1, 0, 0, -1])
    assert equations.recall([[1, -1, 1, -1]], lambda x: x**3, cue).tolist() == [1, -1, 1, -1]
    assert cue.tolist() == [1, 0, 0, -1]


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="to_spins"):
        equations.recall([[0, 255]], abs, [1, 1])
    with pytest.raises(ValueError, match="infinity"), np.errstate(over="ignore"):
        equations.recall([[1, 1]], lambda x: np.exp(900.0 * x), [1, 1])

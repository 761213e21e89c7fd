from fractions import Fraction

import numpy as np
import pytest

import dam_core as dam
from dam_core.studies.worked_example import WorkedExample, matrix_form, quadratic_energy, textbook_functions


def test_the_worked_example_is_exact():
    patterns, state = np.array([[1, 1, 1], [1, -1, 1]]), np.array([1, -1, -1])
    example = WorkedExample(patterns, *textbook_functions("power", 4, 3), state)
    assert example.field.tolist() == [0, -2, 0]
    assert example.energies_after_flip == [Fraction(-41, 2), Fraction(-1, 2), Fraction(-41, 2)]
    assert (example.flips("energy").tolist(), example.flips("gradient").tolist()) == ([0, 2], [])
    assert matrix_form(patterns, state, diagonal=True).energy == quadratic_energy(patterns, state) == -2
    assert matrix_form(patterns, state, diagonal=False).flips == 2


def test_an_added_family_is_taken_as_it_is(monkeypatch):
    family = dam.Family("Hyperbolic cosine", lambda n, neurons: dam.Custom(lambda m: np.cosh(n * m / neurons)))
    monkeypatch.setitem(dam.INTERACTIONS, "cosh", family)
    patterns, state = np.array([[1, 1, 1], [1, -1, 1]]), np.array([1, -1, -1])
    example = WorkedExample(patterns, *textbook_functions("cosh", 6, 3), state)
    assert example.energy(state) == pytest.approx(-2 * np.cosh(2))
    assert example.activations.tolist() == pytest.approx([-2 * np.sinh(2), 2 * np.sinh(2)])
    memory = dam.DenseMemory(patterns, family.of_order(6, 3))
    for rule, choices in example.choices.items():
        assert np.array_equal(choices, memory.choices(state[None], rule)[0])


def test_an_unknown_family_is_refused():
    with pytest.raises(ValueError, match="family must be one of power, "):
        textbook_functions("pwoer", 2, 3)

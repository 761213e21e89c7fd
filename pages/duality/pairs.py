"""The energies F that the page offers, each with its activation f = F′."""

from typing import NamedTuple

import numpy as np

import dam_core as dam
from dam_core.studies import duality
from pages.kit.phrases import Words

from . import words


class OfferedPair(NamedTuple):
    functions: duality.Pair
    name: Words  # It names F alone, since a lecture card asks what f is.
    energy: Words
    activation: Words
    n: int  # of the shipped weights that it is tried on
    trained_for: bool  # whether those weights were trained with these functions
    reach: float  # Its plots run from −reach to +reach.

    def forms(self, pixels: np.ndarray) -> duality.DualForms:
        return duality.DualForms.of(dam.Classifier.pretrained(self.n), self.functions, pixels)


def _rectified(n: int) -> OfferedPair:
    activation = words.RELU if n == 2 else words.RECTIFIED_SLOPE(n=n, lower=n - 1)
    name, energy = words.RECTIFIED(n=n), words.RECTIFIED_ENERGY(n=n)
    return OfferedPair(duality.rectified_pair(n), name, energy, activation, n, trained_for=True, reach=1)


PAIRS = {str(n): _rectified(n) for n in dam.LADDER} | {
    "tanh": OfferedPair(
        duality.LOG_COSH, words.LOG_COSH, words.LOG_COSH_ENERGY, words.TANH, n=2, trained_for=False, reach=4
    ),
    "logistic": OfferedPair(
        duality.SOFTPLUS, words.SOFTPLUS, words.SOFTPLUS_ENERGY, words.LOGISTIC, n=2, trained_for=False, reach=4
    ),
}

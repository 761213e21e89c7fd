"""The energies F that the page offers, each with its activation f = F′."""

from typing import NamedTuple

import numpy as np

import dam_core as dam
from dam_core.studies import duality
from pages.kit.phrases import Words

from . import words


class OfferedPair(NamedTuple):
    functions: duality.Pair
    energy_name: Words
    activation_name: Words
    n: int  # of the shipped weights that it is tried on
    trained_for: bool  # whether those weights were trained with these functions
    reach: float  # Its plots run from −reach to +reach.

    @property
    def name(self) -> Words:
        return words.PAIR_NAME(energy=self.energy_name, activation=self.activation_name)

    def forms(self, pixels: np.ndarray) -> duality.DualForms:
        return duality.DualForms.of(dam.Classifier.pretrained(self.n), self.functions, pixels)


def _rectified(n: int) -> OfferedPair:
    activation_name = words.RELU if n == 2 else words.RECTIFIED(n=n - 1)
    return OfferedPair(duality.rectified_pair(n), words.RECTIFIED(n=n), activation_name, n, trained_for=True, reach=1)


PAIRS = {str(n): _rectified(n) for n in dam.LADDER} | {
    "tanh": OfferedPair(duality.LOG_COSH, words.LOG_COSH, words.TANH, n=2, trained_for=False, reach=4),
    "logistic": OfferedPair(duality.SOFTPLUS, words.SOFTPLUS, words.LOGISTIC, n=2, trained_for=False, reach=4),
}

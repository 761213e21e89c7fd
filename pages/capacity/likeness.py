"""A few random patterns and a few digits, and how alike each kind is."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import dam_core as dam
from dam_core.checks import Spins
from dam_core.studies import capacity
from pages.kit.phrases import Words
from pages.kit.replies import Tiles, pictures

from . import words
from .settings import CapacitySettings

_SHOWN = 8


@dataclass(frozen=True)
class Sample:
    tiles: Tiles
    agreement: Words


@dataclass(frozen=True)
class Likeness:
    random: Sample
    digits: Sample


def _sample(patterns: Spins) -> Sample:
    first, second = np.triu_indices(len(patterns), 1)
    return Sample(Tiles(pictures(patterns)), words.AGREEMENT(share=np.mean(patterns[first] == patterns[second])))


@cache
def _likeness() -> Likeness:
    digits = dam.to_spins(dam.load_digits("train", _SHOWN)[0])
    return Likeness(_sample(capacity.random_patterns(*digits.shape)), _sample(digits))


def shown(values: CapacitySettings) -> Likeness:
    return _likeness()

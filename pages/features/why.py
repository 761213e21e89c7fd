"""Which settings change along with n, and what becomes of the memories when fewer do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from dam_core.learning.lineage import CHANGING
from dam_core.studies import causes
from pages.kit.phrases import Words
from pages.kit.replies import Cells, Tiles, cells, weight_pictures

from . import words
from .settings import FeaturesSettings


@dataclass(frozen=True)
class Trial:
    memories: Tiles
    said: Words


@dataclass(frozen=True)
class Why:
    settings: Cells
    trials: Sequence[Trial]  # in the order of `causes.TRIALS`


def _said_of(ending: causes.Ending) -> Words:
    if not ending.sharing:
        return words.TRIAL_IS_SILENT(likeness=ending.likeness, error=ending.test_error)
    return words.TRIAL_ENDS(likeness=ending.likeness, sharing=ending.sharing, error=ending.test_error)


@cache
def _why() -> Why:
    rows = ((words.SETTINGS[name], f"{values[0]:g}", f"{values[-1]:g}") for name, values in CHANGING.items())
    trials = [
        Trial(Tiles(weight_pictures(ending.sample.astype(float))), _said_of(ending))
        for ending in causes.shipped().values()
    ]
    return Why(cells(words.SETTING_HEADINGS, *rows), trials)


def why(values: FeaturesSettings) -> Why:
    """No setting changes it."""
    return _why()

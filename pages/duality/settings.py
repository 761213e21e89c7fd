from pages.kit.settings import Choice, Number, Whole
from pages.shared import words as shared_words
from pages.shared.cue import CueSettings

from . import words
from .pairs import PAIRS

EPSILONS = (1e-4, 1e-3, 1e-2, 1e-1, 1.0, 10.0)  # where the gap is measured, for its plot and its file


class DualitySettings(CueSettings):
    pair = Choice("3", {key: pair.name for key, pair in PAIRS.items()})
    epsilon = Number(1, EPSILONS[0], EPSILONS[-1])
    tab = Choice("", {"": "", "cue": shared_words.DAMAGE, **words.TABS})
    line = Whole(1, 1, 5)  # how many lines of the derivation are shown

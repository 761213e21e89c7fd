from pages.kit.settings import Choice, Playback, String, Whole
from pages.shared.cube import CORNERS
from pages.shared.interactions import family_setting, rule_setting

from . import words

# The sizes of network that the editor allows.
NEURON_COUNTS = range(2, 9)
MEMORY_COUNTS = range(1, 7)


def _network_pattern(neurons: int) -> str:
    bits = f"[01]{{{neurons}}}"
    return rf"{bits}(\.{bits}){{{MEMORY_COUNTS[0]},{MEMORY_COUNTS[-1]}}}"


_ANY_NETWORK = "|".join(map(_network_pattern, NEURON_COUNTS))


class ByHandSettings(Playback):
    network = String("100.111.101", _ANY_NETWORK, 70, words.MUST_BE_NETWORK, undoable=True)
    F = family_setting("power")
    n = Whole(4, 1, 8)
    rule = rule_setting()
    tab = Choice("", {"": "", **words.TABS})
    line = Whole(1, 1, 6)  # how many lines of the derivation are shown


class FlipArguments(ByHandSettings):
    row = Whole(0, 0, MEMORY_COUNTS[-1])  # Row 0 is the state.
    neuron = Whole(0, 0, NEURON_COUNTS[-1] - 1)


class CornerArguments(ByHandSettings):
    corner = Whole(0, 0, len(CORNERS) - 1)

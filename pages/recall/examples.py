"""Settings that each show one thing, a click away."""

from typing import Any

from pages.kit.phrases import Phrase, Words

from . import words

_FEW, _TOO_MANY = 30, 300
_CLASSICAL = {"source": "stored", "index": 4, "noise": 25, "F": "power", "n": 2, "tab": "classical"}

# Hopfield's network where it works, and the two ways in which it fails.
CLASSICAL_TRIALS: dict[Words, dict[str, Any]] = {
    words.TRY_RANDOM(count=_FEW): _CLASSICAL | {"set": "random", "K": _FEW},
    words.TRY_DIGITS(count=_FEW): _CLASSICAL | {"K": _FEW},
    words.TRY_TOO_MANY(count=_TOO_MANY): _CLASSICAL | {"set": "random", "K": _TOO_MANY},
}

EXAMPLES: dict[Phrase, dict[str, Any]] = {
    words.CLEAN_RECALL: {"source": "stored", "index": 4, "noise": 30},
    words.CLASSICAL_BLOB: {"source": "stored", "index": 4, "K": 100, "F": "power", "n": 2},
    words.INVERTED_MEMORY: {"source": "stored", "index": 4, "noise": 80, "K": 100, "F": "power", "n": 30},
    words.A_MIXTURE: {"set": "digits", "source": "stored", "index": 3, "K": 3, "n": 2, "blend": 50, "other": 1},
    words.HALF_A_DIGIT: {"source": "stored", "index": 3, "noise": 0, "hidden": 50},
    words.A_CYCLE: {"set": "digits", "index": 70, "noise": 0, "schedule": "sync"},
    words.JUST_NEAREST: {"index": 94, "noise": 0, "tab": "nearest"},
    words.STRAW_MAN: next(iter(CLASSICAL_TRIALS.values())),
}

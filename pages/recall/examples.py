"""Settings that each show one thing, a click away."""

from typing import Any

from pages.kit.phrases import Phrase

from . import words

EXAMPLES: dict[Phrase, dict[str, Any]] = {
    words.CLEAN_RECALL: {"source": "stored", "index": 4, "noise": 30},
    words.CLASSICAL_BLOB: {"source": "stored", "index": 4, "K": 100, "F": "power", "n": 2},
    words.INVERTED_MEMORY: {"source": "stored", "index": 4, "noise": 80, "K": 100, "F": "power", "n": 30},
    words.A_MIXTURE: {"source": "stored", "index": 3, "K": 3, "n": 2, "blend": 50, "other": 1},
    words.HALF_A_DIGIT: {"source": "stored", "index": 3, "noise": 0, "hidden": 50},
    words.A_CYCLE: {"index": 70, "noise": 0, "schedule": "sync"},
}

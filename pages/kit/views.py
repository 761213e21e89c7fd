"""The data that each kind of part shows, built from arrays."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .scene import Reply
from .settings import Choice

SPEED = Choice(1, {0.25: "¼×", 1: "1×", 4: "4×"})
Sets = Mapping[str, Any]


def side_of(neurons: int) -> int:
    return math.isqrt(neurons - 1) + 1


def levels(values: ArrayLike) -> NDArray[np.uint8]:
    """−1…1 to a place in a palette."""
    return (np.asarray(values, np.float32) * 127.5 + 128).clip(0, 255).astype(np.uint8)


def pictures(values: ArrayLike, palette: str = "spins") -> Reply:
    """One picture (N,) or several (count, N), in −1…1. Palettes: spins (0 is unknown), ink, signed, weights."""
    rows = np.atleast_2d(levels(values))
    side = side_of(rows.shape[1])
    if side * side > rows.shape[1]:
        rows = np.pad(rows, ((0, 0), (0, side * side - rows.shape[1])))
    return {"pixels": rows, "side": side, "count": len(rows), "palette": palette}


def weights(values: NDArray[Any]) -> Reply:
    """Real weights, each picture stretched to its own largest."""
    largest = np.abs(values).max(axis=-1, keepdims=True, initial=1e-12)
    return pictures(values / largest, "weights")


def gallery(shown: Reply, captions: Sequence[str], sets: Sequence[Sets] | None = None, chosen: int = -1) -> Reply:
    return shown | {"captions": captions, "sets": sets, "chosen": chosen}


def bars(shares: NDArray[Any], captions: Sequence[str], shown: Reply | None = None, top: float = 1.0) -> Reply:
    """`shares` (bars,) or (steps + 1, bars) of a whole; a negative one is drawn in the colour for "against"."""
    rows = np.atleast_2d(shares)
    return {"heights": np.abs(rows) / top, "shares": rows, "captions": captions, "pictures": shown}


def verdict(title: str, text: str = "", tone: str = "plain") -> Reply:
    """Tones: "good", "bad" and "plain"."""
    return {"title": title, "text": text, "tone": tone}


def cell(text: Any, tone: str = "", sets: Sets | None = None, label: str = "") -> Reply:
    """Tones: "for", "against", "lit", "chosen" and "faint". `label` says what a click does."""
    return {"text": str(text), "tone": tone, "sets": sets, "label": label}


def table(head: Sequence[Any], rows: Sequence[Sequence[Any]]) -> Reply:
    """The first cell of each row is its heading."""
    return {"rows": [[item if isinstance(item, dict) else cell(item) for item in row] for row in (head, *rows)]}


def by_step(items: Sequence[Any]) -> Reply:
    """Different data for a part at each step of the timeline."""
    return {"$steps": items}


def timeline(steps: int, unit: str, seconds: float, marks: ArrayLike | None = None) -> Reply:
    """`seconds` is how long it plays at 1×; `marks` are the steps at which sweeps end."""
    return {"steps": steps, "unit": unit, "rate": max(steps, 1) / seconds, "marks": marks}


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def signed(value: float, digits: int = 0) -> str:
    """With a real minus sign."""
    return f"{round(value, digits) + 0:+,.{digits}f}".replace("-", "−") if value else "0"


def number(value: float) -> str:
    return (f"{value:,.0f}" if 1000 <= abs(value) < 1e7 else f"{value + 0:.4g}").replace("-", "−")

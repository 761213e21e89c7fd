"""The data that each kind of part shows, built from arrays."""

import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core.memory.corrupt import Shape

from .scene import Reply
from .settings import Choice

SPEED = Choice(1, {0.25: "¼×", 1: "1×", 4: "4×"})
Sets = Mapping[str, Any]


def square_for(neurons: int) -> Shape:
    """The smallest square that holds a flat pattern."""
    side = math.isqrt(neurons - 1) + 1
    return side, side


def levels(values: ArrayLike) -> NDArray[np.uint8]:
    """−1…1 to a place in a palette."""
    return (np.asarray(values, np.float32) * 127.5 + 128).clip(0, 255).astype(np.uint8)


def pictures(values: ArrayLike, palette: str = "spins", shape: Shape | None = None) -> Reply:
    """One picture (N,) or several (count, N), in −1…1. Palettes: spins (0 is unknown), ink, signed, weights."""
    pixels = np.atleast_2d(levels(values))
    rows, columns = shape or square_for(pixels.shape[1])
    if rows * columns > pixels.shape[1]:
        pixels = np.pad(pixels, ((0, 0), (0, rows * columns - pixels.shape[1])))
    return {"pixels": pixels, "rows": rows, "columns": columns, "count": len(pixels), "palette": palette}


def weights(values: NDArray[Any]) -> Reply:
    """Real weights, each picture stretched to its own largest."""
    largest = np.abs(values).max(axis=-1, keepdims=True, initial=1e-12)
    return pictures(values / largest, "weights")


def gallery(shown: Reply, captions: Sequence[str], picks: Sequence[Sets] | None = None, chosen: int = -1) -> Reply:
    return shown | {"captions": captions, "sets": picks, "chosen": chosen}


def bars(shares: NDArray[Any], captions: Sequence[str], shown: Reply | None = None, top: float = 1.0) -> Reply:
    """`shares` (bars,) or (steps + 1, bars) of a whole; a negative one is drawn in the colour for "against"."""
    rows = np.atleast_2d(shares)
    return {"heights": np.abs(rows) / top, "shares": rows, "captions": captions, "pictures": shown}


def verdict(title: str, text: str = "", tone: str = "plain") -> Reply:
    """Tones: "good", "bad" and "plain"."""
    return {"title": title, "text": text, "tone": tone}


def sets(**settings: Any) -> Reply:
    """A click that sets these settings."""
    return {"sets": settings}


def does(action: str, **arguments: Any) -> Reply:
    """A click that runs an action."""
    return {"action": action, "arguments": arguments}


def cell(text: Any, tone: str = "", click: Reply | None = None, label: str = "") -> Reply:
    """Tones: "for", "against", "lit", "chosen" and "faint". `label` says what the click does."""
    return {"text": str(text), "tone": tone, "click": click, "label": label}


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


def exact(value: Fraction | float) -> str:
    """For checking by hand. A fraction is written in full, as a decimal if that ends; a float to four places."""
    if not isinstance(value, Fraction):
        text = f"{round(value, 4) + 0:,.4f}".rstrip("0").rstrip(".")
    elif 10**20 % value.denominator:
        text = f"{value.numerator:,}/{value.denominator}"
    else:
        text = f"{Decimal(value.numerator) / value.denominator:,f}"
    return text.replace("-", "−")

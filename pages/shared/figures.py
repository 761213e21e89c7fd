"""Settings and small figures that several scenes use."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

import dam_core as dam
from dam_core.memory.corrupt import Shape
from dam_core.memory.levels import row_blocks
from dam_core.studies.shares import shares_of as shares_of
from pages.kit import views
from pages.kit.drawing.sketch import AGAINST, ENERGY, FAINT, FOR, RULE, TEXT, Plot, Sketch
from pages.kit.scene import Reply
from pages.kit.settings import Choice

RULE_NAMES = {"energy": "Energy rule", "gradient": "Gradient rule"}
LEADERS = 7


def family(default: str) -> Choice:
    return Choice(default, {name: kind.title for name, kind in dam.INTERACTIONS.items()})


def interaction(name: str, n: int, neurons: int) -> dam.Interaction:
    return dam.INTERACTIONS[name].of_order(n, neurons)


def leading_bars(
    shares: NDArray[Any],
    patterns: NDArray[Any],
    names: Sequence[str],
    palette: str = "spins",
    shape: Shape | None = None,
) -> Reply:
    """Bars for the memories whose share (steps + 1, K) is ever largest, and one for all the others."""
    peaks = np.maximum(shares.max(axis=0), -shares.min(axis=0))
    leaders = np.argsort(-peaks, kind="stable")[:LEADERS]
    shown, captions = shares[:, leaders], [names[leader] or f"#{leader + 1}" for leader in leaders]
    if shares.shape[1] > LEADERS:
        whole = np.concatenate([np.abs(block).sum(axis=1) for block in row_blocks(shares)])
        shown, captions = np.column_stack([shown, (whole - np.abs(shown).sum(axis=1)).clip(0)]), [*captions, "rest"]
    return views.bars(shown, captions, views.pictures(patterns[leaders], palette, shape)) | {"rest": len(leaders)}


def energy_plot(energies: NDArray[Any], unit: str, name: str = "energy level") -> Reply:
    plot = Plot(330, 170, (unit, 0, len(energies) - 1), (name, energies.min(), energies.max()), whole_x=True)
    return plot.reply(cursors=[plot.curve(np.arange(len(energies)), energies, ENERGY)])


def outputs_plot(sums: NDArray[Any] | None, largest: float = 0, width: int = 330) -> Reply:
    """Ten signed bars with the largest marked. None draws them empty."""
    sketch, middle, pitch = Sketch(width, 96), 40, width / 10
    sketch.add("line", x1=0, x2=width, y1=middle, y2=middle, stroke=RULE)
    winner = -1 if sums is None or not np.ptp(sums) else int(sums.argmax())
    heights = np.zeros(10) if sums is None else 38 * sums / (largest or np.abs(sums).max() or 1)
    for digit, height in enumerate(heights.tolist()):
        look = {"opacity": 1 if digit == winner else 0.45}
        colour = FOR if height > 0 else AGAINST
        sketch.box(digit * pitch + 4, middle - max(height, 0), pitch - 8, abs(height), colour, **look)
        colour, size, weight = (TEXT, 17, 700) if digit == winner else (FAINT, 13, 400)
        sketch.text(((digit + 0.5) * pitch, 87), str(digit), colour=colour, size=size, font_weight=weight)
    return sketch.reply()


def page_count(items: int, each: int) -> int:
    return max(1, -(-items // each))

"""The landscape between three stored digits: where each blend of them ends, and the energy on the way between two."""

from functools import lru_cache

import numpy as np

import dam_core as dam
from pages.kit import views
from pages.kit.drawing.sketch import ENERGY, SERIES, TEXT, Plot, Sketch
from pages.kit.scene import Reply
from pages.kit.settings import Values, read_points

STEPS = 14
MIXES = np.array([(a, b, STEPS - a - b) for a in range(STEPS, -1, -1) for b in range(STEPS - a, -1, -1)])
NEAR = 8  # pixels: 1% of a digit
_PLACES = MIXES / STEPS @ np.array([(200, 38), (30, 332), (370, 332)])


@lru_cache(maxsize=4)
def _draws(seed: int) -> np.ndarray:
    """One number for each pixel, the same for every blend, so that neighbouring blends differ little."""
    return np.random.default_rng(seed).permutation(784) / 784


def _memory(values: Values) -> tuple[dam.DenseMemory, list[int]]:
    digits = [values.first, values.second, values.third]
    return dam.DenseMemory(dam.load_memories("digits", 10)[0][digits], dam.Rectified(values.order)), digits


def blends(parents: np.ndarray, mixes: np.ndarray, seed: int) -> np.ndarray:
    """Each pixel comes from one parent; a thresholded average would give only four different states."""
    bounds = mixes.cumsum(axis=1)[:, :2] / mixes.sum(axis=1, keepdims=True)
    return parents[(_draws(seed) >= bounds[..., None]).sum(axis=1), np.arange(784)]


def endings(values: Values) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Every blend, where it ends, and the parent that this is, or −1."""
    memory = _memory(values)[0]
    cues = blends(memory.patterns, MIXES, values.seed)
    finals = memory.recall(cues, schedule="sync").final
    overlaps = memory.overlaps(finals)
    return cues, finals, np.where(overlaps.max(axis=1) >= 784 - 2 * NEAR, overlaps.argmax(axis=1), -1)


def main(values: Values) -> Reply:
    (memory, digits), (cues, finals, reached) = _memory(values), endings(values)
    triangle = Sketch(400, 372)
    for place, parent in zip(_PLACES.tolist(), reached.tolist(), strict=True):
        triangle.circle(place, 11.5, SERIES[parent] if parent >= 0 else "var(--unknown)")
    triangle.circle(
        _PLACES[_chosen(values)],
        13,
        "none",
        stroke=TEXT,
        stroke_width=3,
        drags=["blend", 0],
        label="The chosen blend",
        pointer_events="all",
    )
    for digit, place, colour in zip(digits, ((200, 12), (30, 360), (370, 360)), SERIES, strict=False):
        triangle.text(place, f"all {digit}", colour=colour, size=16, font_weight=700)
    share = np.arange(41)
    levels = memory.energy(blends(memory.patterns, np.column_stack([40 - share, share, 0 * share]), values.seed))
    plot = Plot(
        400,
        190,
        (f"pixels taken from the {digits[1]} and not the {digits[0]}, %", 0, 100),
        ("energy level", levels.min(), levels.max()),
    )
    plot.curve(2.5 * share, levels, ENERGY)
    chosen, landed = _chosen(values), int((reached >= 0).sum())
    mix = ", ".join(f"{part / STEPS:.0%} of the {digit}" for part, digit in zip(MIXES[chosen], digits, strict=True))
    ridge = "A ridge parts" if levels.max() > max(levels[0], levels[-1]) else "No ridge parts"
    return {
        "triangle": triangle.reply(drops=["blend", 0]),
        "path": plot.reply(),
        "pictures": views.gallery(
            views.pictures([*memory.patterns, cues[chosen], finals[chosen]]), ["stored"] * 3 + ["blend", "its end"]
        ),
        "mix": f"The chosen blend has {mix}.",
        "verdict": views.verdict(
            f"At n = {values.order}, {landed} of the {len(MIXES)} blends end on a stored digit.",
            f"{f'The grey ones end more than {NEAR} pixels from all three. ' if landed < len(MIXES) else ''}"
            f"{ridge} the {digits[0]} from the {digits[1]} along the path between them.",
            "good" if landed > 0.9 * len(MIXES) else "plain",
        ),
    }


def _chosen(values: Values) -> int:
    return int(np.linalg.norm(_PLACES - read_points(values.blend), axis=1).argmin())

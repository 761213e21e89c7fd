"""How well the shipped memories read, on MNIST and on other people's pen strokes drawn on the pad."""

import gzip
import json
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

import dam_core as dam
from pages.features.evidence import summary
from pages.recall import setup as recall_setup
from pages.recall.settings import RecallSettings
from pages.shared import cue
from pages.shared.strokes import write_strokes

from .measuring import Row

UNDISTORTED = dam.Recipe.default(3, memories=2000, epochs=100, temperature=45, loss_power=3)


def _ladder() -> Iterator[Row]:
    for n in dam.LADDER:
        error, single, several, alone, effective = summary(n)
        measured = f"{error:.2%} wrong; {single:.0%} of memories vote for one class, {several:.0%} for 3 to 5; "
        measured += f"no rival to the top memory on {alone:.0%} of digits; {effective:,.0f} share a decision (median)"
        yield Row(f"MNIST test digits, n = {n}", measured, "1.8% wrong or less", error <= 0.018)


def _undistorted() -> Row:
    (last,) = deque(dam.train(*dam.load_digits(), start=UNDISTORTED), maxlen=1)
    error = last.model.error(*dam.load_digits("test"))
    return Row("n = 3, 100 epochs on undistorted digits", f"{error:.2%} wrong", "1.5% or less", error <= 0.015)


def _pen(path: Path) -> Iterator[Row]:
    drawings = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    labels, pixels, recalled = np.array([drawing["label"] for drawing in drawings]), [], []
    for drawing in drawings:
        strokes = [[(round(0.51 * x), round(0.51 * y)) for x, y in stroke] for stroke in drawing["strokes"]]
        values = RecallSettings(cue.FRESH | {"strokes": write_strokes(strokes)})
        recall = recall_setup.on_screen(values)[0]
        recalled.append(int(recall.setup.store.names[recall.run.outcome.closest]))
        pixels.append(cue.build(values).pixels)
    right: Any = np.array(recalled) == labels
    by_digit = [right[labels == digit].mean() for digit in range(10)]
    measured = f"{right.mean():.1%}; the worst digit, {np.argmin(by_digit)}: {min(by_digit):.0%}"
    met = right.mean() >= 0.8 and min(by_digit) >= 0.6
    yield Row(f"{len(labels):,} pen digits recalled as the right digit", measured, "80%; 60% for each", met)
    right = [1 - dam.Classifier.pretrained(n).error(pixels, labels) for n in dam.LADDER]
    measured = ", ".join(f"{share:.1%}" for share in right)
    what = f"the same, read at n = {', '.join(map(str, dam.LADDER))}"
    yield Row(what, measured, "96% at best; 92% at each", max(right) >= 0.96 and min(right) >= 0.92)


def rows(pen: Path | None) -> Iterator[Row]:
    yield from _ladder()
    if pen:
        yield from _pen(pen)
    yield _undistorted()

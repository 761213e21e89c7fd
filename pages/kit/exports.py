"""Files to take away: tables, and a run as an animation or a filmstrip."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from .scene import Download
from .views import pictures

_FRAME, _CAPTION = 280, 30


def _as_text(cell: Any) -> Any:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def table_file(name: str, head: Sequence[str], rows: Iterable[Sequence[Any]]) -> Download:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in (head, *rows))
    return Download(f"{name}.csv", "text/csv", text.getvalue().encode("utf-8-sig"))  # the mark tells Excel it is UTF-8


def _frames(states: NDArray[Any], most: int) -> list[Image.Image]:
    steps = np.unique(np.linspace(0, len(states) - 1, most).round().astype(int))
    shown, font, frames = pictures(states[steps]), ImageFont.load_default(18), []
    side = shown["side"]
    size = side * (_FRAME // side)
    for step, pixels in zip(steps, shown["pixels"], strict=True):
        frame = Image.new("L", (size, size + _CAPTION), 255)
        frame.paste(Image.fromarray(255 - pixels.reshape(side, side)).resize((size, size), Image.Resampling.NEAREST))
        pen = ImageDraw.Draw(frame)
        pen.rectangle((0, 0, size - 1, size - 1), outline=190)
        pen.text((size / 2, size + _CAPTION / 2), f"step {step} of {len(states) - 1}", 0, font, "mm")
        frames.append(frame)
    return frames


def animation(name: str, states: NDArray[Any]) -> Download:
    frames, file = _frames(states, 40), io.BytesIO()
    durations = [900 if index in (0, len(frames) - 1) else max(70, 2400 // len(frames)) for index in range(len(frames))]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False)
    return Download(f"{name}.gif", "image/gif", file.getvalue())


def filmstrip(name: str, states: NDArray[Any]) -> Download:
    frames, file = _frames(states, 6), io.BytesIO()
    Image.fromarray(np.hstack([np.pad(np.array(frame), 8, constant_values=255) for frame in frames])).save(file, "PNG")
    return Download(f"{name}.png", "image/png", file.getvalue())

"""A drawing as text, short enough for a link: the pad's strokes, and an uploaded picture under them."""

import base64
import zlib

import numpy as np
from numpy.typing import NDArray

from dam_core.data import pad
from dam_core.memory.corrupt import Shape
from pages.kit.settings import String

from . import words

BOX = pad.BOX
WIDTHS = {"d": pad.PEN_WIDTH, "e": 30, "h": 48}  # draw, erase, hide
UNTOUCHED, INK, ERASED, HIDDEN = range(4)
PICTURE_SIDE = 128
LONGEST = 12_000

# base64url of a whole number of two-byte points
POINTS = r"(?=[\w-])(?:[\w-]{8})*(?:[\w-]{3}|[\w-]{6})?"
STROKES = String(
    "", rf"(?a)([deh]{POINTS}(\.[deh]{POINTS})*)?", LONGEST, words.MUST_BE_DRAWING, fragment=True, undoable=True
)


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def points_of(stroke: str) -> pad.Points:
    """They follow the letter of its tool."""
    data = _decoded(stroke[1:])
    return list(zip(data[::2], data[1::2], strict=True))


def at_centres(marks: NDArray[np.uint8], shape: Shape) -> NDArray[np.uint8]:
    """(rows × columns,): the mark at the centre of each pixel, when a picture of this shape covers the pad."""
    rows, columns = (((np.arange(length) + 0.5) * BOX / length).astype(int) for length in shape)
    return marks[rows[:, None], columns].ravel()


def _read_stroke(stroke: str) -> tuple[pad.Points, int, int]:
    """Its points, the mark that its tool leaves, and the tool's width."""
    tool = stroke[0]
    return points_of(stroke), 1 + "deh".index(tool), WIDTHS[tool]


def paint(strokes: str) -> NDArray[np.uint8]:
    """(256, 256): the last tool to touch each pixel."""
    return pad.painted(_read_stroke(stroke) for stroke in strokes.split(".") if stroke)


def write_picture(ink: NDArray[np.bool_]) -> str:
    return _encoded(zlib.compress(np.packbits(ink).tobytes()))


def picture_ink(text: str) -> NDArray[np.bool_]:
    bits = zlib.decompressobj().decompress(_decoded(text), PICTURE_SIDE**2 // 8)
    return np.unpackbits(np.frombuffer(bits, np.uint8)).reshape(PICTURE_SIDE, PICTURE_SIDE).astype(bool)


class _Picture(String):
    def accepts(self, value: object) -> bool:
        try:
            return super().accepts(value) and (not value or picture_ink(str(value)).size > 0)
        except ValueError, zlib.error:
            return False


PICTURE = _Picture("", r"(?a)[\w-]*", 3000, words.MUST_BE_PICTURE, fragment=True, undoable=True)

"""The cue on every page with a pad: a drawing, a picture or a picked digit, and the damage done to it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import dam_core as dam
from dam_core import archives, corrupt
from dam_core.framing import frame_with_window
from dam_core.pictures import fit_square

from ..kit import strokes, views
from ..kit.scene import Change, Reply, Upload, only_file
from ..kit.settings import SEED, Choice, Flag, Setting, Values, Whole

UNDAMAGED = {"noise": 0, "hidden": 0, "blanked": 0, "right": 0, "down": 0, "inverted": False, "blend": 0}
FRESH = {"source": "drawing", "strokes": "", "picture": "", "negative": False} | UNDAMAGED
PICKED = {"strokes": "", "picture": ""}
EMPTY = views.verdict("The pad is empty.", "Draw a digit on it, or pick one.")
TEST_DIGITS = 10_000


def settings(index: int, noise: int = 0, stored: bool = False) -> dict[str, Setting]:
    sources = {"drawing": "Your drawing", "unseen": "An unseen digit"} | (
        {"stored": "A stored memory"} if stored else {}
    )
    return {
        "source": Choice("unseen", sources),
        "index": Whole(index, 1, TEST_DIGITS),
        "strokes": strokes.STROKES,
        "picture": strokes.PICTURE,
        "negative": Flag(False),
        "framed": Flag(True),
        "noise": Whole(noise, 0, 100),
        "hidden": Whole(0, 0, 100),
        "blanked": Whole(0, 0, 100),
        "side": Choice("bottom", {side: side.title() for side in corrupt.SIDES}),
        "right": Whole(0, -10, 10),
        "down": Whole(0, -10, 10),
        "inverted": Flag(False),
        "blend": Whole(0, 0, 100),
        "other": Whole(2, 1, TEST_DIGITS),
        "seed": SEED,
    }


class Cue(NamedTuple):
    pixels: NDArray[Any]  # (N,): −1 is paper, +1 is ink and 0 is unknown
    empty: bool
    origin: int | None  # the stored memory that it was made from
    label: int | None  # MNIST's, for an unseen digit that is not blended or drawn on
    shown: Reply  # for the pad, the picture beside it and the button that picks another

    @property
    def spins(self) -> NDArray[np.int8]:
        return np.sign(self.pixels).astype(np.int8)


def scaled(grey: NDArray[Any], side: int) -> NDArray[np.uint8]:
    method = Image.Resampling.BOX if len(grey) > side else Image.Resampling.BILINEAR
    return grey if len(grey) == side else np.asarray(Image.fromarray(grey).resize((side, side), method))


def _signed(grey: NDArray[np.uint8]) -> NDArray[np.float32]:
    return grey.ravel().astype(np.float32) / np.float32(127.5) - 1


def unseen_digits(count: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """At least `count` test digits. The first screen does not wait for all 10,000 to unpack."""
    return dam.load_digits("test", 500 if count <= 500 else None)


def _drawn(values: Values, side: int) -> tuple[NDArray[np.float32], bool, Reply | None]:
    """The pixels, whether the pad is empty, and the picture that lies under the strokes."""
    marks, under = strokes.paint(values.strokes), None
    hidden = marks == strokes.HIDDEN
    if hidden.any():
        # Ink under the veil still counts for the frame, or hiding half a digit would blow up the other half.
        marks = strokes.paint(".".join(stroke for stroke in values.strokes.split(".") if stroke[0] != "h"))
    ink = marks == strokes.INK
    if values.picture:
        picture, scale = strokes.picture_ink(values.picture) ^ values.negative, strokes.BOX // strokes.PICTURE_SIDE
        under = views.pictures(picture.ravel() * 2.0 - 1)
        ink |= picture.repeat(scale, 0).repeat(scale, 1) & (marks == strokes.UNTOUCHED)
    grey, window = frame_with_window(ink) if values.framed else (ink * np.uint8(255), (0, 0, *ink.shape))
    pixels = _signed(scaled(grey, side))
    if hidden.any():
        pixels[np.asarray(Image.fromarray(hidden).transform((side, side), Image.Transform.EXTENT, window)).ravel()] = 0
    return pixels, not ink.any(), under


def build(values: Values, stored: NDArray[np.int8] | None = None) -> Cue:
    """`stored` (K, N) are the page's memories, if it has any to pick from."""
    neurons = 784 if stored is None else stored.shape[1]
    side, drawing = views.side_of(neurons), values.source == "drawing"
    pool = stored if values.source == "stored" else None
    count = TEST_DIGITS if pool is None else len(pool)

    def picked(number: int) -> NDArray[np.float32]:
        if pool is None:
            return _signed(scaled(unseen_digits(number)[0][number - 1], side))
        return np.pad(pool[min(number, count) - 1].astype(np.float32), (0, side**2 - neurons), constant_values=-1)

    pixels, empty, under = _drawn(values, side) if drawing else (picked(values.index), False, None)
    if not empty:
        pixels = _damaged(values, pixels, picked)
    if not drawing and values.strokes:
        at = ((np.arange(side) + 0.5) * strokes.BOX / side).astype(int)
        pixels = np.choose(strokes.paint(values.strokes)[at[:, None], at].ravel(), [pixels, 1, -1, 0])
    pixels = (pixels if stored is None else np.sign(pixels))[:neurons]
    seen = views.pictures(pixels, "ink" if stored is None else "spins")
    following = {"source": "unseen" if drawing else values.source, "index": min(values.index, count) % count + 1}
    shown = {
        "pad": {"under": under if drawing else seen, "drawing": drawing},
        "cue": seen,
        "another": {"sets": PICKED | following},
        "pickable": count,
    }
    whole = values.source == "unseen" and not values.blend and not values.strokes
    label = int(unseen_digits(values.index)[1][values.index - 1]) if whole else None
    return Cue(pixels, empty, None if pool is None else min(values.index, count) - 1, label, shown)


def _damaged(values: Values, pixels: NDArray[Any], picked: Callable[[int], NDArray[Any]]) -> NDArray[Any]:
    if values.blend:
        pixels = corrupt.blend(pixels, picked(values.other), values.blend / 100, values.seed)
    if values.right or values.down:
        side = views.side_of(len(pixels))
        pixels = corrupt.shift(pixels, *np.clip([values.right, values.down], -side, side))
    if values.blanked:
        pixels = corrupt.blank(pixels, values.blanked / 100, values.side)
    if values.noise:
        pixels = corrupt.flip(pixels, values.noise / 100, values.seed)
    if values.hidden:
        pixels = corrupt.hide(pixels, values.hidden / 100, values.side)
    return corrupt.invert(pixels) if values.inverted else pixels


def use_picture(values: Values, files: Sequence[Upload]) -> Change:
    file = only_file(files)
    with archives.naming(file.data, file.name):
        ink = fit_square(dam.read_picture(file.data), strokes.PICTURE_SIDE)
    notice = f"The pad shows what was read from {file.name}. If ink and paper are the wrong way round, swap them."
    return Change(FRESH | {"picture": strokes.write_picture(ink)}, notice)

"""The cue on every page with a pad: a drawing, a picture or a picked digit, and the damage done to it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import dam_core as dam
from dam_core.data import archives
from dam_core.data.pictures.cells import Window, inked_cells, stretched_for, window_around
from dam_core.data.pictures.digit_search import find_digits
from dam_core.data.pictures.framing import frame_with_window
from dam_core.data.pictures.reading import fit_square
from dam_core.memory import corrupt
from dam_core.memory.corrupt import Shape
from pages.kit import views
from pages.kit.scene import Action, Change, Reading, Reply, Upload, edit, only_file
from pages.kit.settings import SEED, Choice, Flag, Setting, Values, Whole

from . import strokes

UNDAMAGED = {"noise": 0, "hidden": 0, "blanked": 0, "right": 0, "down": 0, "inverted": False, "blend": 0}
PICKED = {"strokes": "", "picture": "", "negative": False, "whole": False}
FRESH = {"source": "drawing"} | PICKED | UNDAMAGED
DIGIT = (28, 28)
MOST_FOUND = 8  # digits in one picture that are offered
EMPTY = views.verdict("The pad is empty.", "Draw a digit on it, or pick one.")
TEST_DIGITS = 10_000


def settings(index: int, noise: int = 0, stored: bool = False) -> dict[str, Setting]:
    sources = {"drawing": "Your drawing", "unseen": "An unseen digit"} | (
        {"stored": "A stored memory"} if stored else {}
    )
    return {
        "source": Choice("unseen", sources, undoable=True),
        "index": Whole(index, 1, TEST_DIGITS, undoable=True),
        "strokes": strokes.STROKES,
        "picture": strokes.PICTURE,
        "negative": Flag(False, undoable=True),
        "whole": Flag(False, undoable=True),  # the picture is taken as it is, and not framed as a digit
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
    shown: Reply  # for the pad and the picture beside it

    @property
    def spins(self) -> NDArray[np.int8]:
        return np.sign(self.pixels).astype(np.int8)


def scaled(grey: NDArray[Any], shape: Shape) -> NDArray[np.uint8]:
    method = Image.Resampling.BOX if len(grey) > max(shape) else Image.Resampling.BILINEAR
    return grey if grey.shape == shape else np.asarray(Image.fromarray(grey).resize(shape[::-1], method))


def _signed(grey: NDArray[np.uint8]) -> NDArray[np.float32]:
    return grey.ravel().astype(np.float32) / np.float32(127.5) - 1


def unseen_digits(count: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """At least `count` test digits. The first screen does not wait for all 10,000 to unpack."""
    return dam.load_digits("test", 500 if count <= 500 else None)


def _inked_area(stored: NDArray[np.int8] | None, shape: Shape) -> NDArray[np.bool_]:
    """Where any of the memories has ink, or everywhere if none has."""
    area = np.zeros(shape[0] * shape[1], bool)
    if stored is not None:
        area[: stored.shape[1]] = (stored > 0).any(axis=0)
    return (area if area.any() else ~area).reshape(shape)


def _drawn(
    values: Values, stored: NDArray[np.int8] | None, shape: Shape
) -> tuple[NDArray[np.float32], bool, Reply | None]:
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
    framed = values.framed and not values.whole
    window: Window = (0, 0, strokes.BOX, strokes.BOX)
    if shape[0] == shape[1] >= DIGIT[0] or not ink.any():
        grey, window = frame_with_window(ink) if framed else (ink * np.uint8(255), window)
    else:  # MNIST's frame would suit neither the size nor the proportions of these memories
        window = window_around(ink, _inked_area(stored, shape)) if framed else window
        grey = inked_cells(ink, window, shape) * np.uint8(255)
    pixels = _signed(scaled(grey, shape))
    if hidden.any():
        pixels[np.asarray(Image.fromarray(hidden).transform(shape[::-1], Image.Transform.EXTENT, window)).ravel()] = 0
    return pixels, not ink.any(), under


def build(values: Values, stored: NDArray[np.int8] | None = None, shape: Shape = DIGIT) -> Cue:
    """`stored` (K, N) are the page's memories, if it has any to pick from, and `shape` is how they are shown."""
    cells, drawing = shape[0] * shape[1], values.source == "drawing"
    neurons = cells if stored is None else stored.shape[1]
    pool = stored if values.source == "stored" else None
    count = TEST_DIGITS if pool is None else len(pool)

    def picked(number: int) -> NDArray[np.float32]:
        if pool is None:
            return _signed(scaled(unseen_digits(number)[0][number - 1], shape))
        return np.pad(pool[min(number, count) - 1].astype(np.float32), (0, cells - neurons), constant_values=-1)

    pixels, empty, under = _drawn(values, stored, shape) if drawing else (picked(values.index), False, None)
    if not empty:
        pixels = _damaged(values, pixels, shape, picked)
    if not drawing and values.strokes:
        rows, columns = (((np.arange(length) + 0.5) * strokes.BOX / length).astype(int) for length in shape)
        pixels = np.choose(strokes.paint(values.strokes)[rows[:, None], columns].ravel(), [pixels, 1, -1, 0])
    pixels = (pixels if stored is None else np.sign(pixels))[:neurons]
    seen = views.pictures(pixels, "ink" if stored is None else "spins", shape)
    shown = {
        "pad": {"under": under if drawing else seen, "drawing": drawing, "rows": shape[0], "columns": shape[1]},
        "cue": seen,
        "pickable": count,
    }
    whole = values.source == "unseen" and not values.blend and not values.strokes
    label = int(unseen_digits(values.index)[1][values.index - 1]) if whole else None
    return Cue(pixels, empty, None if pool is None else min(values.index, count) - 1, label, shown)


def _damaged(values: Values, pixels: NDArray[Any], shape: Shape, picked: Callable[[int], NDArray[Any]]) -> NDArray[Any]:
    if values.blend:
        pixels = corrupt.blend(pixels, picked(values.other), values.blend / 100, values.seed)
    if values.right or values.down:
        down, right = np.clip([values.down, values.right], np.negative(shape), shape)
        pixels = corrupt.shift(pixels, right, down, shape)
    if values.blanked:
        pixels = corrupt.blank(pixels, values.blanked / 100, values.side, shape)
    if values.noise:
        pixels = corrupt.flip(pixels, values.noise / 100, values.seed)
    if values.hidden:
        pixels = corrupt.hide(pixels, values.hidden / 100, values.side, shape)
    return corrupt.invert(pixels) if values.inverted else pixels


def another(count: Callable[[Values], int] = lambda values: TEST_DIGITS) -> Action:
    """Picks the next digit, of the `count` that the source holds."""

    def following(values: Values) -> Reply:
        source, pickable = "unseen" if values.source == "drawing" else values.source, count(values)
        return PICKED | {"source": source, "index": min(values.index, pickable) % pickable + 1}

    return edit(following)


def on_the_pad(ink: NDArray[np.uint8], whole: bool, shape: Shape) -> Reply:
    """The settings that make a picture the cue."""
    return FRESH | {
        "picture": strokes.write_picture(fit_square(stretched_for(ink, shape), strokes.PICTURE_SIDE)),
        "whole": whole,
    }


def use_picture(
    shape: Callable[[Values], Shape] = lambda values: DIGIT,
    suits_whole: Callable[[Values, Reply, Reply], bool] = lambda values, whole, digit: False,
) -> Action:
    """Puts a picture on the pad, which has the `shape` of the memories.

    `suits_whole` chooses between two ways to do that, given the settings of each."""

    def read(values: Values, files: Sequence[Upload]) -> Change:
        file = only_file(files)
        with archives.naming(file.data, file.name):
            ink = dam.read_picture(file.data)
        digits = find_digits(ink)
        ways = [
            on_the_pad(ink, True, shape(values)),
            *(on_the_pad(digit, False, shape(values)) for digit in digits[:MOST_FOUND]),
        ]
        largest = 1 + max(range(len(ways) - 1), key=lambda index: digits[index].size)
        automatic = 0 if suits_whole(values, ways[0], ways[largest]) else largest
        chosen = automatic if values.part < 0 else min(values.part, len(ways) - 1)
        if not chosen:
            notice = f"The pad shows {file.name}, whole."
        elif len(digits) == 1:
            notice = f"The pad shows the digit that was found in {file.name}."
        else:
            notice = f"{file.name} seems to hold {len(digits)} digits. The pad shows number {chosen} from the left."
        labels = ["Keep it whole", *(f"Use number {number}" for number in range(1, len(ways)))]
        labels = labels if len(digits) > 1 else ["Keep it whole", "Look for a digit"]
        readings = [Reading(label, {"part": part}) for part, label in enumerate(labels) if part != chosen]
        return Change(ways[chosen], notice, readings=readings)

    return Action(read, {"part": Whole(-1, -1, MOST_FOUND)})  # 0 is the whole picture, and −1 leaves the choice to us

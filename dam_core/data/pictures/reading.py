"""Reading a picture whole, as ink on paper, and fitting it to a square."""

import numpy as np
from PIL import Image

from dam_core.data import archives
from dam_core.data.datasets import Images

from .decoding import read_colours
from .ink import ink_of
from .masks import Mask, bounds

_LARGEST_BITMAP = 64  # Up to this many pixels a side, the empty part of a picture is part of its design.


def read_picture(source: archives.Source) -> Images:
    """A path or bytes to 2-D uint8 with ink high and paper 0. A file that cannot be used raises a ValueError."""
    with archives.naming(source):
        ink = ink_of(read_colours(archives.read_bytes(source)))
        if not ink.any():
            raise ValueError("the picture is blank")
        return (ink * 255).astype(np.uint8)


def _without_empty_sheet(marks: Mask) -> Mask:
    """A small mark on a big empty sheet is cut out with a margin. Any other picture is left whole."""
    if not marks.any() or max(marks.shape) <= _LARGEST_BITMAP:
        return marks
    mark = marks[bounds(marks)]
    if max(mark.shape) >= max(marks.shape) / 2:
        return marks
    return np.pad(mark, max(mark.shape) // 5)


def fit_square(ink: Images, side: int) -> Mask:
    """(side, side): where the ink is, with the picture whole and undistorted. A small mark is first cut out."""
    image = Image.fromarray(_without_empty_sheet(ink >= 128) * np.uint8(255))
    square = Image.new("L", (max(image.size),) * 2)
    square.paste(image, ((square.width - image.width) // 2, (square.height - image.height) // 2))
    if square.width <= side:
        return np.asarray(square.resize((side, side), Image.Resampling.NEAREST)) > 0
    grey = np.asarray(square.resize((side, side), Image.Resampling.BOX))
    if not grey.any():
        return grey > 0
    # A hairline covers little of any pixel, so the cut follows the typical inked pixel.
    return grey >= max(1, np.quantile(grey[grey > 0], 0.75) / 2)

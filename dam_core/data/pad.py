"""The drawing pad: how a stroke becomes ink."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

BOX = 256  # A link has one byte for x and one for y.
PEN_WIDTH = 12

Points = Sequence[Sequence[int]]  # Each is an x and a y, with y pointing down.


def painted(strokes: Iterable[tuple[Points, int, int]]) -> NDArray[np.uint8]:
    """(256, 256): the level of the last stroke to touch each pixel, or 0. A stroke is its points, level and width."""
    image = Image.new("L", (BOX, BOX), 0)
    pen = ImageDraw.Draw(image)
    for points, level, width in strokes:
        pen.line(points, level, width)
        # A line has square ends and notches at its bends, which the discs round off.
        for point in points:
            pen.circle(point, (width - 1) / 2, level)
    return np.asarray(image)

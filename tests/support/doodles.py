"""Things that people draw on the pad which are not digits."""

import numpy as np

from dam_core.data.drawn import warped
from dam_core.data.pen_digits import as_cues


def arc(x, y, radius, start=0, end=360):
    """Angles are in degrees, and run clockwise from the right because y points down."""
    angles = np.radians(np.linspace(start, end, 40))
    return np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)])


def line(*coordinates):
    """Straight lines through x, y, x, y and so on, with points between them so that a warp can bend them."""
    corners = np.reshape(coordinates, (-1, 2))
    return np.vstack(np.linspace(corners[:-1], corners[1:], 8, axis=1))


HEAD = arc(0, 0, 10)
DOT_EYES = [arc(-3.5, -3, 0.2), arc(3.5, -3, 0.2)]
LINE_EYES = [line(-3, -5, -3, -1), line(3, -5, 3, -1)]
RING_EYES = [arc(-4, -3, 1.5), arc(4, -3, 1.5)]
SMILE = arc(0, 0, 6, 30, 150)

FACES = {
    "dot eyes": [HEAD, *DOT_EYES, SMILE],
    "line eyes": [HEAD, *LINE_EYES, SMILE],
    "ring eyes": [HEAD, *RING_EYES, SMILE],
    "grin": [HEAD, *DOT_EYES, arc(0, 1.5, 5, 0, 180), line(-5, 1.5, 5, 1.5)],
    "frown": [HEAD, *DOT_EYES, arc(0, 8, 5, 220, 320)],
    "straight mouth": [HEAD, *DOT_EYES, line(-4, 4, 4, 4)],
    "no outline": [*LINE_EYES, arc(0, 0, 7, 20, 160)],
    "dots and no outline": [*DOT_EYES, SMILE],
}
OTHERS = {
    "house": [line(-8, -2, -8, 10, 8, 10, 8, -2, -8, -2, 0, -10, 8, -2), line(-2, 10, -2, 4, 2, 4, 2, 10)],
    "star": [line(0, -10, 6, 8, -9.5, -3, 9.5, -3, -6, 8, 0, -10)],
    "heart": [arc(-5, -4, 5, 140, 360), arc(5, -4, 5, 180, 400), line(-8.8, -0.8, 0, 10, 8.8, -0.8)],
    "spiral": [arc(0, 0, np.linspace(0.5, 10, 40), 0, 900)],
    "tic-tac-toe": [line(-3, -9, -3, 9), line(3, -9, 3, 9), line(-9, -3, 9, -3), line(-9, 3, 9, 3)],
    "scribble": [line(-9, -6, 7, -9, -8, 2, 9, -3, -5, 9, 2, -10, 8, 8, -10, 5)],
    "W": [line(-10, -8, -5, 8, 0, -4, 5, 8, 10, -8)],
    "M": [line(-9, 9, -8, -9, 0, 4, 8, -9, 9, 9)],
    "X": [line(-8, -10, 8, 10), line(8, -10, -8, 10)],
    "A": [line(-8, 10, 0, -10, 8, 10), line(-5, 3, 5, 3)],
    "K": [line(-6, -10, -6, 10), line(6, -10, -6, 1, 7, 10)],
}


def doodled(drawing, count, seed=0):
    """(count, 784): the cues that so many different hands would give."""
    rng = np.random.default_rng(seed)
    return as_cues(warped(drawing, rng) for _ in range(count))

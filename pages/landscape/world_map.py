"""The small world from above: its basins and contours as smooth outlines, with the memories and the ball on them."""

import numpy as np
from contourpy import contour_generator

from pages.kit.drawing.sketch import FAINT, FLIP, FOR, PAPER, RULE, TEXT, Cursor, Drawing, Element, Handle, Sketch

from . import words
from .settings import LandscapeSettings
from .world import CENTRE, CONTOURS, FLAT_TINT, MEMORY_RADIUS, RADIUS, Land, css_colour, on_map

_FINE = 10  # Outlines are written in tenths of the map's unit, since whole numbers are short and quick to write.
_RIM = _FINE * RADIUS
_DISC = f"M{-_RIM} 0a{_RIM} {_RIM} 0 0 0 {2 * _RIM} 0a{_RIM} {_RIM} 0 0 0 {-2 * _RIM} 0z"
_LONG_OUTLINE = 80  # points
_MOST_BASINS = 40
_PALEST = 0.2  # the share of a basin's colour that shows on the highest ground


def _outlines(field: np.ndarray, reach: float, levels: list[float]) -> list[str]:
    """For each level, a path around where `field` is above it. The field's edges are `reach` radii from the centre."""
    if field.max() < min(levels):
        return [""] * len(levels)
    axis = np.linspace(-reach, reach, len(field))
    generator = contour_generator(axis, axis, field, fill_type="ChunkCombinedOffset")
    paths = []
    for level in levels:
        (points,), (starts,) = generator.filled(level, np.inf)[:2]
        if points is None or starts is None:
            paths.append("")
            continue
        # What lies beyond the rim is drawn in to it.
        within = points / np.maximum(1, np.hypot(*points.T))[:, None]
        loops = np.split(np.rint(_RIM * within).astype(int), starts[1:-1])
        # Every other point is enough for a long outline to look smooth.
        loops = [loop[::2] if len(loop) > _LONG_OUTLINE else loop for loop in loops]
        paths.append("".join("M" + " ".join(map(str, loop.ravel().tolist())) + "z" for loop in loops))
    return paths


def _add_ground(sketch: Sketch, path: str, fill: str, **looks: float | str) -> None:
    """The ground gives the number of valleys away, so a lecture card veils it and shows only the memories."""
    placing = f"translate({CENTRE} {CENTRE}) scale({1 / _FINE})"
    sketch.add("path", "", None, d=path, fill=fill, fill_rule="evenodd", transform=placing, data_answer="", **looks)


def _add_basins(sketch: Sketch, land: Land) -> None:
    # The shares are those of cells, so one more cell all round takes them past the rim.
    shares = np.pad(land.shares, ((0, 0), (1, 1), (1, 1)), mode="edge")
    reach = 1 + 1 / land.shares.shape[1]
    for valley, tint in enumerate([*land.tints, FLAT_TINT]):
        rival = np.delete(shares, valley, axis=0).max(axis=0, initial=0)
        (outline,) = _outlines(shares[valley] - rival, reach, [1e-9])
        _add_ground(sketch, outline, css_colour(tint), stroke=PAPER, stroke_width=2 * _FINE)
    # A handle keeps the keyboard's focus only while the number of shapes before it stays the same.
    sketch.shapes += [Element("path", {}, "", None)] * (_MOST_BASINS - len(shares))


def _add_contours(sketch: Sketch, land: Land) -> None:
    """Each contour lays thin paper over all the ground above it, so the colours grow stronger in even steps."""
    levels = ((np.arange(CONTOURS) + 0.5) / CONTOURS).tolist()
    strengths = np.linspace(_PALEST, 1, CONTOURS + 1)
    opacities = (1 - strengths[:-1] / strengths[1:]).tolist()
    layers = list(zip(_outlines(land.depths, 1, levels), opacities, strict=True))
    # The deepest comes first, so that no paper covers a line.
    for outline, opacity in reversed(layers):
        line: dict[str, float | str] = {"stroke": TEXT, "stroke_width": 0.7 * _FINE, "stroke_opacity": 0.3}
        _add_ground(sketch, _DISC + outline, PAPER, fill_opacity=opacity, **line)


def from_above(land: Land, path: np.ndarray) -> Drawing:
    sketch = Sketch(2 * CENTRE, 2 * CENTRE)
    sketch.circle((CENTRE, CENTRE), RADIUS, RULE, fill_opacity=0.4)
    _add_basins(sketch, land)
    _add_contours(sketch, land)
    sketch.circle((CENTRE, CENTRE), RADIUS, "none", stroke=FAINT, stroke_width=1.5)
    route = on_map(path)
    sketch.line(route, FLIP, 3, data_answer="")
    # The ball is drawn under the memories, so that they can always be picked up.
    ball = Handle(words.BALL, drags=LandscapeSettings.ball.name)
    sketch.circle(route[0], 9, PAPER, stroke=FLIP, stroke_width=3, handle=ball)
    for index, place in enumerate(on_map(land.world.memories)):
        memory = Handle(words.MEMORY(number=index + 1), drags=LandscapeSettings.places.name, index=index)
        sketch.circle(place, MEMORY_RADIUS, FOR, stroke=PAPER, stroke_width=2.5, handle=memory)
        sketch.text(place, str(index + 1), colour=PAPER, size=17, font_weight=700)
    for place in on_map(land.floors[land.unmarked]):
        sketch.text(place, "×", size=26, font_weight=700, data_answer="")
    return sketch.drawing(Cursor(route, FLIP), drops=LandscapeSettings.ball)

"""What the page's panels return. Of the three views, the two that are not shown are None."""

from dataclasses import dataclass

from pages.kit.drawing.graph import Plotted
from pages.kit.drawing.sketch import Drawing
from pages.kit.phrases import Words
from pages.kit.replies import Bricks, Cells, Lights, Message, Offer, Pictures, Readout, Relief, Shares, Timeline


@dataclass(frozen=True)
class WorldView:
    map: Drawing
    surface: Relief
    equation: Words
    ball_energy: Readout
    add: Offer | None
    remove: Cells


@dataclass(frozen=True)
class DigitsView:
    triangle: Drawing
    path: Plotted
    equation: Words
    blend: Pictures
    end: Pictures
    mix: Words


@dataclass(frozen=True)
class GradedView:
    hint: Pictures
    query: Pictures
    weighing: Words
    lights: Lights
    attention: Shares
    sharing: Readout
    energy: Plotted


@dataclass(frozen=True)
class Shown:
    verdict: Message
    timeline: Timeline | None = None
    world: WorldView | None = None
    digits: DigitsView | None = None
    graded: GradedView | None = None


@dataclass(frozen=True)
class Wall:
    bricks: Bricks


@dataclass(frozen=True)
class Strip:
    """A picture for each mark of a view's main slider."""

    world: Pictures | None = None
    digits: Pictures | None = None
    graded: Pictures | None = None

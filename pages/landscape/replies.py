"""What the page's panels return. Of the three views, the two that are not shown are None."""

from dataclasses import dataclass

from pages.kit.drawing.sketch import Drawing
from pages.kit.phrases import Words
from pages.kit.replies import Cells, Message, Offer, Pictures, Shares, Tiles, Timeline


@dataclass(frozen=True)
class WorldView:
    map: Drawing
    surface: Drawing
    add: Offer | None
    remove: Cells


@dataclass(frozen=True)
class DigitsView:
    triangle: Drawing
    path: Drawing
    pictures: Tiles
    mix: Words


@dataclass(frozen=True)
class GradedView:
    query: Pictures
    attention: Shares
    energy: Drawing


@dataclass(frozen=True)
class Shown:
    verdict: Message
    timeline: Timeline | None = None
    world: WorldView | None = None
    digits: DigitsView | None = None
    graded: GradedView | None = None


@dataclass(frozen=True)
class Strip:
    ends: Tiles

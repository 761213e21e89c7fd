"""The data that the parts show. A panel's reply is a dataclass whose fields are these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core.display.sheets import Palette, palette_levels, square_for, stretched
from dam_core.memory.corrupt import Shape

from .phrases import Phrase, Text
from .settings import Changes

Tone = Literal["good", "bad", "plain"]
CellTone = Literal["", "for", "against", "lit", "chosen", "faint"]


@dataclass(frozen=True)
class ByStep[T]:
    """Different data for a part at each step of the timeline."""

    by_step: Sequence[T]


@dataclass(frozen=True)
class ByValue[T]:
    """Different data for a part at each value of a whole setting, so that dragging it needs no reply."""

    setting: str
    first: int  # the value that the first item is for
    by_value: Sequence[T]


@dataclass(frozen=True)
class Timeline:
    steps: int
    counter: Phrase  # names the step on screen, with the blanks {step} and {steps}, which the browser fills
    seconds: float = 1  # how long it plays at 1×
    sweep_ends: NDArray[Any] | None = None
    timed: bool = False  # Its pace is the point, as in a game, so it plays even where motion is reduced.

    def to_wire(self) -> Any:
        return vars(self) | {"counter": self.counter(step="{step}", steps=self.steps)}


@dataclass(frozen=True)
class Click:
    """It either sets settings outright, or runs an action."""

    sets: Changes | None = None
    action: str = ""
    arguments: Changes = field(default_factory=dict)


def sets(**settings: Any) -> Click:
    return Click(settings)


def does(action: str, /, **arguments: Any) -> Click:
    return Click(None, action, arguments)


@dataclass(frozen=True)
class Offer:
    """Enables a button, and may give it another label or click. None in its place disables the button."""

    label: Text | None = None
    click: Click | None = None


@dataclass(frozen=True)
class Message:
    title: Text
    text: Text = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Flips:
    """A run as changes to its first picture."""

    neurons: NDArray[np.int16]
    levels: NDArray[np.uint8]  # what each becomes
    done: NDArray[Any]  # how many have happened by each step
    recent: int  # over how many steps a flip stays marked


@dataclass(frozen=True)
class Pictures:
    pixels: NDArray[np.uint8]  # (count, rows × columns): places in the palette
    rows: int
    columns: int
    count: int
    palette: Palette
    flips: Flips | None = None


def pictures(values: ArrayLike, palette: Palette = "spins", shape: Shape | None = None) -> Pictures:
    """One picture (N,) or several (count, N), in −1…1."""
    pixels = np.atleast_2d(palette_levels(values))
    rows, columns = shape or square_for(pixels.shape[1])
    if rows * columns > pixels.shape[1]:
        pixels = np.pad(pixels, ((0, 0), (0, rows * columns - pixels.shape[1])))
    return Pictures(pixels, rows, columns, len(pixels), palette)


def colour_pictures(colours: NDArray[np.uint8]) -> Pictures:
    """One picture (rows, columns, 3), or several."""
    rows, columns = colours.shape[-3:-1]
    pixels = colours.reshape(-1, rows * columns * 3)
    return Pictures(pixels, rows, columns, len(pixels), "colour")


def weight_pictures(values: NDArray[Any]) -> Pictures:
    """Real weights, each picture stretched to its own largest."""
    return pictures(stretched(values), "weights")


@dataclass(frozen=True)
class Tiles:
    pictures: Pictures
    captions: Sequence[Text] | None = None
    picks: Sequence[Changes] | None = None  # what a click on each sets
    chosen: int = -1
    sizes: NDArray[Any] | None = None  # how much of its tile's width each picture takes


@dataclass(frozen=True)
class Shares:
    shares: NDArray[Any]  # (bars,) or (steps + 1, bars), of a whole. A negative one counts against.
    captions: Sequence[Text]
    pictures: Pictures  # If there is one fewer than there are bars, the last bar is all the others together.
    tallest: float = 1  # the share that fills a bar


@dataclass(frozen=True)
class Cell:
    text: Text
    tone: CellTone = ""
    click: Click | None = None
    label: Text = ""  # says what the click does


@dataclass(frozen=True)
class Cells:
    rows: Sequence[Sequence[Cell]]  # The first row and the first column are headings.


def cells(*rows: Sequence[Cell | Text | int]) -> Cells:
    def as_cell(item: Cell | Text | int) -> Cell:
        return item if isinstance(item, Cell) else Cell(str(item) if isinstance(item, int) else item)

    return Cells([[as_cell(item) for item in row] for row in rows])


@dataclass(frozen=True)
class Options:
    options: Sequence[tuple[Any, Text]]  # each value with its label


@dataclass(frozen=True)
class Meter:
    share: float
    text: Text


@dataclass(frozen=True)
class JobState:
    """It makes the browser ask again while the job runs, and keep it when it stops."""

    name: str
    setting: str
    active: bool
    share: float


@dataclass(frozen=True)
class Underlay:
    """What the pad shows under the strokes."""

    picture: Pictures | None
    drawing: bool  # False for a picked digit, whose picture already has the strokes applied
    rows: int
    columns: int


@dataclass(frozen=True)
class LinkedScene:
    page: str
    link: str
    key: str  # the same for as long as it is the same card
    veiled: bool
    blocks: Sequence[str] | None = None  # the only ones to show
    symbols: bool = True  # False hides equations, and the symbols in headings


@dataclass(frozen=True)
class Draft:
    """The text in a box that a visitor writes in."""

    text: str
    saves: Click  # an action, which also gets what was typed as its argument `text`


@dataclass(frozen=True)
class Tick:
    label: Text
    ticked: bool
    click: Click


@dataclass(frozen=True)
class Ticks:
    ticks: Sequence[Tick]


@dataclass(frozen=True)
class Readout:
    """A line with a number that changes at every step. It is far lighter than a line for each step."""

    text: Phrase  # It has the blank {value}, which the browser fills.
    values: Sequence[str]
    blanks: Changes = field(default_factory=dict)  # its other blanks

    def to_wire(self) -> Any:
        return {"text": self.text(value="{value}", **self.blanks), "values": self.values}


@dataclass(frozen=True)
class Bricks:
    """The pictures on a wall, in ink and paper."""

    key: str  # the same for the same pictures
    bits: NDArray[np.uint8]  # (count, bytes): each picture packed, eight pixels to a byte
    rows: int
    columns: int
    captions: Sequence[Text]
    numbers: NDArray[Any]  # what a click on each gives to the wall's setting


@dataclass(frozen=True)
class Lights:
    """How brightly each picture on a wall is lit, from 0 to 255, at each step."""

    key: str  # of the bricks that they belong to
    levels: NDArray[np.uint8]  # (steps + 1, count), in the order of `bricks` below, or else by number
    bricks: Bricks | None = None  # if they change with the run, and so cannot be sent once


def brightness(sizes: NDArray[Any], largest: NDArray[Any]) -> NDArray[np.uint8]:
    """The levels of `Lights`, from the sizes (steps + 1, count) and the `largest` that any memory has at each step.

    The leader is fully lit. The root lets a memory with a hundredth of its say still be seen.
    """
    levels = np.sqrt(sizes)
    levels *= 255.001 / np.sqrt(np.maximum(largest, 1e-30))[:, None]
    return levels.astype(np.uint8)


@dataclass(frozen=True)
class Album:
    """The pictures on a wall, in colour."""

    key: str  # the same for the same pictures
    pictures: Pictures
    names: Sequence[Text]


@dataclass(frozen=True)
class Rings:
    """What is laid over a mosaic. Its tiles are numbered from 0."""

    levels: NDArray[np.uint8]  # how strong each tile's ring is, from 0 to 255
    chosen: int
    replaced: Sequence[int] = ()  # These tiles show the `replacements`, in turn.
    replacements: Pictures | None = None


@dataclass(frozen=True)
class Canvas:
    """A picture to paint on."""

    picture: Pictures
    prefix: str  # It goes before each stroke, and says what the stroke was painted on.


@dataclass(frozen=True)
class Pin:
    place: Sequence[float]  # its foot's x, y and depth
    label: str
    colour: str


@dataclass(frozen=True)
class Relief:
    """A round piece of land. Lengths are in units of its radius, and it is at most 0.4 deep."""

    size: int  # The grid has this many points each way, from rim to rim.
    depths: NDArray[np.int16]  # (size, size), in 30,000ths
    colours: NDArray[np.uint8]  # (size, size, 3), already shaded
    contour_gap: float  # The first contour lies half a gap down.
    route: NDArray[Any]  # (steps + 1, 3): the ball's x, y and depth
    pins: Sequence[Pin]
    axis: Text  # what the height stands for
    top: str  # its value at the depth 0
    bottom: str  # its value at the depth `lowest`
    lowest: float


@dataclass(frozen=True)
class Line:
    formula: Text
    reason: Text


@dataclass(frozen=True)
class Derivation:
    lines: Sequence[Line]

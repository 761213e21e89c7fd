"""A page's settings: one table that drives the controls, the request checks and the address."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


class Values:
    """Checked settings, read as attributes. It notes which were read: a reply holds until one of those changes."""

    def __init__(self, values: Mapping[str, Any], visitor: str = "") -> None:
        self._values = values
        self.visitor = visitor  # the key to the visitor's own material and jobs
        self.used: set[str] = set()

    def changed(self, changes: Mapping[str, Any]) -> "Values":
        return Values({**self._values, **changes}, self.visitor)

    def __getattr__(self, name: str) -> Any:
        self.used.add(name)
        return self._values[name]


class Refusal(ValueError):
    """Something the visitor sent cannot be used. The message is for them."""

    def __init__(self, message: str, status: int = 422, **details: Any) -> None:
        super().__init__(message)
        self.status, self.details = status, details


@dataclass(frozen=True)
class Setting:
    default: Any
    # Long or personal values go after the #, which a browser never sends to a server or a proxy's log.
    fragment: bool = field(default=False, kw_only=True)
    # It holds the visitor's work, so every change to it is a step that Undo takes back.
    undoable: bool = field(default=False, kw_only=True)

    def accepts(self, value: Any) -> bool:
        raise NotImplementedError

    def expected(self) -> str:
        raise NotImplementedError

    def from_text(self, text: str) -> Any:
        return text


@dataclass(frozen=True)
class Whole(Setting):
    low: int
    high: int

    def accepts(self, value: Any) -> bool:
        return type(value) is int and self.low <= value <= self.high

    def expected(self) -> str:
        return f"a whole number from {self.low:,} to {self.high:,}"

    def from_text(self, text: str) -> Any:
        return int(text)


@dataclass(frozen=True)
class Number(Setting):
    low: float
    high: float

    def accepts(self, value: Any) -> bool:
        return type(value) in (int, float) and self.low <= value <= self.high

    def expected(self) -> str:
        return f"a number from {self.low:g} to {self.high:g}"

    def from_text(self, text: str) -> Any:
        return float(text)


@dataclass(frozen=True)
class Choice(Setting):
    options: Mapping[Any, str]  # value to label

    def accepts(self, value: Any) -> bool:
        return type(value) in (str, int, float) and value in self.options

    def expected(self) -> str:
        return "one of " + ", ".join(map(str, self.options))

    def from_text(self, text: str) -> Any:
        return next((option for option in self.options if str(option) == text), None)


@dataclass(frozen=True)
class Flag(Setting):
    def accepts(self, value: Any) -> bool:
        return type(value) is bool

    def expected(self) -> str:
        return "true or false"

    def from_text(self, text: str) -> Any:
        return {"true": True, "false": False}.get(text)


@dataclass(frozen=True)
class Text(Setting):
    pattern: str
    longest: int
    meaning: str

    def accepts(self, value: Any) -> bool:
        return type(value) is str and len(value) <= self.longest and re.fullmatch(self.pattern, value) is not None

    def expected(self) -> str:
        return f"{self.meaning}, in at most {self.longest:,} characters"


def points(default: str, fewest: int, most: int, undoable: bool = True) -> Text:
    """Places in a sketch, as "x,y;x,y": what its handles set."""
    place = "[0-9]{1,3},[0-9]{1,3}"
    return Text(
        default, f"{place}(;{place}){{{fewest - 1},{most - 1}}}", 8 * most, "places as x,y;x,y", undoable=undoable
    )


def read_points(text: str) -> list[list[float]]:
    return [[float(number) for number in place.split(",")] for place in text.split(";")]


@dataclass(frozen=True)
class Material(Text):
    """Names, by its hash, a file that the visitor's browser keeps. It does not travel in a link."""

    default: Any = ""
    pattern: str = "([0-9a-f]{32})?"
    longest: int = 32
    meaning: str = "a file's hash"
    what: str = "your own material"
    undoable: bool = field(default=True, kw_only=True)


@dataclass(frozen=True)
class JobName(Text):
    """Names a long run. Once it stops, the browser that started it keeps it, as it keeps a `Material`."""

    default: Any = ""
    pattern: str = "([0-9a-f]{16})?"
    longest: int = 16
    meaning: str = "a run's name"
    remembered: bool = False  # whether the page, opened with no link, shows this browser's latest run
    fragment: bool = field(default=True, kw_only=True)
    undoable: bool = field(default=True, kw_only=True)


Table = Mapping[str, Setting]
STEP = Whole(-1, -1, 10**6)  # −1 is the end of the run, however long that is
SEED = Whole(0, 0, 999_999)


def defaults(table: Table) -> dict[str, Any]:
    return {name: setting.default for name, setting in table.items()}


def checked(table: Table, given: Any, visitor: str = "") -> Values:
    """The defaults, overridden by `given`; or a Refusal that names the first setting at fault."""
    if not isinstance(given, dict):
        raise Refusal("The settings must be a JSON object.")
    for name, value in given.items():
        if name not in table:
            raise Refusal(f"There is no setting {name[:40]!r}.")
        if not table[name].accepts(value):
            raise Refusal(f"The setting {name} must be {table[name].expected()}.")
    return Values(defaults(table) | given, visitor)


def ladder(low: float, high: float, count: int, digits: int = 2) -> list[Any]:
    """About `count` round numbers that grow geometrically: the stops of a slider over a wide range."""
    stops = (low * math.exp(math.log(high / low) * i / (count - 1)) for i in range(count))
    rounded = sorted({float(f"{stop:.{digits}g}") for stop in stops})
    return sorted({round(stop) for stop in rounded}) if isinstance(low, int) else rounded

"""What a scene is: a table of settings, and pure functions from checked settings to what the page shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .settings import Refusal, Table, Values

Reply = dict[str, Any]


class Upload(NamedTuple):
    name: str
    data: bytes


def only_file(files: Sequence[Upload]) -> Upload:
    if len(files) != 1:
        raise Refusal("Choose one file.")
    return files[0]


class Download(NamedTuple):
    name: str
    media_type: str
    data: bytes


@dataclass(frozen=True)
class Change:
    """What an action does to the page."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    notice: str = ""
    keep: Mapping[str, bytes] = field(default_factory=dict)  # files for the browser to keep, by `Material` setting
    go: str = ""  # a link to follow


Panel = Callable[[Values], Reply]
Action = Callable[[Values, Sequence[Upload]], Change | Download]


@dataclass(frozen=True)
class Scene:
    settings: Table
    panels: Mapping[str, Panel]  # "main" follows the pointer; the others are asked for when they are on screen
    actions: Mapping[str, Action] = field(default_factory=dict)
    live: frozenset[str] = frozenset()  # other panels that are quick enough to follow a drag
    # Whether even those take more than a few milliseconds at these settings, and must queue apart from the quick.
    heavy: Callable[[Values], bool] = lambda values: False
    instant: frozenset[str] = frozenset()  # actions that must not wait behind uploads and exports

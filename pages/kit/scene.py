"""What a scene is: a table of settings, and pure functions from checked settings to what the page shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .server.jobs import Work
from .settings import Refusal, Setting, Table, Values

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


class Reading(NamedTuple):
    """Another way to understand an upload. Choosing it takes the action back, and repeats it with these arguments."""

    label: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class Change:
    """What an action does: to this page, or to the page that it then `goes` to."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    notice: str = ""
    keep: Mapping[str, bytes] = field(default_factory=dict)  # files for the browser to keep, by `Material` setting
    goes: str = ""
    readings: Sequence[Reading] = ()


Panel = Callable[[Values], Reply]


@dataclass(frozen=True)
class Action:
    """What a click asks for. Actions run in turn, each on the settings that the one before left."""

    run: Callable[[Values, Sequence[Upload]], Change | Download]
    takes: Table = field(default_factory=dict)  # arguments, which are checked and read like settings
    quick: bool = False  # it must not wait behind uploads and exports
    repeats: bool = False  # every click counts, where otherwise a double click is one


def edit(change: Callable[[Values], Mapping[str, Any]], **takes: Setting) -> Action:
    """An action that only changes settings, starting from their present values: "flip cell 2", or "next card".

    A control that sent the resulting settings itself would work from an older reply, and lose quick clicks.
    """
    return Action(lambda values, files: Change(change(values)), takes, quick=True, repeats=True)


@dataclass(frozen=True)
class Scene:
    settings: Table
    panels: Mapping[str, Panel]  # "main" follows the pointer; the others are asked for when they are on screen
    actions: Mapping[str, Action] = field(default_factory=dict)
    live: frozenset[str] = frozenset()  # other panels that are quick enough to follow a drag
    # Whether even those take more than a few milliseconds at these settings, and must queue apart from the quick.
    heavy: Callable[[Values], bool] = lambda values: False
    work: Work | None = None  # the long work that it starts, if any
    # Turns the settings in a link of an older version into today's, given that version.
    migrate: Callable[[dict[str, Any], int], dict[str, Any]] = lambda values, version: values

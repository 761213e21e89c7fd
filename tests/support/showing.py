"""Calls a scene as the route does, without a server."""

import csv
import dataclasses
import io

from pages.kit.phrases import Words
from pages.kit.server import materials
from pages.kit.settings import Upload
from pages.registry import PAGES

from .rig import VISITOR


def values(page, **settings):
    return PAGES[page].scene.settings(settings, VISITOR)


def plain(reply):
    """Its dataclasses as dicts, and its words as strings."""
    if isinstance(reply, Words):
        return str(reply)
    if hasattr(reply, "to_wire"):
        return plain(reply.to_wire())
    if dataclasses.is_dataclass(reply):
        return plain(vars(reply))
    if isinstance(reply, dict):
        return {name: plain(item) for name, item in reply.items()}
    return [plain(item) for item in reply] if isinstance(reply, list | tuple) else reply


def show(page, panel="main", /, **settings):
    return plain(PAGES[page].scene.panels[panel](values(page, **settings)))


def verdict_of(reply):
    return reply["runs"][0]["verdict"] if "runs" in reply else reply["verdict"]


def said(page, **settings):
    return "{title} {text}".format(**verdict_of(show(page, **settings)))


def act(page, action, /, *files, **settings):
    scene = PAGES[page].scene
    given = scene.settings_for(scene.actions[action])(settings, VISITOR, [Upload(*file) for file in files])
    return scene.actions[action].run(given)


def alternatives(change):
    return {str(label): arguments for label, arguments in change.alternatives}


def rows_of(download):
    return list(csv.DictReader(io.StringIO(download.data.decode("utf-8-sig"))))


def applied(change, **settings):
    """The settings after an action, with its files kept as a browser would keep them."""
    kept = {name: materials.keep(VISITOR, data) for name, data in change.keep.items()}
    return settings | dict(change.settings) | kept

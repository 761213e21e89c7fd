"""Calls a scene as the route does, without a server."""

import csv
import io

from pages.kit.scene import Upload
from pages.kit.server import materials
from pages.kit.settings import checked
from pages.registry import PAGES

from .rig import VISITOR


def values(page, **settings):
    return checked(PAGES[page].scene.settings, settings, VISITOR)


def show(page, panel="main", /, **settings):
    return PAGES[page].scene.panels[panel](values(page, **settings))


def said(page, **settings):
    return "{title} {text}".format(**show(page, **settings)["verdict"])


def act(page, action, /, *files, **settings):
    scene = PAGES[page].scene
    given = checked({**scene.settings, **scene.actions[action].takes}, settings, VISITOR)
    return scene.actions[action].run(given, [Upload(*file) for file in files])


def rows_of(download):
    return list(csv.DictReader(io.StringIO(download.data.decode("utf-8-sig"))))


def applied(change, **settings):
    """The settings after an action, with its files kept as a browser would keep them."""
    return (
        settings | dict(change.settings) | {name: materials.keep(VISITOR, data) for name, data in change.keep.items()}
    )

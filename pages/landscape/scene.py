from pages.kit.scene import Action, Download, Scene, edit

from . import digits_view, graded_view, world_view
from .replies import Shown, Strip
from .settings import LandscapeSettings, RemoveArguments

_VIEWS = {"world": world_view.shown, "digits": digits_view.shown, "graded": graded_view.shown}
_STRIPS = {"world": world_view.strip, "digits": digits_view.strip, "graded": graded_view.strip}
_FILES = {"world": world_view.results_file, "digits": digits_view.results_file, "graded": graded_view.results_file}


def main(values: LandscapeSettings) -> Shown:
    return _VIEWS[values.view](values)


def strip(values: LandscapeSettings) -> Strip:
    return _STRIPS[values.view](values)


def results_file(values: LandscapeSettings) -> Download:
    return _FILES[values.view](values)


SCENE = Scene(
    LandscapeSettings,
    panels={"main": main, "strip": strip, "wall": graded_view.wall},
    actions={
        "add": edit(world_view.add_memory),
        "remove": Action(world_view.remove_memory, takes=RemoveArguments, quick=True),
        "csv": Action(results_file),
    },
)

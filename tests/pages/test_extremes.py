"""Every setting at both ends, in seeded combinations. A numpy warning fails a test, and so does a NaN in a reply."""

import itertools
import json
import random
import re

import pytest

from dam_core import language
from pages.kit.scene import Download
from pages.kit.server import wire
from pages.kit.settings import Choice, Flag, Number, Refusal, Whole
from pages.registry import PAGES
from tests.support.contract import check_clicks
from tests.support.rig import unpack
from tests.support.samples import SEVEN, write_strokes
from tests.support.showing import act, applied, plain, values

TEXTS = {
    "strokes": [
        "",
        write_strokes([[(0, 0)]]),
        write_strokes([[(0, 255), (255, 255)]]),
        write_strokes(SEVEN),
        write_strokes(SEVEN, "h"),
    ],
    "network": ["00.11", "111.000.000", ".".join(["10110010", "11111111"] * 3 + ["00000000"])],
    "edits": ["", "all-1-off.all-200-iAAA.n3-2000-pAAD__w.n30-1-off", ".".join(f"all-{k}-off" for k in range(1, 201))],
    "scribble": ["", write_strokes(SEVEN, "s"), write_strokes([[(0, y), (255, y)] for y in range(0, 256, 15)], "s")],
    "guesses": ["", "0-99", "1-0.999-50.3-3.4-4.5-5"],
    "digits": ["01", "0123456789"],
    "ball": ["0,0", "200,200", "999,999"],
    "blend": ["0,0", "999,999"],
}
PLACES = {
    "xor": ["150,130;" * 3 + "150,130", "0,0;999,0;0,999;999,999"],
    "landscape": ["200,200", "0,200;400,200", "9,9;" * 7 + "9,9"],
}
FULL_STOPS = {"en": ".", "zh": "。"}
DAMAGE = ("noise", "hidden", "blanked", "inverted", "blend", "right", "down")


def ends(page, name, setting):
    if isinstance(setting, Whole | Number):
        return [setting.low, setting.high]
    if isinstance(setting, Choice | Flag):
        return list(getattr(setting, "options", (False, True)))
    return PLACES[page] if name == "places" else TEXTS.get(name, [setting.default])


def combinations(page, count):
    rng, table = random.Random(page), PAGES[page].scene.settings.table
    for _ in range(count):
        # Any one of the damages at its end wipes the cue, so they are turned less often.
        turned = [name for name in table if rng.random() < (0.2 if name in DAMAGE else 0.6)]
        yield {name: rng.choice(ends(page, name, table[name])) for name in turned}


def check(page, settings):
    for panel in PAGES[page].scene.panels:
        reply = PAGES[page].scene.panels[panel](values(page, **settings))
        check_clicks(PAGES[page].scene, plain(reply))
        text = json.dumps(
            unpack(wire.pack(reply)),
            default=lambda array: array.astype(float).sum(),
            allow_nan=False,
        )
        assert not re.search(r"\b(nan|inf|None)\b", text) or panel == "source", (panel, settings)
    for action in PAGES[page].downloads:
        try:
            result = act(page, action, **settings)
            assert isinstance(result, Download) and result.data
        except Refusal as refusal:
            assert str(refusal).endswith(FULL_STOPS[language.current()])


def check_in_turn(page, cases):
    """The languages take turns, since the numbers are the same in each."""
    for settings, tag in zip(cases, itertools.cycle(language.LANGUAGES)):
        with language.speaking(tag):
            check(page, settings)


@pytest.mark.parametrize("page", PAGES)
def test_a_scene_holds_at_its_extremes(page):
    check_in_turn(page, [{}, *combinations(page, 40)])


@pytest.mark.parametrize("data", [b"1,0", b"1,0,1\n0,1,1", b"1,0,0,1,1,0,1\n" * 4])
def test_recall_holds_with_tiny_memories_of_ones_own(data):
    own = applied(act("recall", "add", ("few.csv", data)))
    check_in_turn("recall", [settings | {"set": "own", "own": own["own"]} for settings in combinations("recall", 25)])

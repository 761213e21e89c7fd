from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pages.kit.links import read_link
from pages.kit.settings import Refusal
from pages.registry import PAGES
from pages.shared import strokes
from tests.support.samples import write_strokes

SCENES = [page.scene for page in PAGES.values()]
SETTINGS = [scene.settings for scene in SCENES]
NAMES = st.sampled_from(sorted({name for settings in SETTINGS for name in settings.table} | {"v"})) | st.text(
    max_size=5
)
SCALARS = st.none() | st.booleans() | st.integers(-3, 300) | st.integers() | st.floats() | st.text(max_size=12)
JSON = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=3))


@given(st.sampled_from(SCENES), st.dictionaries(NAMES, SCALARS, max_size=4), st.text(max_size=20))
def test_any_link_gives_valid_settings_and_names_the_rest(scene, pairs, fragment):
    table = scene.settings.table
    values, problems = read_link(scene, urlencode(pairs), fragment)
    scene.settings(values)
    for name in set(pairs) & set(table) - set(values):
        assert any(f"link's {name} was not used" in str(problem) for problem in problems)


@given(st.sampled_from(SETTINGS), st.dictionaries(NAMES, JSON, max_size=3))
def test_any_request_gives_valid_settings_or_a_refusal(settings, body):
    try:
        values = settings(body)
    except Refusal as refusal:
        assert refusal.status == 422 and "setting" in str(refusal)
    else:
        assert all(setting.accepts(values[setting]) for setting in settings.table.values())


@given(st.text("dehA_-.=é", max_size=16))
def test_any_drawing_that_is_accepted_can_be_painted(text):
    assert not strokes.STROKES.accepts(text) or strokes.paint(text).any() == bool(text)
    assert not strokes.PICTURE.accepts(text) or not text


@given(st.lists(st.lists(st.tuples(st.integers(0, 255), st.integers(0, 255)), min_size=1), max_size=4))
def test_any_drawing_fits_a_link(drawing):
    text = write_strokes(drawing)
    assert strokes.STROKES.accepts(text) and all(strokes.paint(text)[y, x] for stroke in drawing for x, y in stroke)


def test_a_link_from_a_later_release_opens_with_a_warning():
    values, (problem,) = read_link(SCENES[0], "v=99&n=3")
    assert values == {"n": 3}
    assert str(problem) == "This link has format “99”, which this release does not know; it may differ."


@pytest.mark.parametrize(
    ("page", "query", "wanted"),
    [
        ("recall", "v=1&set=own&K=5", {"set": "own", "K": 5, "own_K": 5, "index": 91}),
        ("recall", "set=own", {"set": "own", "own_K": 400, "index": 91}),
        ("recall", "v=2&set=own&K=5", {"set": "own", "K": 5}),
    ],
)
def test_an_old_link_counts_the_same_memories(page, query, wanted):
    assert read_link(PAGES[page].scene, query) == (wanted, [])


def test_an_old_capacity_link_runs_the_same_sizes():
    settings = read_link(PAGES["capacity"].scene, "v=1&view=collapse&N=77")[0]
    assert [settings[f"{name}_collapse"] for name in ("F", "n", "N", "K", "starts")] == ["rectified", 3, 77, 500, 400]

"""The lineage's view, and edits to memories."""

import io

import numpy as np
import pytest
from PIL import Image

import dam_core as dam
from dam_core.studies import causes
from pages.features.scene import SCENE
from pages.features.sides import first_side
from pages.kit.links import read_link
from pages.shared import cue
from tests.support import oracle
from tests.support.samples import write_strokes
from tests.support.showing import act, applied, rows_of, said, show, values

LINEAGE = dam.Classifier.lineage()
PIXELS = cue.build(values("features")).pixels
ACROSS_THE_TOP = write_strokes([[(0, 4), (255, 4)]], "i")


def reply(panel="main", **settings):
    return SCENE.panels[panel](values("features", **settings))


def outputs(**settings):
    return np.array([float(row["sum before the tanh"]) for row in rows_of(act("features", "outputs", **settings))])


def by_the_oracle(memories, n):
    return oracle.classifier_inputs(memories.astype(float), PIXELS[None], n, LINEAGE[n].temperature)[0]


def test_the_page_opens_on_the_lineage():
    assert said("features").startswith("At sharpness 2 it reads the hint as 2.")


@pytest.mark.parametrize("n", [2, 17, 30])
def test_the_tiles_the_rings_and_the_outputs_are_those_of_the_model_at_n(n):
    model = LINEAGE[n]
    weights = model.memories[:, :784]
    tiles = reply("frames").pictures.pixels[200 * (n - 2) :][:200]
    assert np.abs(tiles / 127.5 - 1 - weights / np.abs(weights).max(axis=1, keepdims=True)).max() < 0.01
    assert outputs(sharpness=n) == pytest.approx(by_the_oracle(model.memories, n), rel=1e-3)
    terms = model.contributions(model.overlaps_at(PIXELS[None]))[0, 2]
    assert reply(sharpness=n).lineage.rings.levels == pytest.approx(255 * terms.clip(0) / terms.max(), abs=1)


def test_what_travels_once_or_for_every_n_does_not_read_n():
    for panel in ("frames", "life", "pulls"):
        given = values("features")
        SCENE.panels[panel](given)
        assert "sharpness" not in given.used and (panel != "frames" or not given.used)


def test_one_memory_is_the_digit_at_a_large_n_and_a_stroke_at_a_small_one():
    def likeness(n, top):
        return float(said("features", sharpness=n, top=top).split("correlates ")[1].split()[0])

    assert likeness(30, 1) > 0.85 > 0.6 > likeness(2, 1)
    assert likeness(2, 1) < likeness(2, 12) < likeness(2, 100)
    leader = reply(sharpness=30).lineage.rings.levels.argmax()
    written = reply(sharpness=30, top=1).lineage.written_back.pixels[0].astype(int)
    assert np.abs(written - reply("frames").pictures.pixels[200 * 28 + leader]).max() <= 1


def test_the_pullers_are_all_alike_at_first_and_few_at_last():
    pulls = reply("pulls")
    first, *_, last = (tiles.sizes for tiles in pulls.digits.by_value)
    assert set(first.tolist()) <= {0, 1} and first.sum() >= 8
    assert last[0] == 1 and (np.diff(last) <= 0).all() and last[-1] < 0.05
    counts = [int(str(title).split()[1].replace(",", "")) for title in pulls.title.by_value]
    assert counts[0] > 10 * counts[-1]


def test_a_switch_goes_off_and_on_and_the_answer_follows():
    off = applied(act("features", "switch", sharpness=30), sharpness=30)
    index = off["memory"] - 1
    assert index == reply(sharpness=30).lineage.rings.chosen
    rest = np.delete(LINEAGE[30].memories, index, axis=0)
    assert outputs(**off) == pytest.approx(by_the_oracle(rest, 30), rel=1e-3)
    assert (
        reply(**off).lineage.rings.replaced == [index]
        and "switched off" in show("features", "close-up", **off)["about"]
    )
    assert act("features", "switch", **off).settings["edits"] == ""


def test_paint_lands_where_the_brush_went_at_every_n_and_on_that_model_only():
    edits = f"all-7-{ACROSS_THE_TOP}"
    for n in (2, 30):
        before, after = LINEAGE[n].memories, first_side(values("features", sharpness=n, edits=edits)).model.memories
        rows, pixels = np.nonzero(before != after)
        assert set(rows) == {6} and set(pixels // 28) == {0, 1}
        assert (after[6, :28] == np.abs(before[6, :784]).max()).all()
    assert not first_side(values("features", mode="trained", edits=edits)).edits.touched
    assert act("features", "restore", memory=7, edits=f"{edits}.all-70-off").settings == {"edits": "all-70-off"}


def test_the_test_error_follows_the_edits():
    settings = {"sharpness": 30, "edits": ".".join(f"all-{number}-off" for number in range(1, 25))}
    error = first_side(values("features", **settings)).model.error(*dam.load_digits("test"))
    shown = show("features", "score", **settings)["said"]
    assert float(shown["title"].split()[-1][:-2]) == pytest.approx(100 * error, abs=0.02)
    assert error > 0.05 and f"{LINEAGE[30].errors['test']:.2%} before you changed 24 memories" in shown["text"]


def test_a_model_side_by_side_takes_edits_too():
    settings = applied(act("features", "switch", mode="trained", inspected="second"), mode="trained")
    before, after = (reply(**given).sides[1].wall.picks for given in ({"mode": "trained"}, settings))
    assert after[:5] == before[1:6] and "Your edits apply" in said("features", **settings)


def test_with_every_memory_off_it_says_that_none_responds():
    edits = ".".join(f"all-{number}-off" for number in range(1, 201))
    assert said("features", edits=edits).startswith("No memory responds")


def test_an_edit_in_a_link_is_checked():
    assert read_link(SCENE, "v=3", "edits=all-0-off")[1] and not read_link(SCENE, "v=3", "edits=all-9999-off")[1]
    assert said("features", edits="all-9999-off") == said("features")


@pytest.mark.parametrize(
    "changed", [{"sharpness": 30}, {"edits": "all-1-off"}, {"mode": "trained"}, {"tab": "memories"}, {"mode": "stored"}]
)
def test_the_png_is_of_what_is_on_screen(changed):
    file = act("features", "png", **changed)
    assert Image.open(io.BytesIO(file.data)).width > 500 and file.data != act("features", "png").data


def test_the_finding_on_what_causes_the_change_is_what_the_trials_show():
    ended = causes.shipped()
    assert ended["all"].test_error == pytest.approx(LINEAGE[30].errors["test"], abs=2e-4)
    assert ended["n and T"].likeness > 0.7 and ended["n and T"].sharing < 10
    assert ended["n and T"].test_error > 3 * ended["all"].test_error
    assert all(ended[name].likeness < 0.6 for name in ("n", "T", "none"))

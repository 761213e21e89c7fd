import csv
import io
import runpy

import numpy as np
import pytest
from PIL import Image

import dam_core as dam
from pages.recall.examples import EXAMPLES
from pages.recall.setup import current, on_screen
from pages.shared import cue
from tests.support import oracle
from tests.support.samples import FORMS, SEVEN, THREE, ZERO, saved, sheet, write_strokes
from tests.support.showing import act, applied, rows_of, said, show, values


def drawn(strokes, **settings):
    return cue.FRESH | {"strokes": write_strokes(strokes)} | settings


def run_shown(**settings):
    return show("recall", **settings)["runs"][0]


def recall(**settings):
    return current(values("recall", **settings))


def test_each_example_does_what_its_name_says():
    runs = {str(name): recall(**settings) for name, settings in EXAMPLES.items()}
    assert [each.run.outcome.kind for each in runs.values()] == [
        "memory",
        "blob",
        "inverse",
        "mixture",
        "memory",
        "cycle",
        "memory",
        "memory",
    ]
    for name in ("A clean recall", "Half a digit"):
        assert runs[name].run.outcome.memories == (runs[name].setup.cue.origin,) and runs[name].run.steps > 100
    assert np.count_nonzero(runs["Half a digit"].run.cue == 0) == 392
    assert runs["A two-state cycle"].run.outcome.period == 2
    assert runs["The classical blob"].memory.interaction == dam.Power(2)


def test_the_first_screen_is_a_contest_that_one_memory_wins():
    shares = run_shown()["activations"]["shares"][:, 0]
    assert np.mean(shares < 0.6) > 0.15 and shares[-1] > 0.95


@pytest.mark.parametrize(("strokes", "digit"), [(SEVEN, 7), (THREE, 3), (ZERO, 0)])
def test_a_drawing_comes_back_as_its_digit_wherever_it_is_drawn(strokes, digit):
    small = [[(x // 3 + 160, y // 3 + 5) for x, y in stroke] for stroke in strokes]
    for drawing in (strokes, small):
        assert f"(a {digit})" in run_shown(**drawn(drawing))["verdict"]["title"]
    assert recall(**drawn(small, framed=False)).run.cue.reshape(28, 28)[14:].max() == -1


def test_an_empty_or_erased_pad_names_no_digit():
    erased = f"{write_strokes(SEVEN)}.{write_strokes(SEVEN, 'e')}"
    for strokes in ("", erased):
        reply = run_shown(**cue.FRESH | {"strokes": strokes, "noise": 20})
        assert reply["verdict"]["title"] == "The pad is empty." and reply["activations"] is None


def test_hiding_part_of_a_drawing_leaves_the_rest_in_place():
    whole = recall(**drawn(THREE)).run.cue
    veil = write_strokes([[(0, 200), (255, 200)]], "h")
    veiled = recall(**drawn(THREE) | {"strokes": f"{write_strokes(THREE)}.{veil}"}).run.cue
    assert 50 < np.count_nonzero(veiled == 0) < 250 and np.array_equal(veiled[veiled != 0], whole[veiled != 0])
    assert (veiled[:392] != 0).all()


@pytest.mark.parametrize("schedule", ["async", "sync"])
def test_the_reply_replays_the_run_and_its_bars(schedule):
    reply, found = run_shown(schedule=schedule, hidden=20), recall(schedule=schedule, hidden=20)
    state = reply["state"]
    for step in (0, found.run.steps // 2, found.run.steps):
        pixels = state["pixels"][0].copy()
        done = state["flips"]["done"][step]
        pixels[state["flips"]["neurons"][:done]] = state["flips"]["levels"][:done]
        assert np.array_equal(np.sign(pixels.astype(int) - 128), found.run.states[step])
        activations = found.memory.activations(found.run.states[step])
        assert reply["activations"]["shares"][step, :-1].max() == pytest.approx(
            activations.max() / activations.sum(), 1e-4
        )
        assert reply["active"]["values"][step] == f"{dam.effective_count(activations):.1f}"


def test_why_gives_both_energies_of_the_pixel():
    settings = {"K": 10, "n": 3, "pixel": 300}
    found, text = recall(**settings), show("recall", "why", **settings)["account"]["by_step"][0]["text"]
    for spin, word in ((1, "ink"), (-1, "paper")):
        state = [spin if place == 300 else int(other) for place, other in enumerate(found.run.cue)]
        level = (-oracle.energy(found.memory.patterns.tolist(), state, "rectified", 3)) ** (1 / 3)
        assert f"with {word} here: −{level:,.3f}" in text


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"inverted": True, "noise": 0}, "No memory responds"),
        ({"source": "stored", "index": 1, "blend": 90}, "closer to that one"),
        ({"set": "random", "K": 2000, "F": "power", "n": 2, "rule": "gradient"}, "frozen"),
        ({"source": "stored", "clamp": True, "hidden": 30}, "held"),
    ],
)
def test_a_failure_is_explained(settings, words):
    assert words in said("recall", **settings)


@pytest.mark.parametrize("form", ["png", "thin pen", "12 megapixels", "tiny"])
def test_a_picture_is_a_cue_on_every_page_with_a_pad(form):
    settings = applied(act("recall", "picture", ("three.png", FORMS[form]())))
    assert "(a 3)" in run_shown(**settings)["verdict"]["title"]
    assert "Both read 3" in said("features", mode="trained", **settings) and "Both put 3" in said("duality", **settings)


def test_own_memories_are_stored_recalled_and_removed():
    settings = {}
    for name, strokes in (("=1+1", SEVEN), ("<b>three</b>", THREE), ("again", THREE)):
        settings = applied(act("recall", "store", **settings | drawn(strokes, name=name)), **settings)
    assert "#1 (=1+1)" in said("recall", **settings | drawn(SEVEN, noise=20))
    assert (
        "#2 (<b>three</b>) and #3 (again) are identical" in show("recall", "likeness", **settings)["duplicates"]["text"]
    )
    rows = list(csv.reader(io.StringIO(act("recall", "csv", **settings | drawn(SEVEN)).data.decode("utf-8-sig"))))
    assert rows[-1][4] == "'=1+1"
    settings = applied(act("recall", "remove", **settings | {"source": "stored", "index": 2}), **settings)
    assert dam.MemorySet.load(act("recall", "memories", **settings).data).names == ("=1+1", "again")


@pytest.mark.parametrize("size", [28, 64])
def test_uploaded_pictures_are_recalled_from_the_same_picture(size):
    files = [
        (f"{name}.png", saved(sheet(strokes))) for name, strokes in (("seven", SEVEN), ("three", THREE), ("zero", ZERO))
    ]
    settings = applied(act("recall", "add", *files, size=size), size=size)
    assert recall(**settings).memory.patterns.shape == (3, size * size)
    assert "#2 (three)" in said("recall", **applied(act("recall", "picture", files[1]), **settings))
    with pytest.raises(ValueError, match=r"odd\.csv: its memories have 3 pixels"):
        act("recall", "add", files[0], ("odd.csv", b"1,0,1"), **settings)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"F": "exponential", "schedule": "sync", "K": 900},
        {"set": "random", "clamp": True, "hidden": 40, "seed": 5},
        "own",
    ],
)
def test_the_script_repeats_the_run(settings, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if settings == "own":
        settings = applied(act("recall", "add", ("few.csv", b"1,0,1,1,0\n0,0,1,1,1\n1,1,0,0,0")), noise=20)
        (tmp_path / "memories.npz").write_bytes(act("recall", "memories", **settings).data)
    (tmp_path / "recall.py").write_bytes(act("recall", "script", **settings).data)
    assert np.array_equal(runpy.run_path("recall.py")["run"].states, recall(**settings).run.states)


def test_the_animation_and_the_filmstrip_end_on_the_final_state():
    wanted = recall().run.final.reshape(28, 28) > 0
    gif, strip = (Image.open(io.BytesIO(act("recall", name).data)) for name in ("gif", "filmstrip"))
    gif.seek(gif.n_frames - 1)
    assert gif.n_frames > 20 and np.array_equal(np.asarray(gif.convert("L"))[5:280:10, 5:280:10] < 128, wanted)
    assert np.array_equal(np.asarray(strip)[13:288:10, -283:-8:10] < 128, wanted)


def test_a_comparison_is_downloaded_whole_and_either_run_can_be_explained(tmp_path):
    first, second = (recall.run for recall in on_screen(values("recall", compare=True)))
    rows = rows_of(act("recall", "csv", compare=True))
    assert [row["n"] for row in rows] == ["50"] * (first.steps + 1) + ["2"] * (second.steps + 1)
    assert Image.open(io.BytesIO(act("recall", "gif", compare=True).data)).width == 560
    (tmp_path / "recall.py").write_bytes(act("recall", "script", compare=True).data)
    assert np.array_equal(runpy.run_path(str(tmp_path / "recall.py"))["runs"][1].states, second.states)
    assert len(show("recall", "why", compare=True, explained="second")["account"]["by_step"]) == second.steps + 1


@pytest.mark.parametrize("rule", ["gradient", "energy"])
def test_the_account_of_a_pixel_says_why_the_gradient_rule_keeps_the_higher_energy(rule):
    crowded = {"set": "random", "K": 2000, "F": "power", "n": 2, "rule": rule}
    accounts = [show("recall", "why", **crowded, pixel=pixel)["account"]["by_step"][-1] for pixel in range(12)]
    uphill = [each["text"] for each in accounts if ("is ink" in each["title"]) == ("Paper is lower" in each["text"])]
    assert bool(uphill) == (rule == "gradient") and all("heeds only the pull" in text for text in uphill)

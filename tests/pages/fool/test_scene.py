import io

import numpy as np
import pytest
from PIL import Image

import dam_core as dam
from dam_core.display.sheets import palette_levels
from dam_core.studies.fool_evidence import shipped_nudges
from pages.fool.growing import percent
from pages.kit.settings import Refusal
from tests.support.samples import SEVEN, write_strokes
from tests.support.showing import act, rows_of, show


def grown(**settings):
    return show("fool", **settings)["grown"]


def nudged(**settings):
    return show("fool", "nudged", view="nudge", **settings)


def test_it_opens_on_noise_beside_a_digit_and_shows_the_librarys_runs():
    shown = grown()
    assert shown["verdict"] == {
        "title": "n = 2 is sure of a picture that is mostly noise. n = 30 is sure once it is much like a real 3.",
        "text": "Of the other model's picture, n = 30 is 10% sure; a guess is 10%.",
        "tone": "plain",
    }
    for side, n in zip(shown["sides"], (2, 30), strict=True):
        path = dam.fool.rubbish(dam.Classifier.pretrained(n), 3, seed=5)
        assert (side["picture"]["pixels"] == palette_levels(path)).all()
        assert len(side["sureness"]["values"]) == len(path) and side["sureness"]["values"][-1] == "99.99%"
    assert show("fool")["timeline"]["steps"] == len(path) - 1


def test_the_verdict_follows_the_pictures_and_not_the_sides():
    assert grown(first_n=30, n=2)["verdict"]["title"].endswith("n = 2 is sure of a picture that is mostly noise.")
    assert "same model" in grown(first_n=30)["verdict"]["text"]
    found = set()
    for digit in range(10):
        shown = grown(digit=digit, first_n=15, n=15)
        is_unlike = float(shown["sides"][1]["likeness"]["values"][-1]) < 0.6
        assert ("not much like" in shown["verdict"]["title"]) == is_unlike
        found.add(is_unlike)
    assert found == {True, False}


def test_sureness_is_never_rounded_up_to_certainty():
    assert [percent(share) for share in (0.1, 0.9899, 0.996, 0.99999, 1.0)] == ["10%", "99%", "99.60%", *["99.99%"] * 2]


def test_new_noise_counts_on_and_wraps():
    assert [act("fool", "new-noise", seed=seed).settings["seed"] for seed in (0, 999_999)] == [1, 0]


@pytest.mark.parametrize("hint", [{}, {"source": "drawing", "strokes": write_strokes(SEVEN)}, {"index": 5, "noise": 5}])
def test_what_is_said_of_a_nudge_is_what_the_models_say_of_its_download(hint):
    shown = nudged(**hint)
    saved = np.load(io.BytesIO(act("fool", "pixels", view="nudge", **hint).data))
    rows = rows_of(act("fool", "csv", view="nudge", **hint))
    for side, row, name, (n, other) in zip(shown["sides"], rows, ("left", "right"), ((2, 30), (30, 2)), strict=True):
        ends = saved[name]
        before, after = dam.Classifier.pretrained(n).predict(ends)
        was, now = dam.Classifier.pretrained(other).predict(ends)
        assert before != after and side["reading"] == f"Was {before}, now reads {after}"
        assert side["size"] == f"Change: {np.linalg.norm(ends[1] - ends[0]) / 2:.2f}"
        assert ("fooled too" in side["other"]) == (was != now) and side["other"].endswith(f"{now}.")
        assert (side["picture"]["pixels"] == palette_levels(ends[1])).all()
        assert (row["answer after"], row["other answer after"]) == (str(after), str(now))


def test_a_target_is_reached_or_found_to_be_the_answer_already():
    assert [side["reading"] for side in nudged(target=8)["sides"]] == ["Was 2, now reads 8"] * 2
    assert nudged(target=2)["verdict"]["title"] == "n = 2 reads this hint as 2 already."


def test_an_empty_pad_has_nothing_to_nudge_or_save():
    shown = nudged(source="drawing")
    assert shown["sides"] is None and shown["verdict"]["title"] == "The pad is empty."
    with pytest.raises(Refusal, match="nothing to save"):
        act("fool", "filmstrip", view="nudge", source="drawing")


def test_the_pen_does_not_wait_for_a_search(monkeypatch):
    monkeypatch.setattr(dam.Classifier, "pretrained", None)
    assert show("fool", view="nudge", index=9)["cue"]["picture"]["count"] == 1


def test_the_table_and_its_file_hold_the_shipped_shares():
    measured, rows = shipped_nudges(), show("fool", "table")["cells"]["rows"]
    cell = rows[2][7]
    assert cell["text"] == f"{100 * measured.misread[1, 6].mean():.0f}"
    assert cell["click"]["sets"] == {"first_n": 3, "n": 30}
    assert rows[7][8]["text"] == f"{np.median(measured.sizes[6]):.2f}"
    assert [rows[1][7]["tone"], rows[7][1]["tone"]] == ["lit", "lit"]
    assert [float(row["share misread"]) for row in rows_of(act("fool", "pairs"))] == [*measured.misread.mean(2).flat]


def test_n_30_resists_others_nudges_best_and_its_own_hardly_better():
    measured = shipped_nudges()
    assert max(measured.share_misread(n, 30) for n in dam.LADDER[:-1]) < 0.1 < measured.share_misread(3, 2)
    assert 1 < measured.median_size(30) / measured.median_size(2) < 1.2


def test_the_growth_downloads_hold_both_runs():
    rows = rows_of(act("fool", "csv", digit=5, n=20))
    assert {(row["n"], row["digit"]) for row in rows} == {("2", "5"), ("20", "5")}
    assert f"{float(rows[-1]['likeness']):.2f}" == grown(digit=5, n=20)["sides"][1]["likeness"]["values"][-1]
    assert Image.open(io.BytesIO(act("fool", "gif").data)).n_frames > 20

import io

import numpy as np
import pytest
from PIL import Image

import dam_core as dam
from dam_core.studies.guessing import NOISE, Guess, beats, looks_at, networks_guess
from pages.kit.server import materials
from pages.kit.settings import Refusal
from pages.photos import keeping
from pages.photos.recalling import HIDDEN_COLOUR
from pages.photos.scene import SCENE
from tests.support.rig import ROOT, VISITOR
from tests.support.samples import write_strokes
from tests.support.showing import act, applied, said, show, values

from .photos import photo

PICTURES, NAMES = dam.load_pictures()
FAMILY = [(f"{NAMES[index]}.png", photo(PICTURES[index])) for index in (1, 2, 3, 5)]


def reply(panel="main", **settings):
    return SCENE.panels[panel](values("photos", **settings))


def colours(pictures):
    return pictures.pixels.reshape(-1, 64, 64, 3).astype(int)


def test_it_opens_on_a_spoiled_picture_that_comes_back_as_the_wall_competes():
    shown = reply().recalled
    assert said("photos") == "It remembers “fox”. Only 40% of the picture was left to go by."
    assert np.mean((colours(shown.hint.picture)[0] != PICTURES[0]).any(axis=2)) == pytest.approx(0.6, abs=0.01)
    assert np.abs(colours(shown.states)[-1] - PICTURES[0]).max() <= 2
    lit = (shown.lights.levels > 25).sum(axis=1)
    assert lit[0] > 5 and lit[-1] == 1


def test_the_sharpness_leads_from_the_average_through_a_family_to_one_picture():
    assert "an average of all 120" in said("photos", beta=1) and "look-alikes" in said("photos", beta=15)
    ends = colours(reply("strip").ends)
    assert np.abs(ends[0] - PICTURES.mean(axis=0)).mean() < 3
    assert np.abs(ends[4] - colours(reply(beta=16).recalled.states)[-1]).max() <= 1


def test_a_scribble_hides_the_pixels_under_it_in_the_pens_own_colour():
    hint = colours(reply(noise=0, scribble=write_strokes([[(0, 40), (255, 40)]], "s")).recalled.hint.picture)[0]
    assert (hint[7:13] == HIDDEN_COLOUR).all() and (hint[16:] == PICTURES[0, 16:]).all()
    assert (
        "--scribble: #{:02x}{:02x}{:02x}".format(*HIDDEN_COLOUR) in (ROOT / "assets/live/styles/theme.css").read_text()
    )


def test_a_picture_with_nothing_left_is_not_called_remembered():
    everywhere = write_strokes([[(0, y), (255, y)] for y in range(0, 256, 15)], "s")
    assert all(
        said("photos", **spoiled).startswith("Nothing is left")
        for spoiled in ({"noise": 100}, {"scribble": everywhere})
    )


def test_a_family_is_stored_recalled_averaged_and_shown_a_second_photo():
    own = applied(act("photos", "add", *FAMILY))
    assert said("photos", **own | {"index": 2, "cover": "eyes"}).startswith(f"It remembers “{NAMES[2]}”")
    assert "an average of all 4" in said("photos", **own | {"beta": 1})
    second = applied(act("photos", "second", ("new.jpg", photo(PICTURES[3], (500, 500), "JPEG")), **own), **own)
    assert said("photos", **second).startswith(f"It is reminded of “{NAMES[3]}”")


def test_a_bad_file_is_named_and_the_rest_are_kept(monkeypatch):
    change = act("photos", "add", FAMILY[0], ("notes.txt", b"hello"), ("image.jpg", FAMILY[1][1]))
    assert [str(each)[:19] for each in change.skipped] == ["notes.txt: this is "]
    assert dam.PictureSet.load(change.keep["photos"]).names == (NAMES[1], "photo 2")
    assert not act("photos", "add", ("cut.png", FAMILY[0][1][:200])).keep
    monkeypatch.setattr(keeping, "MOST_PICTURES", 3)
    assert "would pass the limit of 3" in str(act("photos", "add", *FAMILY).skipped[0])


def test_the_saved_memories_load_again_and_one_can_be_removed():
    own = applied(act("photos", "add", *FAMILY))
    again = applied(act("photos", "add", ("pictures.npz", act("photos", "memories", **own).data)))
    assert show("photos", "wall", **again)["album"]["names"] == show("photos", "wall", **own)["album"]["names"]
    fewer = applied(act("photos", "remove", **own | {"index": 1}), **own)
    assert list(show("photos", "wall", **fewer)["album"]["names"]) == [NAMES[index] for index in (2, 3, 5)]


def test_the_gif_ends_on_what_is_remembered():
    gif = Image.open(io.BytesIO(act("photos", "gif", index=3).data))
    gif.seek(gif.n_frames - 1)
    assert gif.n_frames > 3 and np.abs(np.array(gif.convert("RGB"))[::5, -320::5].astype(int) - PICTURES[2]).mean() < 8


def test_forgetting_leaves_the_server_nothing_of_this_visitors_and_all_of_anothers():
    own, theirs = applied(act("photos", "add", *FAMILY)), materials.keep("b" * 32, b"theirs")
    said("photos", **own)
    assert own["photos"] in [digest for digest, *_ in materials._opened]
    materials.forget(VISITOR)
    assert own["photos"] not in [digest for digest, *_ in materials._opened]
    with pytest.raises(Refusal):
        said("photos", **own)
    assert materials.raw("b" * 32, theirs) == b"theirs"


def test_a_game_has_five_rounds_of_one_tap_and_a_score():
    settings = {"view": "game"}
    assert not act("photos", "guess", picked=1, **settings).settings
    for number in range(1, 6):
        settings = applied(act("photos", "onward", **settings), **settings)
        assert settings["round"] == number and not act("photos", "onward", **settings).settings
        looks = colours(reply(**settings).game.picture)
        truth = next(index for index, picture in enumerate(PICTURES) if (picture == looks[-1]).all())
        settings = applied(act("photos", "guess", picked=truth + 1, step=1, **settings), **settings)
        assert not act("photos", "guess", picked=1, **settings).settings
        assert f"You said “{NAMES[truth]}” at 98% noise" in said("photos", **settings)
    assert said("photos", **settings).startswith("You win the game, 5 to 0")
    assert act("photos", "onward", **settings).settings.items() >= {"round": 1, "guesses": ""}.items()


def test_the_network_is_quick_and_can_be_wrong():
    memory = dam.PictureMemory(PICTURES)
    guesses = [networks_guess(memory, looks_at(PICTURES[index], index)[:20]) for index in range(0, 120, 3)]
    right = [guess for guess, index in zip(guesses, range(0, 120, 3), strict=True) if guess.picture == index]
    assert 20 < len(right) < 38 and np.median([guess.noise for guess in right]) > 75 and NOISE[0] == 100


@pytest.mark.parametrize(
    ("mine", "theirs", "wins"),
    [((7, 3), (7, 4), True), ((7, 4), (7, 4), False), ((7, 9), (1, 2), True), ((1, 2), (2, 9), False)],
)
def test_the_earlier_right_answer_wins(mine, theirs, wins):
    assert beats(Guess(*mine), Guess(*theirs), 7) == wins

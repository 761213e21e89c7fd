import re

import pytest
from playwright.sync_api import expect

from tests.support.rig import Server, draw, settle
from tests.support.samples import SEVEN, THREE
from tests.support.using import click, hold, painted, part, pixels, press, says, slide


def test_it_opens_on_a_run_that_plays_by_itself(visit):
    page = visit(reduced_motion="no-preference")
    expect(part(page, "play")).to_have_text("Pause")
    early = pixels(page)
    expect(part(page, "play")).to_have_text("Play")
    assert pixels(page) != early
    says(page, "It ends on stored picture")


def test_the_first_screen_needs_no_scrolling(visit):
    page = visit()
    for name in ("pad", "F", "n", "state", "activations", "energy", "play", "verdict"):
        expect(part(page, name)).to_be_in_viewport(ratio=1)


def test_results_follow_a_stroke_before_it_ends(visit):
    page = visit()
    click(page, "clear")
    says(page, "The pad is empty")
    draw(page, SEVEN, lift=False)
    says(page, "(a 7)")
    page.mouse.up()
    expect(part(page, "framed-cue")).to_be_visible()
    click(page, "undo")
    says(page, "The pad is empty")


def test_results_follow_a_slider_before_it_is_let_go(visit):
    page = visit()
    before = painted(page)
    box = hold(page, part(page, "n"), 0.25)
    page.mouse.move(box["x"] + 9, box["y"] + 5, steps=20)
    says(page, "blob")
    assert painted(page) > before + 2


def test_the_tools_erase_and_hide_and_undo_brings_back_a_cleared_drawing(visit):
    page = visit()
    draw(page, THREE)
    settle(page)
    whole = pixels(page, "framed-cue")
    for tool in ("erase", "hide"):
        click(page, tool)
        draw(page, [[(60, 200), (200, 200)]])
        settle(page)
        assert pixels(page, "framed-cue") != whole
        click(page, "undo")
    click(page, "clear")
    click(page, "undo")
    assert pixels(page, "framed-cue") == whole


def test_every_part_shows_the_same_step(visit):
    page = visit("/?v=1&tab=rule")

    def shown():
        cursor = part(page, "energy").locator("circle").get_attribute("cx")
        return pixels(page), pixels(page, "field"), part(page, "activations").inner_text(), cursor

    end = shown()
    click(page, "reset")
    says(page, "flip 0 of", "counter")
    start = shown()
    assert all(a != b for a, b in zip(start, end, strict=True))
    click(page, "step")
    says(page, "flip 1 of", "counter")
    click(page, "back")
    assert shown() == start
    click(page, "sweep")
    assert int(part(page, "counter").inner_text().split()[1]) > 50
    slide(page, "scrub", part(page, "scrub").get_attribute("max"))
    assert shown() == end


def test_a_click_on_a_pixel_explains_it(visit):
    page = visit()
    part(page, "state").click(position={"x": 1, "y": 1})
    says(page, "Row 1, column 1 is paper", "why")
    says(page, "Energy level with ink here", "why")


def test_compare_shows_two_ends_and_the_strip_picks_n(visit):
    page = visit()
    click(page, "compare")
    says(page, "blob", "second-verdict")
    assert pixels(page, "first-state") != pixels(page, "second-state")
    press(page, "n = 2")
    assert pixels(page, "first-state") == pixels(page, "second-state")


def test_an_example_is_one_click(visit):
    page = visit("/?v=1&n=7&rule=gradient")
    for label, words in (("A clean recall", "Recalled exactly"), ("A two-state cycle", "cycles between 2")):
        press(page, label)
        says(page, words)


@pytest.mark.parametrize("own", [False, True])
def test_the_page_carries_on_when_the_server_comes_back(visit, own):
    with Server() as server:
        page = visit(server.url, refused=True)
        if own:
            press(page, "Memories")
            draw(page, SEVEN)
            part(page, "name").fill("a 7")
            click(page, "store")
        draw(page, THREE)
        server.stop()
        part(page, "clear").click()
        draw(page, SEVEN)
        says(page, "not answering", "connection")
        server.start()
        says(page, "(a 7)")
        expect(page.get_by_test_id("connection")).to_be_empty()
        expect(page.get_by_role("dialog")).to_have_count(0)
        slide(page, "noise", 5)
        expect(page).to_have_url(re.compile("noise=5.*strokes="))

import re

import pytest
from playwright.sync_api import expect

from tests.support.rig import Server, draw, settle
from tests.support.samples import SEVEN, THREE
from tests.support.using import click, example, from_more, hold, painted, part, pixels, press, says, setting, slide


def test_it_opens_on_a_run_that_plays_by_itself(visit):
    page = visit(reduced_motion="no-preference")
    expect(part(page, "play")).to_have_text("Pause")
    early = pixels(page)
    expect(part(page, "play")).to_have_text("Play")
    assert pixels(page) != early
    says(page, "It ends on stored picture")


def test_the_first_screen_needs_no_scrolling(visit):
    page = visit()
    for name in ("pad", "choose-F", "n", "strip", "state", "loop", "wall", "activations", "energy", "play", "verdict"):
        expect(part(page, name)).to_be_in_viewport(ratio=1)


def test_results_follow_a_stroke_before_it_ends(visit):
    page = visit()
    click(page, "clear")
    says(page, "The pad is empty")
    draw(page, SEVEN, lift=False)
    says(page, "(a 7)")
    page.mouse.up()
    press(page, "More damage")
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
    page = visit("/?v=2&tab=cue")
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
    page = visit("/?v=1&tab=rule", viewport={"width": 1920, "height": 1080})

    def shown():
        cursor = part(page, "energy").locator("circle").get_attribute("cx")
        numbers = (part(page, name).inner_text() for name in ("activations", "loop"))
        return pixels(page), pixels(page, "field"), pixels(page, "wall"), *numbers, cursor

    end = shown()
    from_more(page, "reset")
    says(page, "flip 0 of", "counter")
    start = shown()
    assert all(a != b for a, b in zip(start, end, strict=True))
    click(page, "step")
    says(page, "flip 1 of", "counter")
    click(page, "back")
    assert shown() == start
    from_more(page, "sweep")
    assert int(part(page, "counter").inner_text().split()[1]) > 50
    slide(page, "scrub", part(page, "scrub").get_attribute("max"))
    assert shown() == end


def test_a_click_on_a_pixel_explains_it(visit):
    page = visit()
    part(page, "state").click(position={"x": 6, "y": 6})
    says(page, "Row 1, column 1 is paper", "why")
    says(page, "Energy level with ink here", "why")


def test_the_strip_shows_each_end_and_picks_its_n(visit):
    page = visit()
    for n in (2, 30):
        preview = part(page, "strip").get_by_role("button", name=f"= {n}").first
        preview.click()
        settle(page)
        assert setting(page, "n") == str(n)
        assert preview.locator("canvas").evaluate("canvas => canvas.toDataURL()") == pixels(page)


def test_pointing_at_a_memory_compares_it_and_a_click_makes_it_the_hint(visit):
    page = visit("/?v=2&noise=0")
    wall, alone = part(page, "wall"), pixels(page)
    wall.hover(position={"x": 3, "y": 3})
    expect(page.locator(".caption:visible")).to_contain_text("#1 (a 0)")
    assert pixels(page) != alone
    page.mouse.move(0, 0)
    assert pixels(page) == alone
    wall.click(position={"x": 3, "y": 3})
    says(page, "matches memory #1 (a 0)")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        wall.press(key)
    says(page, "matches memory #11 (a 0)")


def test_dragging_along_the_energy_moves_through_the_run(visit):
    page = visit()
    steps = int(part(page, "scrub").get_attribute("max"))
    box = hold(page, part(page, "scrub"), 0.9)
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 5, steps=4)
    assert int(part(page, "counter").inner_text().split()[1]) == pytest.approx(steps / 2, abs=2)
    dot = part(page, "energy").locator("circle").bounding_box()
    assert dot["x"] + dot["width"] / 2 == pytest.approx(box["x"] + box["width"] / 2, abs=4)


def test_a_drag_asks_once_about_each_place_and_shows_the_right_run_on_its_way_back(visit):
    page = visit()
    asked = []
    page.on("request", lambda request: request.url.endswith("/main") and asked.append(request.post_data_json["n"]))
    box = hold(page, part(page, "n"), 0.95)
    seen = []
    for across, words in [(0.05, "blob"), (0.75, "(a 2)")] * 2:
        page.mouse.move(box["x"] + across * box["width"], box["y"] + box["height"] / 2)
        says(page, words)
        seen.append(pixels(page))
    page.mouse.up()
    settle(page)
    assert seen[:2] == seen[2:] and seen[0] != seen[1] and pixels(page) == seen[1]
    assert len(asked) == len(set(asked)) >= 2


def test_compare_shows_two_ends(visit):
    page = visit()
    click(page, "compare")
    says(page, "blob", "second-verdict")
    assert pixels(page, "first-state") != pixels(page, "second-state")
    slide(page, "first-n", 2)
    assert pixels(page, "first-state") == pixels(page, "second-state")


def test_an_example_replaces_the_settings(visit):
    page = visit("/?v=1&n=7&rule=gradient")
    for label, words in (("A clean recall", "Recalled exactly"), ("A two-state cycle", "cycles between 2")):
        example(page, label)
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

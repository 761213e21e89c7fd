"""The lecture, the projector, phones, keyboards and screen readers."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pages.lecture.scene import FILES
from pages.registry import PAGES
from tests.support.rig import settle
from tests.support.samples import SEVEN
from tests.support.using import click, link, painted, part, says, slide, upload

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ADDRESSES = ["/", *(f"/{name}" for name in list(PAGES)[1:])]
PANES = [
    "/?v=1&compare=true&tab=memories",
    "/?v=1&tab=cue",
    "/?v=1&tab=why",
    "/features?v=1&tab=evidence",
    "/features?v=1&tab=mistakes",
    "/features?v=1&mode=stored",
    "/by-hand?v=1&tab=matrix",
    "/capacity?v=1&view=signal",
    "/landscape?v=1&view=digits",
    "/landscape?v=1&view=graded",
]
OVERFLOWING = """[...document.querySelectorAll('.live :is(.card, button, input, canvas, p)')]
  .filter((node) => !node.closest('.table') && node.getBoundingClientRect().right > innerWidth + 1).length"""


def serious(page):
    found = Axe().run(page, context=".live").response["violations"]
    grave = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], node["html"][:200]) for each in grave for node in each["nodes"][:3]]


@pytest.mark.parametrize("address", ADDRESSES + PANES)
def test_a_page_fits_a_phone_and_passes_axe_in_the_dark(visit, address):
    page = visit(address, color_scheme="dark", **PHONE)
    expect(page.get_by_test_id("live")).to_have_attribute("data-theme", "dark")
    assert page.evaluate(OVERFLOWING) == 0
    assert not serious(page)


@pytest.mark.parametrize("address", ADDRESSES)
def test_a_page_passes_axe_in_the_light_and_its_sliders_work_at_both_ends(visit, address):
    page = visit(address)
    assert not serious(page)
    for key in ("End", "Home"):
        for index in range(12):
            slider = page.get_by_role("slider").nth(index)
            if slider.is_visible():
                slider.press(key)
                settle(page)
        expect(part(page, "turn" if address == "/lecture" else "verdict")).not_to_be_empty()
    expect(page.get_by_test_id("notice")).to_be_empty()


def test_a_finger_draws_without_scrolling_the_page(visit):
    page = visit(**PHONE)
    box, touch = part(page, "pad").bounding_box(), page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(SEVEN[0]):
        point = {"x": box["x"] + x / 255 * box["width"], "y": box["y"] + y / 255 * box["height"]}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if index else "touchStart", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    says(page, "(a 7)")
    assert part(page, "pad").bounding_box() == box


def test_the_keyboard_draws_steps_and_resets_and_the_verdict_is_announced(visit):
    page = visit()
    for key, counter in (("r", "flip 0 of"), (".", "flip 1 of"), ("ArrowRight", "flip 2 of"), (",", "flip 1 of")):
        page.keyboard.press(key)
        says(page, counter, "counter")
    for key in ["ArrowUp"] * 6 + ["Space"] + ["ArrowDown"] * 12 + ["Space"]:
        part(page, "pad").press(key)
    expect(page.get_by_role("status").filter(has_text="(a 1)")).to_have_count(1)


def test_a_symbol_explains_itself(visit):
    page = visit()
    page.locator("[data-term]:visible").first.focus()
    expect(page.get_by_role("tooltip")).to_be_visible()


def test_a_card_asks_then_reveals_stays_playable_and_has_an_address(visit):
    page = visit("/lecture")
    says(page, "Predict", "turn")
    expect(part(page, "verdict")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    says(page, "Recalled exactly")
    slide(page, "n", 2)
    says(page, "blob")
    says(visit(link(page)), "blob")
    page.keyboard.press("PageDown")
    says(page, "Half is enough", "words")
    page.keyboard.press("PageUp")
    says(page, "Remembering from a hint", "words")
    expect(part(page, "n")).to_have_value("2")
    click(page, "restore")
    expect(part(page, "n")).to_have_value("50")
    expect(part(page, "restore")).to_have_count(0)


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("tour", FILES)
def test_a_clicker_takes_a_projector_through_a_whole_tour(visit, tour, size):
    page = visit(f"/lecture?v=1&tour={tour}", viewport=dict(zip(("width", "height"), size, strict=True)))
    click(page, "present")
    expect(part(page, "load")).to_have_count(0)
    presses = 0
    while part(page, "next").is_enabled():
        before, presses = painted(page), presses + 1
        page.keyboard.press("PageDown")
        expect(page.get_by_test_id("live")).not_to_have_attribute("data-painted", str(before))
        settle(page)
        assert page.evaluate(OVERFLOWING) == 0
    assert presses > 10


def test_a_lecturers_tour_loads_and_a_fault_names_its_line(visit):
    page = visit("/lecture", refused=True)
    upload(page, "load", ("mine.txt", b"# Mine\n## First\nSome <i>words</i>.\nlink: /xor?v=1&n=2"))
    says(page, "Some <i>words</i>.", "words")
    says(page, "0 of the 4")
    upload(page, "load", ("bad.txt", b"# Mine\n## First\nlink: /nowhere"))
    says(page, "bad.txt: line 3", "notice")
    says(page, "First", "words")

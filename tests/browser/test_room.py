"""Phones, keyboards and screen readers."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from pages.registry import PAGES
from tests.support.rig import settle
from tests.support.samples import SEVEN
from tests.support.using import part, says

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ADDRESSES = ["/", *(f"/{name}" for name in list(PAGES)[1:])]
PANES = [
    "/?v=1&compare=true&tab=memories",
    "/?v=1&tab=cue",
    "/?v=1&tab=why",
    "/?v=2&tab=nearest",
    "/?v=2&tab=classical",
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

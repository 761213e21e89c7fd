import re

from playwright.sync_api import expect

from tests.support.using import click, part, press, slide


def test_the_duality_gap_falls_with_epsilon(visit):
    page, gaps = visit("/duality"), []
    for stop in (30, 5):
        slide(page, "epsilon", stop)
        gaps.append(float(re.search(r"([\d.e-]+)%", part(page, "verdict").inner_text())[1]))
    assert gaps[1] < gaps[0] / 10
    press(page, "The gap")
    expect(part(page, "gap").locator("circle")).to_be_visible()


def test_the_derivation_comes_a_line_a_click_and_follows_epsilon(visit):
    page = visit("/duality")
    press(page, "Why they agree")
    formulas = part(page, "derivation").locator(".equation").locator("visible=true")
    expect(formulas).to_have_count(1)
    click(page, "next-line")
    expect(formulas).to_have_count(2)
    before = formulas.last.text_content()
    slide(page, "epsilon", 5)
    expect(formulas.last).not_to_have_text(before)

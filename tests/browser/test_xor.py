from playwright.sync_api import expect

from tests.support.rig import settle
from tests.support.using import click, hold, part, press, says, setting, slide


def test_xor_follows_n_and_a_dragged_memory(visit):
    page = visit("/xor")
    says(page, "computes XOR")
    slide(page, "n", 4)
    says(page, "0 of the 4")
    says(page, "−84", "equation")
    press(page, "As a network")
    settle(page)
    network = part(page, "network").element_handle()
    before = network.inner_html()
    box = hold(page, part(page, "plane").locator("[data-arrows]").first)
    page.mouse.move(box["x"] + 50, box["y"] - 30, steps=5)
    page.wait_for_function("([node, before]) => node.innerHTML !== before", arg=[network, before])
    page.mouse.up()
    click(page, "home")
    assert setting(page, "places") is None


def test_a_phone_shows_the_slider_the_plane_and_the_verdict_together(visit):
    page = visit("/xor", viewport={"width": 390, "height": 664})
    says(page, "computes XOR")
    for name in ("n", "plane", "verdict"):
        expect(part(page, name)).to_be_in_viewport(ratio=1)

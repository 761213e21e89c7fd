"""Bringing material, taking results away, and losing nothing."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

import dam_core as dam
from tests.support.rig import draw, settle
from tests.support.samples import FORMS, SEVEN, THREE, ZERO
from tests.support.using import click, downloaded, go_to, link, part, pixels, press, says, slide, upload


def test_a_link_reopens_the_drawing_the_settings_and_the_step_elsewhere(visit):
    page = visit()
    draw(page, THREE)
    slide(page, "noise", 12)
    slide(page, "n", 70)
    slide(page, "scrub", 30)
    other = visit(link(page))
    says(other, "flip 30 of", "counter")
    assert all(pixels(other, name) == pixels(page, name) for name in ("pad", "state"))
    expect(page).to_have_url(link(page))


def test_a_damaged_link_names_the_setting_that_was_not_used(visit):
    page = visit("/?v=1&n=999&noise=5")
    says(page, "The link's n was not used", "notice")
    expect(part(page, "noise")).to_have_value("5")


def test_a_drawing_survives_a_reload_and_back_and_follows_the_visitor(visit):
    page = visit()
    slide(page, "n", 70)
    draw(page, SEVEN)
    drawing = pixels(page, "pad")
    page.reload()
    says(page, "(a 7)")
    go_to(page, "Features")
    says(page, "it reads the hint as 7")
    go_to(page, "Duality")
    assert pixels(page, "pad") == drawing
    page.go_back()
    says(page, "it reads the hint as 7")
    page.go_back()
    says(page, "(a 7)")
    expect(part(page, "n")).to_have_value("70")
    assert pixels(page, "pad") == drawing


@pytest.mark.parametrize(
    ("address", "answer"), [("/", "(a 3)"), ("/features", "reads the hint as 3"), ("/duality", "put 3")]
)
def test_a_photo_becomes_the_hint_and_a_bad_file_changes_nothing(visit, address, answer):
    page = visit(address, refused=True)
    press(page, "More damage")
    upload(page, "picture", ("paper.jpg", FORMS["a band of shadow"]()))
    says(page, answer)
    read = pixels(page, "framed-cue")
    upload(page, "picture", ("cut.png", FORMS["png"]()[:200]))
    says(page, "cut.png", "notice")
    assert pixels(page, "framed-cue") == read
    click(page, "negative")
    assert pixels(page, "framed-cue") != read


def test_own_symbols_are_stored_recalled_kept_and_private(visit):
    page = visit("/?v=1&tab=memories")
    for name, strokes in (("<b>hook</b>", SEVEN), ("=ring", ZERO), ("wave", THREE)):
        draw(page, strokes)
        part(page, "name").fill(name)
        click(page, "store")
    draw(page, SEVEN)
    page.reload()
    says(page, "(<b>hook</b>)")
    assert dam.MemorySet.load(downloaded(page, "memories")).names == ("<b>hook</b>", "=ring", "wave")
    stranger = visit(link(page))
    says(stranger, "A link cannot carry", "notice")
    says(stranger, "no memories of your own")
    upload(stranger, "add", ("memories.npz", downloaded(page, "memories")))
    expect(part(stranger, "gallery").get_by_role("button")).to_have_count(3)
    press(page, "wave")
    click(page, "remove")
    expect(part(page, "gallery").get_by_role("button")).to_have_count(2)
    part(page, "notice").get_by_role("button", name="Undo").click()
    expect(part(page, "gallery").get_by_role("button")).to_have_count(3)


def test_duplicates_among_uploads_are_pointed_out(visit):
    page = visit("/?v=1&tab=memories&size=64")
    upload(page, "add", ("one.png", FORMS["png"]()), ("two.bmp", FORMS["bmp"]()))
    says(page, "are identical", "twins")


def test_a_run_downloads_as_pictures_and_numbers(visit):
    page = visit()
    assert Image.open(io.BytesIO(downloaded(page, "gif"))).n_frames > 10
    assert Image.open(io.BytesIO(downloaded(page, "filmstrip"))).width > 1000
    steps = int(part(page, "scrub").get_attribute("max"))
    assert len(downloaded(page, "csv").splitlines()) == steps + 2


@pytest.mark.parametrize("address", ["/", "/capacity?v=2&view=half"])
def test_a_chart_downloads_as_png_and_svg(visit, address):
    page, files = visit(address), []
    settle(page)
    for kind in ("PNG", "SVG"):
        with page.expect_download() as waiting:
            page.get_by_role("button", name=f"Save as {kind}").first.click()
        files.append(waiting.value.path().read_bytes())
    assert len(Image.open(io.BytesIO(files[0])).getcolors(1 << 24)) > 20
    assert ElementTree.fromstring(files[1]).tag.endswith("svg") and b"var(--" not in files[1]


def test_a_reload_that_began_just_before_the_address_was_written_loses_nothing(visit):
    page = visit("/xor?v=3&n=2")
    page.get_by_test_id("n").press("ArrowRight")
    page.get_by_test_id("n").press("ArrowRight")
    page.wait_for_url("**n=4")
    earlier = page.url
    page.get_by_test_id("n").press("ArrowRight")
    page.wait_for_url("**n=5")
    page.evaluate("address => history.replaceState(history.state, '', address)", earlier)
    page.reload()
    expect(page.get_by_test_id("n")).to_have_value("5", timeout=30_000)
    page.goto(earlier)
    expect(page.get_by_test_id("n")).to_have_value("4", timeout=30_000)

from playwright.sync_api import expect

from tests.support.rig import settle
from tests.support.using import SMALL_PHONE, click, delay_replies, hold, link, part, pixels, press, says, setting, slide

SIDE_BY_SIDE = "/features?v=3&mode=trained"


def first_tile(page, gallery):
    return part(page, gallery).locator("canvas").first.evaluate("canvas => canvas.toDataURL()")


def test_the_walls_and_the_gallery_follow_n_and_memories_switch_off(visit):
    page = visit(SIDE_BY_SIDE)
    says(page, "At n = 30 one memory leads")
    assert first_tile(page, "voters") != first_tile(page, "voters2")
    press(page, "All the memories")
    strokes = first_tile(page, "gallery")
    slide(page, "n", 6)
    assert first_tile(page, "voters") == first_tile(page, "voters2")
    digits = first_tile(page, "gallery")
    part(page, "inspected").select_option(label="Right model")
    settle(page)
    assert strokes != digits == first_tile(page, "gallery")
    part(page, "gallery").get_by_role("button").nth(4).click()
    says(page, "Memory #5 votes for", "close-up")
    slide(page, "off", 3)
    says(page, "The top 3 memories", "reading")


def test_a_click_on_a_voter_shows_it_close_up_in_view(visit):
    page = visit(SIDE_BY_SIDE)
    part(page, "voters2").get_by_role("button").first.click()
    says(page, "votes for 2.", "close-up")
    expect(part(page, "close-up")).to_be_in_viewport()


def test_a_step_of_n_repaints_only_the_left_wall(visit):
    page = visit(SIDE_BY_SIDE)
    page.evaluate(
        """() => {
          const put = CanvasRenderingContext2D.prototype.putImageData;
          window.repainted = new Set();
          CanvasRenderingContext2D.prototype.putImageData = function (...image) {
            repainted.add(this.canvas.closest(".gallery, .previews")?.dataset.testid ?? "");
            put.apply(this, image);
          };
        }"""
    )
    slide(page, "n", 3)
    assert set(page.evaluate("[...repainted]")) - {""} == {"voters"}


def test_a_phone_shows_n_the_memories_and_the_verdict_together(visit):
    page = visit(SIDE_BY_SIDE, **SMALL_PHONE)
    for name in ("pad", "n", "voters", "voters2", "verdict"):
        expect(part(page, name)).to_be_in_viewport(ratio=0.99)


def test_a_mistake_in_the_confusion_matrix_becomes_the_cue(visit):
    page = visit("/features?v=1&tab=mistakes")
    cell = part(page, "confusion").get_by_role("button").first
    read = cell.evaluate("button => button.parentNode.cellIndex - 1")
    cell.click()
    settle(page)
    part(page, "mistakes").get_by_role("button").first.click()
    says(page, f"Reads {read}.", "reading")
    says(page, "MNIST labels it")


def test_a_stored_label_fills_in_step_by_step(visit):
    page = visit("/features?v=1&mode=stored")
    says(page, "fills in the label")
    click(page, "more-playback")
    click(page, "reset")
    page.keyboard.press("Escape")
    assert part(page, "neurons").inner_text().count("?") == 10
    click(page, "step")
    assert part(page, "neurons").inner_text().count("?") == 9


def test_the_stored_digits_are_chosen_from_the_toolbar(visit):
    page = visit("/features?v=2&tab=mistakes")
    press(page, "No training")
    says(page, "fills in the label")
    expect(part(page, "confusion")).to_have_count(0)


def test_a_page_a_cell_and_a_switch_lapse_with_what_they_point_into(visit):
    page = visit(f"{SIDE_BY_SIDE}&tab=memories&sheet=4&off=3&cell=49")
    part(page, "sort").select_option(label="By strongest class")
    assert [setting(page, name) for name in ("sheet", "off", "cell")] == [None, "3", "49"]
    click(page, "another")
    assert [setting(page, name) for name in ("off", "cell")] == [None, None]
    click(page, "undo")
    assert setting(page, "off") == "3"
    slide(page, "n", 3)
    assert setting(page, "off") is None


def wall(page):
    page.evaluate("new Promise(requestAnimationFrame)")
    return pixels(page, "wall")


def test_the_tiles_morph_with_no_reply_and_the_decision_follows(visit):
    page = visit("/features")
    strokes, pulling = wall(page), part(page, "pulling").inner_text()
    delay_replies(page, 1500)
    part(page, "n").fill("30")
    assert wall(page) != strokes and part(page, "pulling").inner_text() != pulling
    assert "sharpness 2 " in part(page, "verdict").inner_text()
    says(page, "At sharpness 30 it reads the hint as 2")


def test_play_runs_through_n_and_a_hand_on_the_slider_stops_it(visit):
    page = visit("/features?v=3&sharpness=27")
    part(page, "play").click()
    says(page, "At sharpness 30")
    says(page, "Play", "play")
    part(page, "play").click()
    says(page, "Pause", "play")
    slide(page, "n", 20)
    page.wait_for_timeout(600)
    assert part(page, "n").input_value() == "20"


def test_a_tile_is_followed_painted_on_and_switched_off_and_undo_takes_each_back(visit):
    page = visit("/features?v=3&sharpness=30")
    box = part(page, "wall").bounding_box()
    part(page, "wall").click(position={"x": 3.5 * box["width"] / 20, "y": 1.5 * box["height"] / 10})
    says(page, "memory 24 through its life", "followed")
    part(page, "wall").press("ArrowDown")
    says(page, "memory 44", "followed")
    click(page, "paint")
    untouched = wall(page)
    easel = hold(page, part(page, "easel"), 0.1, 0.1)
    page.mouse.move(easel["x"] + 0.9 * easel["width"], easel["y"] + 0.9 * easel["height"], steps=5)
    page.mouse.up()
    says(page, "before you changed 1 memory", "score")
    painted = wall(page)
    click(page, "switch")
    says(page, "It is switched off", "close-up")
    assert len({untouched, painted, wall(page)}) == 3
    assert wall(visit(link(page))) == wall(page)
    for earlier in (painted, untouched):
        click(page, "undo-edit")
        assert wall(page) == earlier
    says(page, "as it was trained", "score")


def test_the_answer_is_built_up_from_the_top_memory(visit):
    page = visit("/features")
    whole = pixels(page, "written-back")
    slide(page, "top", 0)
    says(page, "The top memory's picture")
    says(page, "About 1 memory takes part", "sharing")
    assert pixels(page, "written-back") != whole

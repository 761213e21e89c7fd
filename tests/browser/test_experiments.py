import re
import time

import psutil
from playwright.sync_api import expect

import dam_core as dam
from tests.support.rig import settle
from tests.support.using import click, downloaded, hold, link, part, pixels, press, says, slide, upload


def first_tile(page, gallery):
    return part(page, gallery).locator("canvas").first.evaluate("canvas => canvas.toDataURL()")


def test_features_swaps_the_gallery_and_switches_memories_off(visit):
    page = visit("/features")
    says(page, "At n = 30 one memory leads")
    assert first_tile(page, "glimpse") != first_tile(page, "glimpse2")
    slide(page, "n", 6)
    assert first_tile(page, "glimpse") == first_tile(page, "glimpse2") == first_tile(page, "gallery")
    part(page, "gallery").get_by_role("button").nth(4).click()
    says(page, "Memory #5 votes for", "close-up")
    slide(page, "off", 3)
    says(page, "The top 3 memories", "reading")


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
    click(page, "reset")
    assert part(page, "neurons").inner_text().count("?") == 10
    click(page, "step")
    assert part(page, "neurons").inner_text().count("?") == 9


def test_training_pauses_resumes_scrubs_and_opens_in_features(visit):
    page = visit("/train?v=1&epochs=12")
    noise = first_tile(page, "gallery")
    click(page, "start")
    says(page, "wrong")
    click(page, "pause")
    says(page, "Stopped at", "progress")
    slide(page, "n", 3)
    says(page, "changed settings", "pending")
    slide(page, "n", 20)
    press(page, "Resume")
    expect(part(page, "progress")).to_contain_text("Finished", timeout=120_000)
    says(page, "Epoch 12 of 12")
    assert first_tile(page, "gallery") != noise
    slide(page, "epoch", 0)
    assert first_tile(page, "gallery") == noise
    assert dam.Classifier.load(downloaded(page, "model")).epochs_done == 0
    slide(page, "epoch", 12)
    file = downloaded(page, "model")
    assert dam.Classifier.load(file).errors["held-out"] < 0.1
    part(page, "explore").click()
    expect(page.get_by_text("Your model: n = 20, K = 100, epoch 12")).to_be_visible()
    other = visit("/train")
    upload(other, "load", ("mine.npz", file))
    says(other, "The model that you loaded")


def test_training_ends_when_its_tab_closes(visit, server):
    page = visit("/train?v=1&K=2000&epochs=100")
    click(page, "start")
    says(page, "Running", "progress")
    (worker,) = psutil.Process(server.process.pid).children()
    says(visit(), "It ends on")
    page.close()
    deadline = time.monotonic() + 30
    while worker.is_running() and time.monotonic() < deadline:
        time.sleep(0.2)
    assert not worker.is_running()


def test_by_hand_lights_one_stage_a_click_and_can_be_edited(visit):
    page, seen = visit("/by-hand?v=1&step=0"), set()
    for _ in range(4):
        seen.add(part(page, "sums").inner_text())
        click(page, "step")
    assert len(seen) == 4
    says(page, "freezes")
    expect(part(page, "cube")).to_be_visible()
    click(page, "more-neurons")
    expect(part(page, "cube")).to_have_count(0)
    expect(part(page, "editor").locator("tr").nth(1).get_by_role("button")).to_have_count(4)


def test_a_capacity_run_fills_in_stops_and_is_refused_when_too_large(visit):
    page = visit("/capacity?v=1&starts=20000&K=1000", refused=True)
    click(page, "start")
    says(page, "Your run", "origin")
    click(page, "stop")
    says(page, "Stopped at", "progress")
    press(page, "Classical collapse")
    click(page, "start")
    says(page, "Power, n = 2, N = 400")
    press(page, "Random starts (Fig. 4)")
    says(page, "Stopped at", "progress")
    part(page, "K").fill("1000000")
    click(page, "start")
    says(page, "This run would take roughly", "notice")


def test_xor_follows_n_and_a_dragged_memory(visit):
    page = visit("/xor")
    says(page, "computes XOR")
    slide(page, "n", 4)
    says(page, "0 of the 4")
    before = part(page, "twin").inner_html()
    box = hold(page, part(page, "plane").locator("[data-arrows]").first)
    page.mouse.move(box["x"] + 50, box["y"] - 30, steps=5)
    settle(page)
    assert part(page, "twin").inner_html() != before


def test_the_duality_gap_falls_with_epsilon(visit):
    page, gaps = visit("/duality"), []
    for stop in (30, 5):
        slide(page, "epsilon", stop)
        gaps.append(float(re.search(r"([\d.e-]+)%", part(page, "verdict").inner_text())[1]))
    assert gaps[1] < gaps[0] / 10


def test_the_landscape_takes_a_ball_and_new_memories_and_its_link_keeps_them(visit):
    page = visit("/landscape")
    handles = part(page, "map").locator("[data-arrows]")
    count = handles.count()
    click(page, "add")
    expect(handles).to_have_count(count + 1)
    hold(page, part(page, "map"), 0.5, 0.85)
    page.mouse.up()
    settle(page)
    assert "ball=" in link(page)
    says(visit(link(page)), part(page, "verdict").text_content())
    press(page, "Grey digits and attention")
    slide(page, "beta", 0)
    says(page, "mean of all")
    mean = pixels(page)
    slide(page, "beta", part(page, "beta").get_attribute("max"))
    says(page, "one memory")
    assert pixels(page) != mean

"""The app as a visitor feels it, in headless Chromium on the same machine as the server."""

import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

import dam_core as dam
from pages.registry import PAGES
from tests.support.rig import FIRST_REPLY, chromium, settle
from tests.support.samples import FORMS
from tests.support.using import choose_page, part, upload

from .measuring import Row, duration, faster, under
from .visiting import a_second, dragging_n, opened, scribbling, streamlit, until_new_heading

VIEWS = (
    "/?v=2&tab=cue",
    "/?v=2&tab=memories",
    "/?v=2&compare=true",
    "/photos",
    "/features",
    "/features?v=3&mode=trained",
    "/features?v=2&mode=stored",
    "/train",
    "/fool",
    "/fool?v=3&view=nudge",
    "/by-hand",
    "/capacity",
    "/capacity?v=2&view=starts",
    "/xor",
    "/duality",
    "/landscape",
    "/landscape?v=2&view=digits",
    "/landscape?v=2&view=graded",
    "/lecture",
)
# Not those that open a file dialog, save a file, leave the page or start a job: these are timed on their own.
BUTTONS = (
    ".live .scene button:visible:enabled:not(.saving *, :has(+ input[type=file]), [data-testid=start], "
    "[data-testid=camera], [data-testid=onward], .tile:nth-child(n+3), td:nth-child(n+3) *, th:nth-child(n+3) *)"
)


def _launch(browser: Any) -> Row:
    def launched(script: str, selector: str) -> float:
        page, start = browser.new_page(), time.perf_counter()
        with streamlit(script) as server:
            page.goto(server.url)
            page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)
            length = time.perf_counter() - start
        page.close()
        return length

    laps = [(launched("app.py", FIRST_REPLY), launched("benchmarks/empty_page.py", ".stMarkdown p")) for _ in range(7)]
    ours, empty = map(median, zip(*laps, strict=True))
    measured = f"{ours / empty:.2f}× ({duration(ours)} against {duration(empty)})"
    return Row("launch to the first recall, against an empty Streamlit page", measured, "1.5×", ours <= 1.5 * empty)


def _input_to_paint(browser: Any, url: str) -> Row:
    def latency(page: Any, slider: Any, stock: bool) -> float:
        slider.focus()
        laps = []
        for _ in range(25):
            page.evaluate("(stock) => { window.lap = probes.inputToPaint(stock) }", stock)
            page.keyboard.press("ArrowRight")
            laps.append(page.evaluate("lap") / 1000)
            page.wait_for_timeout(250)
        page.close()
        return median(laps[5:])

    page = opened(browser, url)
    ours = latency(page, part(page, "n"), False)
    with streamlit("benchmarks/stock_page.py") as stock:
        page = opened(browser, stock.url, ours=False)
        page.locator(".gtitle").nth(2).wait_for()
        theirs = latency(page, page.get_by_role("slider"), True)
    return faster("input to paint, against `st.slider` and `st.plotly_chart`", ours, theirs, 4)


def _recall(browser: Any, url: str) -> Iterator[Row]:
    for what, address, target in (("", "/", 50), (" at K = 10,000", "/?v=2&K=10000", 30)):
        page = opened(browser, url + address)
        yield a_second(f"dragging n{what}", dragging_n(page), target)
        yield a_second(f"drawing{what}", scribbling(page, page.get_by_test_id("pad")), target)
        page.close()
    page = opened(browser, url + "/?v=2&tab=rule")
    part(page, "play").click()
    yield a_second("frames in playback", page.evaluate("probes.rates(3)")[0], 60)
    page.close()


def _far_away(browser: Any, url: str) -> Iterator[Row]:
    page = opened(browser, url)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    delayed = {"offline": False, "latency": 80, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", delayed)
    page.evaluate("() => { window.drawn = probes.rates(3) }")
    yield a_second("dragging n, with 40 ms of delay each way", dragging_n(page), 20)
    yield a_second("frames meanwhile, in each of which the slider follows", page.evaluate("drawn")[0], 60)
    yield a_second("drawing, with the same delay", scribbling(page, page.get_by_test_id("pad")), 20)
    page.close()


def _lineage(browser: Any, url: str) -> Iterator[Row]:
    page = opened(browser, url + "/features")
    yield a_second("dragging n through the lineage", dragging_n(page), 50)
    page.close()


def _thousand_pictures() -> bytes:
    """The built-in ones, each moved in several ways."""
    pictures, names = dam.load_pictures()
    moved = np.concatenate([np.roll(pictures, (down, right), (1, 2)) for down in (-5, 0, 5) for right in (-5, 0, 5)])
    return dam.PictureSet(moved[:1000], (tuple(names) * 9)[:1000]).to_bytes()


def _photos(browser: Any, url: str) -> Iterator[Row]:
    page = opened(browser, url + "/photos")
    for what, target in (("", 50), (", with 1,000 pictures", 30)):
        if what:
            upload(page, "add", ("many.npz", _thousand_pictures()))
        yield a_second(f"dragging a photo's sharpness{what}", dragging_n(page), target)
        settle(page)
        yield a_second(f"scribbling on a photo{what}", scribbling(page, part(page, "pad")), target)
    page.close()
    page = opened(browser, url + "/photos")
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "photo.jpg")).write_bytes(FORMS["12 megapixels"]())
        start = time.perf_counter()
        page.get_by_test_id("add").set_input_files(path)
        page.wait_for_function("document.querySelector('.live').innerText.includes('1 memory is stored')")
    yield under("a 12-megapixel photo, from choosing it to its tile", time.perf_counter() - start, 0.5)
    page.close()


def _every_control(browser: Any, url: str) -> Iterator[Row]:
    drags, clicks = [], []
    for view in VIEWS:
        page = opened(browser, url + view)
        for slider in page.locator(".live input[type=range]:visible:not([data-testid=scrub])").all():
            if slider.get_attribute("max") != slider.get_attribute("min"):
                rate = slider.evaluate("(slider) => probes.drag(slider, 1)")
                drags.append((rate, f"“{slider.get_attribute('aria-label')}” on `{view}`"))
                settle(page)
        for handle in page.locator(".live :is(svg [data-arrows], [data-testid=pad]):visible").all()[:1]:
            drags.append((scribbling(page, handle), f"the pointer on `{view}`"))
            settle(page)
        # From the last to the first, so that a tab is pressed after the buttons in its pane.
        for button in reversed(page.locator(BUTTONS).element_handles()):
            if button.is_visible():
                name = f"“{button.inner_text().strip() or button.get_attribute('aria-label')}” on `{view}`"
                result, sign = button.evaluate("probes.click")
                clicks.append((result / 1000, sign / 1000, name))
        page.close()
    (slowest, where), typical = min(drags), median(rate for rate, _ in drags)
    measured = f"median {typical:.0f} a second; slowest {slowest:.0f} ({where})"
    short = sum(round(rate) < 50 for rate, _ in drags)
    yield Row(f"all {len(drags)} drags", f"{measured}; {short} under 50", "50", not short)
    (slowest, _, where), typical = max(clicks), median(click[0] for click in clicks)
    yield Row(
        f"all {len(clicks)} clicks, to the result", f"median {duration(typical)}; slowest {duration(slowest)} ({where})"
    )
    yield under("the slowest click, to its result or a sign of progress", max(click[1] for click in clicks), 0.2)


def _switches(browser: Any, url: str) -> Row:
    page, laps = opened(browser, url), []
    page.wait_for_timeout(5000)  # A visitor looks at the first page, and meanwhile the server loads the others' data.
    for each in list(PAGES.values())[1:]:
        laps.append((until_new_heading(page, partial(choose_page, page, str(each.title))), each.title))
    page.close()
    return under(f"the slowest first switch to a page ({max(laps)[1]})", max(laps)[0], 0.5)


def _until(page: Any, name: str, words: str) -> None:
    found = "([name, words]) => document.querySelector(`[data-testid=${name}]`).innerText.match(words)"
    page.wait_for_function(found, arg=[name, words], timeout=120_000)


def _long_work(browser: Any, url: str) -> Iterator[Row]:
    page, start = opened(browser, url + "/train"), time.perf_counter()
    part(page, "start").click()
    for what, words, limit in (("the first picture", r"Epoch (0\.|[1-9])", 2), ("all 25 epochs", "Epoch 25 of", 15)):
        _until(page, "verdict", words)
        yield under(f"training: {what}", time.perf_counter() - start, limit)
    page.close()
    page, start = opened(browser, url + "/capacity?v=2&view=starts&tab=run"), time.perf_counter()
    part(page, "start").click()
    _until(page, "origin", "Your run")
    yield under("a capacity run's first result", time.perf_counter() - start, 1)
    page.close()


def _files(browser: Any, url: str) -> Iterator[Row]:
    page, laps = opened(browser, url + "/?index=1"), []
    page.get_by_test_id("share").click()
    for action in PAGES["recall"].downloads:
        laps.append((page.get_by_test_id(f"download-{action}").evaluate("probes.click")[0] / 1000, action))
    yield Row(f"the slowest download of a run ({max(laps)[1]})", duration(max(laps)[0]))
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "photo.jpg")).write_bytes(FORMS["12 megapixels"]())
        start = time.perf_counter()
        page.get_by_test_id("picture").set_input_files(path)
        _until(page, "verdict", "a 3")
    yield Row("a 12-megapixel photo, from choosing it to its recall", duration(time.perf_counter() - start))
    page.close()


def rows() -> Iterator[Row]:
    with chromium() as browser:
        yield _launch(browser)
        with streamlit() as server:
            yield _switches(browser, server.url)
            yield _input_to_paint(browser, server.url)
            for section in (_recall, _far_away, _lineage, _photos, _every_control, _files, _long_work):
                yield from section(browser, server.url)

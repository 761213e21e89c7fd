"""Saving a scene or a tour as a web page, and using that page."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from dam_core import language
from pages.kit.export.document import LARGEST_SCENE, LARGEST_TOUR
from pages.lecture.saved import tour_as_web_page
from tests.support.rig import chromium

from .measuring import Row, duration, timed
from .visiting import a_second, dragging_n, opened, streamlit

SCENES = {
    "Recall": "/",
    "Recall at K = 4,000": "/?v=3&K=4000",
    "Photos": "/photos",
    "Features": "/features",
}


def _saved(what: str, length: float, size: int, largest: int, more: str = "") -> Row:
    return Row(what, f"{duration(length)}, {size / 1e6:.1f} MB{more}", f"under {largest / 1e6:g} MB", size < largest)


def _download(page: Any) -> Any:
    with page.expect_download(timeout=300_000) as waiting:
        page.get_by_test_id("save-page").click()
    return waiting.value


def _scene(browser: Any, url: str, name: str, file: Path) -> Iterator[Row]:
    page = opened(browser, url + SCENES[name])
    page.get_by_test_id("share").click()
    saving, download = timed(partial(_download, page))
    download.save_as(file)
    page.close()
    opening, page = timed(partial(opened, browser, file.as_uri()))
    yield _saved(f"saving {name}", saving, file.stat().st_size, LARGEST_SCENE, f"; it opens in {duration(opening)}")
    if name == "Recall":
        yield a_second("dragging n in that file", dragging_n(page), 50)
    page.close()


def rows() -> Iterator[Row]:
    with chromium() as browser, streamlit() as server, tempfile.TemporaryDirectory() as folder:
        for name in SCENES:
            yield from _scene(browser, server.url, name, Path(folder, "page.html"))
    for tour, spoken in (("short", "en"), ("full", "en"), ("full", "zh")):
        with language.speaking(spoken):
            length, page = timed(partial(tour_as_web_page, tour, lambda share: None))
        yield _saved(f"exporting the {tour} tour in {language.LANGUAGES[spoken]}", length, len(page.data), LARGEST_TOUR)

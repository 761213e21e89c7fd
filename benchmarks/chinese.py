"""The app in Chinese, against the same in English. The two take turns."""

from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import Any

from tests.support.rig import Server, chromium
from tests.support.using import part

from .cost import TURNS, processor_seconds
from .measuring import Row, duration, timed
from .visiting import dragging_n, opened, streamlit, until_new_heading

LOCALES = ("zh-CN", "en-US")


def _ratio(what: str, laps: list[list[float]]) -> Row:
    chinese, english = map(median, zip(*laps, strict=True))
    return Row(
        f"{what}, against English", f"{chinese / english:.2f}× ({duration(chinese)} against {duration(english)})"
    )


def _requests(server: Server) -> Row:
    laps = [
        [processor_seconds(server, "recall", 2 * turn + place, locale) for place, locale in enumerate(LOCALES)]
        for turn in range(TURNS + 1)
    ]
    return _ratio("the processor time of a request on `recall`", laps[1:])


def _opening_and_dragging(browser: Any, url: str, locale: str) -> tuple[float, float]:
    opening, page = timed(partial(opened, browser, url, locale=locale))
    rate = dragging_n(page)
    page.close()
    return opening, 1 / rate


def rows() -> Iterator[Row]:
    with streamlit() as server:
        yield _requests(server)
        with chromium() as browser:
            laps = [[_opening_and_dragging(browser, server.url, locale) for locale in LOCALES] for _ in range(3)]
            for place, what in enumerate(("opening Recall", "an update while n is dragged")):
                yield _ratio(what, [[each[place] for each in lap] for lap in laps])
            page = opened(browser, server.url)
            switches = [until_new_heading(page, part(page, "language").click) for _ in range(5)]
            yield Row("switching the language", duration(median(switches)))

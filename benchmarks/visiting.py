"""Opening the app with the stopwatches of probes.js in it, and dragging there."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tests.support.rig import Server, settle, streamlit_run
from tests.support.using import hold, part

from .measuring import Row, timed


def streamlit(script: str = "app.py") -> Server:
    return Server(streamlit_run(script, "--logger.level=error"), PYTHONDONTWRITEBYTECODE="")


def opened(browser: Any, url: str, ours: bool = True, locale: str = "en-US") -> Any:
    page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce", locale=locale)
    page.add_init_script(path=Path(__file__).with_name("probes.js"))
    page.goto(url)
    if ours:
        settle(page)
    return page


def until_new_heading(page: Any, act: Callable[[], object]) -> float:
    """Seconds from the start of `act` until the page has another heading, and its replies."""
    heading = page.locator(".live h1").inner_text()

    def change() -> None:
        act()
        page.wait_for_function("(old) => (document.querySelector('.live h1')?.innerText ?? old) !== old", arg=heading)
        settle(page)

    return timed(change)[0]


def a_second(what: str, rate: float, target: int) -> Row:
    return Row(what, f"{rate:.0f} a second", str(target), round(rate) >= target)


def dragging_n(page: Any) -> float:
    """Updates a second while the sharpness goes to and fro."""
    rate: float = part(page, "n").evaluate("(n) => probes.drag(n, 3)")
    return rate


def scribbling(page: Any, target: Any) -> float:
    """Updates a second while the mouse is held down on `target`, and scribbles."""
    hold(page, target)
    rate: float = target.evaluate("(target) => probes.scribble(target, 1.5)")
    page.mouse.up()
    return rate

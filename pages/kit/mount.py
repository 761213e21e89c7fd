"""Puts the live view into a Streamlit page."""

from collections.abc import Callable

import streamlit as st

from .page import Page

# Inline code is sent again on every rerun, so this only loads the real modules, which the browser caches.
_LOADER = """
export default function ({ data, parentElement }) {
  const started = import(new URL(`${data.api}/assets/main.js`, location.origin))
    .then(({ mount }) => mount(parentElement, data));
  return () => started.then((unmount) => unmount());
}
"""


def base_path() -> str:
    """Where the app is served: "" or "/sub/path". Streamlit does not apply it to our routes."""
    path = st.get_option("server.baseUrlPath").strip("/")
    return f"/{path}" if path else ""


def _shower(page: Page) -> Callable[[], None]:
    def show() -> None:
        live = st.components.v2.component("live", js=_LOADER, isolate_styles=False)
        live(key=page.name, data={"page": page.name, "base": base_path(), "api": f"{base_path()}/api"})

    return show


def streamlit_page(page: Page, *, default: bool) -> st.Page:
    return st.Page(_shower(page), title=page.title, url_path=page.name, default=default)

"""Puts the live view into a Streamlit page."""

import streamlit as st

from .assets import MODULES
from .page import Page

# Inline code is sent again on every rerun, so this only loads the real modules, all at once.
_LOADER = """
export default function ({ data, parentElement }) {
  const load = (name) => import(new URL(`${data.api}/assets/${name}`, location.origin));
  const names = ["main.js", ...data.modules.split(" ")];
  const started = Promise.all(names.map(load)).then(([{ mount }]) => mount(parentElement, data));
  return () => started.then((unmount) => unmount());
}
"""


def streamlit_page(page: Page, base: str, *, default: bool) -> st.Page:
    """`base` is where the app is served: "" or "/sub/path"."""

    def show() -> None:
        live = st.components.v2.component("live", js=_LOADER, isolate_styles=False)
        # Strings only: Streamlit would import pandas to see whether a list is a table.
        live(key=page.name, data={"page": page.name, "base": base, "api": f"{base}/api", "modules": " ".join(MODULES)})

    return st.Page(show, title=page.title, url_path=page.name, default=default)

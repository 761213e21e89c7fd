"""Puts the live view into a Streamlit page."""

import json

import streamlit as st

from dam_core.data.datasets import ASSETS
from pages.kit.page import Page, browser_words

from .assets import MODULES

# Inline code is sent again on every rerun, so this only loads the real modules.
_LOADER = (ASSETS / "loader.js").read_text("utf-8")


def streamlit_page(page: Page, *, default: bool) -> st.Page:
    def show() -> None:
        live = st.components.v2.component("live", js=_LOADER, isolate_styles=False)
        words = json.dumps(browser_words(), default=str)
        # Strings only: Streamlit would import pandas to see whether a list is a table.
        live(key=page.name, data={"page": page.name, "modules": " ".join(MODULES), "words": words})

    return st.Page(show, title=str(page.title), url_path=page.name, default=default)

"""DAM Explorer: `streamlit run app.py`."""

import streamlit as st
from threadpoolctl import threadpool_limits

from pages.kit.mount import base_path, streamlit_page
from pages.kit.routes import api_routes
from pages.registry import PAGES


def main() -> None:
    st.set_page_config(page_icon="🧠", layout="wide")
    menu = [streamlit_page(page, default=index == 0) for index, page in enumerate(PAGES.values())]
    st.navigation(menu, position="top").run()


# The products here are small: a second BLAS thread would only fight a training job for its core.
threadpool_limits(1)
app = st.App(main, routes=api_routes(PAGES, base_path()))

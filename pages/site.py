"""The pages as one site: Streamlit's menu, and the routes behind the live view."""

import io

import streamlit as st
from PIL import Image
from threadpoolctl import threadpool_limits

import dam_core as dam

from .kit.server.mount import streamlit_page
from .kit.server.routes import api_router
from .registry import PAGES

API = api_router(PAGES)
_ICON = io.BytesIO()
Image.fromarray(dam.load_memories("digits", 4)[0][3].reshape(28, 28) > 0).save(_ICON, "PNG")

# The products here are small: a second BLAS thread would only fight a training job for its core.
threadpool_limits(1)


def show() -> None:
    st.set_page_config(page_icon=_ICON.getvalue(), layout="wide")
    menu = [streamlit_page(page, default=index == 0) for index, page in enumerate(PAGES.values())]
    st.navigation(menu, position="top").run()

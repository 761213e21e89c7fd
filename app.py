"""DAM Explorer: `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Mount

from pages import site
from pages.kit.server.hosts import HostGuard

# Streamlit does not apply its base path to our routes.
API_PATH = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/") + "/api"


def main() -> None:
    site.show()


app = st.App(main, routes=[Mount(API_PATH, site.API)], middleware=[Middleware(HostGuard, API_PATH)])

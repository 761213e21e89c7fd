"""DAM Explorer: `streamlit run app.py`."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module
from types import ModuleType

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.types import Receive, Scope, Send

from pages.kit.server.hosts import HostGuard

# Streamlit does not apply its base path to our routes.
BASE = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
API_PATH = f"{BASE}/api"


@cache
def site() -> Future[ModuleType]:
    return ThreadPoolExecutor(1).submit(import_module, "pages.site")


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    # numpy and the pages load once the browser has Streamlit's own code, while it is starting that.
    asyncio.get_running_loop().call_later(0.12, site)
    yield


def main() -> None:
    site().result().show()


async def api(scope: Scope, receive: Receive, send: Send) -> None:
    loaded = site().result() if site().done() else await asyncio.shield(asyncio.wrap_future(site()))
    await loaded.API(scope, receive, send)


app = st.App(main, lifespan=lifespan, routes=[Mount(API_PATH, api)], middleware=[Middleware(HostGuard, API_PATH)])

"""The guard is called round a mock app. A real Streamlit would answer a foreign Origin by contacting another host."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.responses import Response
from streamlit import config

from pages.kit.server.hosts import HostGuard

FORWARDED = {"x-forwarded-for": "192.0.2.7"}


@pytest.fixture(autouse=True)
def options(monkeypatch):
    chosen = {"server.address": "127.0.0.1", "server.enableCORS": True}
    monkeypatch.setattr(config, "get_option", lambda name: chosen.get(name, []))
    monkeypatch.setattr(config, "is_manually_set", chosen.__contains__)
    return chosen


def refusal(headers, kind="http", path="/", server=("127.0.0.1", 8501)):
    """The guard's words, or None if the request reached the app."""
    sent = []

    async def send(message):
        sent.append(message)

    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": kind, "path": path, "server": server, "headers": encoded}
    # Playwright may be running an event loop of its own in this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, HostGuard(Response(), "/dam/api")(scope, None, send)).result()
    start, body = sent
    assert start["status"] in (200, 403)
    return body["body"].decode() if start["status"] == 403 else None


@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    ("host", "others", "served"),
    [
        ("127.0.0.1:8501", {}, True),
        ("LOCALHOST:8501", {}, True),
        ("dam.localhost:8501", {}, True),
        ("[::1]:8501", {}, True),
        ("localhost", {}, True),
        ("school.example:8080", {}, True),
        ("hub.example", FORWARDED, True),
        ("other.example", {}, False),
        ("other.example:8501", {}, False),
        ("other.example:8501", FORWARDED, False),
        ("localhost.other.example:8501", {}, False),
        ("127.0.0.1.other.example:8501", {}, False),
        ("other.example:port", FORWARDED, False),
        ("[", {}, False),
    ],
)
def test_on_loopback_it_serves_this_computer_and_proxies(kind, host, others, served):
    assert (refusal({"host": host} | others, kind) is None) == served


def test_on_port_80_a_host_without_a_port_names_ours():
    assert refusal({"host": "other.example"} | FORWARDED, server=("127.0.0.1", 80))


def test_a_refusal_names_the_cause_and_the_cure():
    words = refusal({"host": "other.example:8501"})
    assert "other.example" in words and "localhost:8501" in words and "server.allowedHosts" in words
    assert json.loads(refusal({"host": "other.example:8501"}, path="/dam/api/material")) == {"message": words}


@pytest.mark.parametrize("reached_at", ["192.0.2.1", "127.0.1.1"])
def test_a_classroom_answers_to_any_name(options, reached_at):
    options["server.address"] = "0.0.0.0"
    assert not refusal({"host": "laptop.example:8501"}, server=(reached_at, 8501))


@pytest.mark.parametrize("address", ["127.0.0.1", "0.0.0.0"])
def test_allowed_hosts_decides_when_it_is_set(options, address):
    options |= {"server.address": address, "server.allowedHosts": ["*.school.example"]}
    assert not refusal({"host": "dam.school.example:8501"})
    assert "server.allowedHosts" in refusal({"host": "other.example:8080"})


@pytest.mark.parametrize(
    ("origin", "chosen", "served"),
    [
        ("http://school.example:8080", {}, True),
        ("http://localhost:3000", {}, True),
        ("http://127.0.0.1:3000", {}, True),
        ("https://other.example", {"server.corsAllowedOrigins": [" http://other.example:1 "]}, True),
        ("https://other.example", {"browser.serverAddress": "other.example"}, True),
        ("https://other.example", {"server.enableCORS": False}, True),
        ("https://other.example", {}, False),
        ("http://school.example:9090", {}, False),
        ("http://[::1]:3000", {}, False),
        ("null", {}, False),
        ("", {"server.corsAllowedOrigins": [""]}, False),
        ("http://[", {}, False),
    ],
)
def test_a_websocket_passes_only_if_streamlit_needs_no_look_up(options, origin, chosen, served):
    options |= chosen
    words = refusal({"host": "school.example:8080", "origin": origin}, "websocket")
    assert words is None if served else "server.corsAllowedOrigins" in words


def test_the_app_is_behind_the_guard(server):
    status, reply = server.send("scene/recall/main", {}, Host=f"other.example:{server.port}")
    assert status == 403 and "other.example" in reply["message"]

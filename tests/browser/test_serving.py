"""Installed from a wheel, opened to a class, and behind nginx. All on loopback."""

import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from ..rig import LAUNCHER, ROOT, Server, draw, streamlit_run
from ..samples import SEVEN
from .using import click, part, pixels, says, slide


@pytest.fixture
def visit(visit):
    """These servers stop while their pages are still open."""
    return partial(visit, refused=True)


@pytest.mark.parametrize("command", [LAUNCHER, streamlit_run()], ids=["launcher", "streamlit"])
def test_by_default_it_talks_on_loopback_only(visit, command):
    with Server(command) as server:
        page = visit(server.url + "/xor")
        says(page, "computes XOR")
        assert server.addresses() == {"127.0.0.1"}
        expect(part(page, "join")).to_have_count(0)


def test_a_classroom_shows_its_address_and_a_code(visit):
    with Server([*LAUNCHER, "--classroom", "--address=127.0.0.1"]) as server:
        page = visit(server.url)
        click(page, "join")
        expect(page.get_by_text("open to everyone on the local network")).to_be_visible()
        assert page.get_by_alt_text(f"QR code for {server.url}/").evaluate("image => image.naturalWidth") > 200


def test_the_wheel_runs_outside_the_checkout(visit, tmp_path):
    site = tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, ROOT], check=True)
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"bin", "dam_core", "dam_explorer"}
    command = [shutil.which("dam-explorer", path=site / "bin"), "--no-browser", "--port={port}"]
    with Server(command, tmp_path, PYTHONPATH=str(site)) as server:
        says(visit(server.url), "It ends on stored picture")
        says(visit(server.url + "/features"), "Both read")
        page = visit(server.url + "/train")
        click(page, "start")
        says(page, "Epoch")
        assert server.addresses() == {"127.0.0.1"}


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_a_drawing_outlives_its_replica(visit, tmp_path):
    replicas = [Server(streamlit_run("app.py", "--server.baseUrlPath=dam")) for _ in range(2)]
    proxy = Server(["nginx", "-e", tmp_path / "errors", "-c", tmp_path / "nginx.conf"])
    site = (ROOT / "docs" / "nginx.conf").read_text().replace("listen 8080", f"listen 127.0.0.1:{proxy.port}")
    site = re.sub(r":850([12]);", lambda found: f":{replicas[int(found[1]) - 1].port};", site)
    folders = (f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    log = f"log_format replica $upstream_addr; access_log {tmp_path}/log replica;"
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ {log} {' '.join(folders)}\n{site} }}"
    )
    with ExitStack() as stack:
        for server in (*replicas, proxy):
            stack.enter_context(server)
        page = visit(proxy.url + "/dam/")
        draw(page, SEVEN)
        says(page, "(a 7)")
        drawing = pixels(page, "pad")
        (serving,) = set((tmp_path / "log").read_text().split())
        click(page, "play")
        next(replica for replica in replicas if replica.url.endswith(serving)).stop()
        slide(page, "n", 2)
        says(page, "blob")
        slide(page, "n", 50)
        page.reload()
        says(page, "(a 7)")
        assert pixels(page, "pad") == drawing
        says(visit(proxy.url + "/dam/xor"), "computes XOR")

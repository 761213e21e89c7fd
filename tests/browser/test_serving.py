"""Installed from a wheel, opened to a class, and behind nginx. All on loopback."""

import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.rig import LAUNCHER, ROOT, Server, draw, streamlit_run
from tests.support.samples import SEVEN
from tests.support.using import click, go_to, link, part, pixels, says, slide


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
        says(visit(server.url + "/features"), "it reads the hint as 2")
        page = visit(server.url + "/train")
        click(page, "start")
        says(page, "Epoch")
        assert server.addresses() == {"127.0.0.1"}


needs_nginx = pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")


def nginx(folder, site):
    """`site` is given the port to listen on."""
    proxy = Server(["nginx", "-e", folder / "errors", "-c", folder / "nginx.conf"])
    folders = (f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    log = f"log_format replica $upstream_addr; access_log {folder}/log replica;"
    http = f"http {{ {log} {' '.join(folders)}\n{site(proxy.port)} }}"
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid {folder}/pid; events {{}} {http}")
    return proxy


@needs_nginx
def test_it_works_behind_a_proxy_that_strips_a_prefix(visit, server, tmp_path):
    prefix = "/user/a/proxy/8501/"
    passing = (
        "proxy_set_header Host $http_host; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;"
    )
    location = f"location {prefix} {{ proxy_pass {server.url}/; proxy_http_version 1.1; {passing} }}"
    with nginx(tmp_path, lambda port: f"server {{ listen 127.0.0.1:{port}; {location} }}") as proxy:
        page = visit(proxy.url + prefix)
        says(page, "It ends on")
        go_to(page, "XOR")
        assert link(page).startswith(f"{proxy.url}{prefix}xor?")
        says(visit(link(page)), "computes XOR")


@pytest.mark.parametrize(
    ("route", "reply", "words"),
    [
        ("**/api/assets/**", {"status": 404}, "its script was not found at /api/assets/main.js"),
        ("**/api/assets/pixels.js", {"body": "let let", "content_type": "text/javascript"}, "could not run its script"),
        ("**/api/open/**", {"status": 404}, "answered 404"),
        ("**/api/scene/**", {"body": b"\2\0\0\0{}"}, "script failed"),
    ],
)
def test_a_page_that_cannot_work_says_why(browser, server, route, reply, words):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(route, lambda request: request.fulfill(**reply))
        page.goto(server.url)
        expect(page.get_by_text(words)).to_be_visible()


def test_it_needs_nothing_that_safari_16_lacks(visit):
    page = visit("/xor", refused=False)
    page.add_init_script(
        """delete CanvasRenderingContext2D.prototype.reset; delete URLSearchParams.prototype.size;
        delete window.OffscreenCanvas;
        for (const name of ["popover", "showPopover"]) delete HTMLElement.prototype[name];"""
    )
    page.goto(page.url.split("/xor")[0])
    draw(page, SEVEN)
    says(page, "(a 7)")
    assert "strokes=" in link(page)
    assert not [path for path in (ROOT / "assets").rglob("*.js") if re.search(r"\(\?<[=!]", path.read_text("utf-8"))]


@needs_nginx
def test_a_drawing_outlives_its_replica(visit, tmp_path):
    replicas = [Server(streamlit_run("app.py", "--server.baseUrlPath=dam")) for _ in range(2)]
    site = (ROOT / "docs" / "nginx.conf").read_text()
    site = re.sub(r":850([12]);", lambda found: f":{replicas[int(found[1]) - 1].port};", site)
    proxy = nginx(tmp_path, lambda port: site.replace("listen 8080", f"listen 127.0.0.1:{port}"))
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

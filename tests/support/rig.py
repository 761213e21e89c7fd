"""A real server and a real browser, for the tests and the benchmarks. Run as a module, it gets a browser if need be."""

import gzip
import http.client
import json
import os
import shutil
import socket
import struct
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
VISITOR = "0" * 32
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LAUNCHER = [sys.executable, "-m", "dam_core", "--no-browser", "--port={port}"]
FIRST_REPLY = '[data-testid=live]:not([data-painted="0"])'


def streamlit_run(script="app.py", *options):
    return [sys.executable, "-m", "streamlit", "run", ROOT / script, "--server.port={port}", *options]


def installed_browser():
    names = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
    return os.environ.get("DAM_BROWSER") or next(filter(None, map(shutil.which, names)), None)


def launched(kind, light=False):
    """Chromium's headless shell is the same engine at two thirds of the cost, with no camera and no settings."""
    shell = shutil.which("chromium-headless-shell") if light and "DAM_BROWSER" not in os.environ else None
    # The shell would otherwise fit letters to pixels, and so lay text out as no desktop browser does.
    options = ["--font-render-hinting=none"] if shell else ["--use-fake-device-for-media-stream"]
    return kind.launch(executable_path=shell or installed_browser(), args=[*QUIET, *options])


@contextmanager
def chromium(light=False):
    with sync_playwright() as playwright, launched(playwright.chromium, light) as browser:
        yield browser


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def unpack(data):
    (length,) = struct.unpack_from("<I", data)

    def revive(entry):
        return (
            np.frombuffer(data, entry["$array"], entry["length"], 4 + length + entry["start"])
            if "$array" in entry
            else entry
        )

    return json.loads(data[4 : 4 + length], object_hook=revive)


class Server:
    def __init__(self, command=LAUNCHER, folder=ROOT, port=None, **environment):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [str(part).format(port=self.port) for part in command]
        self._options = {"cwd": folder, "env": os.environ | environment, "stdout": subprocess.DEVNULL}

    def start(self):
        self.process = subprocess.Popen(self._command, **self._options)
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", self.port)):
                    return self
            time.sleep(0.02)
        self.stop()
        raise RuntimeError(f"{self._command} did not start")

    def stop(self, *_):
        self.process.kill()
        self.process.wait()

    __enter__, __exit__ = start, stop

    def addresses(self):
        """Both ends of every socket that it has open."""
        sockets = psutil.Process(self.process.pid).net_connections()
        return {end.ip for each in sockets for end in (each.laddr, each.raddr) if end}

    def send(self, path, body, visitor=VISITOR, **headers):
        """The status, and the unpacked reply or the refusal."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip", "X-Visitor": visitor} | {
            k.replace("_", "-"): v for k, v in headers.items()
        }
        connection.request("POST", f"/api/{path}", body if isinstance(body, bytes) else json.dumps(body), headers)
        response = connection.getresponse()
        data = response.read()
        connection.close()
        data = gzip.decompress(data) if response.headers["Content-Encoding"] == "gzip" else data
        return response.status, unpack(data) if response.status == 200 else json.loads(data)

    def act(self, path, settings, files=(), visitor=VISITOR):
        parts = [b'name="settings"\r\n\r\n' + json.dumps(settings).encode()]
        parts += [f'name="file"; filename="{name}"\r\n\r\n'.encode() + data for name, data in files]
        body = (
            b"".join(b"--edge0f\r\nContent-Disposition: form-data; " + part + b"\r\n" for part in parts)
            + b"--edge0f--\r\n"
        )
        return self.send(f"action/{path}", body, visitor, Content_Type="multipart/form-data; boundary=edge0f")


def settle(page):
    """Waits until everything on screen is for the current settings."""
    page.wait_for_selector(FIRST_REPLY)
    page.wait_for_function(
        # A saved page forbids `eval`, which a bare expression would need on every try.
        """() => ![...document.querySelectorAll('.waiting, .working, .opening')]
          .some((node) => node.getClientRects().length)"""
    )


def draw(page, strokes, lift=True):
    """`strokes` are lists of points in the pad's 256 × 256 box."""
    pad = page.get_by_test_id("pad")
    pad.evaluate("pad => pad.scrollIntoView({ block: 'center' })")
    box = pad.bounding_box()
    for stroke in strokes:
        for index, (x, y) in enumerate(stroke):
            page.mouse.move(box["x"] + x / 255 * box["width"], box["y"] + y / 255 * box["height"], steps=3)
            if not index:
                page.mouse.down()
        if lift:
            page.mouse.up()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = installed_browser() or Path(playwright.chromium.executable_path).exists()
    if not found and subprocess.call([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]):
        as_root = sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get")
        if not as_root or subprocess.call("apt-get update -qq && apt-get install -y -qq chromium", shell=True):
            sys.exit("No browser could be installed. Install Chromium or Chrome, or set DAM_BROWSER to one.")

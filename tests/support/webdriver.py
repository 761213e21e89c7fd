"""Drives Debian's Firefox and WebKitGTK by a few WebDriver commands. Playwright cannot drive a stock WebKit.

Both take the same commands. Firefox takes them over a plain socket (Marionette), and WebKit over HTTP.
"""

import base64
import http.client
import io
import json
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil
from PIL import Image

from .rig import Server, free_port

# Firefox's name for a command, and its path in the WebDriver standard.
PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}
# With name look-ups off, whatever background service is not listed here cannot reach a host either.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.normandy.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
FIND = """
const isShown = (node) => node.getClientRects().length;
const part = (name) => [...document.querySelectorAll(`[data-testid="${name}"]`)].find(isShown);
"""
# This runs when Streamlit's page has loaded. The live view starts later, once the websocket has delivered it.
RECORD_ERRORS = """
const errors = (window.errors = []);
window.addEventListener("error", (event) => errors.push(event.message));
window.addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
window.console.error = (...words) => errors.push(words.join(" "));
"""


class Browser:
    """What a visitor does and sees. Things are found by their `data-testid`."""

    def __init__(self, send):
        self.send = send
        send("SetWindowRect", width=1366, height=900)

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"{FIND} return {expression};", args=[])

    def wait_for(self, expression):
        deadline = time.monotonic() + 30
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, f"{expression}\n{self.evaluate('document.body.innerText')}"
            time.sleep(0.05)

    def settle(self):
        """Waits until everything on screen is for the current settings, and fails on any script error so far."""
        busy = "[...document.querySelectorAll('.waiting, .working')].some(isShown)"
        self.wait_for(f"window.errors.length || (part('live')?.dataset.painted > 0 && !{busy})")
        errors = self.evaluate("window.errors")
        assert not errors, errors

    def _load(self, command, **parameters):
        self.send(command, **parameters)
        self.send("ExecuteScript", script=RECORD_ERRORS, args=[])
        self.settle()

    def open(self, address):
        self._load("Navigate", url=address)

    def reload(self):
        self._load("Refresh")

    def says(self, words, name="verdict"):
        self.wait_for(f"part('{name}')?.textContent.includes({json.dumps(words)})")
        self.settle()

    def box(self, name):
        self.wait_for(f"part('{name}')")
        self.evaluate(f"part('{name}').scrollIntoView({{ block: 'center' }})")
        return self.evaluate(f"part('{name}').getBoundingClientRect().toJSON()")

    def drag(self, name, places):
        """Presses the mouse at the first place and lets go at the last. A place is a share of the width and height."""
        box = self.box(name)
        first, *rest = (
            {"type": "pointerMove", "x": round(box["x"] + x * box["width"]), "y": round(box["y"] + y * box["height"])}
            for x, y in places
        )
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        self.settle()

    def click(self, name):
        self.drag(name, [(0.5, 0.5)])

    def draw(self, strokes):
        for stroke in strokes:
            self.drag("pad", [(x / 255, y / 255) for x, y in stroke])

    def press(self, key):
        steps = [{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]
        self.send("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def screenshot(self, name):
        """Firefox only."""
        picture = self.send("TakeScreenshot", id=next(iter(self.evaluate(f"part('{name}')").values())))
        return Image.open(io.BytesIO(base64.b64decode(picture))).convert("RGB")


@contextmanager
def _running(command, folder, port, **environment):
    """A program that keeps its files in `folder`, and ends with everything that it started."""
    with Server(command, folder, port, HOME=str(folder), **environment) as run:
        try:
            yield
        finally:
            for child in psutil.Process(run.process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()


@contextmanager
def firefox(folder, preferences=None):
    port = free_port()
    chosen = QUIET_FIREFOX | {"marionette.port": port} | (preferences or {})
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in chosen.items())
    (folder / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder]
    with ExitStack() as stack:
        stack.enter_context(_running(command, folder, port))
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=90))
        replies = stack.enter_context(connection.makefile("rb"))

        def receive():
            # A message is its length, a colon, and that many bytes of JSON.
            length = b""
            while (byte := replies.read(1)).isdigit():
                length += byte
            return json.loads(replies.read(int(length)))

        def send(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters])
            connection.sendall(f"{len(message)}:{message}".encode())
            *_, error, result = receive()
            assert not error, error
            return (result or {}).get("value")

        receive()  # Firefox greets first.
        send("NewSession")
        yield Browser(send)


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    port = free_port()

    def post(path, body):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=90)
        connection.request("POST", path, json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    command = ["WebKitWebDriver", "--host=127.0.0.1", "--port={port}"]
    # A virtual screen has no graphics card to composite with.
    with (
        _virtual_screen() as display,
        _running(command, folder, port, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1"),
    ):
        session = post("/session", {"capabilities": {}})
        yield Browser(lambda name, **body: post(f"/session/{session['sessionId']}/{PATHS[name]}", body))

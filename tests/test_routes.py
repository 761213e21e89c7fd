import gzip
import time
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from dam_core import experiments
from pages.kit import jobs

OTHER = "1" * 32


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "words"),
    [
        ("scene/recall/main", b"{", {}, 400, "JSON"),
        ("scene/recall/main", b"[" * 50_000, {}, 400, "JSON"),
        ("scene/recall/main", b"[]", {}, 400, "object"),
        ("scene/recall/main", b'{"n": NaN}', {}, 422, "n must be"),
        ("scene/recall/main", {"n": 201}, {}, 422, "from 1 to 200"),
        ("scene/recall/main", {"K": True}, {}, 422, "K must be"),
        ("scene/recall/main", {"nothing": 1}, {}, 422, "no setting"),
        ("scene/recall/main", {"strokes": "dA"}, {}, 422, "a drawing"),
        ("scene/recall/main", {}, {"Content_Type": "text/plain"}, 415, "application/json"),
        ("scene/recall/main", b"", {"Content_Length": "1000000"}, 413, "limit"),
        ("scene/recall/nothing", {}, {}, 404, "no panel"),
        ("open/nothing", {}, {}, 404, "no page"),
        ("open/recall", {"link": 3}, {}, 422, "string"),
        ("action/recall/add", b"", {"Content_Length": "900000000"}, 413, "limit"),
        ("action/recall/add", {}, {"X_Visitor": ""}, 400, "X-Visitor"),
        ("action/recall/add", b"junk", {"Content_Type": "multipart/form-data"}, 400, "upload"),
        ("material", b"", {"Content_Length": "900000000"}, 413, "limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_a_4xx_and_a_message(server, path, body, headers, status, words):
    found, reply = server.send(path, body, **headers)
    assert found == status and words in reply["message"]


def test_the_server_listens_on_loopback_and_connects_nowhere_else(server):
    assert server.send("scene/recall/main", {})[0] == 200
    assert server.addresses() == {"127.0.0.1"}


def test_one_visitor_cannot_use_anothers_memories(server):
    own = server.act("recall/add", {}, [("mine.csv", b"1,0,1,1\n0,1,1,0")])[1]["keep"]["own"]["hash"]
    assert server.send("scene/recall/gallery", {"set": "own", "own": own})[1]["tiles"]["count"] == 2
    assert server.send("scene/recall/gallery", {"set": "own", "own": own}, OTHER)[0] == 409


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_a_capacity_run_that_is_stopped_and_resumed_gives_the_librarys_result(server):
    settings = {"view": "error", "N": 200, "K": 4000, "starts": 2000}
    settings |= server.act("capacity/start", settings)[1]["settings"]

    def progress(visitor="0" * 32):
        return server.send("scene/capacity/main", settings, visitor)[1]["progress"]

    until(lambda: progress()["share"] > 0)
    assert progress(OTHER)["share"] == 0
    server.act("capacity/toggle", settings)
    server.act("capacity/toggle", settings)
    until(lambda: progress()["text"] == "Finished.")
    lines = server.act("capacity/csv", settings)[1]["download"]["data"].tobytes().decode().split()
    wanted = list(experiments.results(experiments.Task("error", "rectified", 3, 200, 4000, 2000)))
    assert [float(line.split(",")[-1]) for line in lines[-len(wanted) :]] == wanted


def test_runs_queue_and_end_when_nobody_watches(server):
    visitors = [f"{number:032x}" for number in range(2, 3 + jobs.AT_ONCE)]
    started = [server.act("train/start", {"K": 2000, "epochs": 100}, visitor=each)[1]["settings"] for each in visitors]
    assert "Waiting for a turn" in server.send("scene/train/main", started[-1], visitors[-1])[1]["progress"]["text"]
    assert 0 < len(psutil.Process(server.process.pid).children()) <= jobs.AT_ONCE + 1
    assert server.send("scene/recall/main", {})[0] == 200
    until(lambda: not psutil.Process(server.process.pid).children(), 20)


@pytest.mark.parametrize(("host", "encoding"), [("127.0.0.1", "identity"), ("laptop.example:8080", "gzip")])
def test_scripts_are_compressed_for_other_devices_only(server, host, encoding):
    request = Request(f"{server.url}/api/assets/main.js", headers={"Host": host, "Accept-Encoding": "gzip"})
    with build_opener(ProxyHandler({})).open(request) as response:
        assert response.headers["Content-Encoding"] == encoding
        assert b"export function mount" in (gzip.decompress if encoding == "gzip" else bytes)(response.read())

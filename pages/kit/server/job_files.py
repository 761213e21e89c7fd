"""A job that has stopped, as a file that its owner's browser keeps and sends back when the server has lost it."""

import dataclasses
from collections.abc import Mapping
from typing import Any

import numpy as np

import dam_core as dam
from dam_core.checks import real_number
from dam_core.data import archives
from pages.kit import words
from pages.kit.settings import Refusal

from .jobs import Job, Progress, State, Work

FILE_VERSION = 1
_MOST_UNPACKED = 60_000_000


def write_job(job: Job) -> bytes:
    arrays: dict[str, Any] = {}

    def plain(value: Any) -> Any:
        """What JSON can hold. Arrays and models become entries of the archive."""
        if isinstance(value, dam.Classifier):
            return {"$model": plain(np.frombuffer(value.to_bytes(), np.uint8))}
        if isinstance(value, dam.Recipe):
            return {"$recipe": dataclasses.asdict(value)}
        if isinstance(value, np.ndarray):
            name = f"array{len(arrays)}"
            arrays[name] = value
            return {"$array": name}
        return [plain(item) for item in value] if isinstance(value, list | tuple) else value

    fields = {name: plain(getattr(job, name)) for name in ("task", "results", "checkpoint", "checkpoint_share")}
    about = fields | {"work": job.work.name, "share": job.share, "done": job.state == State.DONE}
    return archives.pack("run", FILE_VERSION, about, **arrays)


def read_job(data: bytes, name: str, visitor: str, works: Mapping[str, Work]) -> Job:
    arrays = archives.read_arrays(data, _MOST_UNPACKED)
    about = archives.read_about(arrays, "run", FILE_VERSION)

    def revived(value: Any) -> Any:
        match value:
            case {"$model": model}:
                return dam.Classifier.load(revived(model).tobytes())
            case {"$recipe": fields}:
                return dam.Recipe(**fields)
            case {"$array": entry}:
                return arrays[entry]
            case list():
                return [revived(item) for item in value]
        return value

    try:
        work = works[about["work"]]
        job = Job(name, visitor, work, work.read_task(revived(about["task"])))
        for result in revived(about["results"]):
            job.record(Progress(0, result))
        job.record(Progress(real_number("share", about["checkpoint_share"], 0, 1), None, revived(about["checkpoint"])))
        job.share = real_number("share", about["share"], 0, 1)
        job.state = State.DONE if about["done"] else State.STOPPED
    except (KeyError, TypeError, AttributeError, RecursionError) as error:
        raise Refusal(words.RUN_DAMAGED) from error
    return job

"""What the pages with long work share: the visitor's job, its progress and its buttons."""

from ..kit import jobs
from ..kit.scene import Change, Reply
from ..kit.settings import Refusal, Values
from ..kit.views import counted

GONE = "That run is no longer on the server. The same settings give the same result: start it again."


def job_of(values: Values, kind: type, setting: str = "job") -> jobs.Job | None:
    job = jobs.find(values.visitor, getattr(values, setting))
    return job if job and isinstance(job.task, kind) else None


def status(name: str, job: jobs.Job | None) -> Reply:
    """Read before the job's results, so that a reply which stops the polling holds all of them."""
    if job is None:
        return {"progress": {"share": 0, "text": "Not started."}, "toggle": None}
    state, ahead = job.state, jobs.ahead_of(job)
    text = {
        "waiting": f"Waiting for a turn, behind {counted(ahead, 'other run')}.",
        "running": f"Running: {job.share:.0%}",
        "paused": f"Stopped at {job.share:.0%}.",
        "done": "Finished.",
        "failed": "The run failed. Try a smaller one.",
    }[state]
    active = state in ("waiting", "running")
    toggle = {} if active else {"label": "Resume"} if state == "paused" else None
    return {"progress": {"share": job.share, "text": text}, "toggle": toggle, "job": name if active else None}


def toggle(job: jobs.Job | None) -> Change:
    if job is None:
        raise Refusal(GONE)
    (jobs.pause if job.active else jobs.resume)(job)
    return Change()

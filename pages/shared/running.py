"""What the pages with long work share: the visitor's job, its progress and its buttons."""

from collections.abc import Callable

from pages.kit.scene import Action, Change, Reply
from pages.kit.server import jobs
from pages.kit.server.jobs import JOBS, Job, State, Work
from pages.kit.settings import Refusal, Values
from pages.kit.views import counted

_LOST = "The server stopped before that run did, so it is lost. The same settings give the same result: start it again."
_FOREIGN = (
    "A link cannot carry its sender's run. It has the run's settings, and starting it here gives the same result."
)


def job_of(values: Values, work: Work, setting: str = "job") -> Job | None:
    """If the server does not hold the job, this asks the browser for its copy, with what to say if it has none."""
    if not (name := getattr(values, setting)):
        return None
    if (job := JOBS.find(values.visitor, name)) is None:
        raise Refusal(_LOST if jobs.started_by(values.visitor, name) else _FOREIGN, 409, missing=name)
    return job if job.work == work else None


def _percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 or not share else "under 1%"


def status(job: Job | None, setting: str = "job") -> Reply:
    """Read before the job's results, so that a reply which stops the polling holds all of them."""
    if job is None:
        return {"progress": {"share": 0, "text": "Not started."}, "stop": None}
    state, share = job.state, job.share
    text = {
        State.WAITING: f"Waiting for a turn, behind {counted(JOBS.ahead_of(job), 'other run')}.",
        State.RUNNING: f"Running: {_percent(share)}",
        State.DONE: "Finished.",
        State.FAILED: f"The run failed at {_percent(share)}. Resume it, or try a smaller one.",
    }.get(state, f"Stopped at {_percent(share)}.")
    active = state in (State.WAITING, State.RUNNING)
    return {
        "progress": {"share": share, "text": text},
        "stop": {} if active else None if state == State.DONE else {"label": "Resume", "action": "resume"},
        "job": {"name": job.name, "setting": setting, "active": active, "share": share},
    }


def actions(find: Callable[[Values], Job | None]) -> dict[str, Action]:
    """Stop and Resume are apart, so that a repeated click cannot turn into its opposite."""

    def on_the_job(act: Callable[[Job], None]) -> Action:
        def run(values: Values, files: object) -> Change:
            if job := find(values):
                act(job)
            return Change()

        return Action(run, quick=True)

    return {"stop": on_the_job(JOBS.stop), "resume": on_the_job(JOBS.resume)}

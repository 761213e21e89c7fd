"""Training live: memories growing out of noise, beside the error curves."""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.learning.training import random_model
from pages.kit import views
from pages.kit.drawing import exports
from pages.kit.drawing.sketch import SERIES, Plot
from pages.kit.scene import Action, Change, Download, Reply, Scene, Upload, edit
from pages.kit.server import materials
from pages.kit.server.jobs import JOBS, Job
from pages.kit.settings import SEED, Choice, Flag, JobName, Refusal, Text, Values, Whole
from pages.shared import models, running

from . import job as train_job
from .job import MOST_EPOCHS, MOST_MEMORIES, SHOWN, WORK, Snapshot, Task

CURVES = {"training": "training digits", "held-out": "held-out digits"}
SETTINGS = {
    "n": Whole(20, 2, 30),
    "K": Whole(100, 10, MOST_MEMORIES),
    "T": Whole(100, 20, 150),  # percent of the recipe's own
    "digits": Text("0123456789", "(?=..)0?1?2?3?4?5?6?7?8?9?", 10, "two or more digits in order"),
    "examples": Choice(50_000, {count: f"{count:,}" for count in (2000, 10_000, 50_000)}),
    "epochs": Whole(25, 1, MOST_EPOCHS),
    "recipe": Choice("quick", {"quick": "Quick", "paper": "The paper's"}),
    "seed": SEED,
    "job": JobName(remembered=True),
    "epoch": Whole(MOST_EPOCHS, 0, MOST_EPOCHS),
    "model": models.MODEL,
    "loaded": Flag(False),
}


def task(values: Values) -> Task:
    sizes = values.n, values.K, values.epochs, values.seed
    data = values.examples * len(values.digits) // 10, len(values.digits)
    recipe = dam.Recipe.paper(*sizes) if values.recipe == "paper" else dam.Recipe.default(*sizes, *data)
    warmed = {
        name: getattr(recipe, name) * values.T / 100
        for name in ("temperature", "first_temperature")
        if getattr(recipe, name)
    }
    return Task(dataclasses.replace(recipe, **warmed), values.digits, values.examples)


def _toggle_digit(values: Values) -> Reply:
    digits = "".join(sorted(set(values.digits) ^ {str(values.digit)}))
    return {"digits": digits} if len(digits) > 1 else {}


def _digit_buttons(digits: str) -> Reply:
    def button(digit: int) -> Reply:
        used = str(digit) in digits
        label = f"{'Leave out' if used else 'Use'} the {digit}s"
        return views.cell(digit, "chosen" if used else "faint", views.does("digit", digit=digit), label)

    return views.table([button(digit) for digit in range(10)], [])


def _temperature(recipe: dam.Recipe) -> str:
    first, last = recipe.temperature_at(0), recipe.temperature_at(recipe.epochs)
    value = f"T = {first:,.0f}" if first == last else f"T falls from {first:,.0f} to {last:,.0f} in this run"
    return f"{value}. A lower T lets more memories take part."


def _errors(snapshots: list[Snapshot]) -> list[tuple[float, ...]]:
    """The epoch and each of `CURVES`, wherever they were measured."""
    measured = (each for each in snapshots if each.errors.keys() >= CURVES.keys())
    return [(each.epoch, *(each.errors[name] for name in CURVES)) for each in measured]


def _curves(snapshots: list[Snapshot], epochs: int, shown: float) -> Reply:
    rows = np.array([row for row in _errors(snapshots) if row[0]]).reshape(-1, 3)
    plot = Plot(
        400, 250, ("epoch", 0, epochs), ("digits wrong, %", 0, max(5.0, 125 * rows[:, 1:].max(initial=0))), whole_x=True
    )
    for errors, colour in zip(100 * rows[:, 1:].T, SERIES, strict=False):
        plot.curve(rows[:, 0], errors, colour)
        for at in plot.at(rows[:, 0], errors)[rows[:, 0] == shown]:
            plot.circle(at, 5, colour)
    plot.legend(list(zip(CURVES.values(), SERIES, strict=False)), 290)
    return plot.reply()


class Record(NamedTuple):
    """A run as far as it has got."""

    task: Task
    snapshots: list[Snapshot]
    latest: dam.Classifier | None  # exact, and with its momentum

    @classmethod
    def of(cls, job: Job) -> "Record":
        latest, results = job.checkpoint, list(job.results)
        by_epoch = {each[0]: Snapshot(*each) for each in results}  # a run that resumed repeats some
        if latest:
            by_epoch[latest.epochs_done] = train_job.snapshot(latest, latest.epochs_done)
        return cls(job.task, [by_epoch[epoch] for epoch in sorted(by_epoch)], latest)

    def at(self, epoch: int) -> Snapshot:
        return [each for each in self.snapshots if each.epoch <= epoch][-1]

    def model(self, shown: Snapshot) -> dam.Classifier | None:
        """None where only some of the memories were kept."""
        if self.latest and shown.epoch == self.latest.epochs_done:
            return self.latest
        if shown.epoch % 1 or len(shown.levels) < self.task.recipe.memories:
            return None
        weights = shown.levels.astype(np.float32) / np.float32(127)
        return dam.Classifier(weights, self.task.recipe, int(shown.epoch), shown.errors)


def _shown(shown: Snapshot, snapshots: list[Snapshot], epochs: int, verdict: Reply) -> Reply:
    weights = shown.levels[:SHOWN, :DIGIT_PIXELS] / 127
    return {
        "tiles": views.gallery(views.weights(weights), [""] * len(weights)),
        "curves": _curves(snapshots, epochs, shown.epoch),
        "verdict": verdict,
        "reached": 0,
        "ready": None,
    }


def _of_run(record: Record, epoch: int) -> Reply:
    shown, recipe = record.at(epoch), record.task.recipe
    title = (
        f"Epoch {shown.epoch:.3g} of {recipe.epochs}, at n = {recipe.n}, "
        f"K = {recipe.memories:,} and T = {recipe.temperature_at(shown.epoch):,.0f}."
    )
    text, whole = "The first pass through the digits is under way.", record.model(shown) is not None
    if shown.errors:
        text = (
            f"It gets {shown.errors['training']:.1%} of the training digits wrong, "
            f"and {shown.errors['held-out']:.1%} of digits that it never saw."
        )
        if not whole:
            text += (
                f" Of a run this large, only the last epoch and multiples of {record.task.stride} can be taken away."
            )
    return _shown(shown, record.snapshots, recipe.epochs, views.verdict(title, text)) | {
        "reached": int(record.snapshots[-1].epoch),
        # The click names the epoch that was on screen, which a running job may since have left behind.
        "ready": {"arguments": {"epoch": int(shown.epoch)}} if whole else None,
    }


def main(values: Values) -> Reply:
    planned, job = task(values), running.job_of(values, WORK)
    reply = running.status(job) | {
        "digits": _digit_buttons(values.digits),
        "temperature": _temperature(planned.recipe),
        "pending": "Press Start to train with the changed settings." if job and job.task != planned else "",
    }
    if values.loaded and (own := models.own_model(values)):
        shown = train_job.snapshot(own, own.epochs_done)
        verdict = views.verdict("The model that you loaded.", f"{models.described(own)}.")
        return reply | _shown(shown, [shown], own.recipe.epochs, verdict) | {"ready": {}}
    if job and (record := Record.of(job)).snapshots:
        return reply | _of_run(record, values.epoch)
    recipe = job.task.recipe if job else planned.recipe
    noise = random_model(dataclasses.replace(recipe, memories=min(SHOWN, recipe.memories)))
    advice = "Starting." if job and job.active else "Press Start, and watch what they become."
    verdict = views.verdict("The memories begin as noise.", advice)
    return reply | _shown(train_job.snapshot(noise, 0), [], recipe.epochs, verdict)


def start(values: Values, files: Sequence[Upload]) -> Change:
    return Change({"job": JOBS.start(values.visitor, WORK, task(values)).name, "epoch": MOST_EPOCHS, "loaded": False})


def _record(values: Values) -> Record:
    job = running.job_of(values, WORK)
    if job is None or not (record := Record.of(job)).snapshots:
        raise Refusal("There is no model yet. Press Start.")
    return record


def model_file(values: Values, files: Sequence[Upload]) -> Download:
    if values.loaded and (model := models.own_model(values)):
        data = materials.raw(values.visitor, values.model)
    elif model := (record := _record(values)).model(record.at(values.epoch)):
        data = model.to_bytes()
    else:
        raise Refusal("Only some memories of this epoch were kept. Choose another epoch.")
    name = f"model-n{model.n}-K{len(model.memories)}-epoch{model.epochs_done}.npz"
    return Download(name, "application/octet-stream", data)


def curves_file(values: Values, files: Sequence[Upload]) -> Download:
    if values.loaded and values.model:
        raise Refusal("A loaded model has no curves: its file holds one epoch.")
    return exports.table_file(
        "training", ("epoch", "training error", "held-out error"), _errors(_record(values).snapshots)
    )


def explore(values: Values, files: Sequence[Upload]) -> Change:
    return Change({"mode": "trained", "mine": True}, keep={"model": model_file(values, files).data}, goes="features")


SCENE = Scene(
    SETTINGS,
    panels={"main": main},
    actions={
        "digit": edit(_toggle_digit, digit=Whole(0, 0, 9)),
        "start": Action(start, quick=True),
        **running.actions(lambda values: running.job_of(values, WORK)),
        "model": Action(model_file),
        "csv": Action(curves_file),
        "explore": Action(explore),
        "load": models.loader(loaded=True),
    },
    work=WORK,
)

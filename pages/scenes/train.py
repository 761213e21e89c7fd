"""Training live: memories growing out of noise, beside the error curves."""

import dataclasses
from collections.abc import Sequence

import numpy as np

import dam_core as dam
from dam_core.training import random_model

from ..kit import exports, jobs, views
from ..kit.links import write_link
from ..kit.scene import Change, Download, Reply, Scene, Upload
from ..kit.settings import SEED, Choice, Flag, Refusal, Text, Values, Whole
from ..kit.sketch import SERIES, Plot
from . import models, running, train_job
from .train_job import SHOWN, Snapshot, Task

MOST_EPOCHS = 100
SETTINGS = {
    "n": Whole(20, 2, 30),
    "K": Whole(100, 10, 2000),
    "T": Whole(100, 20, 150),  # percent of the recipe's own
    "digits": Text("0123456789", "(?=..)0?1?2?3?4?5?6?7?8?9?", 10, "two or more digits in order"),
    "examples": Choice(50_000, {count: f"{count:,}" for count in (2000, 10_000, 50_000)}),
    "epochs": Whole(25, 1, MOST_EPOCHS),
    "recipe": Choice("quick", {"quick": "Quick", "paper": "The paper's"}),
    "seed": SEED,
    "job": jobs.JOB,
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


def _digit_buttons(digits: str) -> Reply:
    def button(digit: str) -> Reply:
        toggled = "".join(sorted(set(digits) ^ {digit}))
        label = f"{'Leave out' if digit in digits else 'Use'} the {digit}s"
        return views.cell(
            digit, "chosen" if digit in digits else "faint", {"digits": toggled if len(toggled) > 1 else digits}, label
        )

    return views.table([button(digit) for digit in "0123456789"], [])


def _curves(snapshots: list[Snapshot], epochs: int, shown: float) -> Reply:
    rows = np.array([(each.epoch, *each.errors) for each in snapshots if each.errors and each.epoch]).reshape(-1, 3)
    plot = Plot(
        400, 250, ("epoch", 0, epochs), ("digits wrong, %", 0, max(5.0, 125 * rows[:, 1:].max(initial=0))), whole_x=True
    )
    for errors, colour in zip(100 * rows[:, 1:].T, SERIES, strict=False):
        plot.curve(rows[:, 0], errors, colour)
        for at in plot.at(rows[:, 0], errors)[rows[:, 0] == shown]:
            plot.circle(at, 5, colour)
    plot.legend([("training digits", SERIES[0]), ("held-out digits", SERIES[1])], 290)
    return plot.reply()


def _tiles(shown: Snapshot) -> Reply:
    return views.gallery(views.weights(shown.weights / 127), [""] * len(shown.weights))


def _snapshots(job: jobs.Job) -> list[Snapshot]:
    """A run that resumed repeats some."""
    return sorted({each.epoch: each for each in list(job.results)}.values(), key=lambda each: each.epoch)


def main(values: Values) -> Reply:
    planned, job = task(values), running.job_of(values, Task)
    reply = running.status(values.job, job) | {
        "digits": _digit_buttons(values.digits),
        "temperature": f"T = {planned.recipe.temperature:,.0f}. A lower T lets more memories take part.",
        "pending": "Press Start to train with the changed settings." if job and job.task != planned else "",
    }
    own = models.own_model(values) if values.loaded else None
    snapshots = _snapshots(job) if job and not own else []
    recipe = own.recipe if own else job.task.recipe if job else planned.recipe
    if own:
        shown, verdict = (
            train_job.snapshot(own, own.epochs_done),
            views.verdict("The model that you loaded.", f"{models.described(own)}."),
        )
        snapshots = [shown]
    elif snapshots:
        shown = [each for each in snapshots if each.epoch <= values.epoch][-1]
        errors = shown.errors and (
            f"It gets {shown.errors[0]:.1%} of the training digits wrong, "
            f"and {shown.errors[1]:.1%} of digits that it never saw."
        )
        title = (
            f"Epoch {shown.epoch:.3g} of {recipe.epochs}, at n = {recipe.n}, "
            f"K = {recipe.memories:,} and T = {recipe.temperature:,.0f}."
        )
        verdict = views.verdict(title, errors or "The first pass through the digits is under way.")
    else:
        shown = train_job.snapshot(random_model(dataclasses.replace(recipe, memories=min(SHOWN, recipe.memories))), 0)
        advice = (
            "Starting."
            if job and job.active
            else running.GONE
            if values.job and not job
            else "Press Start, and watch what they become."
        )
        verdict = views.verdict("The memories begin as noise.", advice)
    ready: Reply | None = {} if own or (job and job.checkpoint) else None
    return reply | {
        "tiles": _tiles(shown),
        "curves": _curves(snapshots, recipe.epochs, shown.epoch),
        "verdict": verdict,
        "reached": int(snapshots[-1].epoch) if snapshots and not own else 0,
        "ready": ready,
    }


def start(values: Values, files: Sequence[Upload]) -> Change:
    return Change(
        {"job": jobs.start(values.visitor, train_job.run, task(values)), "epoch": MOST_EPOCHS, "loaded": False}
    )


def _model(values: Values) -> dam.Classifier:
    job = running.job_of(values, Task)
    model = (values.loaded and models.own_model(values)) or (job and job.checkpoint)
    if not model:
        raise Refusal("There is no model yet. Press Start.")
    return model


def model_file(values: Values, files: Sequence[Upload]) -> Download:
    model = _model(values)
    return Download(f"model-n{model.n}-K{len(model.memories)}.npz", "application/octet-stream", model.to_bytes())


def curves_file(values: Values, files: Sequence[Upload]) -> Download:
    job = running.job_of(values, Task)
    if job is None:
        raise Refusal("There are no curves yet. Press Start.")
    rows = ((each.epoch, *each.errors) for each in _snapshots(job) if each.errors)
    return exports.table_file("training", ("epoch", "training error", "held-out error"), rows)


def explore(values: Values, files: Sequence[Upload]) -> Change:
    return Change(keep={"model": models.for_browser(_model(values))}, go=write_link("/features", mine=True))


SCENE = Scene(
    SETTINGS,
    panels={"main": main},
    actions={
        "start": start,
        "toggle": lambda values, files: running.toggle(running.job_of(values, Task)),
        "model": model_file,
        "csv": curves_file,
        "explore": explore,
        "load": models.loader(loaded=True),
    },
    instant=frozenset({"start", "toggle"}),
)

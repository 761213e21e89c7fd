"""Training live: memories growing out of noise, beside the error curves."""

import dataclasses
from dataclasses import dataclass

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.learning.training import random_model
from pages.kit.drawing.graph import Plotted
from pages.kit.phrases import Text, Words, sentences
from pages.kit.replies import Cell, Cells, JobState, Message, Meter, Offer, Tiles, cells, does, weight_pictures
from pages.kit.scene import Action, Change, Scene, edit
from pages.kit.server.jobs import JOBS, Job
from pages.kit.settings import Changes
from pages.shared import models, running

from . import curves, examples, files, words
from .job import SHOWN_MEMORIES, WORK, Snapshot, planned_task, snapshot
from .record import Record
from .settings import MOST_EPOCHS, DigitClick, TrainSettings


@dataclass(frozen=True)
class Learned:
    """The model on screen: one epoch of the run, a loaded model, or the noise that a run starts from."""

    title: Words
    tiles: Tiles
    equation: Words
    curves: Plotted | None = None
    reached: int = 0  # the last epoch that one can look back to
    explore: Offer | None = None
    download: Offer | None = None


@dataclass(frozen=True)
class Shown:
    digits: Cells
    temperature: Words
    pending: Text
    learned: Learned
    examples: Tiles | None  # They stand where the curves will be.
    verdict: Message
    progress: Meter
    stop: Offer | None
    job: JobState | None


def _job(values: TrainSettings) -> Job | None:
    return running.job_of(values, TrainSettings.job, WORK)


def _digit_buttons(digits: str) -> Cells:
    def button(digit: int) -> Cell:
        click = does("digit", digit=digit)
        if str(digit) in digits:
            return Cell(str(digit), "chosen", click, words.LEAVE_OUT_DIGIT(digit=digit))
        return Cell(str(digit), "faint", click, words.USE_DIGIT(digit=digit))

    return cells([button(digit) for digit in range(10)])


def _temperature(recipe: dam.Recipe) -> Words:
    first, last = recipe.temperature_at(0), recipe.temperature_at(recipe.epochs)
    if first == last:
        return sentences(words.STEADY_TEMPERATURE(temperature=first), words.TEMPERATURE_EFFECT)
    return sentences(words.FALLING_TEMPERATURE(first=first, last=last), words.TEMPERATURE_EFFECT)


def _tiles(shown: Snapshot) -> Tiles:
    return Tiles(weight_pictures(shown.levels[:SHOWN_MEMORIES, :DIGIT_PIXELS].astype(float)))


def _title(recipe: dam.Recipe) -> Words:
    if recipe.memories > SHOWN_MEMORIES:
        return words.SOME_MEMORIES(shown=SHOWN_MEMORIES, count=recipe.memories)
    return words.ALL_MEMORIES(count=recipe.memories)


def _equation(recipe: dam.Recipe, epoch: float) -> Words:
    step, temperature = recipe.step_at(epoch), recipe.temperature_at(epoch)
    return words.EQUATION(momentum=f"{recipe.momentum:g}", step=f"{step:.4f}", temperature=f"{temperature:,.0f}")


def _of_noise(recipe: dam.Recipe, starting: bool) -> tuple[Learned, Message]:
    noise = random_model(dataclasses.replace(recipe, memories=min(SHOWN_MEMORIES, recipe.memories)))
    learned = Learned(_title(recipe), _tiles(snapshot(noise, 0)), _equation(recipe, 0))
    return learned, Message(words.NOISE, words.STARTING if starting else words.PRESS_START)


def _of_loaded(model: dam.Classifier) -> tuple[Learned, Message]:
    shown = snapshot(model, model.epochs_done)
    equation = _equation(model.recipe, shown.epoch)
    learned = Learned(_title(model.recipe), _tiles(shown), equation, explore=Offer(), download=Offer())
    return learned, Message(words.LOADED, words.LOADED_DETAILS(model=models.described(model)))


def _run_verdict(record: Record, shown: Snapshot, kept_whole: bool) -> Message:
    recipe = record.task.recipe
    title = words.AT_EPOCH(
        epoch=shown.epoch,
        epochs=recipe.epochs,
        n=recipe.n,
        memories=recipe.memories,
        temperature=recipe.temperature_at(shown.epoch),
    )
    if not shown.errors:
        return Message(title, words.FIRST_PASS)
    errors = words.ERRORS(training=shown.errors["training"], held_out=shown.errors["held-out"])
    return Message(title, sentences(errors, None if kept_whole else words.SOME_EPOCHS_KEPT(stride=record.task.stride)))


def _of_run(record: Record, epoch: int) -> tuple[Learned, Message]:
    shown = record.at(epoch)
    kept_whole = record.model(shown) is not None

    def offer(action: str) -> Offer | None:
        # The click names the epoch that was on screen, which a running job may since have left behind.
        return Offer(click=does(action, epoch=int(shown.epoch))) if kept_whole else None

    learned = Learned(
        title=_title(record.task.recipe),
        tiles=_tiles(shown),
        equation=_equation(record.task.recipe, shown.epoch),
        curves=curves.plotted(record.snapshots, record.task.recipe.epochs, shown.epoch),
        reached=int(record.snapshots[-1].epoch),
        explore=offer("explore"),
        download=offer("model"),
    )
    return learned, _run_verdict(record, shown, kept_whole)


def main(values: TrainSettings) -> Shown:
    planned = planned_task(values)
    job = _job(values)
    status = running.status(job, TrainSettings.job)
    if values.loaded and (own := models.own_model(values)):
        learned, verdict = _of_loaded(own)
    elif job is None:
        learned, verdict = _of_noise(planned.recipe, starting=False)
    elif (record := Record.of(job)).snapshots:
        learned, verdict = _of_run(record, values.epoch)
    else:
        learned, verdict = _of_noise(job.task.recipe, starting=job.active)
    return Shown(
        digits=_digit_buttons(values.digits),
        temperature=_temperature(planned.recipe),
        pending=words.SETTINGS_CHANGED if job and job.task != planned else "",
        learned=learned,
        examples=None if learned.curves else examples.tiles(values.digits),
        verdict=verdict,
        progress=status.progress,
        stop=status.stop,
        job=status.job,
    )


def toggle_digit(values: DigitClick) -> Changes:
    digits = "".join(sorted(set(values.digits) ^ {str(values.digit)}))
    return {"digits": digits} if len(digits) > 1 else {}


def start(values: TrainSettings) -> Change:
    job = JOBS.start(values.visitor, WORK, planned_task(values))
    return Change({"job": job.name, "epoch": MOST_EPOCHS, "loaded": False})


def explore(values: TrainSettings) -> Change:
    return Change({"mode": "trained", "mine": True}, keep={"model": files.model_file(values).data}, goes="features")


SCENE = Scene(
    TrainSettings,
    panels={"main": main},
    actions={
        "digit": edit(toggle_digit, DigitClick),
        "start": Action(start, quick=True),
        **running.actions(_job),
        "model": Action(files.model_file),
        "csv": Action(files.curves_file),
        "explore": Action(explore),
        "load": models.loader({"loaded": True}),
    },
    work=WORK,
)

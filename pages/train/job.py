"""One training run, as the generator that a job's process runs."""

import dataclasses
import math
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

import dam_core as dam
from dam_core.learning.training import Trainer
from pages.kit.server.jobs import Progress, Work
from pages.kit.settings import Refusal

from . import words
from .settings import MOST_EPOCHS, MOST_TRAINED_MEMORIES, TrainSettings

SHOWN_MEMORIES = 100
MEASURED_DIGITS = 1000  # for each error curve
_HELD_OUT_DIGITS = 10_000  # the last of MNIST's training digits, which no run learns from
_KEPT_MEMORIES = 15_000  # over all the epochs that are kept whole: 12 MB
_LEVELS = 127  # A snapshot keeps a weight of 1 as this whole number.
_SECONDS_BETWEEN_REPORTS = 0.15
_SHARE_BETWEEN_SNAPSHOTS = 0.05  # of the first epoch


class Task(NamedTuple):
    recipe: dam.Recipe
    digits: str  # the classes to use
    examples: int  # how many of MNIST's training digits they are picked from

    @property
    def stride(self) -> int:
        """An epoch that is a multiple of this keeps every memory. The others keep only those that are shown."""
        return math.ceil(self.recipe.epochs * self.recipe.memories / _KEPT_MEMORIES)


def planned_task(values: TrainSettings) -> Task:
    sizes = values.n, values.K, values.epochs, values.seed
    if values.recipe == "paper":
        recipe = dam.Recipe.paper(*sizes)
    else:
        classes = len(values.digits)
        recipe = dam.Recipe.default(*sizes, values.examples * classes // 10, classes)
    recipe = dataclasses.replace(recipe, temperature=recipe.temperature * values.T / 100)
    if recipe.first_temperature:
        recipe = dataclasses.replace(recipe, first_temperature=recipe.first_temperature * values.T / 100)
    return Task(recipe, values.digits, values.examples)


class Snapshot(NamedTuple):
    epoch: float
    levels: np.ndarray  # int8 (memories, 794): the weights, rounded
    errors: dict[str, float]  # The rounded weights are measured after whole epochs only.

    @property
    def weights(self) -> np.ndarray:
        return self.levels.astype(np.float32) / np.float32(_LEVELS)


def snapshot(model: dam.Classifier, epoch: float, memories: int = SHOWN_MEMORIES) -> Snapshot:
    return Snapshot(epoch, np.round(_LEVELS * model.memories[:memories]).astype(np.int8), model.errors)


def _one_epoch(trainer: Trainer, epochs: int) -> Iterator[Progress]:
    """Most of the change comes in the first epoch, so that one is shown as it goes."""
    epoch = trainer.epochs_done
    reported_at = shown_share = 0.0
    for share in trainer.epoch():
        if share >= 1 or time.monotonic() - reported_at <= _SECONDS_BETWEEN_REPORTS:
            continue
        reported_at = time.monotonic()
        early = None
        if epoch == 0 and share > shown_share + _SHARE_BETWEEN_SNAPSHOTS:
            shown_share = share
            early = snapshot(trainer.model, share)
        yield Progress((epoch + share) / epochs, early)


def run(task: Task, checkpoint: dam.Classifier | None) -> Iterator[Progress]:
    if checkpoint and checkpoint.recipe != task.recipe:
        raise ValueError("the checkpoint is of another run")
    images, labels = dam.load_digits()
    usable = np.flatnonzero(np.isin(labels, [int(digit) for digit in task.digits]))
    taught = usable[usable < task.examples]
    held_out = usable[usable >= len(labels) - _HELD_OUT_DIGITS]
    measured = {"training": taught[:MEASURED_DIGITS], "held-out": held_out[:MEASURED_DIGITS]}
    sets = {name: (images[indices], labels[indices]) for name, indices in measured.items()}

    trainer = Trainer(images[taught], labels[taught], checkpoint or task.recipe)
    epochs = task.recipe.epochs
    while True:
        epoch = trainer.epochs_done
        model = trainer.model.measured(**sets)
        rounded = model.quantised().measured(**sets)
        kept = SHOWN_MEMORIES if epoch % task.stride else len(model.memories)
        yield Progress(epoch / epochs, snapshot(rounded, epoch, kept), model)
        if epoch == epochs:
            return
        yield from _one_epoch(trainer, epochs)


def _read_task(fields: list[Any]) -> Task:
    task = Task(*fields)
    if task.recipe.memories > MOST_TRAINED_MEMORIES or task.recipe.epochs > MOST_EPOCHS:
        raise Refusal(words.RUN_TOO_LARGE)
    return task


WORK = Work("training", run, _read_task)

"""One training run, as the generator that a job's process runs."""

import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

import dam_core as dam
from dam_core.classifier import PIXELS
from dam_core.training import Trainer

from ..kit.jobs import Progress

SHOWN, HELD_OUT, MEASURED = 100, 10_000, 1000


class Task(NamedTuple):
    recipe: dam.Recipe
    digits: str  # the classes to use
    examples: int  # how many of MNIST's training digits they are picked from


class Snapshot(NamedTuple):
    epoch: float
    weights: np.ndarray  # int8 (up to SHOWN, 784)
    errors: tuple[float, float] | None  # on training and on held-out digits, after a whole epoch


def snapshot(model: dam.Classifier, epoch: float) -> Snapshot:
    errors = model.errors.get("training"), model.errors.get("held-out")
    weights = np.round(127 * model.memories[:SHOWN, :PIXELS]).astype(np.int8)
    return Snapshot(epoch, weights, None if None in errors else errors)  # type: ignore[arg-type]


def run(task: Task, checkpoint: dam.Classifier | None) -> Iterator[Progress]:
    images, labels = dam.load_digits()
    (usable,) = np.isin(labels, [int(digit) for digit in task.digits]).nonzero()
    taught, held = usable[usable < task.examples], usable[usable >= len(labels) - HELD_OUT][:MEASURED]
    sets = {
        "training": (images[taught[:MEASURED]], labels[taught[:MEASURED]]),
        "held-out": (images[held], labels[held]),
    }
    trainer, epochs = Trainer(images[taught], labels[taught], checkpoint or task.recipe), task.recipe.epochs
    told = shown = 0.0
    while True:
        model = trainer.model.measured(**sets)
        yield Progress(model.epochs_done / epochs, snapshot(model, model.epochs_done), model)
        if model.epochs_done == epochs:
            return
        for share in trainer.epoch():
            if share < 1 and time.monotonic() - told > 0.15:
                told, reached = time.monotonic(), model.epochs_done + share
                # Most of the change comes in the first epoch, so that one is shown as it goes.
                early = reached < 1 and share > 0.05 + shown
                shown = share if early else shown
                yield Progress(reached / epochs, snapshot(trainer.model, reached) if early else None)

"""One training run, as the generator that a job's process runs."""

import math
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

import dam_core as dam
from dam_core.learning.training import Trainer
from pages.kit.server.jobs import Progress, Work

SHOWN, HELD_OUT, MEASURED = 100, 10_000, 1000
MOST_MEMORIES, MOST_EPOCHS = 2000, 100
_KEPT_MEMORIES = 15_000  # over all the epochs that are kept whole: 12 MB


class Task(NamedTuple):
    recipe: dam.Recipe
    digits: str  # the classes to use
    examples: int  # how many of MNIST's training digits they are picked from

    @property
    def stride(self) -> int:
        """Every memory is kept at each epoch that is a multiple of this, and only the first `SHOWN` at the others."""
        return math.ceil(self.recipe.epochs * self.recipe.memories / _KEPT_MEMORIES)


class Snapshot(NamedTuple):
    epoch: float
    levels: np.ndarray  # int8 (memories, 794): the weights times 127
    errors: dict[str, float]  # of those rounded weights, on training and on held-out digits; after whole epochs only


def snapshot(model: dam.Classifier, epoch: float, memories: int = SHOWN) -> Snapshot:
    return Snapshot(epoch, np.round(127 * model.memories[:memories]).astype(np.int8), model.errors)


def run(task: Task, checkpoint: dam.Classifier | None) -> Iterator[Progress]:
    if checkpoint and checkpoint.recipe != task.recipe:
        raise ValueError("the checkpoint is of another run")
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
        model, epoch = trainer.model.measured(**sets), trainer.epochs_done
        kept = SHOWN if epoch % task.stride else len(model.memories)
        yield Progress(epoch / epochs, snapshot(model.quantised().measured(**sets), epoch, kept), model)
        if epoch == epochs:
            return
        for share in trainer.epoch():
            if share < 1 and time.monotonic() - told > 0.15:
                told, reached = time.monotonic(), epoch + share
                # Most of the change comes in the first epoch, so that one is shown as it goes.
                early = reached < 1 and share > 0.05 + shown
                shown = share if early else shown
                yield Progress(reached / epochs, snapshot(trainer.model, reached) if early else None)


def _read_task(fields: list[Any]) -> Task:
    task = Task(*fields)
    if task.recipe.memories > MOST_MEMORIES or task.recipe.epochs > MOST_EPOCHS:
        raise ValueError("the run is larger than this page allows")
    return task


WORK = Work("training", run, _read_task)

"""A training run as far as it has got, to look back through."""

from typing import NamedTuple

import dam_core as dam
from pages.kit.server.jobs import Job

from .job import Snapshot, Task, snapshot


class Record(NamedTuple):
    task: Task
    snapshots: list[Snapshot]
    latest: dam.Classifier | None  # It is exact, and has its momentum.

    @classmethod
    def of(cls, job: Job) -> "Record":
        latest = job.checkpoint
        snapshots = [Snapshot(*result) for result in list(job.results)]
        # A run that resumed repeats some epochs, and the last copy of each counts.
        by_epoch = {each.epoch: each for each in snapshots}
        if latest:
            by_epoch[latest.epochs_done] = snapshot(latest, latest.epochs_done)
        return cls(job.task, [by_epoch[epoch] for epoch in sorted(by_epoch)], latest)

    def at(self, epoch: int) -> Snapshot:
        return [each for each in self.snapshots if each.epoch <= epoch][-1]

    def model(self, shown: Snapshot) -> dam.Classifier | None:
        """None where only some of the memories were kept."""
        if self.latest and shown.epoch == self.latest.epochs_done:
            return self.latest
        if shown.epoch % 1 or len(shown.levels) < self.task.recipe.memories:
            return None
        return dam.Classifier(shown.weights, self.task.recipe, int(shown.epoch), shown.errors)

"""The record of a recall. Everything but the final state is built on first use."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats, Spins

from .fast.rules import Rule
from .fast.schedules import SCHEDULES, Held, Indices, Path, running_overlaps
from .levels import energy_levels
from .outcome import Outcome, judge


class Plan(NamedTuple):
    """Everything that fixes a run, apart from its cue."""

    rule: Rule
    schedule: str
    held: Held
    seed: int
    max_sweeps: int

    def follow(self, cue: NDArray[Any]) -> Path:
        return SCHEDULES[self.schedule][0](self.rule, cue.astype(np.float64), self.held, self.seed, self.max_sweeps)


class Run:
    """One recall. A step is one flip under "async" and one sweep under "sync"."""

    def __init__(self, plan: Plan, cue: Spins) -> None:
        self._plan, self._path = plan, plan.follow(cue)
        self.cue = cue
        self.final: Spins = self._path.final.astype(np.int8)

    def __repr__(self) -> str:
        return f"Run(steps={self.steps}, {self.outcome})"

    @property
    def steps(self) -> int:
        return int(self.sweep_ends[-1])

    @cached_property
    def flips(self) -> Indices:
        """The neurons that changed, in order."""
        return np.concatenate([np.empty(0, np.intp), *(neurons for neurons, _ in self._path.sweeps)])

    @cached_property
    def changes(self) -> Floats:
        """What each flip added to its neuron: ±2, or ±1 where it filled an unknown."""
        return np.concatenate([np.empty(0), *(changes for _, changes in self._path.sweeps)])

    @cached_property
    def flips_done(self) -> Indices:
        """(steps + 1,): how many of `flips` have happened by each step."""
        by_sweep = np.cumsum([0, *(len(neurons) for neurons, _ in self._path.sweeps)])
        return np.arange(by_sweep[-1] + 1) if self._plan.schedule == "async" else by_sweep

    @cached_property
    def sweep_ends(self) -> Indices:
        """0, and then the step at which each sweep ends."""
        one_by_one = self._plan.schedule == "async"
        return np.cumsum([0, *(len(neurons) if one_by_one else 1 for neurons, _ in self._path.sweeps)])

    def state_at(self, step: int) -> Spins:
        done = self.flips_done[step]
        return (self.cue + np.bincount(self.flips[:done], self.changes[:done], len(self.cue))).astype(np.int8)

    @cached_property
    def states(self) -> Spins:
        """(steps + 1, N), the cue first."""
        changes = np.zeros((self.steps + 1, len(self.cue)), np.int8)
        changes[0] = self.cue
        changes[np.repeat(np.arange(1, self.steps + 1), np.diff(self.flips_done)), self.flips] = self.changes
        return changes.cumsum(axis=0, dtype=np.int8)

    @cached_property
    def overlaps(self) -> NDArray[np.int32]:
        """(steps + 1, K)."""
        columns = self._plan.rule.columns
        if self._plan.schedule == "sync":
            return (self.states @ columns).astype(np.int32)
        overlaps = np.empty((self.steps + 1, columns.shape[1]), np.int32)
        overlaps[0] = self.cue @ columns
        for start in range(0, self.steps, 32):
            block = slice(start, start + 32)
            running = running_overlaps(overlaps[start], self.changes[block], columns[self.flips[block]])
            overlaps[start : start + len(running)] = running
        return overlaps

    @cached_property
    def energies(self) -> Floats:
        """(steps + 1,) energy levels: finite, and in the same order as the true energies."""
        return energy_levels(self._plan.rule.interaction, self.overlaps)

    @cached_property
    def outcome(self) -> Outcome:
        return judge(self._plan.rule, self._path, self._plan._replace(held=None).follow)


class Runs(Sequence[Run]):
    """A batch. `final` is (count, N); `runs[i]` is the run that cue i gives alone with the same seed."""

    def __init__(self, plan: Plan, cues: Spins) -> None:
        self._plan, self.cues = plan, cues
        self.final: Spins = np.empty_like(cues)
        together = max(1, 400_000 // max(plan.rule.columns.shape))  # so that their votes stay in the cache
        for start in range(0, len(cues), together):
            part = cues[start : start + together]
            if len(part) < 32 and plan.schedule == "async":
                finals = np.array([plan.follow(cue).final for cue in part])
            else:
                finals = SCHEDULES[plan.schedule][1](
                    plan.rule, part.astype(np.float64), plan.held, plan.seed, plan.max_sweeps
                )
            self.final[start : start + together] = finals

    def __len__(self) -> int:
        return len(self.cues)

    def __getitem__(self, index: Any) -> Any:
        cues = self.cues[index]
        return Run(self._plan, cues) if cues.ndim == 1 else Runs(self._plan, cues)

"""The recall page's settings, and the run that they describe."""

from typing import NamedTuple

import dam_core as dam
from dam_core.memory.interactions import MAX_N
from pages.kit import views
from pages.kit.settings import STEP, Choice, Flag, Refusal, Setting, Values, Whole
from pages.shared import cue
from pages.shared.figures import RULE_NAMES, family, interaction

from . import stores

TABS = {"": "", "cue": "Damage the cue", "memories": "Memories", "rule": "Rule and field", "why": "Why?"}
SETTINGS: dict[str, Setting] = {
    **cue.settings(index=91, noise=15, stored=True),
    **stores.SETTINGS,
    "F": family("rectified"),
    "n": Whole(50, 1, MAX_N),
    "rule": Choice("energy", RULE_NAMES),
    "schedule": Choice("async", {"async": "One at a time", "sync": "All at once"}),
    "clamp": Flag(False),
    "compare": Flag(False),
    "F2": family("rectified"),
    "n2": Whole(2, 1, MAX_N),
    "rule2": Choice("energy", RULE_NAMES),
    "explained": Choice("first", {"first": "First setting", "second": "Second setting"}),
    "pixel": Whole(406, 0, 4095),
    "tab": Choice("", TABS),
    "step": STEP,
    "speed": views.SPEED,
}


class Setup(NamedTuple):
    """Everything about a run but F, n and the rule."""

    store: stores.Store
    cue: cue.Cue
    schedule: str
    clamp: bool
    seed: int

    def recall(self, kind: str, n: int, rule: str) -> "Recall":
        memory = self.store.memory.with_interaction(interaction(kind, n, len(self.cue.pixels)))
        spins = self.cue.spins
        run = memory.recall(spins, rule, self.schedule, spins != 0 if self.clamp else None, self.seed)
        return Recall(self, memory, kind, n, rule, run)


class Recall(NamedTuple):
    setup: Setup
    memory: dam.DenseMemory
    kind: str
    n: int
    rule: str
    run: dam.Run

    @property
    def unit(self) -> str:
        return "flip" if self.setup.schedule == "async" else "sweep"


def set_up(values: Values) -> Setup | None:
    store = stores.store(values)
    return store and Setup(
        store, cue.build(values, store.patterns, store.shape), values.schedule, values.clamp, values.seed
    )


def choices(values: Values) -> list[tuple[str, int, str]]:
    """F, n and the rule of each run on screen."""
    first = values.F, values.n, values.rule
    return [first, (values.F2, values.n2, values.rule2)] if values.compare else [first]


def current(values: Values) -> Recall | None:
    """The run that the page explains; None without memories or without a cue."""
    setup = set_up(values)
    if setup is None or setup.cue.empty:
        return None
    return setup.recall(*choices(values)[-1 if values.explained == "second" else 0])


def on_screen(values: Values) -> list[Recall]:
    setup = set_up(values)
    if setup is None or setup.cue.empty:
        raise Refusal("There is no run to save: it needs a cue and at least one memory.")
    return [setup.recall(*choice) for choice in choices(values)]

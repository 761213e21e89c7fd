import dataclasses
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

import dam_core as dam
from dam_core.display.sheets import palette_levels
from dam_core.studies.shares import count_sharing, response_shares
from pages.kit.drawing.graph import Axis, Graph, Plotted
from pages.kit.drawing.sketch import FAINT, SERIES
from pages.kit.numerals import percent, tenths, wholes
from pages.kit.phrases import Text
from pages.kit.replies import Flips, Lights, Message, Pictures, Readout, Shares, Timeline, pictures
from pages.kit.scene import Action, Change, Scene, edit
from pages.kit.settings import Changes
from pages.shared import cue, cue_actions
from pages.shared import words as shared_words
from pages.shared.figures import energy_graph, leading_bars

from . import downloads, gallery, nearest, own_memories, reward, stores, wall, why, words
from .settings import FIRST, RecallSettings, from_version_1
from .setup import Dynamics, Recall, Setup, compared, set_up
from .verdict import describe

STRIP_ORDERS = (2, 3, 5, 10, 15, 20, 30, 50, 100, 200)


@dataclass(frozen=True)
class Loop:
    """The numbers on the arrows between the state and the wall."""

    best_match: Readout
    leader: Readout
    flipped: Readout


@dataclass(frozen=True)
class RunShown:
    state: Pictures
    verdict: Message
    energy: Plotted | None = None
    activations: Shares | None = None
    active: Readout | None = None
    loop: Loop | None = None
    lights: Lights | None = None


@dataclass(frozen=True)
class Shown:
    cue: cue.CueShown
    formulas: reward.Formulas
    runs: Sequence[RunShown]  # two in a comparison
    timeline: Timeline
    energies: Plotted | None = None  # of both runs in a comparison


@dataclass(frozen=True)
class Strip:
    ends: Pictures | None


def _loop(run: dam.Run, largest: np.ndarray) -> Loop:
    """`largest` is the leader's share at each step."""
    return Loop(
        best_match=Readout(words.BEST_MATCH, wholes(run.overlaps.max(axis=1)), {"neurons": len(run.cue)}),
        leader=Readout(words.LEADER_SHARE, list(map(percent, largest.tolist()))),
        flipped=Readout(words.FLIPPED, wholes(run.flips_done)),
    )


def _steps_name(setup: Setup) -> Text:
    return words.FLIPS if setup.schedule == "async" else words.SWEEPS


def _energies(runs: Sequence[_Played], steps_name: Text) -> Plotted:
    """Energies under different F share no scale, so each is shown as a change from its own start."""
    changes = [_percent_of_range(run.energies) for run in runs]
    steps = np.arange(max(map(len, changes)))
    lowest, highest = min(-100, *map(np.min, changes)), max(0, *map(np.max, changes))
    across = Axis(steps_name, 0, len(steps) - 1, whole=True)
    graph = Graph(across, Axis(words.CHANGE, lowest, highest, most_ticks=2))
    for change, colour, name in zip(changes, SERIES, words.RUNS.values(), strict=False):
        graph.curve(steps[: len(change)], change, colour, name)
    graph.follow(steps, max(changes, key=len), FAINT)
    return graph.plotted()


def _percent_of_range(energies: np.ndarray) -> np.ndarray:
    return 100 * (energies - energies[0]) / (np.ptp(energies) or 1)


def _run_shown(recall: Recall, alone: bool) -> RunShown:
    """A run that is not `alone` has no wall, no arrows and no energy chart of its own."""
    run, store = recall.run, recall.setup.store
    one_at_a_time = recall.setup.schedule == "async"
    shares = response_shares(recall.memory, run.overlaps)
    sizes = np.abs(shares)
    largest, peaks = sizes.max(axis=1), sizes.max(axis=0)
    # A neuron is ±1 after any flip, so the change's sign is its new value.
    flips = Flips(
        run.flips.astype(np.int16), palette_levels(np.sign(run.changes)), run.flips_done, 8 if one_at_a_time else 1
    )
    return RunShown(
        state=dataclasses.replace(pictures(run.cue, shape=store.shape), flips=flips),
        verdict=describe(recall),
        energy=energy_graph(run.energies, _steps_name(recall.setup), words.LEVEL) if alone else None,
        activations=leading_bars(shares, store.patterns, store.shown_names, shape=store.shape),
        active=Readout(shared_words.TAKING_PART, tenths(count_sharing(shares))),
        loop=_loop(run, largest) if alone else None,
        lights=wall.lights(store, sizes, largest, peaks) if alone else None,
    )


def _timeline(recall: Recall) -> Timeline:
    steps = recall.run.steps
    if recall.setup.schedule == "async":
        return Timeline(steps, shared_words.FLIP_OF, 4, recall.run.sweep_ends)
    return Timeline(steps, words.SWEEP_OF, min(6, 0.7 * steps + 0.1))


class _Played(NamedTuple):
    shown: RunShown
    timeline: Timeline
    energies: np.ndarray


# A hand on the slider goes back to the same few values of n, and in a comparison the other run stays as it was.
@cached(LRUCache(64), lambda setup, dynamics, alone: (setup.key, dynamics, alone), threading.Lock())
def _played(setup: Setup, dynamics: Dynamics, alone: bool) -> _Played:
    recall = setup.recall(dynamics)
    return _Played(_run_shown(recall, alone), _timeline(recall), recall.run.energies)


def main(values: RecallSettings) -> Shown:
    setup, runs = set_up(values), compared(values)
    formulas = reward.formulas(runs[0])
    if setup and not setup.cue.empty:
        alone = len(runs) == 1
        played = [_played(setup, dynamics, alone) for dynamics in runs]
        longest = max((run.timeline for run in played), key=lambda timeline: timeline.steps)
        energies = None if alone else _energies(played, _steps_name(setup))
        return Shown(setup.cue.shown, formulas, [run.shown for run in played], longest, energies)
    given = setup.cue if setup else cue.build(values)
    verdict = (setup and given.fault) or Message(words.NONE_OF_YOUR_OWN, words.STORE_SOME)
    idle = [RunShown(given.shown.picture, verdict)] * len(runs)
    return Shown(given.shown, formulas, idle, Timeline(0, shared_words.FLIP_OF))


def strip(values: RecallSettings) -> Strip:
    setup = set_up(values)
    if setup is None or setup.cue.empty:
        return Strip(None)
    family, rule = values[FIRST.F], values[FIRST.rule]
    finals = [setup.recall(Dynamics(family, n, rule)).run.final for n in STRIP_ORDERS]
    return Strip(pictures(finals, shape=setup.store.shape))


class PictureChoice(RecallSettings, cue_actions.PictureChoice):
    pass


def _another(values: RecallSettings) -> Changes:
    count = max(1, stores.count_of(values)) if values.source == "stored" else cue.TEST_DIGITS
    return cue_actions.another(values, count)


def _use_picture(values: PictureChoice) -> Change:
    return cue_actions.use_picture(values, stores.shown_shape(values), partial(own_memories.suits_whole, values))


SCENE = Scene(
    RecallSettings,
    panels={
        "main": main,
        "wall": wall.wall,
        "reward": reward.reward,
        "gallery": gallery.gallery,
        "likeness": gallery.likeness,
        "field": why.field,
        "why": why.why,
        "strip": strip,
        "rivals": nearest.rivals,
        "agreement": nearest.agreement,
    },
    actions={
        "another": edit(_another),
        "picture": Action(_use_picture, PictureChoice),
        **own_memories.ACTIONS,
        **downloads.ACTIONS,
    },
    live=frozenset({"gallery", "wall", "reward"}),
    heavy=stores.is_heavy,
    migrations={1: from_version_1},
)

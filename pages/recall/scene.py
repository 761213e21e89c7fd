import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

import dam_core as dam
from dam_core.memory.fast.blocks import row_blocks
from dam_core.studies.shares import shares_of
from pages.kit.drawing.sketch import ENERGY, FAINT, FOR, RULE, Drawing, Sketch
from pages.kit.phrases import Words
from pages.kit.replies import ByStep, Flips, Message, Pictures, Shares, Tiles, Timeline, palette_levels, pictures
from pages.kit.scene import Action, Change, Scene, edit
from pages.kit.settings import Changes
from pages.shared import cue, cue_actions
from pages.shared import words as shared_words
from pages.shared.figures import energy_plot, leading_bars
from pages.shared.interactions import interaction

from . import downloads, gallery, own_memories, stores, why, words
from .settings import FIRST, RecallSettings, migrate
from .setup import Dynamics, Recall, compared, set_up
from .verdict import describe

STRIP_ORDERS = (2, 3, 5, 10, 15, 20, 30, 50, 100, 200)


@dataclass(frozen=True)
class RunShown:
    state: Pictures
    verdict: Message
    energy: Drawing | None = None
    activations: Shares | None = None
    active: ByStep[Words] | None = None


@dataclass(frozen=True)
class Shown:
    cue: cue.CueShown
    shape: Drawing
    runs: Sequence[RunShown]  # two in a comparison
    timeline: Timeline


@dataclass(frozen=True)
class Strip:
    ends: Tiles | None


@lru_cache(maxsize=64)
def _shape_plot(family: str, n: int) -> Drawing:
    """F and F′ from the most negative overlap to the full one, each as a share of its largest value."""
    overlaps = np.concatenate([np.linspace(-1, -0.8, 15), np.linspace(-0.75, 0.75, 31), np.linspace(0.8, 1, 15)])
    function, sketch = interaction(family, n, 1000), Sketch(330, 74)
    curves = function.relative_value(1000 * overlaps), function.relative_slope(1000 * overlaps)
    low = min(0, *(curve.min() for curve in curves))
    zero = 4 + 52 / (1 - low)
    sketch.add("path", d=f"M8 {zero:.1f}H322M165 4V56", stroke=RULE)
    for curve, colour, dashes in zip(curves, (ENERGY, FOR), ("none", "5 5"), strict=True):
        points = np.column_stack([165 + 157 * overlaps, zero - 52 * curve / (1 - low)])
        sketch.line(points, colour, 2.5, stroke_dasharray=dashes)
    sketch.text((60, 12), words.REWARD, "start", ENERGY, font_weight=600)
    sketch.text((175, 12), words.SLOPE, "start", FOR, font_weight=600)
    for x, label, anchor in (
        (4, words.OPPOSITE, "start"),
        (165, words.OVERLAP, "middle"),
        (326, words.IDENTICAL, "end"),
    ):
        sketch.text((x, 66), label, anchor, FAINT, 11)
    return sketch.drawing()


def _run_shown(recall: Recall) -> RunShown:
    run, store = recall.run, recall.setup.store
    one_at_a_time = recall.setup.schedule == "async"
    shares: np.ndarray = np.empty(run.overlaps.shape, np.float32)
    for rows, overlaps in zip(row_blocks(shares), row_blocks(run.overlaps), strict=True):
        rows[:] = shares_of(recall.memory.activations_at(overlaps))
    # A neuron is ±1 after any flip, so the change's sign is its new value.
    flips = Flips(
        run.flips.astype(np.int16), palette_levels(np.sign(run.changes)), run.flips_done, 8 if one_at_a_time else 1
    )
    counts = dam.effective_count(shares).tolist()
    return RunShown(
        state=dataclasses.replace(pictures(run.cue, shape=store.shape), flips=flips),
        verdict=describe(recall),
        energy=energy_plot(run.energies, shared_words.FLIP if one_at_a_time else words.SWEEP),
        activations=leading_bars(shares, store.patterns, store.names, shape=store.shape),
        active=ByStep([words.ACTIVE(active=count, memories=len(store.patterns)) for count in counts]),
    )


def _timeline(recalls: Sequence[Recall]) -> Timeline:
    longest = max((recall.run for recall in recalls), key=lambda run: run.steps)
    if recalls[0].setup.schedule == "async":
        return Timeline(longest.steps, shared_words.FLIP_OF, 4, longest.sweep_ends)
    return Timeline(longest.steps, words.SWEEP_OF, min(6, 0.7 * longest.steps + 0.1))


def main(values: RecallSettings) -> Shown:
    setup, runs = set_up(values), compared(values)
    shape = _shape_plot(runs[0].family, runs[0].n)
    if setup and not setup.cue.empty:
        recalls = [setup.recall(dynamics) for dynamics in runs]
        return Shown(setup.cue.shown, shape, [_run_shown(recall) for recall in recalls], _timeline(recalls))
    given = setup.cue if setup else cue.build(values)
    verdict = (setup and given.fault) or Message(words.NONE_OF_YOUR_OWN, words.STORE_SOME)
    idle = [RunShown(given.shown.picture, verdict)] * len(runs)
    return Shown(given.shown, shape, idle, Timeline(0, shared_words.FLIP_OF))


def strip(values: RecallSettings) -> Strip:
    setup = set_up(values)
    if setup is None or setup.cue.empty:
        return Strip(None)
    family, rule = values[FIRST.F], values[FIRST.rule]
    finals = [setup.recall(Dynamics(family, n, rule)).run.final for n in STRIP_ORDERS]
    ends = pictures(finals, shape=setup.store.shape)
    return Strip(Tiles(ends, [f"n = {n}" for n in STRIP_ORDERS], [{"n": n} for n in STRIP_ORDERS]))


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
        "gallery": gallery.gallery,
        "likeness": gallery.likeness,
        "field": why.field,
        "why": why.why,
        "strip": strip,
    },
    actions={
        "another": edit(_another),
        "picture": Action(_use_picture, PictureChoice),
        **own_memories.ACTIONS,
        **downloads.ACTIONS,
    },
    live=frozenset({"gallery"}),
    heavy=stores.is_heavy,
    migrate=migrate,
)

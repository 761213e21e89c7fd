"""Recall: a cue, the memories, and the run from one to the other."""

from functools import lru_cache
from typing import Any

import numpy as np

import dam_core as dam
from dam_core.memory.levels import row_blocks
from pages.kit import views
from pages.kit.drawing.sketch import ENERGY, FAINT, FOR, RULE, Sketch
from pages.kit.scene import Action, Reply, Scene
from pages.kit.settings import Values
from pages.shared import cue
from pages.shared.figures import energy_plot, interaction, leading_bars, page_count, shares_of

from . import downloads as recall_exports
from . import own_memories, stores
from . import why as recall_why
from .setup import SETTINGS, Recall, choices, set_up
from .verdict import describe

STRIP = (2, 3, 5, 10, 15, 20, 30, 50, 100, 200)
EXAMPLES: dict[str, dict[str, Any]] = {
    "A clean recall": {"source": "stored", "index": 4, "noise": 30},
    "The classical blob": {"source": "stored", "index": 4, "K": 100, "F": "power", "n": 2},
    "An inverted memory": {"source": "stored", "index": 4, "noise": 80, "K": 100, "F": "power", "n": 30},
    "A mixture": {"source": "stored", "index": 3, "K": 3, "n": 2, "blend": 50, "other": 1},
    "Half a digit": {"source": "stored", "index": 3, "noise": 0, "hidden": 50},
    "A two-state cycle": {"index": 70, "noise": 0, "schedule": "sync"},
}


@lru_cache(maxsize=64)
def _shape_plot(kind: str, n: int) -> Reply:
    """F and F′ from the most negative overlap to the full one, each as a share of its value there."""
    overlaps = np.concatenate([np.linspace(-1, -0.8, 15), np.linspace(-0.75, 0.75, 31), np.linspace(0.8, 1, 15)])
    function, sketch = interaction(kind, n, 1000), Sketch(330, 74)
    curves = function.value(1000 * overlaps, 1000), function.slope(1000 * overlaps, 1000)
    low = min(0, *(curve.min() for curve in curves))
    zero = 4 + 52 / (1 - low)
    sketch.add("path", d=f"M8 {zero:.1f}H322M165 4V56", stroke=RULE)
    for curve, colour, dashes in zip(curves, (ENERGY, FOR), ("none", "5 5"), strict=True):
        sketch.line(
            np.column_stack([165 + 157 * overlaps, zero - 52 * curve / (1 - low)]), colour, 2.5, stroke_dasharray=dashes
        )
    sketch.text((60, 12), "reward F", "start", ENERGY, font_weight=600)
    sketch.text((175, 12), "slope F′ (dashed)", "start", FOR, font_weight=600)
    for x, label, anchor in (
        (4, "opposite", "start"),
        (165, "overlap with a memory", "middle"),
        (326, "identical", "end"),
    ):
        sketch.text((x, 66), label, anchor, FAINT, 11)
    return sketch.reply()


def _shown(recall: Recall) -> Reply:
    run, store = recall.run, recall.setup.store
    shares: np.ndarray = np.empty(run.overlaps.shape, np.float32)
    for rows, overlaps in zip(row_blocks(shares), row_blocks(run.overlaps), strict=True):
        rows[:] = shares_of(recall.memory.activations_at(overlaps))
    # A neuron is ±1 after any flip, so the change's sign is its new value.
    flips = {"flips": run.flips.astype(np.int16), "values": views.levels(np.sign(run.changes)), "done": run.flips_done}
    return {
        "state": views.pictures(run.cue, shape=store.shape) | flips | {"recent": 8 if recall.unit == "flip" else 1},
        "activations": leading_bars(shares, store.patterns, store.names, shape=store.shape),
        "active": views.by_step(
            [
                f"In effect, {count:,.1f} of {len(store.patterns):,} are active."
                for count in dam.effective_count(shares).tolist()
            ]
        ),
        "energy": energy_plot(run.energies, recall.unit),
        "verdict": describe(recall),
    }


def _idle(shown: Reply, verdict: Reply) -> Reply:
    axes: Reply = energy_plot(np.zeros(1), "flip") | {"cursors": []}
    blank = {"state": shown["cue"], "activations": None, "active": " ", "energy": axes, "verdict": verdict}
    return (
        shown | blank | {f"{name}2": data for name, data in blank.items()} | {"timeline": views.timeline(0, "flip", 1)}
    )


def main(values: Values) -> Reply:
    setup, reply = set_up(values), {"shape": _shape_plot(values.F, values.n)}
    if setup is None:
        advice = "Draw something and store it under Memories, or add files there."
        return reply | _idle(
            cue.build(values).shown | {"available": 1}, views.verdict("You have no memories of your own yet.", advice)
        )
    count = len(setup.store.patterns)
    limits: Reply = {"available": setup.store.available, "sheets": page_count(count, stores.PER_PAGE)}
    if setup.cue.empty:
        return reply | limits | _idle(setup.cue.shown, cue.EMPTY)
    recalls = [setup.recall(*choice) for choice in choices(values)]
    reply |= limits | setup.cue.shown | _shown(recalls[0])
    if values.compare:
        reply |= {f"{name}2": data for name, data in _shown(recalls[1]).items()}
    longest, unit = max((recall.run for recall in recalls), key=lambda run: run.steps), recalls[0].unit
    seconds, marks = (4, longest.sweep_ends) if unit == "flip" else (min(6, 0.7 * longest.steps + 0.1), None)
    return reply | {
        "timeline": views.timeline(longest.steps, unit, seconds, marks),
    }


def strip(values: Values) -> Reply:
    setup = set_up(values)
    if setup is None or setup.cue.empty:
        return {"ends": None}
    finals = [setup.recall(values.F, n, values.rule).run.final for n in STRIP]
    ends = views.pictures(finals, shape=setup.store.shape)
    return {"ends": views.gallery(ends, [f"n = {n}" for n in STRIP], [{"n": n} for n in STRIP])}


def _pickable(values: Values) -> int:
    return max(1, stores.count_of(values)) if values.source == "stored" else cue.TEST_DIGITS


SCENE = Scene(
    SETTINGS,
    panels={
        "main": main,
        "gallery": stores.gallery,
        "likeness": stores.likeness,
        "field": recall_why.field,
        "why": recall_why.why,
        "strip": strip,
    },
    actions={
        "another": cue.another(_pickable),
        "picture": cue.use_picture(stores.shown_shape, own_memories.suits_whole),
        **own_memories.ACTIONS,
        "memories": Action(stores.download),
        "gif": Action(recall_exports.animation),
        "filmstrip": Action(recall_exports.filmstrip),
        "csv": Action(recall_exports.trace),
        "script": Action(recall_exports.script),
    },
    live=frozenset({"gallery"}),
    heavy=stores.is_heavy,
    migrate=stores.migrate,
)

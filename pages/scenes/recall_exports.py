"""The run on screen as files."""

from collections.abc import Sequence

import dam_core as dam

from ..kit import exports, views
from ..kit.scene import Download, Upload
from ..kit.settings import Values
from .recall_setup import required

_SCRIPT = '''"""A recall from DAM Explorer."""

import numpy as np

import dam_core as dam

# "#" is ink, "." is paper and "?" is unknown.
CUE = """
{cue}
"""

cue = np.array([".?#".index(mark) - 1 for mark in "".join(CUE.split())])
{patterns}
memory = dam.DenseMemory(patterns, dam.{interaction!r})
run = memory.recall(cue, rule="{rule}", schedule="{schedule}", clamp={clamp}, seed={seed})

print(run)
marks = "".join(".?#"[spin + 1] for spin in run.final)
for start in range(0, len(marks), {side}):
    print(marks[start : start + {side}])
'''


def animation(values: Values, files: Sequence[Upload]) -> Download:
    return exports.animation("recall", required(values).run.states)


def filmstrip(values: Values, files: Sequence[Upload]) -> Download:
    return exports.filmstrip("recall", required(values).run.states)


def trace(values: Values, files: Sequence[Upload]) -> Download:
    recall = required(values)
    run, names = recall.run, recall.setup.store.names
    rows = (
        (step, energy, dam.effective_count(recall.memory.activations_at(m)), m.argmax() + 1, names[m.argmax()], m.max())
        for step, (energy, m) in enumerate(zip(run.energies, run.overlaps, strict=True))
    )
    head = "step", "energy level", "active memories", "closest memory", "its name", "its overlap"
    return exports.table_file("recall", head, rows)


def script(values: Values, files: Sequence[Upload]) -> Download:
    recall = required(values)
    marks, count = "".join(".?#"[spin + 1] for spin in recall.run.cue), len(recall.memory.patterns)
    side = views.side_of(len(marks))
    patterns = (
        f'patterns = dam.MemorySet.load("memories.npz").patterns[:{count}]  # from Share, "The memories"'
        if values.set == "own"
        else f'patterns, names = dam.load_memories("{values.set}", {count})'
    )
    text = _SCRIPT.format(
        cue="\n".join(marks[start : start + side] for start in range(0, len(marks), side)),
        patterns=patterns,
        interaction=recall.memory.interaction,
        rule=recall.rule,
        schedule=values.schedule,
        clamp="cue != 0" if values.clamp else None,
        seed=values.seed,
        side=side,
    )
    return Download("recall.py", "text/x-python", text.encode())

"""The runs on screen as files."""

from collections.abc import Sequence

import dam_core as dam
from dam_core.memory.corrupt import Shape
from pages.kit.drawing import exports
from pages.kit.drawing.exports import Filmed
from pages.kit.scene import Download, Upload
from pages.kit.settings import Values

from .setup import on_screen

_SCRIPT = '''"""A recall from DAM Explorer."""

import numpy as np

import dam_core as dam

# "#" is ink, "." is paper and "?" is unknown.
CUE = """
{cue}
"""

cue = np.array([".?#".index(mark) - 1 for mark in "".join(CUE.split())])
{patterns}

runs = []
for F, rule in [{choices}]:
    memory = dam.DenseMemory(patterns, F)
    run = memory.recall(cue, rule=rule, schedule="{schedule}", clamp={clamp}, seed={seed})
    runs.append(run)

    print(F, run)
    marks = "".join(".?#"[spin + 1] for spin in run.final)
    for start in range(0, len(marks), {columns}):
        print(marks[start : start + {columns}])
'''


def _filmed(values: Values) -> tuple[list[Filmed], Shape]:
    recalls = on_screen(values)
    titles = [f"{recall.kind}, n = {recall.n}: " if values.compare else "" for recall in recalls]
    runs = [Filmed(recall.run.states, title) for recall, title in zip(recalls, titles, strict=True)]
    return runs, recalls[0].setup.store.shape


def animation(values: Values, files: Sequence[Upload]) -> Download:
    return exports.animation("recall", *_filmed(values))


def filmstrip(values: Values, files: Sequence[Upload]) -> Download:
    return exports.filmstrip("recall", *_filmed(values))


def trace(values: Values, files: Sequence[Upload]) -> Download:
    rows = []
    for recall in on_screen(values):
        for step, (energy, overlaps) in enumerate(zip(recall.run.energies, recall.run.overlaps, strict=True)):
            active, closest = dam.effective_count(recall.memory.activations_at(overlaps)), overlaps.argmax()
            name = recall.setup.store.names[closest]
            rows.append((step, energy, active, closest + 1, name, overlaps.max(), recall.kind, recall.n, recall.rule))
    head = "step", "energy level", "active memories", "closest memory", "its name", "its overlap", "F", "n", "rule"
    return exports.table_file("recall", head, rows)


def script(values: Values, files: Sequence[Upload]) -> Download:
    recalls = on_screen(values)
    setup = recalls[0].setup
    marks, count = "".join(".?#"[spin + 1] for spin in setup.cue.spins), len(setup.store.patterns)
    columns = setup.store.shape[1]
    patterns = (
        f'patterns = dam.MemorySet.load("memories.npz").patterns[:{count}]  # from Share, "The memories"'
        if values.set == "own"
        else f'patterns, names = dam.load_memories("{values.set}", {count})'
    )
    text = _SCRIPT.format(
        cue="\n".join(marks[start : start + columns] for start in range(0, len(marks), columns)),
        patterns=patterns,
        choices=", ".join(f'(dam.{recall.memory.interaction!r}, "{recall.rule}")' for recall in recalls),
        schedule=values.schedule,
        clamp="cue != 0" if values.clamp else None,
        seed=values.seed,
        columns=columns,
    )
    return Download("recall.py", "text/x-python", text.encode())

"""How a recall ended, in plain words. Every sentence rests on something that was computed."""

import threading

import numpy as np
from cachetools import LRUCache, cached

from dam_core import Ending
from dam_core.memory.interactions import MAX_N
from dam_core.memory.outcome import PROBES
from dam_core.studies.capacity import stores_inverses
from pages.kit.scene import Reply
from pages.kit.views import counted, verdict

from .setup import Recall


def _is_right(recall: Recall, memory: int) -> bool:
    """Whether this memory is the one that the cue was made from, or shows the cue's digit. True if nobody knows."""
    store, cue = recall.setup.store, recall.setup.cue
    if cue.origin is not None:
        return np.array_equal(store.patterns[cue.origin], store.patterns[memory])
    return cue.label is None or store.noun != "digits" or store.names[memory] == str(cue.label)


def _apart_from_n(recall: Recall) -> tuple[object, ...]:
    setup = recall.setup
    cue = setup.cue.spins.tobytes(), setup.cue.origin, setup.cue.label
    return setup.store.key, cue, setup.schedule, setup.clamp, setup.seed, recall.kind, recall.rule


@cached(LRUCache(256), _apart_from_n, threading.Lock())
def _sharpest_is_right(recall: Recall) -> bool:
    final = recall.setup.recall(recall.kind, MAX_N, recall.rule).run.final
    overlaps = recall.memory.overlaps(final)
    return overlaps.max() == len(final) and _is_right(recall, int(overlaps.argmax()))


def _advice(recall: Recall) -> str:
    run = recall.run
    if recall.setup.clamp:
        return "The known pixels are held, so they cannot be corrected."
    if recall.rule == "gradient" and (recall.memory.choices(run.final) != run.final).any():
        return "The gradient rule has frozen here, although a flip would lower the energy. Try the energy rule."
    if unknown := int((run.final == 0).sum()):
        return f"The memories' pulls tie on {counted(unknown, 'unknown pixel')}. Hide less."
    if recall.n < MAX_N and _sharpest_is_right(recall):
        return "Raise n."
    return f"Even n = {MAX_N} does not mend this cue. Damage it less, or store fewer memories."


def _on_memory(recall: Recall) -> Reply:
    store, run, origin = recall.setup.store, recall.run, recall.setup.cue.origin
    reached, start = run.outcome.closest, run.overlaps[0]
    took = f"after {counted(run.steps, recall.unit)}" if run.steps else "from the start"
    if origin is not None and np.array_equal(store.patterns[origin], run.final):
        return verdict(
            "Recalled exactly.", f"The state matches memory {store.title(origin)} in every pixel {took}.", "good"
        )
    closest = start[reached] == start.max()
    if origin is not None:
        why = (
            "The damage left the cue closer to that one. Damage it less."
            if start[reached] > start[origin]
            else f"The cue was at least as close to its own memory, but the others outvoted it. {_advice(recall)}"
        )
        return verdict(
            "It ends on another memory.", f"Memory {store.title(origin)} became {store.title(reached)}. {why}", "bad"
        )
    if not _is_right(recall, reached):
        why = "That picture was the closest to the cue, pixel by pixel." if closest else _advice(recall)
        title = f"It ends on the wrong digit, stored picture {store.title(reached)}."
        return verdict(title, f"MNIST labels the cue {recall.setup.cue.label}. {why}", "bad")
    how = (
        "No stored picture was closer to the cue."
        if closest
        else (
            f"At the start {store.title(int(start.argmax()))} was closer, "
            "but the other memories' pull tipped the contest."
        )
    )
    return verdict(f"It ends on stored picture {store.title(reached)}.", f"Every pixel matches {took}. {how}", "good")


def describe(recall: Recall) -> Reply:
    store, outcome = recall.setup.store, recall.run.outcome
    off, nearest = counted(outcome.distance, "pixel"), store.title(outcome.closest)
    if not recall.run.cue.any():
        why = "No memory responds to it at any n, so where the run ends says nothing about the picture. Hide less."
        return verdict("The whole cue is hidden.", why, "bad")
    if not recall.memory.activations(recall.run.final).any():
        why = "No overlap with a memory is above 0, so nothing pulls on the state at any n. Damage the cue less."
        return verdict("No memory responds.", why, "bad")
    match outcome.kind:
        case Ending.MEMORY:
            return _on_memory(recall)
        case Ending.NEAR_MEMORY:
            tone = "good" if _is_right(recall, outcome.closest) else "bad"
            return verdict(f"It ends next to stored picture {nearest}.", f"It is off by {off}. {_advice(recall)}", tone)
        case Ending.INVERSE | Ending.NEAR_INVERSE:
            why = (
                "An even power rewards a negative as much as the picture itself. The rectified F does not: try it."
                if stores_inverses(recall.memory.interaction)
                else _advice(recall)
            )
            where = f"{off} from" if outcome.distance else "on"
            return verdict(f"It ends {where} the negative of {store.title(outcome.memories[0])}.", why, "bad")
        case Ending.MIXTURE:
            parents = ", ".join(map(store.title, outcome.memories))
            return verdict("It ends on a mixture.", f"Each pixel follows a vote of {parents}. {_advice(recall)}", "bad")
        case Ending.BLOB:
            cause = "are too many" if store.noun == "patterns" else "share too many pixels"
            return verdict(
                "It ends in a blob.",
                f"So did all {PROBES} other cues that were tried: these {len(store.patterns):,} {store.noun} {cause} "
                f"for n = {recall.n}. {_advice(recall)}",
                "bad",
            )
        case Ending.CYCLE:
            why = "Updated all at once, the neurons keep undoing each other's flips. Update one at a time."
            return verdict(f"It cycles between {outcome.period} states for ever.", why, "bad")
        case Ending.OUT_OF_STEPS:
            why = (
                f"It was stopped after {len(recall.run.sweep_ends) - 1} sweeps. The energy rule, one at a time, "
                "always settles."
            )
            return verdict("It has not settled.", why, "bad")
    return verdict(
        "It ends on nothing that was stored.",
        f"The closest stored picture, {nearest}, is {off} away. {_advice(recall)}",
        "bad",
    )

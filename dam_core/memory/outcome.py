"""How a run ended, and on which memories."""

import threading
import weakref
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from cachetools import LRUCache, cached

from dam_core.checks import Floats, Spins

from .fast.leaders import path_from
from .fast.one_cue import Path
from .fast.plan import Indices, Plan

PROBES = 3


class Ending(StrEnum):
    """In the order in which they are tested."""

    CYCLE = "cycle"
    OUT_OF_STEPS = "out of steps"
    MEMORY = "memory"
    INVERSE = "inverse"
    NO_RESPONSE = "no response"
    NEAR_MEMORY = "near memory"  # at most 1% of the neurons are off
    NEAR_INVERSE = "near inverse"
    MIXTURE = "mixture"  # the sign of the signed sum of the top three or five
    BLOB = "blob"  # `PROBES` stored memories, used as cues, all end there too (or at its inverse), to within 1%
    SPURIOUS = "spurious"


@dataclass(frozen=True)
class Outcome:
    kind: Ending
    memories: tuple[int, ...]  # the memory reached or neared, or a mixture's parents; otherwise empty
    closest: int  # the memory with the largest overlap
    distance: int  # neurons that differ from `closest`; for an inverse, from that inverse
    period: int = 0  # of a cycle


def judge(plan: Plan, path: Path) -> Outcome:
    state = path.final
    patterns, overlaps = plan.rule.stored.patterns, plan.rule.stored.overlaps(state)
    closest, opposite = int(overlaps.argmax()), int(overlaps.argmin())
    off = np.count_nonzero(state != patterns[closest])
    off_inverse = np.count_nonzero(state != -patterns[opposite])
    near = round(len(state) / 100)

    def ended(kind: Ending, *memories: int) -> Outcome:
        distance = off_inverse if kind in (Ending.INVERSE, Ending.NEAR_INVERSE) else off
        return Outcome(kind, memories, closest, int(distance), path.period)

    if not path.settled:
        return ended(Ending.CYCLE if path.period else Ending.OUT_OF_STEPS)
    if off == 0:
        return ended(Ending.MEMORY, closest)
    if off_inverse == 0:
        return ended(Ending.INVERSE, opposite)
    if not plan.rule.F.relative_slope(overlaps).any():
        return ended(Ending.NO_RESPONSE)
    if off <= near:
        return ended(Ending.NEAR_MEMORY, closest)
    if off_inverse <= near:
        return ended(Ending.NEAR_INVERSE, opposite)
    strongest_first = np.argsort(-plan.rule.F.strength(overlaps), kind="stable")
    for count in (3, 5):
        parents = strongest_first[:count]
        mixture = np.sign(np.sign(overlaps[parents]) @ patterns[parents])
        if len(parents) == count and (mixture == state).all():
            return ended(Ending.MIXTURE, *sorted(parents.tolist()))
    if _is_blob(plan, state, strongest_first, near):
        return ended(Ending.BLOB)
    return ended(Ending.SPURIOUS)


def _is_blob(plan: Plan, state: Floats, strongest_first: Indices, near: int) -> bool:
    """Whether unrelated memories, used as cues, all end within `near` neurons of the state or of its inverse."""
    # The probes are spread over the ranking and start from its weak end, where memories are least like the state.
    ranks = np.linspace(len(strongest_first) - 1, 0, PROBES, endpoint=False).astype(int)
    probes = strongest_first[ranks]
    if len(set(probes)) < PROBES:
        return False
    # Each neuron that differs takes 2 from the overlap.
    least_overlap = len(state) - 2 * near
    return all(abs(_end_of_memory(plan, probe) @ state) >= least_overlap for probe in probes.tolist())


def _all_that_decides(plan: Plan, memory: int) -> tuple[object, ...]:
    """The reference is weak, so that the cache keeps no set of memories alive."""
    rule = plan.rule
    return weakref.ref(rule.stored), rule.F, rule.name, plan.schedule, plan.seed, plan.max_sweeps, memory


# Every cue that falls into one blob gets the same probes, and they cost three times as much as its own run.
@cached(LRUCache(512), _all_that_decides, threading.Lock())
def _end_of_memory(plan: Plan, memory: int) -> Spins:
    return path_from(plan._replace(clamp=None), plan.rule.stored.patterns[memory]).final.astype(np.int8)

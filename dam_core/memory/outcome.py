"""How a run ended, and on which memories."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from dam_core.checks import Floats

from .fast.rules import Rule
from .fast.schedules import Path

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


def judge(rule: Rule, path: Path, follow: Callable[[Floats], Path]) -> Outcome:
    state, columns = path.final, rule.columns
    overlaps = state @ columns
    closest, opposite = int(overlaps.argmax()), int(overlaps.argmin())
    off = np.count_nonzero(state != columns[:, closest])
    off_inverse = np.count_nonzero(state != -columns[:, opposite])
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
    if not rule.interaction.slope(overlaps, rule.interaction.reference(overlaps)).any():
        return ended(Ending.NO_RESPONSE)
    if off <= near:
        return ended(Ending.NEAR_MEMORY, closest)
    if off_inverse <= near:
        return ended(Ending.NEAR_INVERSE, opposite)
    ranked = np.argsort(-rule.interaction.strength(overlaps), kind="stable")
    for count in (3, 5):
        parents = ranked[:count]
        if len(parents) == count and (np.sign(columns[:, parents] @ np.sign(overlaps[parents])) == state).all():
            return ended(Ending.MIXTURE, *sorted(parents.tolist()))
    probes = ranked[np.linspace(len(ranked) - 1, 0, PROBES, endpoint=False).astype(int)]
    if len(set(probes)) == PROBES and all(
        abs(follow(columns[:, probe]).final @ state) >= len(state) - 2 * near for probe in probes
    ):
        return ended(Ending.BLOB)
    return ended(Ending.SPURIOUS)

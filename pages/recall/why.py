"""Why the pixels move: the rule's drive on all of them, and the full account of one. Both cover every step."""

import numpy as np

from dam_core.memory.accounts import account_of
from pages.kit import views
from pages.kit.scene import Reply
from pages.kit.settings import Values
from pages.shared.figures import leading_bars, shares_of

from .setup import Recall, current

_PIXEL = {1: "ink", -1: "paper", 0: "unknown"}


def _state_blocks(recall: Recall) -> list[np.ndarray]:
    states = recall.run.states
    return np.array_split(states, -(-len(states) * len(recall.memory.patterns) // 500_000))


def field(values: Values) -> Reply:
    recall = current(values)
    if recall is None:
        return {"drive": None}
    drives = [
        recall.memory.drive(block, recall.rule).astype(np.float32) for block in _state_blocks(recall) if len(block)
    ]
    return {"drive": views.pictures(np.vstack(drives), "signed", recall.setup.store.shape)}


def why(values: Values) -> Reply:
    recall = current(values)
    if recall is None:
        return {"pulls": None, "words": "Draw a cue, then click a pixel of the state."}
    memory, states = recall.memory, recall.run.states
    pixel = min(values.pixel, states.shape[1] - 1)
    store, found = recall.setup.store, account_of(memory, recall.run, pixel, recall.rule)
    row, column = divmod(pixel, store.shape[1])
    pulls, held = shares_of(found.pulls), recall.setup.clamp and recall.run.cue[pixel] != 0

    def account(now: int, ink: float, paper: float, wish: int, for_ink: float, for_paper: float) -> Reply:
        lower = "They are equal" if ink == paper else f"{'Ink' if ink < paper else 'Paper'} is lower"
        result = "leaves it as it is" if wish == now else f"{'would turn' if held else 'turns'} it to {_PIXEL[wish]}"
        return views.verdict(
            f"Row {row + 1}, column {column + 1} is {_PIXEL[now]}{', and held' if held else ''}.",
            f"\nEnergy level with ink here: {views.signed(ink, 3)}\n"
            f"Energy level with paper here: {views.signed(paper, 3)}\n"
            f"{lower}. {for_ink:.0%} of the pull is towards ink and {for_paper:.0%} towards paper, "
            f"so the {recall.rule} rule {result}.",
        )

    towards = pulls.clip(0).sum(axis=1), 0.0 - pulls.clip(max=0).sum(axis=1)
    steps = zip(states[:, pixel], *found.levels.T, found.wishes, *towards, strict=True)
    bars = leading_bars(pulls, memory.patterns, store.names, shape=store.shape)
    return {"pulls": bars, "words": views.by_step([account(*step) for step in steps])}

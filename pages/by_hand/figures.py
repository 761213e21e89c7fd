"""One update of a tiny network with every number shown: the diagram and the sums."""

from collections.abc import Iterable

import numpy as np

from dam_core.studies.worked_example import Value, WorkedExample
from pages.kit import views
from pages.kit.drawing.sketch import FAINT, FLIP, PAPER, TEXT, Sketch, sign_colour
from pages.kit.scene import Reply
from pages.kit.views import exact, signed

STAGES = ("The state σ", "Overlaps m", "Activations a", "The field h", "The new state")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def indexed(symbol: str, index: int) -> str:
    return symbol + str(index + 1).translate(_LOWERED)


def diagram(example: WorkedExample, stage: int) -> Reply:
    patterns, sketch = example.patterns, Sketch(520, 270)
    upper, lower = (90 + 420 * (np.arange(count) + 0.5) / count for count in patterns.shape)
    for (memory, neuron), weight in np.ndenumerate(patterns):
        look: Reply = {"opacity": 1 if stage in (1, 3) else 0.3, "stroke_dasharray": "none" if weight > 0 else "6 5"}
        sketch.line([(upper[memory], 78), (lower[neuron], 172)], sign_colour(int(weight)), **look)
    if stage in (1, 3):
        tail, tip = (150, 100) if stage == 1 else (100, 150)
        sketch.arrow((60, tail), (60, tip), FLIP, 3)
    rows = (
        ("state σ", lower, 192, [signed(spin) for spin in example.state]),
        ("overlap m", upper, 58, [signed(overlap) for overlap in example.overlaps]),
        ("activation a", upper, 20, [exact(value) for value in example.activations]),
        ("field h", lower, 228, [exact(value) for value in example.field]),
        ("new state", lower, 256, [signed(spin) for spin in example.choices["gradient"]]),
    )
    for row, (name, places, height, texts) in enumerate(rows):
        sketch.text((2, height), name, "start", FLIP if row == stage else FAINT, 14, font_weight=600)
        for x, text in zip(places, texts, strict=True):
            if row < 2:
                sketch.circle((x, height), 20, "var(--lit)" if row == stage else PAPER, stroke=TEXT, stroke_width=1.5)
            elif row == stage:
                sketch.box(x - 25, height - 12, 50, 24, "var(--lit)", rx=6)
            sketch.text(
                (x, height),
                text if row <= stage else "?",
                size=16 if len(text) < 6 else 11 if len(text) < 10 else 9,
                colour=TEXT if row <= stage else FAINT,
            )
    return sketch.reply()


def sums(example: WorkedExample, formula: str) -> list[Reply]:
    """The words and the arithmetic of each stage."""
    patterns, state = example.patterns, example.state
    chosen = example.choices["gradient"]

    def dot(weights: np.ndarray, values: Iterable[Value]) -> str:
        return " + ".join(f"({signed(weight)})({exact(value)})" for weight, value in zip(weights, values, strict=True))

    lines = (
        [
            "Each neuron is +1 or −1.",
            f"σ = ({', '.join(map(signed, state))})",
            f"Its energy is E = −Σ F(m) = {exact(example.energy(state))}.",
        ],
        ["Each memory adds up where it agrees with the state."]
        + [f"{indexed('m', k)} = {dot(patterns[k], state)} = {exact(m)}" for k, m in enumerate(example.overlaps)],
        [f"Each overlap goes through the slope of {formula}."]
        + [
            f"{indexed('a', k)} = F′({exact(m)}) = {exact(example.activations[k])}"
            for k, m in enumerate(example.overlaps)
        ],
        ["Each memory sends its activation back along the same weights."]
        + [
            f"{indexed('h', i)} = {dot(patterns[:, i], example.activations)} = {exact(h)}"
            for i, h in enumerate(example.field)
        ],
        ["The gradient rule takes the sign of h. A field of 0 changes nothing."]
        + [
            f"{indexed('h', i)} = {exact(h)}, so {indexed('σ', i)} "
            f"{'stays' if chosen[i] == state[i] else 'flips to'} {signed(chosen[i])}"
            for i, h in enumerate(example.field)
        ],
    )
    return [views.verdict(f"{title}.", "\n".join(stage)) for title, stage in zip(STAGES, lines, strict=True)]

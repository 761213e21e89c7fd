"""One update of a tiny network with every number shown: the numbers, the diagram and the sums."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

import dam_core as dam
from pages.kit import views
from pages.kit.drawing.sketch import FAINT, FLIP, PAPER, TEXT, Sketch, sign_colour
from pages.kit.scene import Reply
from pages.kit.views import exact, signed

Value = Fraction | float  # a float only for the exponential
STAGES = ("The state σ", "Overlaps m", "Activations a", "The field h", "The new state")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def indexed(symbol: str, index: int) -> str:
    return symbol + str(index + 1).translate(_LOWERED)


@dataclass(frozen=True)
class Example:
    """F is divided by n (or β) here, so that F′ has no factor in front."""

    memory: dam.DenseMemory
    state: np.ndarray

    @cached_property
    def overlaps(self) -> np.ndarray:
        return self.memory.overlaps(self.state)

    @cached_property
    def activations(self) -> list[Value]:
        return [self._exact(value) for value in self.memory.interaction.slope(self.overlaps)]

    @cached_property
    def field(self) -> list[Value]:
        # fsum, so that equal and opposite terms cancel exactly and a tie shows as 0.
        return [self._exact(math.fsum(terms)) for terms in self.memory.columns * np.array(self.activations, float)]

    def energy(self, state: np.ndarray) -> Value:
        function, total = self.memory.interaction, self.memory.exact_energy(state)
        if isinstance(function, dam.Exponential):
            return float(total) / function.beta
        return Fraction(total) / Fraction(function.exact_sum([1], [1], slope=True))

    def _exact(self, value: float) -> Value:
        return float(value) if isinstance(self.memory.interaction, dam.Exponential) else Fraction(value)


def diagram(example: Example, stage: int) -> Reply:
    patterns, sketch = example.memory.patterns, Sketch(520, 270)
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
        ("new state", lower, 256, [signed(spin) for spin in example.memory.choices(example.state, "gradient")]),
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


def sums(example: Example, formula: str) -> list[Reply]:
    """The words and the arithmetic of each stage."""
    patterns, state = example.memory.patterns, example.state
    chosen = example.memory.choices(state, "gradient")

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

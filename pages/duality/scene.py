"""Duality: one set of weights, as a memory with one update and as a feed-forward network."""

from collections.abc import Sequence
from functools import cache

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS
from dam_core.studies import duality
from pages.kit import views
from pages.kit.drawing import exports
from pages.kit.drawing.sketch import ENERGY, FAINT, FLIP, FOR, PAPER, TEXT, Plot, Sketch, sign_colour, signed_colours
from pages.kit.scene import Action, Download, Reply, Scene, Upload
from pages.kit.settings import Choice, Number, Refusal, Values
from pages.shared import cue
from pages.shared.figures import outputs_plot

# Each pair, and the n of the shipped weights that it is tried on.
PAIRS = {str(n): (duality.rectified_pair(n), n) for n in dam.LADDER} | {
    "tanh": (duality.LOG_COSH, 2),
    "logistic": (duality.SOFTPLUS, 2),
}
EPSILONS = (1e-4, 1e-3, 1e-2, 1e-1, 1.0, 10.0)
DRAWN = 6
SETTINGS = {
    **cue.settings(index=148),
    "pair": Choice("3", {name: f"{pair.energy_name} / {pair.activation_name}" for name, (pair, _) in PAIRS.items()}),
    "epsilon": Number(1, EPSILONS[0], EPSILONS[-1]),
}


def _forms(name: str, pixels: np.ndarray) -> duality.DualForms:
    pair, n = PAIRS[name]
    return duality.DualForms.of(dam.Classifier.pretrained(n), pair, pixels)


def _wiring(forms: duality.DualForms, pixels: np.ndarray, layered: bool) -> Reply:
    """The strongest hidden units. The memory has pixels and labels in one layer; the network has the labels on top."""
    sketch, weights = Sketch(380, 210), forms.model.memories
    units = np.argsort(-np.abs(forms.hidden()))[:DRAWN]
    hidden_y, image_x = (104, 190) if layered else (45, 45)
    hidden_x = 40 + 60 * np.arange(DRAWN)
    labels = [(55 + 30 * digit, 26) if layered else (108 + 28 * digit, 172) for digit in range(10)]
    for x, unit in zip(hidden_x.tolist(), units, strict=True):
        sketch.line([(x, hidden_y + 22), (image_x, 150)], FAINT, 1.2)
        for place, weight in zip(labels, weights[unit, DIGIT_PIXELS:].tolist(), strict=True):
            sketch.line(
                [(x, hidden_y + (-22 if layered else 22)), place],
                sign_colour(weight),
                1,
                opacity=round(0.6 * abs(weight), 2),
            )
        own = weights[unit, :DIGIT_PIXELS].reshape(28, 28)
        sketch.image(signed_colours(own / np.abs(own).max()), x - 22, hidden_y - 22, 44, 44)
        sketch.box(x - 22, hidden_y - 22, 44, 44, "none", stroke=FAINT)
    sketch.image(signed_colours((pixels.reshape(28, 28) + 1) / 2), image_x - 22, 150, 44, 44)
    sketch.box(image_x - 22, 150, 44, 44, "none", stroke=FAINT)
    for digit, place in enumerate(labels):
        sketch.circle(place, 11, PAPER, stroke=TEXT)
        sketch.text(place, str(digit))
    captions = (
        [(190, 6, "outputs"), (190, 203, "input pixels"), (310, 140, "hidden units: f")]
        if layered
        else [(190, 10, "memories: F"), (45, 203, "pixels, held"), (234, 203, "label neurons, starting at −ε")]
    )
    for x, y, caption in captions:
        sketch.text((x, y), caption, colour=FAINT)
    return sketch.reply()


@cache
def _functions(name: str) -> Reply:
    pair = PAIRS[name][0]
    x = np.linspace(-1, 1, 81) * (1 if name.isdigit() else 4)
    reply = {}
    for key, function, title, colour in (
        ("F", pair.energy, pair.energy_name, ENERGY),
        ("f", pair.activation, pair.activation_name, FOR),
    ):
        y = function(x)
        plot = Plot(240, 190, ("input x", x[0], x[-1]), (key, y.min(), y.max()))
        plot.curve(x, y, colour)
        plot.legend([(title, colour)])
        reply[key] = plot.reply()
    return reply


def _gap_plot(forms: duality.DualForms, epsilon: float, gap: float) -> Reply:
    x, y = np.log10(EPSILONS), np.log10([max(forms.gap(each), 1e-16) for each in EPSILONS])
    guide = y[0] + x - x[0]
    plot = Plot(
        400,
        190,
        ("log₁₀ ε", x[0], x[-1]),
        ("log₁₀ of the gap", min(y.min(), guide.min()), max(y.max(), guide.max())),
        whole_x=True,
    )
    plot.line(plot.at(x, guide), FAINT, 1.5, stroke_dasharray="5 5")
    plot.curve(x, y, FOR)
    plot.circle(plot.at(np.log10(epsilon), np.log10(max(gap, 1e-16))), 6, FLIP)
    plot.legend([("measured", FOR), ("in proportion to ε (dashed)", FAINT)])
    return plot.reply()


def _percent(share: float) -> str:
    return f"{np.format_float_positional(100 * share, 2, fractional=False, trim='-')}%"


def main(values: Values) -> Reply:
    given = cue.build(values)
    forms, reply = _forms(values.pair, given.pixels), given.shown | _functions(values.pair)
    network = forms.network()
    if given.empty or not network.any():
        silent = views.verdict("No hidden unit responds to this cue.", "Damage it less, or draw a digit.", "bad")
        blank = {"memory": outputs_plot(None, width=560), "network": outputs_plot(None, width=560), "gap": None}
        return reply | blank | {"verdict": cue.EMPTY if given.empty else silent}
    memory, gap, finer = forms.memory(values.epsilon), forms.gap(values.epsilon), forms.gap(values.epsilon / 10)
    largest = max(np.abs(memory).max(), np.abs(network).max())
    same = memory.argmax() == network.argmax()
    answers = (
        f"Both put {network.argmax()} on top."
        if same
        else f"The memory puts {memory.argmax()} on top, and the network {network.argmax()}."
    )
    untrained = (
        ""
        if values.pair.isdigit()
        else " These weights were trained for ReLU, so with this pair the digit may be wrong."
    )
    return reply | {
        "memory": outputs_plot(memory, largest, 560),
        "network": outputs_plot(network, largest, 560),
        "gap": _gap_plot(forms, values.epsilon, gap),
        "verdict": views.verdict(
            f"At ε = {values.epsilon:g} their outputs differ by {_percent(gap)}.",
            f"At a tenth of that ε, by {_percent(finer)}. {answers}{untrained}",
            "good" if same and gap < 0.25 else "plain",
        ),
    }


def wiring(values: Values) -> Reply:
    pixels = cue.build(values).pixels
    forms = _forms(values.pair, pixels)
    return {"memory": _wiring(forms, pixels, False), "network": _wiring(forms, pixels, True)}


def gaps_file(values: Values, files: Sequence[Upload]) -> Download:
    given = cue.build(values)
    forms = _forms(values.pair, given.pixels)
    if given.empty or not forms.network().any():
        raise Refusal("There is nothing to compare yet. Draw or pick a digit.")
    rows = ((epsilon, forms.gap(epsilon)) for epsilon in sorted({*EPSILONS, values.epsilon}))
    return exports.table_file("duality", ("epsilon", "relative gap"), rows)


SCENE = Scene(
    SETTINGS,
    {"main": main, "wiring": wiring},
    {"another": cue.another(), "picture": cue.use_picture(), "csv": Action(gaps_file)},
    live=frozenset({"wiring"}),
)

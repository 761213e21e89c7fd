from pages.kit.page import Page
from pages.kit.parts import (
    button,
    card,
    choice,
    columns,
    menu,
    row,
    sentence,
    sketch,
    slider,
    stack,
    table,
    undo,
    verdict,
    words,
)

from .scene import HOME, SCENE

GATE = columns(
    card(
        "Store a gate's four rows as memories",
        menu("gate", "Gate"),
        slider("n", "Sharpness, {n}"),
        choice("F", "{F}"),
        choice("rule", "Rule", style="secondary"),
        words(
            "+1 is true and −1 is false. The inputs x and y are held; the output z starts unknown and is updated once. "
            "Here a power is F = xⁿ, with no factor in front.",
            style="faint",
        ),
    ),
    card(
        "Each corner (x y z) and its energy, {E}. Blue ones are stored",
        sketch("cube", "The cube of states", test="cube", style="low answer"),
    ),
    card(
        "The truth table, filled in by the network",
        table("truth", "The truth table", test="truth", style="answer"),
        words("Which {F} and {n} solve this gate", style="strong"),
        table("solutions", "Which F and n solve this gate", test="solutions", style="answer"),
    ),
    widths=(1, 1.15, 1.25),
)

PLANE = columns(
    card(
        "Between the corners",
        words(
            "The graded output for any inputs: blue is true, orange is false, and grey is the boundary. "
            "Drag the round memories off the four squares and the boundary bends."
        ),
        words("The twin is a feed-forward network with the same weights."),
        slider("power", "The twin's activation {f}: rectified power (1 is ReLU)"),
        row(button("Put the memories back", sets={"places": HOME}, test="home"), undo()),
    ),
    card(
        "The memory, under the energy rule",
        sketch("memory", "The memory's graded output", test="plane", style="plane"),
        sentence("memory-score"),
    ),
    card(
        "Its one-hidden-layer twin",
        sketch("twin", "The twin's graded output", test="twin", style="plane"),
        sentence("twin-score"),
    ),
    widths=(1, 1.15, 1.25),
)

PAGE = Page(
    "xor",
    "XOR",
    "Can three neurons hold XOR, which Hopfield's network cannot?",
    SCENE,
    stack(GATE, verdict(), PLANE),
    downloads={"csv": "The truth table (CSV)"},
)

from pages.kit.page import Page
from pages.kit.parts import (
    button,
    card,
    choice,
    columns,
    row,
    sentence,
    sketch,
    slider,
    stack,
    table,
    tabs,
    transport,
    undo,
    verdict,
    words,
)

from .scene import SCENE

NETWORK = card(
    "The network: click a number to flip it",
    table("editor", "The state and the memories", test="editor"),
    row(
        button("+ neuron", action="more-neurons", show="more-neurons", test="more-neurons"),
        button("− neuron", action="fewer-neurons", show="fewer-neurons"),
        button("+ memory", action="more-memories", show="more-memories", test="more-memories"),
        button("− memory", action="fewer-memories", show="fewer-memories"),
        style="secondary tools",
    ),
    slider("n", "Sharpness, {n}"),
    choice("F", "{F}"),
    row(
        sentence("formula", style="faint"),
        undo(),
        button("Back to the first example", sets={}, reset=True, style="not-in-lecture secondary pushed"),
    ),
)

UPDATE = card(
    "One update: {σ} → {m_μ} → {a_μ} → {h_i} → σ. A blue weight is +1, an orange one −1",
    columns(
        sketch("diagram", "The two-layer network", test="diagram", style="low"),
        sentence("sums", test="sums"),
        widths=(1.15, 1),
    ),
    transport("Stage"),
)

RULES = columns(
    stack(
        card(
            "The two rules: click a flip to make it",
            table("rules", "What each rule does", test="rules", style="answer"),
        ),
        verdict(),
    ),
    card(
        "",
        columns(
            stack(
                words("Every state and its energy, {E}", style="strong"),
                choice("rule", "Arrows show the flips of the"),
                words("Blue corners are memories and the pink ring is σ.", style="faint"),
            ),
            sketch("cube", "The cube of states", test="cube", style="low answer"),
            widths=(1, 1.7),
        ),
        needs="cube",
    ),
)

MATRIX = columns(
    card("The couplings {T_ij}", table("matrix.table", "The matrix T", test="matrix")),
    card("With F = x², the same memories are Hopfield's network", sentence("matrix.words", test="agreement")),
    widths=(1, 2),
)
SOURCE = card(
    "The library's own code for the stage shown above",
    sentence("source.code", verbatim=True, style="code", test="code"),
)

PAGE = Page(
    "by-hand",
    "By hand",
    "What exactly is computed in one update?",
    SCENE,
    stack(
        columns(NETWORK, UPDATE, widths=(1, 2.8)),
        RULES,
        tabs("tab", {"matrix": MATRIX, "source": SOURCE}, label="More", folds=True),
    ),
    downloads={"csv": "The numbers (CSV)"},
)

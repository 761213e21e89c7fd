from pages.kit.page import Page
from pages.kit.parts import (
    Part,
    button,
    card,
    chart,
    choice,
    columns,
    entry,
    progress,
    row,
    sentence,
    sketch,
    slider,
    stack,
    undo,
    verdict,
    words,
)
from pages.kit.settings import ladder

from .scene import SCENE, size_setting

METHODS = {
    "starts": (
        "Each run starts from a random state and follows the energy rule to rest. "
        "An overlap of {N} means that it found a memory."
    ),
    "half": (
        "K½ is the number of memories at which half the random starts end exactly on one. "
        "Eq. 6 is Nⁿ⁻¹ / (2 (2n − 3)!! ln N)."
    ),
    "map": "A stored pattern has a share of its neurons flipped, and the energy rule tries to bring it back.",
    "error": (
        "The formula is the Gaussian tail beyond z, with z² = Nⁿ⁻¹ / ((2n − 3)!! K). It is for a power and a large {N}."
    ),
    "collapse": "Hopfield's network is the power with {n} = 2. Each run starts exactly on a memory.",
    "digits": "Random patterns hardly overlap. Digits share most of their background, so they need a far sharper {F}.",
}
SIGNAL = {"view": ["signal"]}


def _sizes(view: str) -> Part:
    boxes = {"N": "Neurons, {N}", "K": "Memories, {K}, at most", "starts": "Starts for each point"}
    unused = {"digits": "N", "half": "K"}.get(view)
    return stack(
        choice(size_setting("F", view), "{F}", test="F"),
        slider(size_setting("n", view), "Sharpness, {n}", test="n"),
        *(
            entry(size_setting(name, view), label, submits="start", test=name, style="apart")
            for name, label in boxes.items()
            if name != unused
        ),
        when={"view": [view]},
    )


def _discard(view: str) -> Part:
    return button(
        "Discard it, and show the built-in result", sets={f"job_{view}": ""}, show="discard", when={"view": [view]}
    )


EXPERIMENT = columns(
    card(
        "",
        *(words(text, when={"view": [view]}) for view, text in METHODS.items()),
        choice("shown", "Show the result for", when={"view": ["starts"]}, needs="shipped"),
        chart("chart", "The experiment's result", test="chart", style="tall answer"),
        row(
            sentence("source", test="origin"),
            words("Error bars are one standard error.", unless={"view": ["map"]}),
            style="faint",
        ),
    ),
    card(
        "Run your own",
        *(_sizes(view) for view in METHODS),
        entry("seed", "Seed", submits="start", style="apart"),
        sentence("cost.words", test="cost", style="faint two-lines"),
        row(
            button("Run", action="start", test="start", style="primary"),
            button("Stop", action="stop", show="stop", test="stop"),
        ),
        progress("progress", test="progress"),
        row(*(_discard(view) for view in METHODS), undo()),
        style="secondary not-in-lecture",
    ),
    widths=(3, 1),
    unless=SIGNAL,
)

CROSSTALK = columns(
    card(
        "",
        words(
            "Put the state on a memory. That memory's own pull on each neuron is the signal; "
            "the pull of all the others is the crosstalk."
        ),
        slider("order", "Power, {n}", style="strong"),
        slider("width", "Neurons, {N}"),
        slider("count", "Random memories, {K}", sorted({*ladder(2, 10_000, 40), 2000})),
    ),
    card(
        "A neuron flips where the crosstalk is below −1",
        sketch("spread", "The spread of the crosstalk", test="spread", style="answer"),
    ),
    card("Its typical size against {n}", sketch("trend", "Crosstalk against n", style="answer")),
    widths=(1, 1.5, 1.5),
    when=SIGNAL,
)

PAGE = Page(
    "capacity",
    "Capacity",
    "How many memories fit, and why does a higher n hold so many more?",
    SCENE,
    stack(choice("view", "Experiment", style="tabs"), EXPERIMENT, CROSSTALK, verdict()),
    downloads={"csv": "This experiment's results (CSV)"},
)

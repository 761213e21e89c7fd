from pages.kit.page import Page
from pages.kit.parts import (
    bars,
    button,
    card,
    columns,
    gallery,
    menu,
    picture,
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
from pages.kit.settings import ladder

from .graded import BETAS, COUNT
from .scene import SCENE

WORLD = columns(
    card(
        "",
        slider("n", "Sharpness, {n}", style="strong"),
        words(
            "Drag the numbered memories. Click anywhere else to drop the ball. "
            "Each colour is one valley's basin, and × is a floor that lies on no memory."
        ),
        row(button("Add a memory", action="add", show="add", test="add"), undo(), style="secondary"),
        row(words("Remove"), table("remove", "Remove a memory", test="remove", style="grow"), style="secondary"),
        slider("turn", "Turn the surface", unit="°", step=5, style="secondary"),
        words(
            "This is not a picture of the 784-pixel network. It is one with three graded neurons, whose state is a "
            "direction: the disc is a hemisphere seen from above.",
            style="faint",
        ),
        words("{E} = −Σ max(cos θ, 0)ⁿ, over the angles θ to the memories.", style="faint not-in-lecture"),
    ),
    card(
        "From above: contours of the energy", sketch("map", "The energy from above", test="map", style="square answer")
    ),
    card("From the side", sketch("surface", "The energy as a surface", test="surface", style="square answer")),
    widths=(1, 1.35, 1.35),
)

DIGITS = columns(
    card(
        "",
        slider("order", "Sharpness, {n}", style="strong"),
        row(menu("first", "Store"), menu("second", "and"), menu("third", "and")),
        words(
            "Each dot is a blend that takes every pixel from one of three stored digits. "
            "Its colour is the digit on which recall ends, with a rectified {F} and all neurons updating at once. "
            "Click a dot to see it."
        ),
    ),
    card("Where each blend ends", sketch("triangle", "Where each blend ends", test="triangle", style="square answer")),
    card(
        "The energy between the first two",
        sketch("path", "Energy along the path between two digits", style="answer"),
        gallery("pictures", "The stored digits, the blend and its end", style="roomy answer"),
        sentence("mix"),
    ),
    widths=(1, 1.35, 1.35),
)

GRADED = stack(
    columns(
        card(
            "",
            slider("beta", "Sharpness, {β}", sorted({*ladder(1, 200, 50), *BETAS}), style="strong"),
            slider("query", "Start from unseen digit"),
            words(
                f"{COUNT} grey digits are stored, and the state {{q}} moves to their weighted mean:\n"
                "q ← Σ softmax(β ξ · q) ξ"
            ),
            words(
                "That is a transformer's attention, softmax(QKᵀ / √d) V. The state is the query Q, "
                "the memories are both the keys K and the values V, and β stands for 1 / √d. "
                "One layer does one update.",
            ),
        ),
        card("The state, {q}", picture("query", "The graded state", test="state")),
        card(
            "The attention on each memory",
            bars("attention", "The attention weights", test="activations", style="answer"),
        ),
        widths=(1.2, 1, 1.3),
    ),
    columns(
        card("Where it ends for each {β}: click one", gallery("strip.ends", "Ends by beta", style="eight answer")),
        card("", sketch("energy", "Energy during the updates", test="energy", style="answer")),
        widths=(3, 1),
    ),
)

PAGE = Page(
    "landscape",
    "Landscape",
    "What does the energy look like, and when do its valleys part?",
    SCENE,
    stack(
        tabs("view", {"world": WORLD, "digits": DIGITS, "graded": GRADED}, label="View"),
        transport(unless={"view": ["digits"]}),
        verdict(),
    ),
    downloads={"csv": "This view's numbers (CSV)"},
)

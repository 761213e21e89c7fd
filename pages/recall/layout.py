from dam_core.data.built_in import LARGEST_SET
from dam_core.data.limits import LARGEST_FILE, MOST_FILES
from pages.kit.page import Page
from pages.kit.parts import (
    Part,
    bars,
    button,
    card,
    choice,
    columns,
    entry,
    fold,
    gallery,
    menu,
    picture,
    row,
    sentence,
    sketch,
    slider,
    stack,
    tabs,
    toggle,
    transport,
    undo,
    upload,
    verdict,
    words,
)
from pages.kit.settings import ladder
from pages.shared.cue_parts import PICTURES, cue_card, damage_pane

from .scene import EXAMPLES, SCENE

SINGLE, COMPARING = {"compare": [False]}, {"compare": [True]}
ACTIVATIONS = "How strongly the leading memories respond"

ONE_RUN = columns(
    card(
        "The network's state, {σ}",
        picture("state", "The state", picks="pixel", also={"tab": "why"}, test="state", style="large-picture"),
        words("Pink pixels have just flipped. Click any pixel to ask why.", style="faint secondary"),
    ),
    card(
        "How strongly each memory responds, {a_μ}",
        bars("activations", ACTIVATIONS, test="activations", style="answer"),
        sentence("active", test="active", style="answer"),
    ),
    stack(
        card(
            "",
            slider("n", "Sharpness, {n}", style="strong"),
            choice("F", "{F}"),
            sketch("shape", "F and its slope", style="secondary"),
        ),
        card("The energy, {E}", sketch("energy", "Energy during the run", test="energy", style="answer")),
    ),
    widths=(1, 1.1, 1.1),
    when=SINGLE,
)


def _side(suffix: str, title: str) -> Part:
    return card(
        title,
        slider(f"n{suffix}", "Sharpness, {n}", test=f"compare-n{suffix}"),
        row(
            menu(f"F{suffix}", "{F}", test=f"compare-F{suffix}"),
            menu(f"rule{suffix}", "Rule", test=f"compare-rule{suffix}"),
            style="spaced secondary",
        ),
        columns(
            picture(
                f"state{suffix}",
                f"The state: {title}",
                picks="pixel",
                also={"tab": "why", "explained": "second" if suffix else "first"},
                test=f"compare-state{suffix}",
            ),
            bars(f"activations{suffix}", f"{ACTIVATIONS}: {title}", style="answer"),
            widths=(1, 1.4),
        ),
        sentence(f"active{suffix}", style="answer"),
        verdict(f"verdict{suffix}", test=f"compare-verdict{suffix}", style="verdict answer four-lines"),
        style=f"series{suffix}",
    )


TWO_RUNS = columns(_side("", "First setting"), _side("2", "Second setting"), when=COMPARING)
COMPARED = columns(
    card(
        "Where this cue ends for each {n}: click one",
        gallery("strip.ends", "Ends by n", test="strip", style="ten answer"),
    ),
    card("First energy, {E}", sketch("energy", "Energy during the first run", style="answer"), style="series"),
    card("Second energy", sketch("energy2", "Energy during the second run", style="answer"), style="series2"),
    widths=(2, 1, 1),
    when=COMPARING,
)

MEMORIES = columns(
    stack(
        card(
            "Your own",
            row(
                entry("name", "Name", submits="store"),
                button("Store the cue", action="store", test="store", style="primary"),
            ),
            row(
                upload(
                    "Add files",
                    "add",
                    f"{PICTURES},.csv,.tsv,.txt,.dat,.gz,.npy,.npz",
                    LARGEST_FILE,
                    most=MOST_FILES,
                    test="add",
                ),
                button("Remove the chosen one", action="remove", test="remove", when={"set": ["own"]}),
                button("Remove all", action="remove-all", test="remove-all", when={"set": ["own"]}),
                undo(test="undo-memories"),
            ),
            row(menu("size", "Pictures at"), menu("fit", "stored")),
            words(
                "Pictures, grids of text, CSV, IDX, .npy, .npz or a saved set. "
                "Your browser keeps them, and no other visitor sees them.",
                style="faint",
            ),
        ),
        card(
            "What is stored",
            choice("set", "Memories", style="unlabelled"),
            slider("K", "How many, {K}", sorted({*ladder(1, LARGEST_SET, 60), 400}), unless={"set": ["own"]}),
            slider("own_K", "How many, {K}", limit="available", pins=True, when={"set": ["own"]}),
            words(
                "Digits are from MNIST (LeCun, Cortes and Burges); the first 400 tidy ones are averages of many. "
                "Clothes are from Fashion-MNIST (Zalando).",
                style="faint",
            ),
        ),
    ),
    card(
        "",
        row(sentence("gallery.about", style="grow"), slider("sheet", "Page", limit="sheets"), style="spaced"),
        sentence("likeness.twins", test="twins", verbatim=True),
        gallery("gallery.tiles", "The stored memories", test="gallery", play=True),
    ),
    widths=(1, 2),
)

EXPLAINED = choice("explained", "For the", when=COMPARING)
RULE = columns(
    card(
        "The update loop",
        choice("rule", "Rule"),
        choice("schedule", "Neurons update"),
        toggle("clamp", "Hold the known pixels, and fill in only the hidden ones"),
        words(
            "The energy rule tries a pixel both ways and keeps the lower energy. The gradient rule follows the sign "
            "of the field {h_i}, which includes a pixel's pull on itself, so it can freeze."
        ),
        fold(
            "The equations",
            words(
                "Overlap: {m_μ} = ξ^μ · σ\nEnergy: {E} = −Σ F(m_μ)\nActivation: {a_μ} = {F′}(m_μ)\n"
                "Field: {h_i} = Σ ξ_i a_μ, over the memories {ξ}\n"
                "Power: F = xⁿ. Rectified: F = max(x, 0)ⁿ. Exponential: F = exp(nx / {N}).\n"
                "The chart shows the energy level −F⁻¹(−E), for a power the signed n-th root of E. "
                "It falls when E falls."
            ),
        ),
    ),
    card(
        "The rule's drive on each pixel",
        EXPLAINED,
        picture("field.drive", "The drive on each pixel", test="field", style="medium"),
        words("Blue drives a pixel to ink, orange to paper. Under the gradient rule this is {h_i}.", style="faint"),
    ),
    widths=(2, 1),
)

WHY = columns(
    card("The marked pixel", EXPLAINED, sentence("why.words", test="why")),
    card(
        "Who pulls on it: blue towards ink, orange towards paper",
        bars("why.pulls", "Each memory's pull on the marked pixel", test="pulls"),
    ),
)

PAGE = Page(
    "recall",
    "Recall",
    "Can a network find a stored picture from a damaged one?",
    SCENE,
    stack(
        row(
            words("Examples:"),
            *(button(name, sets=sets, reset=True, play=True, test="example") for name, sets in EXAMPLES.items()),
            toggle("compare", "Compare two settings", style="pushed"),
            style="not-in-lecture",
        ),
        columns(
            cue_card(), stack(ONE_RUN, TWO_RUNS, transport(), verdict(when=SINGLE, verbatim=True)), widths=(1, 3.5)
        ),
        COMPARED,
        tabs("tab", {"cue": damage_pane(), "memories": MEMORIES, "rule": RULE, "why": WHY}, label="More", folds=True),
    ),
    downloads={
        "gif": "The run as an animated GIF",
        "filmstrip": "The run as a filmstrip (PNG)",
        "csv": "The run's trace (CSV)",
        "script": "A Python script that repeats the run",
        "memories": "The memories (a file that loads again)",
    },
    autoplay=True,
)

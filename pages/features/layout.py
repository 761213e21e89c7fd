from dam_core import LADDER
from dam_core.data.limits import LARGEST_FILE
from dam_core.studies import evidence
from pages.kit.page import Page
from pages.kit.parts import (
    Part,
    bars,
    card,
    chart,
    choice,
    columns,
    fold,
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
    toggle,
    transport,
    undo,
    upload,
    verdict,
    words,
)
from pages.kit.settings import ladder
from pages.shared.cue_parts import cue_card, damage_pane

from .scene import SCENE

TRAINED, STORED = {"mode": ["trained"]}, {"mode": ["stored"]}


def _model(suffix: str, *controls: Part) -> Part:
    return card(
        "",
        *controls,
        gallery(
            f"glimpses.tiles{suffix}",
            "The first of the learned memories",
            test=f"glimpse{suffix}",
            style="eight answer",
        ),
        words("The largest shares of the decision: for (blue) and against (orange)", style="strong"),
        bars(
            f"voters{suffix}", "The memories' shares of the decision", test=f"activations{suffix}", style="answer tall"
        ),
        columns(
            stack(
                sketch(f"outputs{suffix}", "The ten outputs", test=f"outputs{suffix}"),
                words("The ten outputs, before the tanh", style="faint"),
                style="tight",
            ),
            stack(
                picture(f"activity{suffix}", "Every memory's activation"),
                words("Every {a_μ}", style="faint"),
                style="tight",
            ),
            widths=(3.3, 1),
            style="pair answer secondary",
        ),
        sentence(f"reading{suffix}", test=f"reading{suffix}", style="two-lines answer"),
        style=f"series{suffix}",
    )


def _rung(setting: str, **options: object) -> Part:
    return slider(setting, "Memories learned at {n} =", LADDER, style="strong", **options)


MODELS = columns(
    _model(
        "",
        _rung("n", unless={"mine": [True]}),
        sentence("mine", when={"mine": [True]}, verbatim=True, style="two-lines"),
    ),
    _model("2", _rung("n2")),
    when=TRAINED,
)

LABELS = stack(
    columns(
        card(
            "Digits stored with their labels",
            words(
                "Nothing is trained. Each stored digit has ten more neurons for its label. "
                "The cue's pixels are held, and its label neurons start unknown."
            ),
            slider("order", "Sharpness, {n}"),
            slider("K", "Stored digits, {K}", ladder(10, 10_000, 19)),
            table("neurons", "The ten label neurons", test="neurons", style="answer"),
        ),
        card(
            "How strongly each stored digit responds, {a_μ}",
            bars("stored", "The leading stored digits", style="answer"),
        ),
        widths=(1.2, 1),
    ),
    transport(),
    when=STORED,
)

STORED_CHARTS = columns(
    card("The energy, {E}", sketch("energy", "Energy while the label fills in")),
    card(
        f"Accuracy on {evidence.STORED_DIGITS:,} test digits, where exactly the right label must come on",
        chart("trends.stored", "Accuracy against n and K", style="low"),
    ),
    widths=(1, 1.6),
    when=STORED,
)

GALLERY = columns(
    card(
        "",
        row(
            menu("sort", "Sort"), menu("only", "Show"), slider("sheet", "Page", limit="gallery.sheets"), style="spaced"
        ),
        sentence("gallery.about"),
        gallery("gallery.tiles", "The learned memories", test="gallery"),
        words("Blue asks for ink and orange for paper. The gallery follows the left-hand model.", style="faint"),
    ),
    card(
        "The chosen memory",
        picture("close-up.picture", "The chosen memory", style="medium"),
        sentence("close-up.about", test="close-up"),
        sketch("close-up.labels", "Its label weights"),
        words("The test digits that excite it most:"),
        gallery("close-up.exciters", "The digits that excite it most", style="eight"),
    ),
    widths=(2.4, 1),
)

EVIDENCE = stack(
    card(
        "",
        table("trends.claims", "The paper beside these models", style="prose", test="claims"),
        words(
            "The table and the charts against n are of the shipped models. "
            "They were trained from random weights on warped MNIST digits, "
            "with rare handwriting shown more often; the paper's were not warped. "
            f"A vote is a label weight above {evidence.VOTE_CUTOFF}.",
            style="faint",
        ),
    ),
    columns(
        card("How many classes a memory votes for (Fig. 2)", chart("histograms.votes", "Classes per memory")),
        card("How many memories decide a digit (Fig. 2)", chart("histograms.deciders", "Deciding memories per digit")),
    ),
    columns(
        card("Memories that share a decision, against {n}", chart("trends.effective", "Effective memories against n")),
        card("Test error against {n} (trained on warped digits)", chart("trends.error", "Test error against n")),
    ),
    columns(
        card("Accuracy with a share of the pixels flipped", chart("trends.noise", "Accuracy under noise")),
        card("Accuracy with a share hidden from below", chart("trends.hiding", "Accuracy under hiding")),
    ),
)

MISTAKES = columns(
    card("The 10,000 test digits: click a mistake", table("mistakes.matrix", "The confusion matrix", test="confusion")),
    card(
        "",
        sentence("mistakes.about", style="strong"),
        gallery("mistakes.digits", "The mistaken digits", test="mistakes"),
    ),
    widths=(1.5, 1),
)

PAGE = Page(
    "features",
    "Features",
    "Does a trained memory read a digit by many features, or by one prototype?",
    SCENE,
    stack(
        columns(
            stack(
                choice("mode", "Mode", style="unlabelled secondary"),
                cue_card(),
                card("", slider("off", "Switch off the top memories"), when=TRAINED),
            ),
            stack(MODELS, LABELS, verdict(), STORED_CHARTS),
            widths=(1, 3.3),
        ),
        stack(
            tabs(
                "tab",
                {"memories": GALLERY, "evidence": EVIDENCE, "mistakes": MISTAKES, "cue": damage_pane()},
                label="More",
            ),
            row(
                upload("Load a model", "load", ".npz", LARGEST_FILE, test="load"),
                toggle("mine", "Show my model on the left"),
                undo(test="undo-model"),
                style="secondary not-in-lecture spaced",
            ),
            when=TRAINED,
        ),
        fold("Damage the cue", damage_pane(), when=STORED),
    ),
    downloads={"outputs": "The outputs for this cue (CSV)", "csv": "The evidence against n (CSV)"},
)

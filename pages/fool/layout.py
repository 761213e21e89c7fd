import dam_core as dam
from pages.kit.page import Page, Saving
from pages.kit.parts import (
    Part,
    arrow,
    block,
    button,
    card,
    choice,
    columns,
    drawer_links,
    equation,
    graph,
    menu,
    paragraph,
    picture,
    readout,
    row,
    sentence,
    slider,
    stack,
    table,
    transport,
    verdict,
    with_drawer,
)
from pages.shared import words as shared_words
from pages.shared.cue_parts import damage_pane, hint

from . import words
from .scene import SCENE
from .settings import FoolSettings as Fool

GROWING, NUDGING = Fool.view.is_("grow"), Fool.view.is_("nudge")
SIDES = (("first", Fool.first_n, "fool-first"), ("second", Fool.n, "fool-second"))


def _side(index: int, *parts: Part) -> Part:
    name, setting, colour = SIDES[index]
    sharpness = slider(setting, shared_words.SHARPNESS, marks=dam.LADDER, style="main")
    return stack(sharpness, *parts, name=name, style=f"fool-side {colour}")


def _grown(index: int) -> Part:
    name, side = SIDES[index][0], f"grown.sides.{index}"
    return _side(
        index,
        picture(f"{side}.picture", words.GROWN_PICTURE, test=f"{name}-picture", style="centre", answer=True),
        row(
            stack(
                readout(f"{side}.sureness", test=f"{name}-sure", style="fool-reading", answer=True),
                readout(f"{side}.likeness", test=f"{name}-likeness", style="faint", answer=True),
                style="tight",
            ),
            picture(f"{side}.closest", words.CLOSEST, style="small wide-only", answer=True),
            style="unbroken fixed fool-score",
        ),
    )


def _nudged(index: int) -> Part:
    name, side = SIDES[index][0], f"nudged:sides.{index}"
    return _side(
        index,
        picture(f"{side}.picture", words.NUDGED_PICTURE, test=f"{name}-picture", style="centre", answer=True),
        sentence(f"{side}.reading", test=f"{name}-reading", style="fool-reading centre", answer=True),
        row(
            picture(f"{side}.change", words.CHANGE, test=f"{name}-change", answer=True),
            stack(
                sentence(f"{side}.size", test=f"{name}-size", style="strong", answer=True),
                paragraph(words.CHANGE_KEY, style="faint wide-only", secondary=True),
                sentence(f"{side}.other", test=f"{name}-other", style="two-lines", answer=True),
                style="tight",
            ),
            style="unbroken fixed fool-change",
        ),
    )


CURVES = stack(
    block(words.SURE_TITLE, graph("grown.sureness", words.SURE_TITLE, scrubs=True, style="fills", answer=True)),
    block(words.LIKENESS_TITLE, graph("grown.likeness", words.LIKENESS_TITLE, style="fills", answer=True)),
    name="curves",
    style="fool-curves",
)
GROW = stack(
    card(
        "",
        row(
            choice(Fool.digit, words.GROW_A, play=True, name="digit", style="fool-digits"),
            row(
                button(words.NEW_NOISE, action="new-noise", play=True, test="new-noise"),
                transport(),
                name="play",
                style="grow",
            ),
            style="fool-controls",
        ),
        columns(_grown(0), _grown(1), CURVES, widths=(1, 1, 1.05), style="fills"),
        style="fills fool-stage",
    ),
    style="fills",
    when=GROWING,
)

PAIRS = block(
    words.TABLE_TITLE,
    table("table:cells", words.TABLE_TITLE, test="pairs", style="fills", answer=True),
    sentence("table:note", style="faint"),
    note=words.TABLE_KEY,
    name="pairs",
    style="fool-pairs",
)
NUDGE = card(
    "",
    columns(
        stack(hint(drawer_links(Fool.tab, "cue", secondary=True)), menu(Fool.target, words.TARGET, name="target")),
        arrow("right"),
        _nudged(0),
        _nudged(1),
        PAIRS,
        widths=(1.08, 0, 1.1, 1.1, 1.35),
        style="fills",
    ),
    style="fills fool-stage",
    when=NUDGING,
)

FORMULA = row(
    equation("grown.formula", when=GROWING),
    equation("nudged:formula", when=NUDGING, answer=True),
    equation(words.SUMS),
    name="equation",
    style="fool-formula",
)
LAYOUT = with_drawer(
    stack(
        GROW,
        NUDGE,
        row(
            FORMULA,
            row(
                paragraph(words.SOURCE, style="faint"),
                drawer_links(Fool.tab, "method"),
                name="more",
                style="pushed",
                secondary=True,
            ),
        ),
        verdict("grown.verdict", when=GROWING),
        verdict("nudged:verdict", when=NUDGING),
        style="fool",
    ),
    Fool.tab,
    {
        "cue": stack(damage_pane(), when=NUDGING),
        "method": stack(*map(paragraph, words.METHOD_PARAGRAPHS), test="method", style="wide"),
    },
)

PAGE = Page(
    "fool",
    words.TITLE,
    words.QUESTION,
    SCENE,
    LAYOUT,
    words.DOWNLOADS,
    autoplay=True,
    lead=words.LEAD,
    tools=[choice(Fool.view, shared_words.VIEW, also={"tab": ""}, play=True, style="tabs fool-views")],
    phone=[
        ("digit",),
        ("first", "second"),
        ("verdict",),
        ("play",),
        ("curves",),
        ("hint", "pen"),
        ("target",),
        ("noise",),
        ("sources",),
        ("pairs",),
        ("equation",),
        ("more",),
    ],
    card=("digit", "play", "hint", "pen", "first", "second", "verdict"),
    saving=Saving(rewords=shared_words.SAVED),
)

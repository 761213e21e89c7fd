from dam_core.data.limits import LARGEST_FILE
from dam_core.learning.lineage import MEMORIES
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
    gallery,
    mosaic,
    paragraph,
    picture,
    play_through,
    popup,
    row,
    sentence,
    sketch,
    slider,
    stack,
    toggle,
    upload,
    verdict,
    with_drawer,
)
from pages.kit.settings import Condition
from pages.shared import words as shared_words
from pages.shared.cue_parts import hint

from . import words
from .comparing import MODELS, STORED_DIGITS
from .life import MARKS
from .lineage import ACROSS
from .panes import PANES
from .scene import SCENE
from .settings import IN_LINEAGE, IS_EDITED, STORED, TRAINED
from .settings import FeaturesSettings as Features

TOP_STOPS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 36, 50, 100, MEMORIES)

HINT_AND_RULE = stack(
    hint(drawer_links(Features.tab, "cue", secondary=True)),
    slider(Features.off, words.SWITCH_OFF, name="off", when=TRAINED),
    block(
        words.EQUATION_TITLE,
        equation("equation", test="equation"),
        paragraph(words.FOR_THE_LEFT, style="faint"),
        name="equation",
        style="rule",
        when=TRAINED,
    ),
    block(words.STORED_EQUATION_TITLE, equation("equation", test="equation"), name="equation", when=STORED),
    style="apart asking",
)

WALL = block(
    words.WALL_TITLE(count=MEMORIES),
    mosaic(
        "lineage.rings",
        "frames:pictures",
        words.WALL,
        follows=Features.sharpness,
        picks=Features.memory,
        across=ACROSS,
        test="wall",
    ),
    note=words.WALL_NOTE,
    name="wall",
)
RULE = row(
    equation("equation", test="equation"),
    paragraph(words.EQUATION_NOTE, style="faint", secondary=True),
    name="equation",
    style="rule middle spaced",
)
ANSWER = stack(
    block(
        "",
        sentence("lineage.reading", test="reading", style="title reads"),
        sketch("lineage.outputs", words.OUTPUTS, test="outputs"),
        name="outputs",
        style="fixed",
        answer=True,
    ),
    block(
        "",
        sentence("lineage.sharing", test="sharing", style="title"),
        paragraph(words.SHARES_NOTE, style="note"),
        sketch("lineage.shares", words.SHARES, test="shares", style="vote"),
        name="shares",
        style="fixed",
        answer=True,
    ),
    block(
        words.WRITTEN_BACK,
        picture("lineage.written_back", words.WRITTEN_BACK, test="written-back", answer=True),
        slider(Features.top, words.TOP, TOP_STOPS, style="fixed"),
        name="written-back",
    ),
    style="answer",
    when=IN_LINEAGE,
)
SHARPNESS = card(
    "",
    slider(Features.sharpness, shared_words.SHARPNESS, marks=MARKS, previews="life:stages", test="n", style="main"),
    sentence("life:caption", test="followed", style="faint", secondary=True),
    play_through(Features.sharpness, seconds=7),
    name="life",
    style="life",
)
PULLS = card(
    "",
    row(
        sentence("pulls:title", test="pulling", style="title grow", answer=True),
        button(
            words.PAINT_IT,
            sets={"tab": "memory"},
            test="paint",
            style="quiet",
            page_only=True,
            when=Features.tab.is_not("memory"),
        ),
        button(
            words.SWITCH_IT_OFF,
            action="switch",
            show="life:switch",
            test="switch",
            style="quiet",
            when=Features.tab.is_not("memory", "memories"),
        ),
    ),
    paragraph(words.PULLS_NOTE, style="note"),
    gallery("pulls:digits", words.PULLERS, test="pullers", style="dozen", answer=True),
    sentence("score:said", test="score", when=[IS_EDITED, Features.tab.is_not("memory", "memories")]),
    name="pulls",
    style="pulling",
)


def _links(*panes: str, when: Condition) -> Part:
    return drawer_links(Features.tab, *panes, name="more", style="links pushed", secondary=True, when=when)


LAYOUT = with_drawer(
    stack(
        card(
            "",
            columns(
                HINT_AND_RULE,
                arrow("right", style="short"),
                stack(WALL, RULE, style="tight middle", when=IN_LINEAGE),
                arrow("right", style="short", when=IN_LINEAGE),
                ANSWER,
                MODELS,
                STORED_DIGITS,
                widths=(1, 0, 2.6, 0, 0.9, 3.3, 3.3),
                style="fills",
            ),
            style="fills",
        ),
        columns(SHARPNESS, PULLS, style="fixed", when=IN_LINEAGE),
        row(
            verdict(),
            _links("why", "causes", when=IN_LINEAGE),
            _links("memories", "evidence", "mistakes", when=TRAINED),
            _links("evidence", when=STORED),
            style="unbroken",
        ),
        style="features",
    ),
    Features.tab,
    PANES,
)

OWN_MODEL = popup(
    words.YOUR_MODEL,
    upload(shared_words.LOAD_MODEL, "load", ".npz", LARGEST_FILE, test="load", style="load-model"),
    toggle(Features.mine, words.SHOW_OWN, style="own-model", when=Features.model.is_not("")),
    test="own-model",
    when=TRAINED,
    secondary=True,
)

PAGE = Page(
    "features",
    words.TITLE,
    words.QUESTION,
    SCENE,
    LAYOUT,
    downloads=words.DOWNLOADS,
    lead=words.LEAD,
    tools=[OWN_MODEL, choice(Features.mode, shared_words.VIEW, also={"tab": "", "memory": 0}, style="tabs")],
    phone=[
        ("wall",),
        ("life",),
        ("hint", "sharpness"),
        ("second-sharpness", "count"),
        ("first", "second"),
        ("labels",),
        ("verdict",),
        ("written-back",),
        ("shares", "outputs"),
        ("pen",),
        ("pulls",),
        ("noise",),
        ("sources",),
        ("more",),
        ("responses",),
    ],
    card=(
        "hint",
        "wall",
        "life",
        "sharpness",
        "second-sharpness",
        "first",
        "second",
        "responses",
        "labels",
        "energy",
        "verdict",
    ),
    saving=Saving(rewords=words.SAVED | shared_words.SAVED),
)

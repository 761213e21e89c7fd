from pages.kit.page import Page
from pages.kit.parts import (
    button,
    card,
    choice,
    columns,
    paragraph,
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
)
from pages.shared import words as shared_words

from . import words
from .scene import SCENE
from .settings import ByHandSettings

NETWORK = card(
    words.NETWORK,
    table("editor.table", words.EDITOR, test="editor"),
    row(
        button(words.MORE_NEURONS, action="more-neurons", show="editor.more_neurons", test="more-neurons"),
        button(words.FEWER_NEURONS, action="fewer-neurons", show="editor.fewer_neurons"),
        button(words.MORE_MEMORIES, action="more-memories", show="editor.more_memories", test="more-memories"),
        button(words.FEWER_MEMORIES, action="fewer-memories", show="editor.fewer_memories"),
        style="tools",
        secondary=True,
    ),
    slider(ByHandSettings.n, shared_words.SHARPNESS),
    choice(ByHandSettings.F, shared_words.INTERACTION),
    row(
        sentence("formula", style="faint"),
        undo(),
        button(words.RESET, sets={}, reset=True, style="pushed", secondary=True, page_only=True),
    ),
)

UPDATE = card(
    words.UPDATE,
    columns(
        sketch("diagram", words.DIAGRAM, test="diagram", style="low"),
        sentence("sums", test="sums"),
        widths=(1.15, 1),
    ),
    transport(step=words.NEXT_STAGE),
)

RULES = columns(
    stack(card(words.TWO_RULES, table("rules", words.RULES_TABLE, test="rules", answer=True)), verdict()),
    card(
        "",
        columns(
            stack(
                paragraph(words.EVERY_STATE, style="strong"),
                choice(ByHandSettings.rule, words.ARROWS),
                paragraph(words.CUBE_KEY, style="faint"),
            ),
            sketch("cube", words.CUBE, test="cube", style="low", answer=True),
            widths=(1, 1.7),
        ),
        needs="cube",
    ),
)

MATRIX = columns(
    card(words.COUPLINGS, table("matrix:table", words.MATRIX, test="matrix")),
    card(words.AS_HOPFIELD, sentence("matrix:agreement", test="agreement")),
    widths=(1, 2),
)
SOURCE = card(words.SOURCE, sentence("source:code", style="code", test="code"))

PAGE = Page(
    "by-hand",
    words.TITLE,
    words.QUESTION,
    SCENE,
    stack(
        columns(NETWORK, UPDATE, widths=(1, 2.8)),
        RULES,
        tabs(ByHandSettings.tab, shared_words.MORE, {"matrix": MATRIX, "source": SOURCE}),
    ),
    downloads={"csv": words.DOWNLOAD},
)

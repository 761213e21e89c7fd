from pages.kit.page import Page
from pages.kit.parts import (
    Part,
    button,
    card,
    choice,
    columns,
    menu,
    paragraph,
    row,
    sentence,
    sketch,
    slider,
    stack,
    table,
    undo,
    verdict,
)
from pages.kit.phrases import Words
from pages.shared import words as shared_words

from . import words
from .scene import SCENE
from .settings import HOME, XorSettings

GATE = columns(
    card(
        words.STORE,
        menu(XorSettings.gate, words.GATE),
        slider(XorSettings.n, shared_words.SHARPNESS),
        choice(XorSettings.F, shared_words.INTERACTION),
        choice(XorSettings.rule, shared_words.RULE, secondary=True),
        paragraph(words.METHOD, style="faint"),
    ),
    card(words.CORNERS, sketch("cube", words.CUBE, test="cube", style="low", answer=True)),
    card(
        words.FILLED_IN,
        table("truth", words.TRUTH_TABLE, test="truth", answer=True),
        paragraph(words.SOLUTIONS, style="strong"),
        table("solutions", words.SOLUTIONS, test="solutions", answer=True),
    ),
    widths=(1, 1.15, 1.25),
)


def _plane(field: str, title: Words, test: str) -> Part:
    return card(title, sketch(f"{field}.drawing", title, test=test, style="plane"), sentence(f"{field}.score"))


PLANE = columns(
    card(
        words.BETWEEN,
        paragraph(words.PLANE_KEY),
        paragraph(words.SAME_WEIGHTS),
        slider(XorSettings.power, words.NETWORK_POWER),
        row(button(words.PUT_BACK, sets={"places": HOME}, test="home"), undo()),
    ),
    _plane("memory", words.AS_MEMORY, test="plane"),
    _plane("network", words.AS_NETWORK, test="twin"),
    widths=(1, 1.15, 1.25),
)

PAGE = Page("xor", words.TITLE, words.QUESTION, SCENE, stack(GATE, verdict(), PLANE), downloads={"csv": words.DOWNLOAD})

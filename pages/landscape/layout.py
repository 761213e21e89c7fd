from pages.kit.page import Page
from pages.kit.parts import (
    bars,
    button,
    card,
    columns,
    gallery,
    menu,
    paragraph,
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
)
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words

from . import words
from .graded_view import STORED_DIGITS, STRIP_BETAS
from .scene import SCENE
from .settings import LandscapeSettings

WORLD = columns(
    card(
        "",
        slider(LandscapeSettings.n, shared_words.SHARPNESS, style="strong"),
        paragraph(words.MAP_KEY),
        row(button(words.ADD, action="add", show="world.add", test="add"), undo(), secondary=True),
        row(
            paragraph(words.REMOVE),
            table("world.remove", words.REMOVE_A_MEMORY, test="remove", style="grow"),
            secondary=True,
        ),
        slider(LandscapeSettings.turn, words.TURN, unit="°", step=5, secondary=True),
        paragraph(words.THREE_NEURONS, style="faint"),
        paragraph(words.WORLD_ENERGY, style="faint", page_only=True),
    ),
    card(words.FROM_ABOVE, sketch("world.map", words.MAP, test="map", style="square", answer=True)),
    card(words.FROM_THE_SIDE, sketch("world.surface", words.SURFACE, test="surface", style="square", answer=True)),
    widths=(1, 1.35, 1.35),
)

DIGITS = columns(
    card(
        "",
        slider(LandscapeSettings.order, shared_words.SHARPNESS, style="strong"),
        row(
            menu(LandscapeSettings.first, words.FIRST_DIGIT),
            menu(LandscapeSettings.second, words.SECOND_DIGIT),
            menu(LandscapeSettings.third, words.THIRD_DIGIT),
        ),
        paragraph(words.BLENDS_KEY),
    ),
    card(words.TRIANGLE, sketch("digits.triangle", words.TRIANGLE, test="triangle", style="square", answer=True)),
    card(
        words.BETWEEN_TWO,
        sketch("digits.path", words.PATH, answer=True),
        gallery("digits.pictures", words.BLEND_PICTURES, style="roomy", answer=True),
        sentence("digits.mix"),
    ),
    widths=(1, 1.35, 1.35),
)

_BETA_STOPS = sorted({*geometric_stops(1, 200, 50), *STRIP_BETAS})
GRADED = stack(
    columns(
        card(
            "",
            slider(LandscapeSettings.beta, words.BETA, _BETA_STOPS, style="strong"),
            slider(LandscapeSettings.query, words.START_FROM),
            paragraph(words.SOFTMAX_UPDATE(memories=STORED_DIGITS)),
            paragraph(words.AS_ATTENTION),
        ),
        card(words.STATE, picture("graded.query", words.GRADED_STATE, test="state")),
        card(words.ATTENTION, bars("graded.attention", words.ATTENTION_WEIGHTS, test="activations", answer=True)),
        widths=(1.2, 1, 1.3),
    ),
    columns(
        card(words.ENDS, gallery("strip:ends", words.ENDS_BY_BETA, style="eight", answer=True)),
        card("", sketch("graded.energy", words.DESCENT, test="energy", answer=True)),
        widths=(3, 1),
    ),
)

PAGE = Page(
    "landscape",
    words.TITLE,
    words.QUESTION,
    SCENE,
    stack(
        tabs(LandscapeSettings.view, words.VIEW, {"world": WORLD, "digits": DIGITS, "graded": GRADED}),
        transport(when=LandscapeSettings.view.is_not("digits")),
        verdict(),
    ),
    downloads={"csv": words.DOWNLOAD},
)

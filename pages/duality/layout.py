from pages.kit.page import Page
from pages.kit.parts import Part, card, columns, fold, menu, paragraph, sketch, slider, stack, verdict
from pages.kit.phrases import Words
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words
from pages.shared.cue_parts import cue_card, damage_pane

from . import words
from .scene import SCENE
from .settings import EPSILONS, DualitySettings
from .wiring import UNITS_DRAWN


def _form(field: str, title: Words, wiring: Words, outputs: Words) -> Part:
    return card(
        title,
        sketch(f"wiring:{field}", wiring, style="lower"),
        sketch(field, outputs, test=field, style="lower", answer=True),
    )


CUE = stack(cue_card(), paragraph(words.METHOD(drawn=UNITS_DRAWN), style="faint", secondary=True))

FORMS = columns(
    _form("memory", words.AS_MEMORY, words.MEMORY_WIRING, words.MEMORY_OUTPUTS),
    _form("network", words.AS_NETWORK, words.NETWORK_WIRING, words.NETWORK_OUTPUTS),
)

GAP = card(
    "",
    slider(DualitySettings.epsilon, words.EPSILON, geometric_stops(EPSILONS[0], EPSILONS[-1], 41), style="strong"),
    sketch("gap", words.GAP_PLOT, test="gap", style="lower", answer=True),
)

FUNCTIONS = card(
    "",
    menu(DualitySettings.pair, words.PAIR),
    columns(
        sketch("functions.energy", words.ENERGY_PLOT),
        sketch("functions.activation", words.ACTIVATION_PLOT),
        style="pair",
    ),
)

LAYOUT = stack(
    columns(CUE, stack(FORMS, verdict(), columns(GAP, FUNCTIONS)), widths=(1, 3.5)),
    fold(shared_words.DAMAGE, damage_pane(), secondary=True),
)

PAGE = Page("duality", words.TITLE, words.QUESTION, SCENE, LAYOUT, downloads={"csv": words.DOWNLOAD})

from collections.abc import Mapping

from .kit.page import Page
from .kit.parts import button, card, choice, columns, embed, menu, row, sentence, stack, upload, verdict
from .scenes.lecture import OPENING, Lecture
from .scenes.tours import LARGEST

LAYOUT = stack(
    card(
        "",
        columns(
            sentence("words", terms=True, test="words", announce=True),
            verdict("turn", terms=True, test="turn", style="verdict"),
            stack(
                row(
                    button("‹ Back", show="back", keys="PageUp ArrowLeft", test="previous"),
                    button("Next ›", show="next", keys="PageDown ArrowRight", test="next", style="primary grow-button"),
                ),
                menu("card", "Card", show="cards", also=OPENING, style="unlabelled"),
            ),
            widths=(3, 2.4, 1.2),
            style="lesson",
        ),
    ),
    embed("scene", "scene"),
    row(
        choice("tour", "Tour", also=OPENING | {"card": 1}),
        upload("Load a tour", "load", ".txt,.md", LARGEST, test="load"),
        style="secondary",
    ),
)


def page(others: Mapping[str, Page]) -> Page:
    lecture = Lecture({name: other.scene.settings for name, other in others.items()})
    return Page(
        "lecture",
        "Lecture",
        "A guided tour: predict, then see",
        lecture.scene,
        LAYOUT,
        {"text": "This tour as a text file"},
    )

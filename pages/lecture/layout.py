from collections.abc import Mapping

from pages.kit.page import Page
from pages.kit.parts import button, card, columns, embed, menu, row, sentence, stack, undo, upload, verdict, words

from .scene import OPENING, Lecture
from .tours import LARGEST

LAYOUT = stack(
    card(
        "",
        columns(
            sentence("words", terms=True, test="words", announce=True),
            verdict("turn", terms=True, test="turn", style="verdict", needs="asks"),
            stack(
                row(
                    button("‹ Back", action="back", show="back", keys="PageUp ArrowLeft", test="previous"),
                    button(
                        "Next ›",
                        action="next",
                        show="next",
                        keys="PageDown ArrowRight",
                        test="next",
                        style="primary grow-button",
                    ),
                    upload("Load a tour", "load", ".txt,.md", LARGEST, test="load", style="secondary"),
                    undo(test="undo-tour", when={"tour": ["own"]}, style="secondary"),
                ),
                columns(
                    menu("tour", "Tour", also=OPENING | {"card": 1}, style="unlabelled secondary"),
                    menu("card", "Card", show="cards", also=OPENING, style="unlabelled"),
                    widths=(1, 1.3),
                    style="pair",
                ),
            ),
            widths=(3, 2.4, 1.8),
            style="lesson",
        ),
    ),
    embed("scene", "scene"),
    row(
        words("The card describes this scene as it began."),
        button("Put it back", sets={"scene": "?"}, test="restore"),
        unless={"scene": [""]},
        style="floating",
    ),
)


def page(others: Mapping[str, Page]) -> Page:
    lecture = Lecture({name: other.scene for name, other in others.items()})
    return Page(
        "lecture",
        "Lecture",
        "A guided tour: predict, then see",
        lecture.scene,
        LAYOUT,
        {"text": "This tour as a text file"},
    )

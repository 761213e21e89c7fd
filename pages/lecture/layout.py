from collections.abc import Mapping

from pages.kit.page import Page
from pages.kit.parts import button, card, columns, embed, menu, paragraph, row, sentence, stack, undo, upload

from . import words
from .scene import Lecture
from .settings import OPENING, LectureSettings
from .tours import LARGEST

CONTROLS = stack(
    row(
        button(words.BACK, action="back", show="back", keys="PageUp ArrowLeft", test="previous"),
        button(
            words.NEXT,
            action="next",
            show="forward",
            keys="PageDown ArrowRight",
            test="next",
            style="primary grow-button",
        ),
        upload(words.LOAD, "load", ".txt,.md", LARGEST, test="load", secondary=True),
        undo(test="undo-tour", when=LectureSettings.tour.is_("own"), secondary=True),
    ),
    columns(
        menu(LectureSettings.tour, words.TOUR, also=OPENING | {"card": 1}, style="unlabelled", secondary=True),
        menu(LectureSettings.card, words.CARD, show="cards", also=OPENING, style="unlabelled"),
        widths=(1, 1.3),
        style="pair",
    ),
)

LAYOUT = stack(
    card(
        "",
        columns(
            sentence("words", announce=True, test="words"),
            sentence("turn", announce=True, test="turn", style="verdict", needs="turn"),
            CONTROLS,
            widths=(3, 2.4, 1.8),
            style="lesson",
        ),
    ),
    embed("scene", LectureSettings.scene),
    row(
        paragraph(words.AS_IT_BEGAN),
        button(words.PUT_BACK, sets={"scene": "?"}, test="restore"),
        when=LectureSettings.scene.is_not(""),
        style="floating",
    ),
)


def page(others: Mapping[str, Page]) -> Page:
    lecture = Lecture({name: other.scene for name, other in others.items()})
    return Page("lecture", words.TITLE, words.QUESTION, lecture.scene, LAYOUT, {"text": words.DOWNLOAD})

from pages.kit.settings import Choice, Flag, Material, Settings, String, Whole

from . import words
from .tours import MOST_CARDS

OPENING = {"revealed": False, "scene": ""}  # how a card opens


class LectureSettings(Settings):
    tour = Choice("short", words.TOURS)
    card = Whole(1, 1, MOST_CARDS)
    revealed = Flag(False)
    scene = String("", r"(\?[ -~]*)?", 20_000, words.MUST_BE_LINK, fragment=True)  # the visitor's changes to it
    file = Material(stays=words.TOUR_STAYS)

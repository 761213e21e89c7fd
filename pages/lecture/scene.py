from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dam_core.data import archives
from dam_core.data.datasets import ASSETS
from pages.kit.replies import LinkedScene, Message, Offer, Options
from pages.kit.scene import Action, Change, Download, Scene, edit
from pages.kit.server import materials
from pages.kit.settings import Changes

from . import words
from .settings import OPENING, LectureSettings
from .tours import Card, Tour, read_tour, with_symbols

FILES = {name: ASSETS / "tours" / f"{name}.txt" for name in ("short", "full")}


@dataclass(frozen=True)
class Shown:
    words: Message
    cards: Options
    turn: Message | None = None  # the question, or once it is revealed its answer
    back: Offer | None = None
    forward: Offer | None = None
    scene: LinkedScene | None = None


def _is_veiled(card: Card, values: LectureSettings) -> bool:
    return bool(card.ask or card.reveal) and not values.revealed


def _turn(card: Card, veiled: bool) -> Message | None:
    if veiled:
        return Message(words.PREDICT, with_symbols(card.ask) if card.ask else words.WHAT_WILL_HAPPEN)
    if card.reveal:
        return Message(words.RESULT, with_symbols(card.reveal), "good")
    return Message("", with_symbols(card.ask), "good") if card.ask else None


class Lecture:
    """`scenes` are those of the pages that its cards may show."""

    def __init__(self, scenes: Mapping[str, Scene[Any]]) -> None:
        self._scenes = scenes
        actions = {
            "next": edit(self.forward),
            "back": edit(self.back),
            "load": Action(self.load),
            "text": Action(self.text_file),
        }
        self.scene = Scene(LectureSettings, {"main": self.main}, actions)

    def read(self, data: bytes) -> Tour:
        return read_tour(data, self._scenes)

    @cached_property
    def built_in(self) -> dict[str, Tour]:
        return {name: self.read(path.read_bytes()) for name, path in FILES.items()}

    def tour(self, values: LectureSettings) -> Tour | None:
        if values.tour != "own":
            return self.built_in[values.tour]
        return materials.opened(values.visitor, values.file, self.read, lambda _: 2_000_000) if values.file else None

    def forward(self, values: LectureSettings) -> Changes:
        """Reveals the card, or opens the next. Nothing changes at the end of the tour."""
        if (tour := self.tour(values)) is None:
            return {}
        number = min(values.card, len(tour.cards))
        if _is_veiled(tour.cards[number - 1], values):
            return {"revealed": True}
        return OPENING | {"card": number + 1} if number < len(tour.cards) else {}

    def back(self, values: LectureSettings) -> Changes:
        number = min(values.card, len(tour.cards)) if (tour := self.tour(values)) else 1
        return OPENING | {"card": number - 1} if number > 1 else {}

    def main(self, values: LectureSettings) -> Shown:
        if (tour := self.tour(values)) is None:
            return Shown(Message(words.NONE_LOADED, words.HOW_TO_WRITE), Options([(1, words.NO_CARDS)]))
        number = min(values.card, len(tour.cards))
        card = tour.cards[number - 1]
        veiled = _is_veiled(card, values)
        key = f"{values.file if values.tour == 'own' else values.tour}/{number}"
        return Shown(
            words=Message(card.title.rstrip(".") + ("" if card.title[-1] in "?!" else "."), with_symbols(card.words)),
            cards=Options([(index, f"{index}. {each.title[:50]}") for index, each in enumerate(tour.cards, 1)]),
            turn=_turn(card, veiled),
            back=Offer() if self.back(values) else None,
            forward=Offer(words.REVEAL if veiled else None) if self.forward(values) else None,
            scene=LinkedScene(card.page, card.link, key, veiled),
        )

    def load(self, values: LectureSettings) -> Change:
        file = values.only_file()
        with archives.naming(file.data, file.name):
            tour = self.read(archives.read_bytes(file.data))
        notice = words.LOADED(title=tour.title[:80], count=len(tour.cards))
        return Change(OPENING | {"tour": "own", "card": 1}, notice, {"file": file.data})

    def text_file(self, values: LectureSettings) -> Download:
        if values.tour == "own" and values.file:
            return Download("tour.txt", "text/plain", materials.raw(values.visitor, values.file))
        return Download("tour.txt", "text/plain", FILES.get(values.tour, FILES["short"]).read_bytes())

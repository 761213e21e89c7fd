"""The lecture: one card of a tour, over the live scene that it links to."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from dam_core import archives
from dam_core.data import ASSETS

from ..kit import materials, views
from ..kit.scene import Change, Download, Reply, Scene, Upload, only_file
from ..kit.settings import Choice, Flag, Material, Table, Text, Values, Whole
from .tours import MOST_CARDS, Tour, read_tour

FILES = {name: ASSETS / "tours" / f"{name}.txt" for name in ("short", "full")}
OPENING = {"revealed": False, "scene": ""}
SETTINGS = {
    "tour": Choice("short", {"short": "Five minutes", "full": "Full lecture", "own": "Your own"}),
    "card": Whole(1, 1, MOST_CARDS),
    "revealed": Flag(False),
    "scene": Text("", r"(\?[ -~]*)?", 20_000, "a page's link", fragment=True),
    "file": Material(what="your own tour"),
}


class Lecture:
    """`tables` are the settings of the pages that its cards may show."""

    def __init__(self, tables: Mapping[str, Table]) -> None:
        self._tables = tables
        self.scene = Scene(SETTINGS, {"main": self.main}, {"load": self.load, "text": self.text_file})

    def read(self, data: bytes) -> Tour:
        return read_tour(data, self._tables)

    @cached_property
    def built_in(self) -> dict[str, Tour]:
        return {name: self.read(path.read_bytes()) for name, path in FILES.items()}

    def main(self, values: Values) -> Reply:
        if values.tour == "own" and not values.file:
            advice = (
                "Share has a tour as a text file to start from. Write your own cards in it, then press Load a tour."
            )
            empty = dict.fromkeys(("back", "next", "scene"))
            return empty | {
                "words": views.verdict("You have not loaded a tour.", advice),
                "turn": "",
                "cards": [[1, "No cards"]],
            }
        own = values.tour == "own"
        tour = (
            materials.opened(values.visitor, values.file, self.read, lambda _: 2_000_000)
            if own
            else self.built_in[values.tour]
        )
        number = min(values.card, len(tour.cards))
        card = tour.cards[number - 1]
        veiled = bool(card.ask or card.reveal) and not values.revealed
        following: Reply | None = {"sets": OPENING | {"card": number + 1}} if number < len(tour.cards) else None
        if veiled:
            following = {"sets": {"revealed": True}, "label": "Reveal ›"}
        asked = views.verdict("Predict:", card.ask or "What will happen?")
        key = f"{values.file if own else values.tour}/{number}"
        return {
            "words": views.verdict(card.title.rstrip(".") + ("" if card.title[-1] in "?!" else "."), card.words),
            "turn": asked
            if veiled
            else views.verdict("Result:" if card.reveal else "", card.reveal or card.ask, "good"),
            "asks": bool(card.ask or card.reveal),
            "cards": [[index, f"{index}. {each.title[:50]}"] for index, each in enumerate(tour.cards, 1)],
            "back": {"sets": OPENING | {"card": number - 1}} if number > 1 else None,
            "next": following,
            "scene": {"page": card.page, "link": card.link, "key": key, "veiled": veiled},
        }

    def load(self, values: Values, files: Sequence[Upload]) -> Change:
        file = only_file(files)
        with archives.naming(file.data, file.name):
            tour = self.read(archives.read_bytes(file.data))
        notice = f"Loaded “{tour.title[:80]}”, with {views.counted(len(tour.cards), 'card')}."
        return Change(OPENING | {"tour": "own", "card": 1}, notice, {"file": file.data})

    def text_file(self, values: Values, files: Sequence[Upload]) -> Download:
        if values.tour == "own" and values.file:
            return Download("tour.txt", "text/plain", materials.raw(values.visitor, values.file))
        return Download("tour.txt", "text/plain", FILES.get(values.tour, FILES["short"]).read_bytes())

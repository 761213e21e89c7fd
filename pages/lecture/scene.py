"""The lecture: one card of a tour, over the live scene that it links to."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from dam_core.data import archives
from dam_core.data.datasets import ASSETS
from pages.kit import views
from pages.kit.scene import Action, Change, Download, Reply, Scene, Upload, edit, only_file
from pages.kit.server import materials
from pages.kit.settings import Choice, Flag, Material, Text, Values, Whole

from .tours import MOST_CARDS, Card, Tour, read_tour

FILES = {name: ASSETS / "tours" / f"{name}.txt" for name in ("short", "full")}
OPENING = {"revealed": False, "scene": ""}
SETTINGS = {
    "tour": Choice("short", {"short": "Five minutes", "full": "Full lecture", "own": "Your own"}),
    "card": Whole(1, 1, MOST_CARDS),
    "revealed": Flag(False),
    "scene": Text("", r"(\?[ -~]*)?", 20_000, "a page's link", fragment=True),
    "file": Material(what="your own tour"),
}


def _is_veiled(card: Card, values: Values) -> bool:
    return bool(card.ask or card.reveal) and not values.revealed


class Lecture:
    """`scenes` are those of the pages that its cards may show."""

    def __init__(self, scenes: Mapping[str, Scene]) -> None:
        self._scenes = scenes
        actions = {
            "next": edit(self.forward),
            "back": edit(self.back),
            "load": Action(self.load),
            "text": Action(self.text_file),
        }
        self.scene = Scene(SETTINGS, {"main": self.main}, actions)

    def read(self, data: bytes) -> Tour:
        return read_tour(data, self._scenes)

    @cached_property
    def built_in(self) -> dict[str, Tour]:
        return {name: self.read(path.read_bytes()) for name, path in FILES.items()}

    def tour(self, values: Values) -> Tour | None:
        if values.tour != "own":
            return self.built_in[values.tour]
        return materials.opened(values.visitor, values.file, self.read, lambda _: 2_000_000) if values.file else None

    def forward(self, values: Values) -> Reply:
        """Reveals the card, or opens the next. Nothing changes at the end of the tour."""
        if (tour := self.tour(values)) is None:
            return {}
        number = min(values.card, len(tour.cards))
        if _is_veiled(tour.cards[number - 1], values):
            return {"revealed": True}
        return OPENING | {"card": number + 1} if number < len(tour.cards) else {}

    def back(self, values: Values) -> Reply:
        number = min(values.card, len(tour.cards)) if (tour := self.tour(values)) else 1
        return OPENING | {"card": number - 1} if number > 1 else {}

    def main(self, values: Values) -> Reply:
        if (tour := self.tour(values)) is None:
            advice = (
                "Share has a tour as a text file to start from. Write your own cards in it, then press Load a tour."
            )
            empty = dict.fromkeys(("back", "next", "scene"))
            return empty | {
                "words": views.verdict("You have not loaded a tour.", advice),
                "turn": "",
                "cards": [[1, "No cards"]],
            }
        number = min(values.card, len(tour.cards))
        card = tour.cards[number - 1]
        veiled = _is_veiled(card, values)
        asked = views.verdict("Predict:", card.ask or "What will happen?")
        key = f"{values.file if values.tour == 'own' else values.tour}/{number}"
        return {
            "words": views.verdict(card.title.rstrip(".") + ("" if card.title[-1] in "?!" else "."), card.words),
            "turn": asked
            if veiled
            else views.verdict("Result:" if card.reveal else "", card.reveal or card.ask, "good"),
            "asks": bool(card.ask or card.reveal),
            "cards": [[index, f"{index}. {each.title[:50]}"] for index, each in enumerate(tour.cards, 1)],
            "back": {} if self.back(values) else None,
            "next": {"label": "Reveal ›"} if veiled else {} if self.forward(values) else None,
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

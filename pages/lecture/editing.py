"""Building a tour without a text editor. Each change gives a new tour, and the number of the card to show."""

from dataclasses import dataclass
from typing import NamedTuple

from pages.kit.page import Page
from pages.kit.replies import Draft, Offer, Tick, Ticks, does
from pages.kit.settings import Refusal

from . import blocks, words
from .tours import MOST_CARDS, Card, Tour


class Edited(NamedTuple):
    tour: Tour
    number: int


@dataclass(frozen=True)
class Editor:
    title: Draft
    words: Draft
    ask: Draft
    reveal: Draft
    parts: Ticks | None
    earlier: Offer | None
    later: Offer | None


def editor(tour: Tour, number: int, page: Page | None) -> Editor:
    """Its clicks name their card, since the lecture may have moved on by the time that they arrive."""
    card = tour.cards[number - 1]
    drafts = {field: Draft(getattr(card, field), does("write", card=number, field=field)) for field in words.FIELDS}
    parts = None
    if page:
        chosen, names = blocks.chosen(card, page), blocks.available(card, page)
        parts = Ticks([Tick(name, name in chosen, does("tick", card=number, part=name)) for name in names])
    earlier = Offer() if number > 1 else None
    later = Offer() if number < len(tour.cards) else None
    return Editor(**drafts, parts=parts, earlier=earlier, later=later)


def added(tour: Tour, card: Card) -> Edited:
    if len(tour.cards) == MOST_CARDS:
        raise Refusal(words.TOO_MANY_CARDS(limit=MOST_CARDS))
    return Edited(tour._replace(cards=(*tour.cards, card)), len(tour.cards) + 1)


def replaced(tour: Tour, number: int, card: Card) -> Edited:
    return Edited(tour._replace(cards=(*tour.cards[: number - 1], card, *tour.cards[number:])), number)


def removed(tour: Tour, number: int) -> Edited:
    cards = tour.cards[: number - 1] + tour.cards[number:]
    return Edited(tour._replace(cards=cards), max(1, min(number, len(cards))))


def moved(tour: Tour, number: int, places: int) -> Edited:
    cards = list(tour.cards)
    target = max(1, min(number + places, len(cards)))
    cards.insert(target - 1, cards.pop(number - 1))
    return Edited(tour._replace(cards=tuple(cards)), target)


def ticked(card: Card, page: Page, part: str) -> Card:
    """The card with this part if it lacked it, and otherwise without."""
    chosen = set(blocks.chosen(card, page)) ^ {part}
    parts = tuple(name for name in blocks.available(card, page) if name in chosen)
    if not parts:
        raise Refusal(words.NEEDS_A_PART)
    return card._replace(parts=parts)

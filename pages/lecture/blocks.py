"""Which of a page's blocks a card shows."""

from collections.abc import Iterator
from urllib.parse import parse_qs, urlsplit

from pages.kit.links import read_link
from pages.kit.page import Page
from pages.kit.parts import Part
from pages.kit.settings import Changes

from .tours import Card

DRAWER = "drawer"


def _linked(card: Card, page: Page) -> Changes:
    query, _, fragment = card.link.partition("#")
    return read_link(page.scene, query, fragment)[0]


def _open_blocks(part: Part, settings: Changes) -> Iterator[Part]:
    if all((settings[when["setting"]] in when["values"]) == when["holds"] for when in part.fields["when"]):
        if "name" in part.fields:
            yield part
        for child in part.children:
            yield from _open_blocks(child, settings)


def _on_page(card: Card, page: Page) -> list[Part]:
    defaults = {name: setting.default for name, setting in page.scene.settings.table.items()}
    return list(_open_blocks(page.layout, {**defaults, **_linked(card, page)}))


def available(card: Card, page: Page) -> list[str]:
    """The blocks that the page has at the card's link."""
    return list(dict.fromkeys(block.fields["name"] for block in _on_page(card, page)))


def chosen(card: Card, page: Page) -> list[str]:
    """Those that the card names. Otherwise the page's own choice, and whatever the link draws attention to."""
    if card.parts:
        return list(card.parts)
    names = list(page.card or page.blocks)
    # Only what the author wrote counts. Migrating an older link can open a drawer that they never asked for.
    written = parse_qs(urlsplit(card.link).query)
    for block in _on_page(card, page):
        is_opened = block.fields["name"] == DRAWER and any(when["setting"] in written for when in block.fields["when"])
        is_stepped = "step" in written and any(part.kind == "transport" for part in block.walk())
        if is_opened or is_stepped:
            names.append(block.fields["name"])
    return list(dict.fromkeys(names))


def shown(card: Card, page: Page) -> list[str] | None:
    """None stands for the whole page. A drawer that is closed comes along, since a click in the scene may open it."""
    if not card.parts and not page.card:
        return None
    names = chosen(card, page)
    return names if DRAWER in (*names, *available(card, page)) else [*names, DRAWER]

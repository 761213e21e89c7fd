"""The pages, in the order of the menu. The first also answers at /."""

from . import recall

PAGES = {page.name: page for page in (recall.PAGE,)}

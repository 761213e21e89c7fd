"""The address is the state: `/page?v=1&name=value#name=value`, naming only what differs from the defaults."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from .settings import Table

# A link leaves defaults out, so changing a default or a built-in memory set needs a new version and a migration here.
VERSION = "1"


def read_link(table: Table, query: str, fragment: str = "") -> tuple[dict[str, Any], list[str]]:
    """The usable settings in a link, and a sentence for each one that is not."""
    pairs = parse_qsl(query.lstrip("?"), keep_blank_values=True) + parse_qsl(fragment.lstrip("#"), True)
    values: dict[str, Any] = {}
    problems = []
    for name, text in pairs:
        if name == "v":
            if text != VERSION:
                problems.append(f"This link has format {text[:12]!r}, which this release does not know; it may differ.")
        elif name not in table:
            problems.append(f"The link's {name[:40]!r} was not used: this page has no such setting.")
        else:
            try:
                value = table[name].from_text(text)
            except ValueError:
                value = None
            if table[name].accepts(value):
                values[name] = value
            else:
                problems.append(f"The link's {name} was not used: it must be {table[name].expected()}.")
    return values, problems


def write_link(path: str, **values: Any) -> str:
    """A link within the app, for buttons that lead from one page to another."""
    words = {name: str(value).lower() if isinstance(value, bool) else value for name, value in values.items()}
    return f"{path}?{urlencode({'v': VERSION} | words)}"

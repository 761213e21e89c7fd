"""The address is the state: `/page?v=2&name=value#name=value`, naming only what differs from the defaults."""

from typing import Any
from urllib.parse import parse_qsl

from .scene import Scene

# A link leaves defaults out, so changing a default or a built-in memory set needs a new version and a migration.
VERSION = 2
_KNOWN = [str(version) for version in range(1, VERSION + 1)]


def read_link(scene: Scene, query: str, fragment: str = "") -> tuple[dict[str, Any], list[str]]:
    """The usable settings in a link, and a sentence for each one that is not."""
    pairs = parse_qsl(query.lstrip("?"), keep_blank_values=True) + parse_qsl(fragment.lstrip("#"), True)
    table, values, problems = scene.settings, {}, []
    version = 1 if pairs else VERSION  # settings with no version were written for the first
    for name, text in pairs:
        if name == "v":
            version = int(text) if text in _KNOWN else VERSION
            if text not in _KNOWN:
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
    return (values if version == VERSION else scene.migrate(values, version)), problems

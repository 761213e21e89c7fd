"""The parts that a page is laid out from. Each is a plain dict, which `assets/live/parts/` draws.

`show` names a part's data as "key" in the main panel's reply, or "panel.key". Every part also takes:
`test`, its data-testid; `when` and `unless`, the setting values for which it is shown or not; `needs`, a key of the
main reply without which it is hidden; and `style`, CSS classes, among which "secondary" is hidden from a projector and
"answer" is veiled until a lecture card is revealed.
In a label, `{σ}` is a glossary term.
"""

from collections.abc import Mapping, Sequence
from typing import Any

Part = dict[str, Any]


def _part(kind: str, **fields: Any) -> Part:
    return {"kind": kind} | {name: value for name, value in fields.items() if value is not None}


def _box(base: str, children: Sequence[Part], style: str = "", **options: Any) -> Part:
    return _part("box", children=children, style=f"{base} {style}", **options)


def row(*children: Part, **options: Any) -> Part:
    """Side by side at their own widths, wrapping."""
    return _box("row", children, **options)


def stack(*children: Part, **options: Any) -> Part:
    return _box("stack", children, **options)


def columns(*children: Part, widths: Sequence[float] | None = None, **options: Any) -> Part:
    """Side by side in proportion; one above the other on a phone."""
    return _box("columns", children, widths=widths or [1] * len(children), **options)


def card(title: str, *children: Part, **options: Any) -> Part:
    return _box("card", children, title=title, **options)


def tabs(setting: str, panes: Mapping[str, Part], *, label: str, folds: bool = False, **options: Any) -> Part:
    """One pane for each option of a Choice. With `folds`, a second click closes the pane by choosing ""."""
    bar = choice(setting, label, folds=folds, style="tabs")
    return stack(bar, *(stack(pane, when={setting: [name]}) for name, pane in panes.items()), **options)


def fold(label: str, *children: Part, **options: Any) -> Part:
    return _part("fold", label=label, children=children, **options)


def words(text: str, **options: Any) -> Part:
    return _part("words", text=text, **options)


def sentence(show: str, **options: Any) -> Part:
    """Shows a string, or a `views.verdict`."""
    return _part("sentence", show=show, **options)


def verdict(show: str = "verdict", **options: Any) -> Part:
    """The page's answer, which is also read out to a screen reader."""
    return sentence(show, announce=True, **{"test": "verdict", "style": "verdict answer"} | options)


def slider(setting: str, label: str, stops: Sequence[float] | None = None, **options: Any) -> Part:
    """`unit` follows the number; `also` is set along with it.

    `limit` names a reply's value that lowers the top; with `pins`, a slider at the top stays there as that grows.
    """
    return _part("slider", setting=setting, label=label, stops=stops, **{"test": setting} | options)


def choice(setting: str, label: str, **options: Any) -> Part:
    return _part("choice", setting=setting, label=label, **{"test": setting} | options)


def menu(setting: str, label: str, **options: Any) -> Part:
    return _part("menu", setting=setting, label=label, **{"test": setting} | options)


def toggle(setting: str, label: str, **options: Any) -> Part:
    return _part("toggle", setting=setting, label=label, **{"test": setting} | options)


def entry(setting: str, label: str, **options: Any) -> Part:
    """A box to type a number or a name into. Enter runs the action that `submits` names."""
    return _part("entry", setting=setting, label=label, **{"test": setting} | options)


def button(label: str, **options: Any) -> Part:
    """Either `sets` these settings or runs an `action`. With `show`, it is disabled while the reply holds None there,
    and the reply may give it another `label`, `action` or `arguments`.

    With `reset`, all other settings return to their defaults; with `play`, the run then plays; `keys` press it.
    """
    return _part("button", label=label, **options)


def undo(**options: Any) -> Part:
    """Undo and Redo, for the page's one history. A page may show them in several places."""
    return _part("undo", **options)


def upload(label: str, action: str, accept: str, largest: int, **options: Any) -> Part:
    """`largest` is in bytes, over all files; `most` allows that many files at a time."""
    # iOS greys out a file whose type it does not know, such as .npz, unless plain bytes are accepted too.
    accept += ",application/octet-stream" if ".npz" in accept else ""
    return _part("upload", label=label, action=action, accept=accept, largest=largest, **options)


def pad(show: str, fresh: Mapping[str, Any], widths: Mapping[str, int], longest: int) -> Part:
    """The drawing pad with its tools. `fresh` are the settings of an empty pad."""
    return _part("pad", show=show, fresh=fresh, widths=widths, longest=longest)


def picture(show: str, label: str, **options: Any) -> Part:
    """`picks` names the setting that takes the index of a clicked pixel; `also` is set along with it."""
    return _part("picture", show=show, label=label, **options)


def gallery(show: str, label: str, **options: Any) -> Part:
    return _part("gallery", show=show, label=label, **options)


def bars(show: str, label: str, **options: Any) -> Part:
    return _part("bars", show=show, label=label, **options)


def sketch(show: str, label: str, **options: Any) -> Part:
    """A `Sketch`: for diagrams, and for charts that follow the pointer."""
    return _part("sketch", show=show, label=label, **options)


def chart(show: str, label: str, **options: Any) -> Part:
    """A Plotly figure, for charts that do not follow the pointer."""
    return _part("chart", show=show, label=label, **options)


def table(show: str, label: str, **options: Any) -> Part:
    return _part("table", show=show, label=label, **options)


def progress(show: str, **options: Any) -> Part:
    return _part("progress", show=show, **options)


def transport(step: str = "Step", **options: Any) -> Part:
    """Plays the main reply's `timeline`; needs the settings `step` and `speed`."""
    return _part("transport", label=step, **options)


def embed(show: str, setting: str) -> Part:
    """Another page's scene. What the visitor changes in it is kept in `setting`; "?" there puts it back."""
    return _part("embed", show=show, setting=setting)

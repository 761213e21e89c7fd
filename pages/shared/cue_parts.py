"""The pad and the cue's controls, as every page with a pad lays them out. Its main reply has a field `cue`."""

from dam_core.data.limits import LARGEST_FILE
from pages.kit.parts import (
    Part,
    block,
    button,
    choice,
    entry,
    pad,
    pad_tools,
    picture,
    row,
    slider,
    stack,
    toggle,
    upload,
)

from . import strokes, words
from .cue import FRESH, PICKED, UNDAMAGED
from .cue import CueSettings as Cue

PICTURES = "image/*,.heic,.heif,.avif,.pbm,.pgm"


def hint(*links: Part) -> Part:
    """The blocks "hint", "pen", "noise" and "sources", one under another. `links` join the last."""
    return stack(
        block(
            words.HINT, pad("cue.underlay", FRESH, strokes.WIDTHS, strokes.LONGEST), note=words.HINT_NOTE, name="hint"
        ),
        pad_tools(FRESH, name="pen"),
        slider(Cue.noise, words.NOISE, unit="%", name="noise", style="inline"),
        row(
            button(words.ANOTHER, action="another", test="another", style="quiet"),
            upload(words.USE_PICTURE, "picture", PICTURES, LARGEST_FILE, test="picture", style="quiet", secondary=True),
            *links,
            name="sources",
            style="sources",
        ),
        style="tight hint",
    )


def damage_pane() -> Part:
    """For the drawer."""
    return stack(
        block(
            words.START_FROM,
            choice(Cue.source, words.SOURCE, also=PICKED, style="unlabelled"),
            slider(Cue.index, words.WHICH, limit="cue.pickable", when=Cue.source.is_not("drawing")),
            row(
                picture("cue.picture", words.AS_FRAMED, style="small", test="framed-cue"),
                stack(
                    toggle(Cue.framed, words.FRAME_IT, when=Cue.whole.is_(False)),
                    toggle(Cue.negative, words.SWAP, when=Cue.picture.is_not("")),
                    style="tight",
                ),
                when=Cue.source.is_("drawing"),
                style="spaced",
            ),
        ),
        block(
            words.COVER,
            choice(Cue.side, words.SIDE, style="unlabelled"),
            slider(Cue.hidden, words.HIDE_SIDE, unit="%"),
            slider(Cue.blanked, words.BLANK_SIDE, unit="%"),
        ),
        block(
            words.MOVE,
            slider(Cue.right, words.RIGHT, style="inline"),
            slider(Cue.down, words.DOWN, style="inline"),
            toggle(Cue.inverted, words.INVERT),
        ),
        block(
            words.BLEND,
            slider(Cue.blend, words.BLEND_SHARE, unit="%"),
            slider(Cue.other, words.WHICH_OTHER, limit="cue.pickable", when=Cue.blend.is_not(0)),
        ),
        row(entry(Cue.seed, words.SEED), button(words.UNDAMAGE, sets=UNDAMAGED), style="apart"),
    )

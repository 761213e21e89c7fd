"""The pad and the cue's controls, as every page with a pad lays them out. Its main reply has a field `cue`."""

from dam_core.data.limits import LARGEST_FILE
from pages.kit.parts import Part, button, card, choice, columns, entry, pad, picture, row, slider, stack, toggle, upload

from . import strokes, words
from .cue import FRESH, PICKED, UNDAMAGED
from .cue import CueSettings as Cue

PICTURES = "image/*,.heic,.heif,.avif,.pbm,.pgm"


def cue_card() -> Part:
    return card(
        words.CUE,
        pad("cue.underlay", FRESH, strokes.WIDTHS, strokes.LONGEST),
        slider(Cue.noise, words.NOISE, unit="%"),
        row(
            button(words.ANOTHER, action="another", test="another"),
            upload(words.USE_PICTURE, "picture", PICTURES, LARGEST_FILE, test="picture", secondary=True),
        ),
        row(
            picture("cue.picture", words.AS_FRAMED, style="small", test="framed-cue"),
            stack(
                toggle(Cue.framed, words.FRAME_IT, when=Cue.whole.is_(False)),
                toggle(Cue.negative, words.SWAP, when=Cue.picture.is_not("")),
                style="tight",
            ),
            when=Cue.source.is_("drawing"),
            secondary=True,
        ),
    )


def damage_pane() -> Part:
    return columns(
        card(
            words.START_FROM,
            choice(Cue.source, words.SOURCE, also=PICKED, style="unlabelled"),
            slider(Cue.index, words.WHICH, limit="cue.pickable", when=Cue.source.is_not("drawing")),
            row(entry(Cue.seed, words.SEED), button(words.UNDAMAGE, sets=UNDAMAGED), style="spaced"),
        ),
        card(
            words.COVER,
            choice(Cue.side, words.SIDE, style="unlabelled"),
            slider(Cue.hidden, words.HIDE_SIDE, unit="%"),
            slider(Cue.blanked, words.BLANK_SIDE, unit="%"),
        ),
        card(
            words.MOVE, slider(Cue.right, words.RIGHT), slider(Cue.down, words.DOWN), toggle(Cue.inverted, words.INVERT)
        ),
        card(
            words.BLEND,
            slider(Cue.blend, words.BLEND_SHARE, unit="%"),
            slider(Cue.other, words.WHICH_OTHER, limit="cue.pickable", when=Cue.blend.is_not(0)),
        ),
    )

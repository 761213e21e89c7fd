"""The pad and the cue's controls, as every page with a pad lays them out."""

from dam_core.data.limits import LARGEST_FILE
from pages.kit.parts import Part, button, card, choice, columns, entry, pad, picture, row, slider, stack, toggle, upload

from . import strokes
from .cue import FRESH, PICKED, UNDAMAGED

PICTURES = "image/*,.heic,.heif,.avif,.pbm,.pgm"


def cue_card(title: str = "The cue: draw here") -> Part:
    drawing = {"source": ["drawing"]}
    return card(
        title,
        pad("pad", FRESH, strokes.WIDTHS, strokes.LONGEST),
        slider("noise", "Noise", unit="%"),
        row(
            button("Another digit", action="another", test="another"),
            upload("Use a picture", "picture", PICTURES, LARGEST_FILE, test="picture", style="secondary"),
        ),
        row(
            picture("cue", "The drawing as the network gets it", style="small", test="framed-cue"),
            stack(
                toggle("framed", "Centre and scale it", when={"whole": [False]}),
                toggle("negative", "Swap ink and paper", unless={"picture": [""]}),
                style="tight",
            ),
            when=drawing,
            style="secondary",
        ),
    )


def damage_pane() -> Part:
    return columns(
        card(
            "Start from",
            choice("source", "Source", also=PICKED, style="unlabelled"),
            slider("index", "Which one", limit="pickable", unless={"source": ["drawing"]}),
            row(entry("seed", "Seed"), button("Remove all damage", sets=UNDAMAGED), style="spaced"),
        ),
        card(
            "Cover a side",
            choice("side", "Side", style="unlabelled"),
            slider("hidden", "Hide it: the pixels are unknown", unit="%"),
            slider("blanked", "Blank it: the pixels are paper", unit="%"),
        ),
        card(
            "Move or invert", slider("right", "Right"), slider("down", "Down"), toggle("inverted", "Invert every pixel")
        ),
        card(
            "Blend",
            slider("blend", "Pixels taken from another", unit="%"),
            slider("other", "Which other", limit="pickable", unless={"blend": [0]}),
        ),
    )

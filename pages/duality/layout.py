from pages.kit.page import Page
from pages.kit.parts import Part, card, columns, fold, menu, sketch, slider, stack, verdict, words
from pages.kit.settings import ladder
from pages.shared.cue_parts import cue_card, damage_pane

from .scene import DRAWN, EPSILONS, SCENE


def _twin(name: str, title: str) -> Part:
    return card(
        title,
        sketch(f"wiring.{name}", f"The wiring of the {name}", style="lower"),
        sketch(name, f"The ten outputs of the {name}", test=name, style="lower answer"),
    )


NOTE = words(
    f"Both use the same trained memories, of which the {DRAWN} most active are drawn. "
    "The bars are the ten outputs before the tanh, and the gap is their largest difference "
    "as a share of the network's largest output.",
    style="faint secondary",
)

PAGE = Page(
    "duality",
    "Duality",
    "Is one update of the memory just a feed-forward network?",
    SCENE,
    stack(
        columns(
            stack(cue_card(), NOTE),
            stack(
                columns(
                    _twin("memory", "As a memory: one update of the labels"),
                    _twin("network", "As a network with one hidden layer"),
                ),
                verdict(),
                columns(
                    card(
                        "",
                        slider(
                            "epsilon",
                            "The labels start at minus {ε}",
                            ladder(EPSILONS[0], EPSILONS[-1], 41),
                            style="strong",
                        ),
                        sketch("gap", "The gap between the two against epsilon", test="gap", style="lower answer"),
                    ),
                    card(
                        "",
                        menu("pair", "Energy {F} / activation {f} = F′"),
                        columns(sketch("F", "The energy function F"), sketch("f", "The activation f"), style="pair"),
                    ),
                ),
            ),
            widths=(1, 3.5),
        ),
        fold("Damage the cue", damage_pane(), style="secondary"),
    ),
    downloads={"csv": "The gap against ε (CSV)"},
)

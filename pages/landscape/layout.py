from pages.kit.page import Page, Saving
from pages.kit.parts import (
    Part,
    arrow,
    bars,
    block,
    button,
    card,
    choice,
    columns,
    equation,
    graph,
    menu,
    paragraph,
    picture,
    popup,
    readout,
    row,
    sentence,
    sketch,
    slider,
    stack,
    surface,
    table,
    transport,
    undo,
    verdict,
    wall,
)
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words

from . import digits_view, graded_view, words, world_view
from .scene import SCENE
from .settings import STORED_DIGITS
from .settings import LandscapeSettings as Landscape


def _sharpness(control: Part) -> Part:
    return card("", control, name="sharpness", style="fixed")


MAP = card(
    "",
    block(
        words.FROM_ABOVE, sketch("world.map", words.MAP, test="map", style="fills"), note=words.MAP_KEY, style="fills"
    ),
    stack(
        button(words.ADD, action="add", show="world.add", test="add", style="quiet"),
        popup(
            words.REMOVE, table("world.remove", words.REMOVE_A_MEMORY, test="remove"), test="removing", style="quiet"
        ),
        undo(),
        style="tight map-tools",
        secondary=True,
    ),
    name="map",
    style="fills",
)
SURFACE = card(
    "",
    row(
        block(words.SURFACE, note=words.SURFACE_KEY),
        stack(
            equation("world.equation", test="equation", style="large"),
            paragraph(words.ANGLE_IS, style="faint", page_only=True),
            style="tight formula",
        ),
        style="apart headline",
    ),
    surface(
        "world.surface",
        words.SURFACE,
        turn=Landscape.turn,
        tilt=Landscape.tilt,
        test="surface",
        style="fills",
        answer=True,
    ),
    popup(words.WHY_A_DISC, paragraph(words.THREE_NEURONS), test="why-a-disc", style="quiet aside", secondary=True),
    name="surface",
    style="fills",
)
ROLLING = card(
    "",
    row(transport(style="grow"), readout("world.ball_energy", style="ball-energy", answer=True)),
    name="rolling",
    style="fixed rolling",
)
WORLD = columns(
    stack(
        MAP,
        _sharpness(
            slider(
                Landscape.n, shared_words.SHARPNESS, marks=world_view.STRIP_ORDERS, previews="strip:world", style="main"
            )
        ),
    ),
    stack(SURFACE, ROLLING),
    widths=(1, 1.55),
    when=Landscape.view.is_("world"),
    style="fills",
)

TRIANGLE = card(
    "",
    block(
        words.TRIANGLE,
        sketch("digits.triangle", words.TRIANGLE, test="triangle", style="fills", answer=True),
        note=words.BLENDS_KEY,
        style="fills",
    ),
    name="triangle",
    style="fills",
)
STORED = card(
    "",
    row(
        menu(Landscape.first, words.FIRST_DIGIT),
        menu(Landscape.second, words.SECOND_DIGIT),
        menu(Landscape.third, words.THIRD_DIGIT),
        style="apart",
    ),
    name="stored",
    style="fixed rolling",
    secondary=True,
)
BLEND = card(
    "",
    columns(
        block(words.BLEND, picture("digits.blend", words.CHOSEN_BLEND, test="chosen-blend")),
        stack(
            equation("digits.equation", test="equation"),
            arrow("right", style="flip"),
            paragraph(words.ALL_AT_ONCE, style="faint", secondary=True),
            style="tight middle centre",
        ),
        block(words.ITS_END, picture("digits.end", words.ITS_END, test="its-end", answer=True)),
        widths=(1, 1.25, 1),
        style="pair fills",
    ),
    sentence("digits.mix", style="faint"),
    name="blend",
    style="blend",
)
DIGITS = columns(
    stack(TRIANGLE, STORED),
    stack(
        BLEND,
        card(
            words.BETWEEN_TWO,
            graph("digits.path", words.PATH, test="path", style="fills", answer=True),
            name="ridge",
            style="ridge",
        ),
        _sharpness(
            slider(
                Landscape.order,
                shared_words.SHARPNESS,
                marks=digits_view.STRIP_ORDERS,
                previews="strip:digits",
                style="main",
            )
        ),
    ),
    when=Landscape.view.is_("digits"),
    style="fills",
)

UNSEEN, REMEMBERED = Landscape.memory.is_(0), Landscape.memory.is_not(0)
ATTENDING = card(
    "",
    columns(
        block(
            words.HINT,
            paragraph(words.HINT_NOTE, style="note", when=UNSEEN),
            paragraph(words.STORED_HINT_NOTE, style="note", when=REMEMBERED),
            picture("graded.hint", words.HINT, test="hint"),
            slider(Landscape.query, words.START_FROM, when=UNSEEN),
            button(words.USE_UNSEEN, sets={"memory": 0}, play=True, test="unseen", when=REMEMBERED),
            name="hint",
        ),
        arrow("right", style="short"),
        block(
            words.STATE,
            picture("graded.query", words.GRADED_STATE, test="state"),
            note=words.STATE_NOTE,
            name="state",
        ),
        stack(
            block(words.WEIGH_STEP, equation("graded.weighing", test="equation"), arrow("right"), style="for"),
            block(words.AVERAGE_STEP, equation(shared_words.WEIGHTED_MEAN), arrow("left"), style="flip"),
            popup(words.WHY_ATTENTION, paragraph(words.AS_ATTENTION), test="why-attention", secondary=True),
            name="update",
            style="attention-loop",
        ),
        block(
            words.WALL_TITLE(memories=STORED_DIGITS),
            wall("graded.lights", "wall:bricks", words.WALL, picks=Landscape.memory, also={}, test="wall"),
            note=words.WALL_NOTE,
            name="wall",
        ),
        block(
            words.ATTENTION,
            readout("graded.sharing", style="note", answer=True),
            bars("graded.attention", words.ATTENTION_WEIGHTS, test="activations", style="list fills", answer=True),
            name="attention",
        ),
        widths=(1.7, 0, 3.4, 2.2, 3.4, 1.3),
        style="fills",
    ),
    style="fills",
)
_BETA_STOPS = sorted({*geometric_stops(1, 200, 50), *graded_view.STRIP_BETAS})
GRADED = stack(
    ATTENDING,
    columns(
        _sharpness(
            slider(
                Landscape.beta,
                words.BETA,
                _BETA_STOPS,
                marks=graded_view.STRIP_BETAS,
                previews="strip:graded",
                style="main",
            )
        ),
        card(
            "",
            equation(words.GRADED_ENERGY),
            columns(
                transport(scrubs=False),
                graph("graded.energy", words.DESCENT, scrubs=True, test="energy", answer=True),
                style="fills",
            ),
            name="energy",
            style="descent",
        ),
        style="fixed",
    ),
    when=Landscape.view.is_("graded"),
    style="fills",
)

PAGE = Page(
    "landscape",
    words.TITLE,
    words.QUESTION,
    SCENE,
    stack(WORLD, DIGITS, GRADED, verdict(), style="landscape"),
    downloads={"csv": words.DOWNLOAD},
    autoplay=True,
    lead=words.LEAD,
    tools=[choice(Landscape.view, shared_words.VIEW, style="tabs landscape-views")],
    phone=[
        ("surface",),
        ("rolling",),
        ("triangle",),
        ("state", "wall"),
        ("sharpness",),
        ("verdict",),
        ("map",),
        ("blend",),
        ("update",),
        ("hint", "attention"),
    ],
    card=("map", "surface", "triangle", "blend", "state", "update", "wall", "sharpness", "verdict"),
    saving=Saving(rewords=words.SAVED),
)

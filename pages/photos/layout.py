from dam_core.data.limits import LARGEST_FILE, MOST_PICTURES
from pages.kit.page import Page, Saving
from pages.kit.parts import (
    Part,
    album,
    arrow,
    block,
    button,
    camera,
    card,
    choice,
    columns,
    drawer_links,
    easel,
    equation,
    graph,
    paragraph,
    picture,
    popup,
    readout,
    row,
    sentence,
    slider,
    stack,
    stand,
    table,
    transport,
    undo,
    upload,
    verdict,
    with_drawer,
)
from pages.kit.phrases import Words
from pages.kit.settings import Condition
from pages.shared import words as shared_words
from pages.shared.cue_parts import PICTURES

from . import words
from .recalling import SCRIBBLE_WIDTH
from .scene import SCENE
from .settings import MARKS, STOPS, UNSPOILED
from .settings import PhotoSettings as Photos

RECALLING, PLAYING = map(Photos.view.is_, words.VIEWS)
EXPLAINING, PLAIN = Photos.tab.is_("attention"), Photos.tab.is_("")
HAS_PHOTOS = Photos.photos.is_not("")


def _note(plain: Words, explaining: Words) -> Part:
    """Under a heading. Asking how it works puts the transformer's name for the thing there."""
    return stack(
        paragraph(plain, style="note", when=PLAIN),
        paragraph(explaining, style="note pointed", when=EXPLAINING),
        style="fixed",
    )


def _forget(*when: Condition) -> Part:
    return button(words.FORGET, action="forget", test="forget", style="quiet", when=list(when))


HINT = stack(
    block(
        words.SPOIL_IT,
        _note(words.SCRIBBLE_NOTE, words.QUERY),
        easel("recalled.hint", words.HINT, Photos.scribble, None, {"s": SCRIBBLE_WIDTH}, test="pad"),
        name="hint",
    ),
    row(
        slider(Photos.noise, shared_words.NOISE, unit="%", style="inline"),
        button(words.CLEAR, sets=UNSPOILED, test="clear", style="quiet"),
        name="noise",
        style="unbroken",
    ),
    row(choice(Photos.cover, words.COVER), name="cover"),
    style="tight",
)
WALL = stack(
    block(
        "",
        sentence("wall:title", style="title"),
        _note(words.WALL_NOTE, words.KEYS),
        album("recalled.lights", "wall:album", words.WALL, action="pick", test="wall"),
        name="wall",
    ),
    row(
        upload(words.ADD, "add", f"{PICTURES},.npz", LARGEST_FILE, most=MOST_PICTURES, batch=8, test="add"),
        camera(words.CAMERA, "snap", test="camera"),
        undo(),
        name="photos",
    ),
    row(
        choice(Photos.shelf, words.STORED, also={"index": 1}, style="unlabelled tabs", when=HAS_PHOTOS),
        button(words.REMOVE, action="remove", test="remove", style="quiet", when=[HAS_PHOTOS, Photos.shelf.is_("own")]),
        _forget(HAS_PHOTOS),
        _forget(Photos.photos.is_(""), Photos.second.is_not("")),
        name="keeping",
    ),
    style="tight",
)
REMEMBERED = stack(
    block(
        words.IT_REMEMBERS,
        _note(words.BLEND_NOTE, words.OUTPUT),
        picture("recalled.states", words.REMEMBERED, test="state", style="photo", answer=True),
        sentence("recalled.leader", test="leader", style="strong one-line", answer=True),
        name="state",
    ),
    popup(
        words.SECOND_PHOTO,
        paragraph(words.SECOND_NOTE),
        row(
            upload(words.FROM_FILE, "second", PICTURES, LARGEST_FILE, test="second"),
            camera(words.CAMERA, "second", test="second-camera"),
        ),
        name="new-photo",
        test="new-photo",
    ),
    style="tight",
)
SHARPNESS = card(
    "",
    slider(Photos.beta, words.SHARPNESS, STOPS, marks=MARKS, previews="strip:ends", test="n", style="main"),
    paragraph(words.SHARPNESS_NOTE, style="faint"),
    name="sharpness",
    style="dial fixed",
    when=RECALLING,
)

GAME = columns(
    block(
        "",
        sentence("game.heading", style="title"),
        readout("game.noise", style="note", test="game-noise"),
        picture("game.picture", words.EMERGING, test="emerging"),
        name="emerging",
    ),
    block(
        "",
        sentence("wall:title", style="title"),
        album("unlit", "wall:album", words.WALL, action="guess", test="wall"),
        name="choices",
    ),
    stack(
        button(
            words.START,
            action="onward",
            show="game.onward",
            play=True,
            test="onward",
            name="onward",
            style="primary large",
        ),
        block(words.SCORE, table("game.score", words.SCORE, test="score"), note=words.SCORE_NOTE, name="score"),
    ),
    widths=(1.1, 1.9, 0.8),
    style="fills",
    when=PLAYING,
)

ATTENTION = stack(
    paragraph(words.IS_ATTENTION),
    stack(equation("attention:weighing"), equation(shared_words.WEIGHTED_MEAN), style="tight"),
    block(words.ENERGY_FALLS, graph("attention:energy", words.ENERGY, scrubs=True, test="energy", answer=True)),
    transport(scrubs=False),
    paragraph(words.DETAILS, style="faint"),
    paragraph(words.CREDIT, style="faint"),
    when=RECALLING,
)

LAYOUT = with_drawer(
    stack(
        card(
            "",
            columns(
                HINT,
                arrow("right", style="short"),
                WALL,
                arrow("right", style="short"),
                REMEMBERED,
                widths=(1, 0, 1.2, 0, 1),
                style="fills spoiling",
                when=RECALLING,
            ),
            GAME,
            style="fills",
        ),
        SHARPNESS,
        row(
            verdict(),
            drawer_links(Photos.tab, "attention", name="more", style="links pushed", when=RECALLING),
            style="unbroken",
        ),
        style="photos",
    ),
    Photos.tab,
    {"attention": ATTENTION},
)

PAGE = Page(
    "photos",
    words.TITLE,
    words.QUESTION,
    SCENE,
    LAYOUT,
    words.DOWNLOADS,
    autoplay=True,
    lead=words.LEAD,
    tools=[
        choice(Photos.view, shared_words.VIEW, also={"tab": "", "round": 0, "guesses": ""}, style="tabs"),
        stand(Photos.stand, Photos.idle, clears="afresh", shows="another", test="stand", style="wide-only"),
    ],
    phone=[
        ("hint", "state"),
        ("emerging", "onward"),
        ("choices",),
        ("sharpness",),
        ("verdict",),
        ("noise",),
        ("cover",),
        ("photos",),
        ("keeping",),
        ("new-photo",),
        ("wall",),
    ],
    card=("hint", "wall", "state", "sharpness", "emerging", "choices", "onward", "verdict"),
    saving=Saving(rewords=words.SAVED),
)

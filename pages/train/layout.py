from dam_core.data.limits import LARGEST_FILE
from dam_core.learning.steering import LARGEST_CHANGE
from pages.kit.page import Page, Saving
from pages.kit.parts import (
    Part,
    block,
    button,
    card,
    choice,
    columns,
    drawer_links,
    entry,
    equation,
    gallery,
    graph,
    paragraph,
    progress,
    row,
    sentence,
    slider,
    stack,
    table,
    toggle,
    undo,
    upload,
    verdict,
    with_drawer,
)
from pages.kit.phrases import Text
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words

from . import words
from .scene import SCENE
from .settings import MOST_TRAINED_MEMORIES
from .settings import TrainSettings as Train
from .task import MEASURED

MEMORY_STOPS = sorted({*geometric_stops(10, MOST_TRAINED_MEMORIES, 16, digits=1), Train.K.default})
ON_DIGITS = Train.data.is_("digits")

CONTROLS = card(
    "",
    stack(
        row(
            button(words.START, action="start", test="start", style="primary"),
            button(words.PAUSE, action="stop", show="stop", test="pause"),
            progress("progress", test="progress"),
            style="unbroken",
        ),
        sentence("pending", test="pending", style="pending"),
        name="start",
        style="tight starting",
    ),
    slider(
        Train.n,
        shared_words.SHARPNESS,
        marks=(2, 5, 10, 15, 20, 25, 30),
        action="steer",
        name="sharpness",
        style="main",
    ),
    choice(Train.data, words.LEARN, name="data"),
    slider(Train.K, words.MEMORY_COUNT, MEMORY_STOPS, name="count", style="inline"),
    block(
        words.EXAMPLE_DIGITS,
        stack(gallery("examples", words.EXAMPLE_DIGITS, test="examples"), style="fitted fills examples"),
        name="curves",
        style="fills",
        needs="examples",
    ),
    block(
        words.MISTAKES,
        graph("learned.curves", words.ERROR_CURVES, test="curves", style="fills", answer=True),
        slider(Train.epoch, words.LOOK_BACK, limit="learned.reached", pins=True, style="inline"),
        name="curves",
        style="fills",
        needs="learned.curves",
    ),
)


def _wall(show: str, label: Text, test: str, needs: str) -> Part:
    return stack(gallery(show, label, test=test), style="fitted fills", answer=True, needs=needs)


MEMORIES = card(
    "",
    columns(
        block(
            "",
            sentence("learned.title", style="title"),
            paragraph(shared_words.WEIGHTS_KEY, style="note"),
            _wall("learned.tiles", words.MEMORIES_LEARNING, "gallery", needs="learned.tiles"),
            _wall("noise:tiles", words.MEMORIES_LEARNING, "gallery", needs="is_noise"),
            stack(
                paragraph(words.TEACH_IT),
                style="fills invitation",
                needs="is_empty",
            ),
            name="memories",
            style="fills",
        ),
        block(
            "",
            paragraph(words.EARLIER, style="title"),
            sentence("earlier.note", test="earlier-note", style="note", answer=True),
            _wall("earlier.tiles", words.EARLIER, "earlier", needs="earlier"),
            name="earlier",
            style="fills",
            needs="earlier",
        ),
        style="fills walls",
    ),
    row(
        button(words.EXPLORE, action="explore", show="learned.explore", test="explore", style="quiet"),
        button(words.DOWNLOAD_IT, action="model", show="learned.download", test="download", style="quiet"),
        upload(shared_words.LOAD_MODEL, "load", ".npz", LARGEST_FILE, test="load", style="quiet"),
        undo(),
        name="files",
        style="model-files",
        secondary=True,
    ),
    block(
        "",
        equation("learned.equation", test="equation"),
        paragraph(words.EQUATION_NOTE, style="faint"),
        name="equation",
        style="centre",
        needs="learned.equation",
    ),
)

SETTINGS = stack(
    block(words.DIGITS, table("digits", words.DIGITS, test="digits"), when=ON_DIGITS),
    block(
        "",
        slider(Train.T, words.TEMPERATURE, unit="%", step=5),
        sentence("temperature", style="faint two-lines"),
        when=ON_DIGITS,
    ),
    slider(Train.epochs, words.EPOCHS),
    choice(Train.examples, words.EXAMPLES, when=ON_DIGITS),
    choice(Train.recipe, words.RECIPE, when=ON_DIGITS),
    paragraph(words.QUICK_DIFFERS, style="faint", when=[ON_DIGITS, Train.recipe.is_("quick")]),
    paragraph(words.PAPER_IS_SLOW, style="faint", when=[ON_DIGITS, Train.recipe.is_("paper")]),
    paragraph(words.FITTED_TEMPERATURE, style="faint", when=Train.data.is_not("digits")),
    paragraph(words.OWN_LABELS, style="faint", when=Train.data.is_("own")),
    entry(Train.seed, shared_words.SEED),
    paragraph(words.STEERING(change=LARGEST_CHANGE), style="faint"),
    paragraph(words.MEASURED_ON(count=MEASURED), style="faint"),
)

LAYOUT = with_drawer(
    stack(
        columns(CONTROLS, MEMORIES, widths=(1, 2.15), style="fills"),
        row(
            verdict(),
            row(
                toggle(Train.loaded, words.SHOW_LOADED, when=Train.model.is_not("")),
                toggle(Train.beside, words.SHOW_EARLIER, needs="has_earlier"),
                drawer_links(Train.tab, "settings"),
                name="more",
                secondary=True,
            ),
            style="unbroken",
        ),
        style="training",
    ),
    Train.tab,
    {"settings": SETTINGS},
)

PAGE = Page(
    "train",
    words.TITLE,
    words.QUESTION,
    SCENE,
    LAYOUT,
    downloads=words.DOWNLOADS,
    lead=words.LEAD,
    phone=[
        ("start",),
        ("sharpness",),
        ("memories",),
        ("verdict",),
        ("curves",),
        ("earlier",),
        ("data",),
        ("count",),
        ("more",),
        ("files",),
    ],
    card=("start", "sharpness", "memories", "earlier", "curves", "verdict"),
    saving=Saving(starts="start", slider=Train.epoch.name, rewords=words.SAVED),
)

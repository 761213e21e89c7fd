from dam_core.data.limits import LARGEST_FILE
from pages.kit.page import Page
from pages.kit.parts import (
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
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words

from . import words
from .job import MEASURED_DIGITS
from .scene import SCENE
from .settings import MOST_TRAINED_MEMORIES
from .settings import TrainSettings as Train

MEMORY_STOPS = sorted({*geometric_stops(10, MOST_TRAINED_MEMORIES, 16, digits=1), Train.K.default})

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
    slider(Train.n, shared_words.SHARPNESS, marks=(2, 5, 10, 15, 20, 25, 30), name="sharpness", style="main"),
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

MEMORIES = card(
    "",
    block(
        "",
        sentence("learned.title", style="title"),
        paragraph(words.MEMORIES_NOTE, style="note"),
        stack(gallery("learned.tiles", words.MEMORIES_LEARNING, test="gallery"), style="fitted fills", answer=True),
        name="memories",
        style="fills",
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
    ),
)

SETTINGS = stack(
    block(words.DIGITS, table("digits", words.DIGITS, test="digits")),
    block("", slider(Train.T, words.TEMPERATURE, unit="%", step=5), sentence("temperature", style="faint two-lines")),
    slider(Train.epochs, words.EPOCHS),
    choice(Train.examples, words.EXAMPLES),
    choice(Train.recipe, words.RECIPE),
    paragraph(words.QUICK_DIFFERS, style="faint", when=Train.recipe.is_("quick")),
    paragraph(words.PAPER_IS_SLOW, style="faint", when=Train.recipe.is_("paper")),
    entry(Train.seed, shared_words.SEED),
    paragraph(words.MEASURED_ON(digits=MEASURED_DIGITS), style="faint"),
)

LAYOUT = with_drawer(
    stack(
        columns(CONTROLS, MEMORIES, widths=(1, 2.15), style="fills"),
        row(
            verdict(),
            row(
                toggle(Train.loaded, words.SHOW_LOADED, when=Train.model.is_not("")),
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
    phone=[("start",), ("sharpness",), ("memories",), ("verdict",), ("curves",), ("count",), ("more",), ("files",)],
    card=("start", "sharpness", "memories", "curves", "verdict"),
)

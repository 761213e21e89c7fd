from dam_core.data.limits import LARGEST_FILE
from pages.kit.page import Page
from pages.kit.parts import (
    button,
    card,
    choice,
    columns,
    entry,
    fold,
    gallery,
    paragraph,
    progress,
    row,
    sentence,
    sketch,
    slider,
    stack,
    table,
    toggle,
    undo,
    upload,
    verdict,
)
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words

from . import words
from .job import MEASURED_DIGITS, SHOWN_MEMORIES
from .scene import SCENE
from .settings import MOST_TRAINED_MEMORIES, TrainSettings

MEMORY_STOPS = sorted({*geometric_stops(10, MOST_TRAINED_MEMORIES, 16, digits=1), TrainSettings.K.default})

CONTROLS = card(
    words.WHAT_TO_TRAIN,
    slider(TrainSettings.n, shared_words.SHARPNESS),
    slider(TrainSettings.K, words.MEMORY_COUNT, MEMORY_STOPS),
    slider(TrainSettings.T, words.TEMPERATURE, unit="%", step=5),
    sentence("temperature", style="faint two-lines"),
    paragraph(words.DIGITS),
    table("digits", words.DIGITS, test="digits"),
    fold(
        words.MORE_SETTINGS,
        slider(TrainSettings.epochs, words.EPOCHS),
        choice(TrainSettings.examples, words.EXAMPLES),
        choice(TrainSettings.recipe, words.RECIPE),
        paragraph(words.PAPER_IS_SLOW, style="faint"),
        entry(TrainSettings.seed, shared_words.SEED),
        secondary=True,
    ),
    row(
        button(words.START, action="start", test="start", style="primary"),
        button(words.PAUSE, action="stop", show="stop", test="pause"),
    ),
    progress("progress", test="progress"),
    sentence("pending", test="pending", style="strong"),
)

MEMORIES = card(
    words.MEMORIES(most=SHOWN_MEMORIES),
    gallery("learned.tiles", words.MEMORIES_LEARNING, test="gallery", style="dozen"),
)

MISTAKES = card(
    words.MISTAKES,
    sketch("learned.curves", words.ERROR_CURVES, test="curves"),
    paragraph(words.MEASURED_ON(digits=MEASURED_DIGITS), style="faint"),
    slider(TrainSettings.epoch, words.LOOK_BACK, limit="learned.reached", pins=True),
    row(
        button(words.EXPLORE, action="explore", show="learned.explore", test="explore"),
        button(words.DOWNLOAD_IT, action="model", show="learned.download", test="download"),
        upload(shared_words.LOAD_MODEL, "load", ".npz", LARGEST_FILE, test="load"),
        toggle(TrainSettings.loaded, words.SHOW_LOADED, when=TrainSettings.model.is_not("")),
        undo(),
        secondary=True,
    ),
)

PAGE = Page(
    "train",
    words.TITLE,
    words.QUESTION,
    SCENE,
    columns(CONTROLS, stack(columns(MEMORIES, MISTAKES, widths=(1.6, 1)), verdict()), widths=(1, 3.3)),
    downloads=words.DOWNLOADS,
)

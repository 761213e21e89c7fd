from pages.kit.page import Page
from pages.kit.parts import (
    Part,
    button,
    card,
    chart,
    choice,
    columns,
    entry,
    paragraph,
    progress,
    row,
    sentence,
    sketch,
    slider,
    stack,
    undo,
    verdict,
)
from pages.kit.phrases import Words
from pages.kit.settings import Whole, geometric_stops
from pages.shared import words as shared_words

from . import words
from .scene import SCENE
from .settings import OWN_RUNS, CapacitySettings

VIEW = CapacitySettings.view
MEMORY_STOPS = sorted({*geometric_stops(2, CapacitySettings.count.high, 40), CapacitySettings.count.default})


def _number_box(setting: Whole, label: Words, test: str) -> Part:
    return entry(setting, label, action="start", test=test, style="apart")


def _sizes(view: str) -> Part:
    own = OWN_RUNS[view]
    controls = [choice(own.F, shared_words.INTERACTION, test="F"), slider(own.n, shared_words.SHARPNESS, test="n")]
    if view != "digits":  # A digit always has 784 pixels.
        controls.append(_number_box(own.N, words.NEURONS, test="N"))
    if view != "half":  # That experiment searches for K.
        controls.append(_number_box(own.K, words.MEMORIES_AT_MOST, test="K"))
    controls.append(_number_box(own.starts, words.STARTS, test="starts"))
    return stack(*controls, when=VIEW.is_(view))


def _discard(view: str) -> Part:
    return button(words.DISCARD, sets={OWN_RUNS[view].job.name: ""}, show="measured.discard", when=VIEW.is_(view))


EXPERIMENT = columns(
    card(
        "",
        *(paragraph(method, when=VIEW.is_(view)) for view, method in words.METHODS.items()),
        choice(CapacitySettings.shown, words.SHOW_RESULT_FOR, when=VIEW.is_("starts"), needs="measured.shipped"),
        chart("measured.chart", words.RESULT, test="chart", style="tall", answer=True),
        row(
            sentence("measured.source", test="origin"),
            paragraph(words.ERROR_BARS, when=VIEW.is_not("map")),
            style="faint",
        ),
    ),
    card(
        words.RUN_YOUR_OWN,
        *(_sizes(view) for view in OWN_RUNS),
        _number_box(CapacitySettings.seed, shared_words.SEED, test="seed"),
        sentence("cost:words", test="cost", style="faint two-lines"),
        row(
            button(words.RUN, action="start", test="start", style="primary"),
            button(words.STOP, action="stop", show="stop", test="stop"),
        ),
        progress("progress", test="progress"),
        row(*(_discard(view) for view in OWN_RUNS), undo()),
        secondary=True,
        page_only=True,
    ),
    widths=(3, 1),
    when=VIEW.is_not("signal"),
)

CROSSTALK = columns(
    card(
        "",
        paragraph(words.SIGNAL_METHOD),
        slider(CapacitySettings.order, words.POWER, style="strong"),
        slider(CapacitySettings.width, words.NEURONS),
        slider(CapacitySettings.count, words.RANDOM_MEMORIES, MEMORY_STOPS),
    ),
    card(words.WHERE_IT_FLIPS, sketch("crosstalk.spread", words.SPREAD, test="spread", answer=True)),
    card(words.TYPICAL_SIZE, sketch("crosstalk.trend", words.TREND, answer=True)),
    widths=(1, 1.5, 1.5),
    when=VIEW.is_("signal"),
)

PAGE = Page(
    "capacity",
    words.TITLE,
    words.QUESTION,
    SCENE,
    stack(choice(VIEW, words.EXPERIMENT, style="tabs"), EXPERIMENT, CROSSTALK, verdict()),
    downloads={"csv": words.DOWNLOAD},
)

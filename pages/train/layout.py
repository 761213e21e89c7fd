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
    words,
)
from pages.kit.settings import ladder

from .job import MEASURED, SHOWN
from .scene import SCENE

CONTROLS = card(
    "What to train",
    slider("n", "Sharpness, {n}"),
    slider("K", "Memories, {K}", sorted({*ladder(10, 2000, 16, 1), 100})),
    slider("T", "Temperature {T}, of the usual", unit="%", step=5),
    sentence("temperature", style="faint two-lines"),
    words("Digits to learn"),
    table("digits", "Digits to learn", test="digits"),
    fold(
        "More settings",
        slider("epochs", "Epochs: passes through the digits"),
        choice("examples", "Pick from"),
        choice("recipe", "Recipe"),
        words(
            "The paper's recipe takes hundreds or thousands of epochs, so only its start is seen here.", style="faint"
        ),
        entry("seed", "Seed"),
        style="secondary",
    ),
    row(
        button("Start", action="start", test="start", style="primary"),
        button("Pause", action="stop", show="stop", test="pause"),
    ),
    progress("progress", test="progress"),
    sentence("pending", test="pending", style="strong"),
)

PAGE = Page(
    "train",
    "Train",
    "What do memories become when they are learned from noise?",
    SCENE,
    columns(
        CONTROLS,
        stack(
            columns(
                card(
                    f"The memories (up to {SHOWN}): blue asks for ink, orange for paper",
                    gallery("tiles", "The memories as they learn", test="gallery", style="dozen"),
                ),
                card(
                    "Mistakes as it learns",
                    sketch("curves", "Error curves", test="curves"),
                    words(f"Each curve is measured on up to {MEASURED:,} digits.", style="faint"),
                    slider("epoch", "Look back to epoch", limit="reached", pins=True),
                    row(
                        button("Open it in Features", action="explore", show="ready", test="explore"),
                        button("Download it", action="model", show="ready", test="download"),
                        upload("Load a model", "load", ".npz", LARGEST_FILE, test="load"),
                        toggle("loaded", "Show the loaded model", unless={"model": [""]}),
                        undo(),
                        style="secondary",
                    ),
                ),
                widths=(1.6, 1),
            ),
            verdict(),
        ),
        widths=(1, 3.3),
    ),
    downloads={"model": "The model (a file that loads again)", "csv": "The error curves (CSV)"},
)

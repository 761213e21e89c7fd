from dam_core.data.built_in import LARGEST_SET
from dam_core.data.limits import LARGEST_FILE, MOST_FILES
from pages.kit.page import Page
from pages.kit.parts import (
    Part,
    bars,
    button,
    card,
    choice,
    columns,
    entry,
    fold,
    gallery,
    menu,
    paragraph,
    picture,
    row,
    sentence,
    sketch,
    slider,
    stack,
    tabs,
    toggle,
    transport,
    undo,
    upload,
    verdict,
)
from pages.kit.phrases import lines
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words
from pages.shared.cue_parts import PICTURES, cue_card, damage_pane

from . import words
from .examples import EXAMPLES
from .scene import SCENE
from .settings import FIRST
from .settings import RecallSettings as Recall

SINGLE, COMPARING = Recall.compare.is_(False), Recall.compare.is_(True)
OWN = Recall.memory_set.is_("own")

ONE_RUN = columns(
    card(
        words.STATE_TITLE,
        picture(
            "runs.0.state", words.STATE, picks=Recall.pixel, also={"tab": "why"}, test="state", style="large-picture"
        ),
        paragraph(words.STATE_KEY, style="faint", secondary=True),
    ),
    card(
        words.RESPONSES_TITLE,
        bars("runs.0.activations", words.RESPONSES, test="activations", answer=True),
        sentence("runs.0.active", test="active", answer=True),
    ),
    stack(
        card(
            "",
            slider(FIRST.n, shared_words.SHARPNESS, style="strong"),
            choice(FIRST.F, shared_words.INTERACTION),
            sketch("shape", words.SHAPE, secondary=True),
        ),
        card(words.ENERGY_TITLE, sketch("runs.0.energy", words.ENERGY, test="energy", answer=True)),
    ),
    widths=(1, 1.1, 1.1),
    when=SINGLE,
)


def _compared(index: int, name: str, style: str) -> Part:
    run = Recall.runs[index]
    also = {"tab": "why", "explained": name}
    return card(
        words.RUNS[name],
        slider(run.n, shared_words.SHARPNESS, test=f"{name}-n"),
        row(
            menu(run.F, shared_words.INTERACTION, test=f"{name}-F"),
            menu(run.rule, shared_words.RULE, test=f"{name}-rule"),
            style="spaced",
            secondary=True,
        ),
        columns(
            picture(f"runs.{index}.state", words.STATE, picks=Recall.pixel, also=also, test=f"{name}-state"),
            bars(f"runs.{index}.activations", words.RESPONSES, answer=True),
            widths=(1, 1.4),
        ),
        sentence(f"runs.{index}.active", answer=True),
        verdict(f"runs.{index}.verdict", test=f"{name}-verdict", style="verdict four-lines"),
        style=style,
    )


TWO_RUNS = columns(_compared(0, "first", "series"), _compared(1, "second", "series2"), when=COMPARING)
COMPARED = columns(
    card(words.STRIP_TITLE, gallery("strip:ends", words.STRIP, test="strip", style="ten", answer=True)),
    card(words.ENERGY_TITLE, sketch("runs.0.energy", words.ENERGY, answer=True), style="series"),
    card(words.ENERGY_TITLE, sketch("runs.1.energy", words.ENERGY, answer=True), style="series2"),
    widths=(2, 1, 1),
    when=COMPARING,
)

MEMORIES = columns(
    stack(
        card(
            words.SETS["own"],
            row(
                entry(Recall.name, words.NAME, action="store"),
                button(words.STORE, action="store", test="store", style="primary"),
            ),
            row(
                upload(
                    words.ADD_FILES,
                    "add",
                    f"{PICTURES},.csv,.tsv,.txt,.dat,.gz,.npy,.npz",
                    LARGEST_FILE,
                    most=MOST_FILES,
                    test="add",
                ),
                button(words.REMOVE, action="remove", test="remove", when=OWN),
                button(words.REMOVE_ALL, action="remove-all", test="remove-all", when=OWN),
                undo(test="undo-memories"),
            ),
            row(menu(Recall.size, words.PICTURE_SIZE), menu(Recall.fit, words.PICTURE_FIT)),
            paragraph(words.FORMATS, style="faint"),
        ),
        card(
            words.WHAT_IS_STORED,
            choice(Recall.memory_set, words.WHAT_IS_STORED, style="unlabelled"),
            slider(
                Recall.K,
                words.HOW_MANY,
                sorted({*geometric_stops(1, LARGEST_SET, 60), 400}),
                when=Recall.memory_set.is_not("own"),
            ),
            slider(Recall.own_K, words.HOW_MANY, limit="gallery:own_available", pins=True, when=OWN),
            paragraph(words.CREDITS, style="faint"),
        ),
    ),
    card(
        "",
        row(
            sentence("gallery:about", style="grow"),
            slider(Recall.sheet, shared_words.PAGE, limit="gallery:sheets"),
            style="spaced",
        ),
        sentence("likeness:duplicates", test="twins"),
        gallery("gallery:tiles", words.GALLERY, test="gallery", play=True),
    ),
    widths=(1, 2),
)

EXPLAINED = choice(Recall.explained, words.EXPLAIN, when=COMPARING)
RULE = columns(
    card(
        words.LOOP,
        choice(FIRST.rule, shared_words.RULE),
        choice(Recall.schedule, words.SCHEDULE),
        toggle(Recall.clamp, words.CLAMP),
        paragraph(words.TWO_RULES),
        fold(words.EQUATIONS_TITLE, paragraph(lines(words.EQUATIONS))),
    ),
    card(
        words.DRIVE,
        EXPLAINED,
        picture("field:drive", words.DRIVE, test="field", style="medium"),
        paragraph(words.DRIVE_KEY, style="faint"),
    ),
    widths=(2, 1),
)

WHY = columns(
    card(words.MARKED_PIXEL, EXPLAINED, sentence("why:account", test="why")),
    card(words.PULLS_TITLE, bars("why:pulls", words.PULLS, test="pulls")),
)

LAYOUT = stack(
    row(
        paragraph(words.EXAMPLES),
        *(button(name, sets=sets, reset=True, play=True, test="example") for name, sets in EXAMPLES.items()),
        toggle(Recall.compare, words.COMPARE, style="pushed"),
        page_only=True,
    ),
    columns(cue_card(), stack(ONE_RUN, TWO_RUNS, transport(), verdict("runs.0.verdict", when=SINGLE)), widths=(1, 3.5)),
    COMPARED,
    tabs(Recall.tab, shared_words.MORE, {"cue": damage_pane(), "memories": MEMORIES, "rule": RULE, "why": WHY}),
)

PAGE = Page("recall", words.TITLE, words.QUESTION, SCENE, LAYOUT, words.DOWNLOADS, autoplay=True)

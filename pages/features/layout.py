from dam_core import LADDER
from dam_core.data.limits import LARGEST_FILE
from dam_core.studies import evidence
from pages.kit.page import Page
from pages.kit.parts import (
    Part,
    bars,
    card,
    chart,
    choice,
    columns,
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
    table,
    tabs,
    toggle,
    transport,
    undo,
    upload,
    verdict,
)
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words
from pages.shared.cue_parts import cue_card, damage_pane

from . import words
from .scene import SCENE
from .settings import FeaturesSettings

TRAINED = FeaturesSettings.mode.is_("trained")
STORED = FeaturesSettings.mode.is_("stored")


def _side(index: int, *controls: Part) -> Part:
    side = f"sides.{index}"
    suffix = ("", "2")[index]  # of its test ids and of its colour's style
    outputs = stack(
        sketch(f"{side}.outputs", words.OUTPUTS, test=f"outputs{suffix}"),
        paragraph(words.OUTPUTS_CAPTION, style="faint"),
        style="tight",
    )
    activations = stack(
        picture(f"{side}.activations", words.ACTIVATIONS),
        paragraph(words.ACTIVATIONS_CAPTION, style="faint"),
        style="tight",
    )
    return card(
        "",
        *controls,
        gallery(f"glimpses:{side}", words.FIRST_MEMORIES, test=f"glimpse{suffix}", style="eight", answer=True),
        paragraph(words.LARGEST_SHARES, style="strong"),
        bars(f"{side}.voters", words.SHARES, test=f"activations{suffix}", style="tall", answer=True),
        columns(outputs, activations, widths=(3.3, 1), style="pair", answer=True, secondary=True),
        sentence(f"{side}.reading", test=f"reading{suffix}", style="two-lines", answer=True),
        style=f"series{suffix}",
    )


SIDES = columns(
    _side(
        0,
        slider(
            FeaturesSettings.powers[0], words.LEARNED_AT, LADDER, style="strong", when=FeaturesSettings.mine.is_(False)
        ),
        sentence("own_model", style="two-lines", when=FeaturesSettings.mine.is_(True)),
    ),
    _side(1, slider(FeaturesSettings.powers[1], words.LEARNED_AT, LADDER, style="strong")),
    when=TRAINED,
)

STORED_DIGITS = stack(
    columns(
        card(
            words.STORED_WITH_LABELS,
            paragraph(words.STORED_METHOD),
            slider(FeaturesSettings.order, shared_words.SHARPNESS),
            slider(FeaturesSettings.K, words.STORED_COUNT, geometric_stops(10, 10_000, 19)),
            table("stored.neurons", words.LABEL_NEURONS, test="neurons", answer=True),
        ),
        card(words.STORED_RESPONSES, bars("stored.leaders", words.LEADING_DIGITS, answer=True)),
        widths=(1.2, 1),
    ),
    transport(),
    when=STORED,
)

STORED_CHARTS = columns(
    card(words.ENERGY, sketch("stored.energy", words.ENERGY_PLOT)),
    card(
        words.STORED_ACCURACY(count=evidence.STORED_DIGITS),
        chart("trends:stored", words.STORED_ACCURACY_CHART, style="low"),
    ),
    widths=(1, 1.6),
    when=STORED,
)

GALLERY = columns(
    card(
        "",
        row(
            menu(FeaturesSettings.sort, words.SORT),
            menu(FeaturesSettings.only, words.FILTER),
            slider(FeaturesSettings.sheet, shared_words.PAGE, limit="gallery:sheets"),
            style="spaced",
        ),
        sentence("gallery:about"),
        gallery("gallery:tiles", words.LEARNED_MEMORIES, test="gallery"),
        paragraph(words.GALLERY_KEY, style="faint"),
    ),
    card(
        words.CHOSEN_MEMORY,
        picture("close-up:picture", words.CHOSEN_MEMORY, style="medium"),
        sentence("close-up:about", test="close-up"),
        sketch("close-up:label_weights", words.LABEL_WEIGHTS),
        paragraph(words.EXCITERS_CAPTION),
        gallery("close-up:exciters", words.EXCITERS, style="eight"),
    ),
    widths=(2.4, 1),
)

EVIDENCE = stack(
    card(
        "",
        table("trends:claims", words.CLAIMS, style="prose", test="claims"),
        paragraph(words.HOW_TRAINED(cutoff=evidence.VOTE_CUTOFF), style="faint"),
    ),
    columns(
        card(words.VOTES_TITLE, chart("histograms:votes", words.VOTES_CHART)),
        card(words.DECIDERS_TITLE, chart("histograms:deciders", words.DECIDERS_CHART)),
    ),
    columns(
        card(words.EFFECTIVE_TITLE, chart("trends:effective", words.EFFECTIVE_CHART)),
        card(words.ERROR_TITLE, chart("trends:error", words.ERROR_CHART)),
    ),
    columns(
        card(words.NOISE_TITLE, chart("trends:noise", words.NOISE_CHART)),
        card(words.HIDING_TITLE, chart("trends:hiding", words.HIDING_CHART)),
    ),
)

MISTAKES = columns(
    card(words.CLICK_A_MISTAKE, table("mistakes:matrix", words.CONFUSION, test="confusion")),
    card(
        "",
        sentence("mistakes:about", style="strong"),
        gallery("mistakes:digits", words.MISTAKEN_DIGITS, test="mistakes"),
    ),
    widths=(1.5, 1),
)

CONTROLS = stack(
    choice(FeaturesSettings.mode, words.MODE, style="unlabelled", secondary=True),
    cue_card(),
    card("", slider(FeaturesSettings.off, words.SWITCH_OFF), when=TRAINED),
)

PANES = {"memories": GALLERY, "evidence": EVIDENCE, "mistakes": MISTAKES, "cue": damage_pane()}

OWN_MODEL = row(
    upload(shared_words.LOAD_MODEL, "load", ".npz", LARGEST_FILE, test="load"),
    toggle(FeaturesSettings.mine, words.SHOW_OWN),
    undo(test="undo-model"),
    style="spaced",
    secondary=True,
    page_only=True,
)

LAYOUT = stack(
    columns(CONTROLS, stack(SIDES, STORED_DIGITS, verdict(), STORED_CHARTS), widths=(1, 3.3)),
    stack(tabs(FeaturesSettings.tab, shared_words.MORE, PANES), OWN_MODEL, when=TRAINED),
    fold(shared_words.DAMAGE, damage_pane(), when=STORED),
)

PAGE = Page("features", words.TITLE, words.QUESTION, SCENE, LAYOUT, downloads=words.DOWNLOADS)

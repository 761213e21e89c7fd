from dam_core import LADDER
from dam_core.data.limits import LARGEST_FILE
from dam_core.studies import evidence
from pages.kit.page import Page
from pages.kit.parts import (
    Part,
    arrow,
    bars,
    block,
    button,
    card,
    columns,
    drawer_links,
    equation,
    gallery,
    graph,
    menu,
    paragraph,
    picture,
    popup,
    row,
    sentence,
    sketch,
    slider,
    stack,
    table,
    toggle,
    transport,
    upload,
    verdict,
    with_drawer,
)
from pages.kit.settings import geometric_stops
from pages.shared import words as shared_words
from pages.shared.cue_parts import damage_pane, hint

from . import words
from .scene import SCENE
from .settings import FeaturesSettings as Features

TRAINED, STORED = Features.mode.is_("trained"), Features.mode.is_("stored")
SHIPPED, OWN = Features.mine.is_(False), Features.mine.is_(True)


def _side(index: int, name: str) -> Part:
    side = f"sides.{index}"
    suffix = ("", "2")[index]  # of its test ids
    return block(
        "",
        sentence(f"{side}.heading", style="title", test=f"heading{suffix}", answer=True),
        paragraph(words.VOTERS_NOTE, style="note"),
        stack(gallery(f"{side}.wall", words.VOTERS, test=f"voters{suffix}"), style="fitted fills", answer=True),
        sketch(f"{side}.shares", words.SHARES, test=f"shares{suffix}", style="fixed vote", answer=True),
        paragraph(words.SHARES_NOTE, style="note"),
        columns(
            sentence(f"{side}.reading", test=f"reading{suffix}"),
            sketch(f"{side}.outputs", words.OUTPUTS, test=f"outputs{suffix}"),
            widths=(1.15, 1),
            style="fixed reading",
            answer=True,
        ),
        name=name,
        style="model",
    )


MODELS = stack(
    columns(
        stack(
            slider(
                Features.powers[0],
                words.LEARNED_AT,
                LADDER,
                marks=LADDER,
                previews="strip:leaders",
                style="main",
                when=SHIPPED,
            ),
            sentence("own_model", style="strong", when=OWN),
            toggle(Features.mine, words.SHOW_OWN, test="still-mine", when=OWN),
            name="sharpness",
        ),
        slider(
            Features.powers[1],
            words.COMPARED_AT,
            LADDER,
            marks=LADDER,
            previews="strip:leaders",
            name="second-sharpness",
            style="main lesser",
        ),
        style="fixed halves",
    ),
    columns(_side(0, "first"), _side(1, "second"), style="fills halves"),
    when=TRAINED,
)

STORED_DIGITS = columns(
    stack(
        slider(Features.order, shared_words.SHARPNESS, marks=evidence.STORED_ORDERS, name="sharpness", style="main"),
        slider(Features.K, words.STORED_COUNT, geometric_stops(10, 10_000, 19), name="count"),
        block(
            words.STORED_RESPONSES,
            bars("stored.leaders", words.LEADING_DIGITS, style="fills", answer=True),
            note=words.STORED_METHOD,
            name="responses",
            style="fills",
        ),
    ),
    stack(
        block(
            words.LABEL_NEURONS,
            table("stored.neurons", words.LABEL_NEURONS, test="neurons", style="label-neurons", answer=True),
            note=words.LABELS_NOTE,
            name="labels",
        ),
        block(
            words.ENERGY,
            graph("stored.energy", words.ENERGY_PLOT, scrubs=True, test="energy", style="fills", answer=True),
            transport(scrubs=False),
            name="energy",
            style="fills",
        ),
    ),
    style="halves",
    when=STORED,
)

HINT_AND_RULE = stack(
    hint(drawer_links(Features.tab, "cue", secondary=True)),
    slider(Features.off, words.SWITCH_OFF, name="off", when=TRAINED),
    block(
        words.EQUATION_TITLE,
        equation("equation", test="equation"),
        paragraph(words.EQUATION_NOTE, style="faint", secondary=True),
        name="equation",
        when=TRAINED,
    ),
    block(words.STORED_EQUATION_TITLE, equation("equation", test="equation"), name="equation", when=STORED),
    style="apart asking",
)

GALLERY = stack(
    columns(
        picture("close-up:picture", words.CHOSEN_MEMORY),
        stack(
            sentence("close-up:about", test="close-up"),
            sketch("close-up:label_weights", words.LABEL_WEIGHTS),
            style="tight",
        ),
        widths=(1, 2.6),
        style="pair close-up",
    ),
    block("", paragraph(words.EXCITERS_CAPTION), gallery("close-up:exciters", words.EXCITERS, style="exciters")),
    row(
        menu(Features.inspected, words.WHICH_MODEL, style="unlabelled"),
        menu(Features.sort, words.SORT, style="unlabelled"),
        menu(Features.only, words.FILTER, style="unlabelled"),
    ),
    slider(Features.sheet, shared_words.PAGE, limit="gallery:sheets", style="inline"),
    sentence("gallery:about", style="faint"),
    gallery("gallery:tiles", words.LEARNED_MEMORIES, test="gallery", style="ten"),
    paragraph(words.GALLERY_KEY, style="faint"),
    style="wide",
    answer=True,
)

EVIDENCE = stack(
    stack(
        block(words.VOTES_TITLE, graph("histograms:votes", words.VOTES_CHART)),
        block(words.DECIDERS_TITLE, graph("histograms:deciders", words.DECIDERS_CHART)),
        block(words.CLAIMS, table("trends:claims", words.CLAIMS, style="prose", test="claims")),
        block(words.EFFECTIVE_TITLE, graph("trends:effective", words.EFFECTIVE_CHART)),
        block(words.ERROR_TITLE, graph("trends:error", words.ERROR_CHART)),
        block(words.NOISE_TITLE, graph("trends:noise", words.NOISE_CHART)),
        block(words.HIDING_TITLE, graph("trends:hiding", words.HIDING_CHART)),
        paragraph(words.HOW_TRAINED(cutoff=evidence.VOTE_CUTOFF), style="faint"),
        when=TRAINED,
    ),
    block(
        words.STORED_ACCURACY(count=evidence.STORED_DIGITS),
        graph("trends:stored", words.STORED_ACCURACY_CHART),
        when=STORED,
    ),
    style="wide",
    answer=True,
)

MISTAKES = stack(
    block(
        words.CLICK_A_MISTAKE,
        table("mistakes:matrix", words.CONFUSION, test="confusion", style="confusion"),
        note=words.CONFUSION_NOTE,
    ),
    sentence("mistakes:about", style="strong"),
    gallery("mistakes:digits", words.MISTAKEN_DIGITS, test="mistakes"),
    style="wide",
    answer=True,
)

LAYOUT = with_drawer(
    stack(
        card(
            "",
            columns(
                HINT_AND_RULE,
                arrow("right", style="short"),
                MODELS,
                STORED_DIGITS,
                widths=(1, 0, 3.3, 3.3),
                style="fills",
            ),
            style="fills",
        ),
        row(
            verdict(),
            drawer_links(
                Features.tab,
                "memories",
                "evidence",
                "mistakes",
                name="more",
                style="links pushed",
                secondary=True,
                when=TRAINED,
            ),
            drawer_links(Features.tab, "evidence", name="more", style="links pushed", secondary=True, when=STORED),
            style="unbroken",
        ),
        style="features",
    ),
    Features.tab,
    {"memories": GALLERY, "evidence": EVIDENCE, "mistakes": MISTAKES, "cue": damage_pane()},
)

OTHER_MEMORIES = popup(
    words.OTHER_MEMORIES,
    *(button(label, sets={"mode": mode, "tab": ""}, test=f"mode-{mode}") for mode, label in words.MODES.items()),
    upload(shared_words.LOAD_MODEL, "load", ".npz", LARGEST_FILE, test="load", style="load-model"),
    toggle(Features.mine, words.SHOW_OWN, style="own-model", when=[TRAINED, Features.model.is_not("")]),
    test="other-memories",
)

PAGE = Page(
    "features",
    words.TITLE,
    words.QUESTION,
    SCENE,
    LAYOUT,
    downloads=words.DOWNLOADS,
    lead=words.LEAD,
    tools=[OTHER_MEMORIES],
    phone=[
        ("hint", "sharpness"),
        ("second-sharpness", "count"),
        ("first", "second"),
        ("labels",),
        ("verdict",),
        ("pen",),
        ("noise",),
        ("sources",),
        ("more",),
        ("responses",),
    ],
    card=("hint", "sharpness", "second-sharpness", "first", "second", "responses", "labels", "energy", "verdict"),
)

"""What the drawer holds."""

from dam_core.studies import causes, evidence
from pages.kit.parts import (
    block,
    button,
    choice,
    columns,
    easel,
    gallery,
    graph,
    menu,
    paragraph,
    row,
    sentence,
    sketch,
    slider,
    stack,
    table,
    undo,
)
from pages.shared import words as shared_words
from pages.shared.cue_parts import damage_pane

from . import edits, words
from .settings import IN_LINEAGE, IS_EDITED, STORED, TRAINED
from .settings import FeaturesSettings as Features

EASEL = easel("close-up:canvas", words.CHOSEN_MEMORY, Features.edits, Features.brush, edits.WIDTHS, test="easel")
BRUSH = row(choice(Features.brush, words.BRUSH, style="unlabelled"), undo(test="undo-edit"), style="apart")
SWITCHES = row(
    button(words.SWITCH_IT_OFF, action="switch", show="close-up:switch", test="switch"),
    button(words.RESTORE, action="restore", show="close-up:restore", test="restore", style="quiet"),
    button(words.RESTORE_ALL, sets={"edits": ""}, test="restore-all", style="quiet", when=IS_EDITED),
)
ABOUT = sentence("close-up:about", test="close-up")
VOTES = sketch("close-up:label_weights", words.LABEL_WEIGHTS)
SCORE = sentence("score:said", announce=True, test="score")
EXCITERS = block(
    "", paragraph(words.EXCITERS_CAPTION), gallery("exciters:tiles", words.EXCITERS, style="exciters"), page_only=True
)

MEMORY = stack(
    paragraph(words.PAINT_HOLDS, style="faint", secondary=True),
    columns(EASEL, stack(BRUSH, SWITCHES, style="tight"), widths=(1.5, 1), style="pair painting"),
    SCORE,
    stack(ABOUT, VOTES, style="tight", page_only=True),
)
CLOSE_UP = columns(
    EASEL, stack(ABOUT, VOTES, row(BRUSH, SWITCHES), SCORE, style="tight"), widths=(1, 1.9), style="pair close-up"
)

WHY = stack(
    paragraph(words.REASON),
    block(words.PULLERS_TITLE, graph("pulls:graph", words.PULLERS_TITLE), note=words.PULLERS_METHOD, when=IN_LINEAGE),
    style="wide",
    answer=True,
)
CAUSES = stack(
    paragraph(words.FINDING, test="finding", page_only=True),
    *(
        columns(
            stack(
                paragraph(words.TRIALS[name], style="strong"),
                sentence(f"why:trials.{index}.said", style="faint", answer=True),
                style="trial",
            ),
            gallery(f"why:trials.{index}.memories", words.TRIALS[name], style="eight", answer=True),
            widths=(1, 1.5),
        )
        for index, name in enumerate(causes.TRIALS)
    ),
    block(words.SETTINGS_TITLE, table("why:settings", words.SETTINGS_TITLE, style="prose"), page_only=True),
    paragraph(words.TRIALS_METHOD, style="faint", page_only=True),
    style="wide trials",
)

GALLERY = stack(
    CLOSE_UP,
    EXCITERS,
    row(
        menu(Features.inspected, words.WHICH_MODEL, style="unlabelled", when=TRAINED),
        menu(Features.sort, words.SORT, style="unlabelled"),
        menu(Features.only, words.FILTER, style="unlabelled"),
    ),
    slider(Features.sheet, shared_words.PAGE, limit="gallery:sheets", style="inline"),
    sentence("gallery:about", style="faint"),
    gallery("gallery:tiles", words.LEARNED_MEMORIES, test="gallery", style="ten"),
    paragraph(shared_words.WEIGHTS_KEY, style="faint"),
    style="wide",
    answer=True,
)

EVIDENCE = stack(
    stack(
        block(words.VOTES_TITLE, graph("histograms:votes", words.VOTES_CHART)),
        block(
            words.DECIDERS_TITLE,
            graph("histograms:deciders", words.DECIDERS_CHART),
            paragraph(words.TWO_MEASURES, style="faint"),
        ),
        block(words.CLAIMS, table("trends:claims", words.CLAIMS, style="prose", test="claims")),
        block(words.EFFECTIVE_TITLE, graph("trends:effective", words.EFFECTIVE_CHART)),
        block(words.ERROR_TITLE, graph("trends:error", words.ERROR_CHART)),
        block(words.NOISE_TITLE, graph("trends:noise", words.NOISE_CHART)),
        block(words.HIDING_TITLE, graph("trends:hiding", words.HIDING_CHART)),
        paragraph(words.HOW_TRAINED(cutoff=evidence.VOTE_CUTOFF), style="faint"),
        when=Features.mode.is_not("stored"),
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

PANES = {
    "memory": MEMORY,
    "why": WHY,
    "causes": CAUSES,
    "memories": GALLERY,
    "evidence": EVIDENCE,
    "mistakes": MISTAKES,
    "cue": damage_pane(),
}

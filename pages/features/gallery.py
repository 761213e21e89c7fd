"""The learned memories themselves: the galleries, and one memory close up."""

import numpy as np

import dam_core as dam
from dam_core.learning.classifier import DIGIT_PIXELS, to_pixels
from dam_core.studies import evidence
from pages.kit import views
from pages.kit.scene import Reply
from pages.kit.settings import Values
from pages.shared import cue
from pages.shared.figures import outputs_plot, page_count
from pages.shared.models import first_side, sides

PER_PAGE, GLIMPSE, EXCITERS = 70, 16, 16
SORTS = {
    "number": "As trained",
    "class": "By strongest class",
    "votes": "Fewest classes first",
    "cue": "Most active on the cue",
}
FILTERS = {"all": "All", "single": "One class only", "several": "Three or more"} | {
    str(d): f"Voting for {d}" for d in range(10)
}


def pixel_weights(model: dam.Classifier, chosen: slice | np.ndarray) -> Reply:
    return views.weights(model.memories[chosen, :DIGIT_PIXELS])


def _voted(weights: np.ndarray) -> list[str]:
    return [str(digit) for digit in evidence.voted_classes(weights).nonzero()[0]]


def glimpses(values: Values) -> Reply:
    shown = [pixel_weights(side.model, slice(GLIMPSE)) for side in sides(values)]
    return {
        f"tiles{suffix}": views.gallery(tiles, [""] * tiles["count"])
        for suffix, tiles in zip(("", "2"), shown, strict=True)
    }


def gallery(values: Values) -> Reply:
    side = first_side(values)
    model = side.model
    votes, labels = evidence.votes(model), model.memories[:, DIGIT_PIXELS:]
    if values.sort == "cue":
        order = np.argsort(-model.overlaps_at(cue.build(values).pixels), kind="stable")
    else:
        order = np.argsort(
            {"number": 0 * votes, "class": labels.argmax(axis=1), "votes": votes}[values.sort], kind="stable"
        )
    if values.only.isdigit():
        order = order[evidence.voted_classes(model.memories)[order, int(values.only)]]
    elif values.only != "all":
        order = order[votes[order] == 1 if values.only == "single" else votes[order] >= 3]
    first = PER_PAGE * (min(values.sheet, page_count(len(order), PER_PAGE)) - 1)
    shown = order[first : first + PER_PAGE]
    captions = ["".join(_voted(model.memories[index])) or "none" for index in shown]
    numbers = (shown + 1).tolist()
    chosen = numbers.index(values.memory) if values.memory in numbers else -1
    about = (
        f"{first + 1:,} to {first + len(shown):,} of {len(order):,} at {side.name}, "
        "with the classes that each votes for."
    )
    return {
        "tiles": views.gallery(
            pixel_weights(model, shown), captions, [{"memory": number} for number in numbers], chosen
        ),
        "about": about if len(shown) else f"No memory at {side.name} passes this filter.",
        "sheets": page_count(len(order), PER_PAGE),
    }


def close_up(values: Values) -> Reply:
    model = first_side(values).model
    index = min(values.memory, len(model.memories)) - 1
    weights = model.memories[index]
    images, labels = dam.load_digits("test")
    best = evidence.most_exciting(weights, images, EXCITERS)
    return {
        "picture": views.weights(weights[:DIGIT_PIXELS]),
        "labels": outputs_plot(weights[DIGIT_PIXELS:], 1),
        "about": (
            f"Memory #{index + 1} votes for {', '.join(_voted(weights)) or 'no class'}. Its label weights, "
            "from −1 to 1:"
        ),
        "exciters": digit_gallery(best, [str(label) for label in labels[best]]),
    }


def test_digit(index: int) -> Reply:
    """The settings that make a test digit the cue."""
    return cue.FRESH | {"source": "unseen", "index": int(index) + 1}


def digit_gallery(indices: np.ndarray, captions: list[str]) -> Reply:
    shown = views.pictures(to_pixels(dam.load_digits("test")[0][indices]), "ink")
    return views.gallery(shown, captions, [test_digit(index) for index in indices])

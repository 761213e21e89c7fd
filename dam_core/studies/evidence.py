"""Measurements that tell features from prototypes (Fig. 2), and how each kind of memory bears damage."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core.data.datasets import ASSETS, load_digits, to_spins
from dam_core.learning.classifier import CLASSES, DIGIT_PIXELS, LADDER, Classifier, label_gaps, to_pixels
from dam_core.memory import corrupt
from dam_core.memory.dense import DenseMemory
from dam_core.memory.interactions import Rectified
from dam_core.memory.spread import effective_count

from .labelled import answers, fill_labels, with_labels

VOTE_CUTOFF = 0.5  # a label weight above this is a vote; the paper leaves the value open
RIVAL_SHARE = 0.9
DAMAGES = (0, 0.1, 0.2, 0.3, 0.4, 0.5)
DAMAGED_DIGITS = 2000
STORED_ORDERS, STORED_COUNTS, STORED_DIGITS = (2, 5, 10, 20, 30, 50, 100, 200), (100, 1000, 10_000), 1000
FILE = ASSETS / "evidence.npz"

Findings = dict[str, NDArray[Any]]  # It holds a model's `decisions` on the test digits, and its "votes".


def voted_classes(memories: NDArray[Any]) -> NDArray[np.bool_]:
    """(..., 10): which classes each of `memories` (..., 794) votes for."""
    return memories[..., DIGIT_PIXELS:] > VOTE_CUTOFF


def votes(model: Classifier) -> NDArray[np.intp]:
    """(K,): how many classes each memory votes for."""
    return voted_classes(model.memories).sum(axis=1)


def most_exciting(memory: NDArray[Any], images: NDArray[Any], count: int) -> NDArray[np.intp]:
    """The indices of the `count` images that overlap most with one memory (794,), the largest first."""
    # The images go in parts, so that they are never all held as floats.
    overlaps = np.concatenate([to_pixels(part) @ memory[:DIGIT_PIXELS] for part in np.array_split(images, 40)])
    return np.argsort(-overlaps)[:count]


def decisions(model: Classifier, images: ArrayLike) -> dict[str, NDArray[Any]]:
    """For each image: the answer; how many memories give at least 0.9 of the top one's share of that answer's
    energy gap; and the effective number of memories that contribute to it.
    """
    pixels, rows = to_pixels(images), []
    for block in np.array_split(pixels, max(1, len(pixels) * len(model.memories) // 100_000)):
        overlaps = model.overlaps_at(block)
        named = model.sums_at(block).argmax(axis=1)
        terms = label_gaps(overlaps, model.label_weights[named, None], model.n, model.temperature)[:, 0]
        rivals = np.count_nonzero(terms >= RIVAL_SHARE * terms.max(axis=1, keepdims=True), axis=1)
        rows.append((named, rivals.clip(1), effective_count(terms)))
    named, deciders, effective = map(np.concatenate, zip(*rows, strict=True))
    return {
        "answers": named.astype(np.uint8),
        "deciders": deciders.astype(np.int16),
        "effective": effective.astype("f2"),
    }


def of_model(model: Classifier) -> dict[str, NDArray[Any]]:
    """`decisions` on the test digits, and the share right at each of `DAMAGES` of noise and of hiding from below."""
    images, labels = load_digits("test")
    pixels, wanted = to_pixels(images[:DAMAGED_DIGITS]), labels[:DAMAGED_DIGITS]
    noisy = ([corrupt.flip(row, share, seed) for seed, row in enumerate(pixels)] for share in DAMAGES)
    hidden = ([corrupt.hide(row, share) for row in pixels] for share in DAMAGES)
    right = {
        name: np.array([np.mean(model.sums_at(np.array(damaged)).argmax(axis=1) == wanted) for damaged in sets])
        for name, sets in (("noise", noisy), ("hiding", hidden))
    }
    return decisions(model, images) | right | {"votes": votes(model)}


def of_stored_digits(count: int, n: int) -> float:
    """The share of test digits named rightly by the first `count` training digits, stored with their labels."""
    images, labels = load_digits("train", count)
    memory = DenseMemory(with_labels(to_spins(images), labels), Rectified(n))
    images, labels = load_digits("test", STORED_DIGITS)
    return float(np.mean(answers(fill_labels(memory, to_spins(images)).final) == labels))


@cache
def shipped() -> dict[str, NDArray[Any]]:
    """`of_model` with a row for each n of the ladder, and "stored", `of_stored_digits` by count and order."""
    with np.load(FILE) as file:
        return dict(file)


def measured_findings(model: Classifier) -> Findings:
    return decisions(model, load_digits("test")[0]) | {"votes": votes(model)}


def shipped_findings(n: int) -> Findings:
    """Those of the shipped model, which were computed in advance."""
    return {name: rows[LADDER.index(n)] for name, rows in shipped().items() if name != "stored"}


class Summary(NamedTuple):
    """The figures that the paper's claims about Fig. 2 rest on."""

    test_error: float
    voting_for_one: float  # the share of memories that vote for one class
    voting_for_three_to_five: float
    decided_by_one: float  # the share of test digits with one deciding memory
    median_effective: float  # the median effective number of memories behind an answer


def summarise(found: Findings) -> Summary:
    classes = found["votes"]
    return Summary(
        test_error=float(np.mean(found["answers"] != load_digits("test")[1])),
        voting_for_one=float(np.mean(classes == 1)),
        voting_for_three_to_five=float(np.mean((classes >= 3) & (classes <= 5))),
        decided_by_one=float(np.mean(found["deciders"] == 1)),
        median_effective=float(np.median(found["effective"].astype(float))),
    )


def tally(values: NDArray[Any], highest: int) -> NDArray[np.intp]:
    """(highest + 1,): how often each whole number from 0 occurs. The last count takes all that are higher too."""
    return np.bincount(values.clip(max=highest), minlength=highest + 1)


def confusion_cells(found: Findings) -> NDArray[Any]:
    """(10000,): each test digit's cell of the confusion matrix, numbered 10 × label + answer."""
    return CLASSES * load_digits("test")[1].astype(int) + found["answers"]


def confusion_counts(cells: NDArray[Any]) -> NDArray[np.intp]:
    """(100,): how many digits fall in each cell."""
    return np.bincount(cells, minlength=CLASSES**2)


def commonest_mistake(counts: NDArray[np.intp]) -> int:
    """The fullest cell off the diagonal."""
    wrong = ~np.eye(CLASSES, dtype=bool).ravel()
    return int((counts * wrong).argmax())

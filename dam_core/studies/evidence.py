"""Measurements that tell features from prototypes (Fig. 2), and how each kind of memory bears damage."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core.data.datasets import ASSETS, load_digits, to_spins
from dam_core.learning.classifier import PIXELS, Classifier, label_gaps, to_pixels
from dam_core.memory import corrupt
from dam_core.memory.dense import DenseMemory, effective_count
from dam_core.memory.interactions import Rectified

from .labelled import answers, fill_labels, with_labels

VOTE_CUTOFF = 0.5  # a label weight above this is a vote; the paper leaves the value open
RIVAL_SHARE = 0.9
DAMAGES = (0, 0.1, 0.2, 0.3, 0.4, 0.5)
DAMAGED_DIGITS = 2000
STORED_ORDERS, STORED_COUNTS, STORED_DIGITS = (2, 5, 10, 20, 30, 50, 100, 200), (100, 1000, 10_000), 1000
FILE = ASSETS / "evidence.npz"


def votes(model: Classifier) -> NDArray[np.intp]:
    """(K,): how many classes each memory votes for."""
    return (model.memories[:, PIXELS:] > VOTE_CUTOFF).sum(axis=1)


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

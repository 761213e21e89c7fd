"""How well the shipped memories read, on MNIST and on other people's pen strokes drawn on the pad."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

import dam_core as dam
from dam_core.checks import Spins
from dam_core.data.pen_digits import TEST_WRITERS, as_cues, as_images, load_pen_digits
from dam_core.studies import causes
from dam_core.studies.likeness import correlations
from pages.features.evidence import summary
from tests.support import doodles, portraits

from . import fooling, other_data
from .measuring import Row

MEMORIES = 400
UNDISTORTED = dam.Recipe.default(3, memories=2000, epochs=100, temperature=45, loss_power=3)


def _ladder() -> Iterator[Row]:
    for n in dam.LADDER:
        error, single, several, alone, effective = summary(n)
        measured = f"{error:.2%} wrong; {single:.0%} of memories vote for one class, {several:.0%} for 3 to 5; "
        measured += f"no rival to the top memory on {alone:.0%} of digits; {effective:,.0f} take part (median)"
        yield Row(f"MNIST test digits, n = {n}", measured, "1.8% wrong or less", error <= 0.018)


def _lineage() -> Iterator[Row]:
    models, written = dam.Classifier.lineage(), load_pen_digits(TEST_WRITERS)
    pen = as_images(digit.strokes for digit in written), [digit.label for digit in written]
    errors = [model.errors["test"] for model in models.values()]
    yield Row(
        "the lineage's test error, over all n",
        f"{min(errors):.2%} to {max(errors):.2%}",
        "3% or less",
        max(errors) <= 0.03,
    )
    right = [1 - model.error(*pen) for model in models.values()]
    yield Row(
        "pen digits by the test writers, read rightly",
        f"{min(right):.1%} to {max(right):.1%}",
        "90%",
        min(right) >= 0.9,
    )
    tiles = [model.memories[:, :784] for model in models.values()]
    alike = np.array([correlations(*pair).diagonal() for pair in pairwise(tiles)])
    measured = f"{alike.mean(axis=1).min():.2f} or more on average; {np.mean(alike >= 0.9):.1%} of all pairs reach 0.9"
    yield Row(
        "a memory's correlation with itself at the next n", measured, "0.9", bool(alike.mean(axis=1).min() >= 0.9)
    )
    likeness = (f"{np.median(causes.digit_likeness(models[n])):.2f}" for n in (2, 10, 20, 30))
    yield Row("likeness to a digit at n = 2, 10, 20 and 30", ", ".join(likeness))
    for name, ended in causes.shipped().items():
        measured = f"likeness {ended.likeness:.2f}; {ended.sharing:.0f} take part; {ended.test_error:.1%} wrong"
        yield Row(f"trained again, changing: {name}", measured)


def _undistorted() -> Row:
    (last,) = deque(dam.train(*dam.load_digits(), start=UNDISTORTED), maxlen=1)
    error = last.model.error(*dam.load_digits("test"))
    return Row("n = 3, 100 epochs on undistorted digits", f"{error:.2%} wrong", "1.5% or less", error <= 0.015)


def _recalled(name: str, cues: Spins) -> tuple[NDArray[np.intp], float]:
    """The digit that each cue ends nearest to, and the share of runs that end exactly on a memory."""
    patterns, names = dam.load_memories(name, MEMORIES)
    memory = dam.DenseMemory(patterns, dam.Rectified(50))
    outcomes = [memory.recall(cue).outcome for cue in cues]
    digits = np.array([int(names[outcome.closest]) for outcome in outcomes])
    return digits, float(np.mean([outcome.kind == dam.Ending.MEMORY for outcome in outcomes]))


def _share_flagged(cues: Spins) -> float:
    patterns = dam.load_memories("drawn", MEMORIES)[0]
    return float(np.mean([dam.is_like_nothing_stored(patterns, cue) for cue in cues]))


def _pen() -> Iterator[Row]:
    written = load_pen_digits(TEST_WRITERS)
    cues = as_cues(digit.strokes for digit in written)
    labels = np.array([digit.label for digit in written])
    writers = np.array([digit.writer for digit in written])
    recalled, exact = _recalled("drawn", cues)
    right = recalled == labels
    what = f"{len(cues):,} pen digits by the test writers, recalled as the right digit"
    yield Row(what, f"{right.mean():.1%}; {exact:.1%} end exactly on a memory", "90%", bool(right.mean() >= 0.9))
    by_digit = [right[labels == digit].mean() for digit in range(10)]
    measured = ", ".join(f"{share:.0%}" for share in by_digit)
    yield Row("the same, for each digit from 0 to 9", measured, "75% for each", bool(min(by_digit) >= 0.75))
    yield Row("the same, for each writer", ", ".join(f"{right[writers == one].mean():.0%}" for one in TEST_WRITERS))
    yield Row("the same digits, called like nothing stored", f"{_share_flagged(cues):.1%}", "about 2% or less")


def _doodles() -> Iterator[Row]:
    for what, kinds in (("faces", doodles.FACES), ("other doodles", doodles.OTHERS)):
        shares = {name: _share_flagged(doodles.doodled(drawing, 100)) for name, drawing in kinds.items()}
        each = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
        yield Row(f"{what} called like nothing stored", f"{np.mean(list(shares.values())):.0%}: {each}")


def _mnist_recall() -> Iterator[Row]:
    images, labels = dam.load_digits("test")
    for noise in (0, 0.15):
        cues = np.array([dam.corrupt.flip(spins, noise, seed) for seed, spins in enumerate(dam.to_spins(images))])
        recalled, exact = _recalled("drawn", cues)
        right = np.mean(recalled == labels)
        baseline = np.mean(_recalled("digits", cues)[0] == labels)
        what = f"MNIST test digits with {noise:.0%} noise, recalled as the right digit"
        measured = f"{right:.1%}; {exact:.1%} end exactly on a memory"
        yield Row(what, measured, f'the {baseline:.1%} of `"digits"`', bool(right >= baseline))


def _pictures() -> Iterator[Row]:
    pictures, _ = dam.load_pictures()
    memory, count = dam.PictureMemory(pictures), len(pictures)
    for noise in (0.75, 0.9):
        cues = [(seed % count, dam.spoil.noisy(pictures[seed % count], noise, seed)) for seed in range(1000, 1600)]
        right = float(np.mean([memory.recall(cue).shares[-1, index] > 0.9 for index, cue in cues]))
        target = ("95% or more", right >= 0.95) if noise == 0.75 else ()
        yield Row(f"colour pictures that come back from {noise:.0%} noise", f"{right:.1%}", *target)
    for side in dam.spoil.SIDES:
        known = dam.spoil.uncovered(2 / 3, side)
        right = float(np.mean([memory.recall(cue, known).shares[-1, i] > 0.9 for i, cue in enumerate(pictures)]))
        yield Row(f"the same, with two thirds hidden ({side})", f"{right:.1%}", "95% or more", right >= 0.95)
    faces, betas = portraits.family(first_seed=100), (1, 8, 12, 17, 25, 35, 50, 100, 150)
    for what, stored, spoiled in (
        ("built-in pictures, 50% noise", memory, [(dam.spoil.noisy(p, 0.5, i), None) for i, p in enumerate(pictures)]),
        ("five faces, eyes covered", dam.PictureMemory(faces), [(f, dam.spoil.uncovered(0.25, "eyes")) for f in faces]),
    ):
        endings = np.array([stored.endings(cue, mask, betas) for cue, mask in spoiled])
        blended = np.median(1 / (endings**2).sum(axis=2), axis=0)
        measured = ", ".join(f"{number:.0f} at β = {beta}" for beta, number in zip(betas, blended, strict=True))
        yield Row(f"pictures in the final blend (median): {what}", measured)


def rows() -> Iterator[Row]:
    yield from _pen()
    yield from _doodles()
    yield from _mnist_recall()
    yield from _pictures()
    yield from _ladder()
    yield _undistorted()
    yield from _lineage()
    yield from fooling.rows()
    yield from other_data.rows()

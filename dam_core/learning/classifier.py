"""The paper's classifier (eq. 9): pixels clamped, ten label neurons that start at −1, and one update."""

import dataclasses
import os
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core import checks
from dam_core.checks import Floats
from dam_core.data import archives
from dam_core.data.datasets import ASSETS
from dam_core.memory.interactions import Rectified

from .recipe import MOST_LEARNED_MEMORIES, Recipe

DIGIT_PIXELS, CLASSES = 784, 10
LADDER = (2, 3, 6, 10, 15, 20, 30)
FILE_VERSION = 1
Weights = NDArray[np.float32]


def flat_images(array: NDArray[Any]) -> NDArray[Any]:
    """(count, 784), from one image or several, square or flat."""
    are_square = array.ndim <= 3 and array.shape[-2:] == (28, 28)
    are_flat = array.ndim <= 2 and array.shape[-1:] == (DIGIT_PIXELS,)
    if not (are_square or are_flat):
        raise ValueError(f"images must have the shape (count, 28, 28) or (count, 784), not {array.shape}")
    return array.reshape(-1, DIGIT_PIXELS)


def to_pixels(images: ArrayLike) -> Weights:
    """(count, 784) in −1…1, from grey levels 0…255 or from 0/1. An array with negative values is in −1…1 already.

    Pixels that may hold no negative value, such as a hidden or inverted cue, must not come this way.
    """
    array = checks.numbers("images", images)
    rows = flat_images(array)
    if array.dtype.kind in "if" and rows.size and rows.min() < 0:
        if rows.min() < -1 or rows.max() > 1:
            raise ValueError("images must be grey levels from 0 to 255, or pixels from −1 to 1")
        return rows.astype(np.float32, copy=False)
    return checks.full_scale("images", rows).astype(np.float32) / np.float32(127.5) - 1


def label_gaps(overlaps: NDArray[Any], label_weights: NDArray[Any], n: int, temperature: float) -> Floats:
    """(count, 10, K): the terms β [F(u_μ + 2 ξ_α^μ) − F(u_μ)] of eq. 9, from u (count, K) and ξ_α (10, K)."""
    F = Rectified(n)
    u = overlaps.astype(np.float64)[:, None]
    # With β = 1 / Tⁿ, β F(u) is F(u) relative to F(T).
    return F.value(u + 2 * label_weights, temperature) - F.value(u, temperature)


def images_at_once(memories: int) -> int:
    """How many images' `label_gaps` stay in the processor's cache."""
    return max(1, 4000 // memories)


@dataclass(frozen=True, eq=False)
class Classifier:
    """`memories` is (K, 794): 784 pixel weights and then 10 label weights, all in −1…1."""

    memories: Weights
    recipe: Recipe
    epochs_done: int = 0
    errors: dict[str, float] = field(default_factory=dict)  # the share of each named set that it gets wrong
    velocity: Weights | None = None  # the momentum V, kept so that training can resume
    data_fingerprint: str | None = None  # of the images and labels that it was last trained on

    def __post_init__(self) -> None:
        weights = checks.numbers("memories", self.memories).astype(np.float32, copy=False)
        if weights.shape != (self.recipe.memories, DIGIT_PIXELS + CLASSES):
            raise ValueError(f"memories must have the shape ({self.recipe.memories}, 794), not {weights.shape}")
        if np.abs(weights).max() > 1:
            raise ValueError("weights must lie between −1 and 1")
        if self.velocity is not None and checks.numbers("velocity", self.velocity).shape != weights.shape:
            raise ValueError("the velocity must have the shape of the memories")
        checks.whole_number("epochs_done", self.epochs_done, 0, self.recipe.epochs)
        for name, error in self.errors.items():
            checks.real_number(f"the {name[:20]} error", error, 0, 1)
        object.__setattr__(self, "memories", weights)

    def __repr__(self) -> str:
        return f"Classifier(n={self.n}, K={len(self.memories)}, epochs_done={self.epochs_done}, errors={self.errors})"

    @property
    def n(self) -> int:
        return self.recipe.n

    @property
    def temperature(self) -> float:
        return self.recipe.temperature_at(self.epochs_done)

    @cached_property
    def label_weights(self) -> Floats:
        """(10, K)."""
        return self.memories[:, DIGIT_PIXELS:].T.astype(np.float64, order="C")

    def overlaps(self, images: ArrayLike) -> Floats:
        """(count, K): u_μ, the overlap with every label neuron at −1."""
        return self.overlaps_at(to_pixels(images))

    def overlaps_at(self, pixels: NDArray[Any]) -> Floats:
        """The same from pixels (count, 784) that are known to be in −1…1."""
        return pixels @ self.memories[:, :DIGIT_PIXELS].T - self.label_weights.sum(axis=0)

    def contributions(self, overlaps: Floats) -> Floats:
        """(count, 10, K): each memory's term in each label's sum."""
        return label_gaps(overlaps, self.label_weights, self.n, self.temperature)

    def sums(self, images: ArrayLike) -> Floats:
        """(count, 10): eq. 9 before the tanh, exactly."""
        return self.sums_at(to_pixels(images))

    def sums_at(self, pixels: NDArray[Any]) -> Floats:
        """The same from pixels (count, 784) that are known to be in −1…1."""
        sums = np.empty((len(pixels), CLASSES))
        rows = images_at_once(len(self.memories))
        for start in range(0, len(pixels), 500):
            overlaps = self.overlaps_at(pixels[start : start + 500])
            for row in range(0, len(overlaps), rows):
                part = self.contributions(overlaps[row : row + rows]).sum(axis=2)
                sums[start + row : start + row + len(part)] = part
        return sums

    def outputs(self, images: ArrayLike) -> Floats:
        """(count, 10): c_α of eq. 9."""
        return np.tanh(self.sums(images))

    def predict(self, images: ArrayLike) -> NDArray[np.intp]:
        """(count,): the label with the largest sum. The tanh is left out, since it rounds large sums to a tie."""
        return self.sums(images).argmax(axis=1)

    def error(self, images: ArrayLike, labels: ArrayLike) -> float:
        answers = self.predict(images)
        return float(np.mean(answers != checked_labels(labels, len(answers))))

    def measured(self, **sets: tuple[ArrayLike, ArrayLike]) -> "Classifier":
        """A copy that records its error on each named set of images and labels."""
        return dataclasses.replace(self, errors={name: self.error(*data) for name, data in sets.items()})

    def quantised(self) -> "Classifier":
        """A copy with 255 levels to a weight, which saves in a quarter of the bytes and cannot resume."""
        return Classifier(_from_bytes(np.round(self.memories * 127)), self.recipe, self.epochs_done)

    def to_bytes(self) -> bytes:
        levels = np.round(self.memories * 127).astype(np.int8)
        is_quantised = np.array_equal(_from_bytes(levels), self.memories)
        arrays = {"memories": levels if is_quantised else self.memories}
        if self.velocity is not None:
            arrays["velocity"] = self.velocity
        recipe = dataclasses.asdict(self.recipe)
        if not self.recipe.balanced:
            del recipe["balanced"]  # Release 0.1.0 refuses a recipe with a field that it does not know.
        about: dict[str, Any] = {"recipe": recipe, "epochs_done": self.epochs_done, "errors": self.errors}
        if self.data_fingerprint is not None:
            about["data_fingerprint"] = self.data_fingerprint
        return archives.pack("model", FILE_VERSION, about, **arrays)

    def save(self, path: str | os.PathLike[str]) -> None:
        archives.write_whole(path, self.to_bytes())

    @classmethod
    def load(cls, source: archives.Source) -> "Classifier":
        """From a path or bytes. A damaged file raises a ValueError."""
        with archives.naming(source):
            # A weight and its velocity take four bytes each, and the ninth byte leaves room for the rest.
            most_bytes = 9 * MOST_LEARNED_MEMORIES * (DIGIT_PIXELS + CLASSES)
            arrays = archives.read_arrays(archives.read_bytes(source), most_bytes)
            about = archives.read_about(arrays, "model", FILE_VERSION)
            try:
                weights = _from_bytes(arrays["memories"]) if arrays["memories"].dtype == np.int8 else arrays["memories"]
                return cls(
                    weights,
                    Recipe(**about["recipe"]),
                    about["epochs_done"],
                    about["errors"],
                    arrays.get("velocity"),
                    about.get("data_fingerprint"),
                )
            except (KeyError, TypeError, AttributeError) as error:
                raise ValueError("the model file is damaged: an entry is missing or of the wrong kind") from error

    @staticmethod
    @cache
    def pretrained(n: int) -> "Classifier":
        """The shipped model with 2,000 memories for an n in `LADDER`."""
        if n not in LADDER:
            raise ValueError(f"there are shipped models for n = {', '.join(map(str, LADDER))}, not {n!r}")
        model = Classifier.load(ASSETS / "models" / f"n{int(n)}.npz")
        model.memories.flags.writeable = False  # Every caller shares it.
        return model


def _from_bytes(levels: NDArray[Any]) -> Weights:
    return levels.astype(np.float32) / np.float32(127)


def checked_labels(labels: ArrayLike, count: int) -> NDArray[np.intp]:
    array = checks.numbers("labels", labels)
    if array.shape != (count,):
        raise ValueError(f"there are {count} images, but the labels have the shape {array.shape}")
    if not np.isin(array, range(CLASSES)).all():
        raise ValueError("labels must be whole numbers from 0 to 9")
    return array.astype(np.intp)

"""Learning the memories (eq. 13): momentum, a step of the same size for every memory, and a clip to −1…1."""

import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core import checks

from .batches import balanced_batches, shuffled_batches
from .classifier import CLASSES, PIXELS, Classifier, Weights, checked_labels, to_pixels
from .distortion import distort
from .gradients import exact_gradient, quick_direction
from .rarity import style_odds
from .recipe import Recipe


class Epoch(NamedTuple):
    number: int  # from 1
    model: Classifier


class Trainer:
    """Trains by a `Recipe` from random weights, or carries on from a `Classifier` that a trainer made."""

    def __init__(self, images: ArrayLike, labels: ArrayLike, start: Recipe | Classifier) -> None:
        array = checks.numbers("images", images)
        if array.dtype == np.uint8:
            array = checks.full_scale("images", array)
        to_pixels(array[:0] if array.dtype == np.uint8 and array.ndim > 1 else array)  # checks the shape
        # Bytes are a quarter of the size, and gathering a batch is a large part of a small model's epoch.
        grey = array if array.dtype == np.uint8 else np.round((to_pixels(array) + 1) * 127.5).astype(np.uint8)
        self._images = grey.reshape(-1, PIXELS)
        self._labels = checked_labels(labels, len(self._images))
        if not len(self._images):
            raise ValueError("there are no images to train on")
        self.data_fingerprint = _fingerprint(self._images, self._labels)
        model = random_model(start) if isinstance(start, Recipe) else start
        if model.velocity is None:
            raise ValueError("this model was saved without its momentum, so its training cannot be resumed")
        self.recipe, self.epochs_done = model.recipe, model.epochs_done
        self._weights = [np.array(part, order="C") for part in np.hsplit(model.memories, [PIXELS])]
        self._velocity = [np.array(part, np.float32, order="C") for part in np.hsplit(model.velocity, [PIXELS])]
        self._centre = (self.recipe.centring * (self._images.mean(axis=0) / 127.5 - 1)).astype(np.float32)
        self._odds = style_odds(self._images, self._labels, self.recipe.rarity) if self.recipe.rarity else None

    @property
    def model(self) -> Classifier:
        """A copy of the weights as they stand. Taken between epochs, it resumes to the same result."""
        weights, velocity = np.hstack(self._weights), np.hstack(self._velocity)
        return Classifier(weights, self.recipe, self.epochs_done, {}, velocity, self.data_fingerprint)

    def epoch(self) -> Iterator[float]:
        """Runs one epoch, and yields the share of it that is done after each batch."""
        recipe = self.recipe
        rng = np.random.default_rng([recipe.seed, self.epochs_done + 1])
        make_batches = balanced_batches if recipe.balanced else shuffled_batches
        batches = make_batches(self._labels, recipe.batch, self._odds, rng)
        for index, batch in enumerate(batches):
            grey: Any = self._images[batch]
            pixels = distort(grey, recipe.distortion, rng) if recipe.distortion else grey.astype(np.float32)
            pixels *= np.float32(1 / 127.5)
            pixels -= 1
            self._step(pixels, self._labels[batch], self.epochs_done + index / len(batches))
            yield (index + 1) / len(batches)
        self.epochs_done += 1

    def _step(self, pixels: Weights, labels: Any, epoch: float) -> None:
        recipe = self.recipe
        model = recipe.n, recipe.temperature_at(epoch), recipe.loss_power
        gradients: Any
        if recipe.exact:
            gradient = exact_gradient(np.hstack(self._weights), pixels, labels, *model)
            gradients = np.hsplit(gradient.clip(-1e35, 1e35), [PIXELS])
        else:
            gradients = quick_direction(self._weights[0], self._weights[1], pixels, labels, *model, self._centre)
        for velocity, part in zip(self._velocity, gradients, strict=True):
            velocity *= np.float32(recipe.momentum)
            velocity -= part
        largest = [np.maximum(velocity.max(axis=1), -velocity.min(axis=1)) for velocity in self._velocity]
        if recipe.exact:
            largest = [np.maximum(*largest)] * 2
        size = np.float32(recipe.step_at(epoch))
        if recipe.shrink:
            self._weights[0] *= np.float32(1 - recipe.shrink * size)
        sizes = size, size * np.float32(recipe.label_pace)
        parts = zip(self._weights, self._velocity, gradients, largest, sizes, strict=True)
        for weights, velocity, part, peak, size in parts:
            velocity[peak < 1e-33] = 0  # a silent memory's momentum would decay into slow denormals
            weights += np.multiply(velocity, (size / (peak + np.float32(1e-30)))[:, None], out=part)
            weights.clip(-1, 1, out=weights)


def _fingerprint(images: NDArray[np.uint8], labels: NDArray[np.intp]) -> str:
    """A checksum, which is quick and enough to tell one data set from another."""
    of_images = zlib.crc32(np.ascontiguousarray(images).data)
    return f"{zlib.crc32(labels.astype(np.uint8).data, of_images):08x}"


def random_model(recipe: Recipe) -> Classifier:
    shape = recipe.memories, PIXELS + CLASSES
    weights = np.random.default_rng([recipe.seed, 0]).normal(recipe.start_mean, recipe.start_deviation, shape)
    return Classifier(weights.clip(-1, 1).astype(np.float32), recipe, velocity=np.zeros(shape, np.float32))


def train(
    images: ArrayLike, labels: ArrayLike, *, start: Recipe | Classifier | None = None, **settings: Any
) -> Iterator[Epoch]:
    """Yields the model after each epoch; stop whenever you like.

    Give `n`, and any of `memories`, `epochs`, `seed` and the other fields of `Recipe`. Or give `start`:
    a whole recipe, such as `Recipe.paper(20)`, or the model of an earlier epoch, to resume.
    """
    if (start is None) == ("n" not in settings) or (start is not None and settings):
        raise ValueError("give either n with any other settings, or start alone")
    sizes: dict[str, Any] = {"examples": np.size(labels), "classes": len(np.unique(labels))}
    trainer = Trainer(images, labels, start or Recipe.default(**sizes | settings))

    def epochs() -> Iterator[Epoch]:
        while trainer.epochs_done < trainer.recipe.epochs:
            for _ in trainer.epoch():
                pass
            yield Epoch(trainer.epochs_done, trainer.model)

    return epochs()

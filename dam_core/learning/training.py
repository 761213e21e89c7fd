"""Learning the memories: epochs of batches, with one step of eq. 13 for each batch."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dam_core import checks

from .batches import balanced_batches, shuffled_batches
from .classifier import CLASSES, DIGIT_PIXELS, Classifier, Weights, checked_labels, flat_images, to_pixels
from .distortion import distort
from .gradients import Labels, exact_gradient, quick_direction
from .rarity import rarity_odds
from .recipe import Recipe
from .step import take_step


class Epoch(NamedTuple):
    number: int  # from 1
    model: Classifier


class Trainer:
    """Trains by a `Recipe` from random weights, or carries on from a `Classifier` that a trainer made."""

    def __init__(self, images: ArrayLike, labels: ArrayLike, start: Recipe | Classifier) -> None:
        self._images = _as_bytes(images)
        self._labels = checked_labels(labels, len(self._images))
        if not len(self._images):
            raise ValueError("there are no images to train on")
        self.data_fingerprint = _fingerprint(self._images, self._labels)
        model = random_model(start) if isinstance(start, Recipe) else start
        if model.velocity is None:
            raise ValueError("this model was saved without its momentum, so its training cannot be resumed")
        self.recipe = model.recipe
        self.epochs_done = model.epochs_done
        self._weights = _parts(model.memories, self.recipe)
        self._velocity = _parts(model.velocity, self.recipe)
        mean_image = self._images.mean(axis=0) / 127.5 - 1
        self._centre = (self.recipe.centring * mean_image).astype(np.float32)
        self._odds = rarity_odds(self._images, self._labels, self.recipe.rarity) if self.recipe.rarity else None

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
            grey = self._images[batch]
            pixels = distort(grey, recipe.distortion, rng) if recipe.distortion else grey.astype(np.float32)
            pixels *= np.float32(1 / 127.5)
            pixels -= 1
            self._step(pixels, self._labels[batch], self.epochs_done + index / len(batches))
            yield (index + 1) / len(batches)
        self.epochs_done += 1

    def _step(self, pixels: Weights, labels: Labels, epoch: float) -> None:
        recipe = self.recipe
        temperature = recipe.temperature_at(epoch)
        pixel_step = np.float32(recipe.step_at(epoch))
        label_step = pixel_step * np.float32(recipe.label_pace)
        if recipe.exact:
            (memories,) = self._weights
            gradient = exact_gradient(memories, pixels, labels, recipe.n, temperature, recipe.loss_power)
            gradients: Sequence[NDArray[Any]] = [gradient.clip(-1e35, 1e35)]  # The velocity is only a float32.
            sizes: Sequence[np.float32 | Weights] = [np.repeat([pixel_step, label_step], [DIGIT_PIXELS, CLASSES])]
        else:
            pixel_weights, label_weights = self._weights
            gradients = quick_direction(
                pixel_weights, label_weights, pixels, labels, recipe.n, temperature, recipe.loss_power, self._centre
            )
            sizes = [pixel_step, label_step]
        if recipe.shrink:
            self._weights[0][:, :DIGIT_PIXELS] *= np.float32(1 - recipe.shrink * pixel_step)
        for weights, velocity, part, size in zip(self._weights, self._velocity, gradients, sizes, strict=True):
            take_step(weights, velocity, part, recipe.momentum, size)


def _as_bytes(images: ArrayLike) -> NDArray[np.uint8]:
    """(count, 784) grey levels. Gathering a batch is much of a small model's epoch, and bytes make it quick."""
    array = checks.numbers("images", images)
    if array.dtype == np.uint8:
        return flat_images(checks.full_scale("images", array))
    return np.round((to_pixels(array) + 1) * 127.5).astype(np.uint8)


def _parts(array: Weights, recipe: Recipe) -> list[Weights]:
    """A copy of (K, 794), in the parts that take a step of their own.

    The paper steps a memory as a whole. The quick gradient's pixel and label parts differ in scale, so they step apart.
    """
    parts = [array] if recipe.exact else np.hsplit(array, [DIGIT_PIXELS])
    return [np.array(part, np.float32, order="C") for part in parts]


def _fingerprint(images: NDArray[np.uint8], labels: NDArray[np.intp]) -> str:
    """A checksum, which is quick and enough to tell one data set from another."""
    of_images = zlib.crc32(np.ascontiguousarray(images).data)
    return f"{zlib.crc32(labels.astype(np.uint8).data, of_images):08x}"


def random_model(recipe: Recipe) -> Classifier:
    shape = recipe.memories, DIGIT_PIXELS + CLASSES
    weights = np.random.default_rng([recipe.seed, 0]).normal(recipe.start_mean, recipe.start_deviation, shape)
    return Classifier(weights.clip(-1, 1).astype(np.float32), recipe, velocity=np.zeros(shape, np.float32))


def train(
    images: ArrayLike, labels: ArrayLike, *, start: Recipe | Classifier | None = None, **settings: Any
) -> Iterator[Epoch]:
    """Yields the model after each epoch; stop whenever you like.

    Give `n`, and any of `memories`, `epochs`, `seed` and the other fields of `Recipe`. Or give `start`:
    a whole recipe, such as `Recipe.paper(20)`, or the model of an earlier epoch, to resume.
    """
    from_settings = start is None and "n" in settings
    from_start = start is not None and not settings
    if not (from_settings or from_start):
        raise ValueError("give either n with any other settings, or start alone")
    sizes: dict[str, Any] = {"examples": np.size(labels), "classes": len(np.unique(labels))}
    trainer = Trainer(images, labels, start or Recipe.default(**sizes | settings))

    def epochs() -> Iterator[Epoch]:
        while trainer.epochs_done < trainer.recipe.epochs:
            for _ in trainer.epoch():
                pass
            yield Epoch(trainer.epochs_done, trainer.model)

    return epochs()

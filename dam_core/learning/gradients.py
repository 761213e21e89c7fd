"""The gradient of the loss with respect to the memories: exact, or with eq. 9 expanded to first order."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats
from dam_core.memory.interactions import Rectified, integer_power

from .classifier import CLASSES, PIXELS, Weights, label_gaps

Labels = NDArray[np.intp]


def loss_slope(sums: Floats, labels: Labels, loss_power: int | None) -> Floats:
    """(count, 10): the derivative of the loss with respect to eq. 9's sums.

    The loss is Σ (c − t)^2m with m = `loss_power` (eq. 14), or the cross-entropy of the sums' softmax for None.
    """
    wanted = np.eye(CLASSES)[labels]
    if loss_power is None:
        odds = np.exp(sums - sums.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True) - wanted
    outputs = np.tanh(sums)
    return 2 * loss_power * integer_power(outputs - (2 * wanted - 1), 2 * loss_power - 1) * (1 - outputs**2)


def exact_gradient(
    memories: NDArray[Any], pixels: NDArray[Any], labels: Labels, n: int, temperature: float, loss_power: int | None
) -> Floats:
    """(K, 794). One product gives u for all ten labels, where the paper tiles each image ten times."""
    label_weights = np.ascontiguousarray(memories[:, PIXELS:].T, np.float64)
    overlaps = pixels @ memories[:, :PIXELS].T - label_weights.sum(axis=0)
    by_overlap, by_label = np.empty_like(overlaps), np.zeros_like(label_weights)
    slope, rows = Rectified(n).slope, max(1, 4000 // len(memories))
    for start in range(0, len(pixels), rows):
        u = overlaps[start : start + rows]
        sums = label_gaps(u, label_weights, n, temperature).sum(axis=2)
        by_sum = loss_slope(sums, labels[start : start + rows], loss_power)[..., None] * n / temperature
        on = by_sum * slope(u[:, None] + 2 * label_weights, temperature)
        by_overlap[start : start + rows] = on.sum(axis=1) - by_sum.sum(axis=1) * slope(u, temperature)
        by_label += 2 * on.sum(axis=0)
    return np.hstack([by_overlap.T @ pixels, (by_label - by_overlap.sum(axis=0)).T])


def expansion_bound(overlaps: Floats, label_weights: Floats, n: int, temperature: float) -> Floats:
    """(count, 10): by Taylor's theorem, `first_order` is off by at most β Σ_μ 2 ξ_α² F″(u_μ + 2)."""
    curvature = n * (n - 1) / temperature**2 * Rectified(n - 1).slope(overlaps + 2, temperature)
    return 2 * curvature @ (label_weights**2).T


def first_order(
    pixel_weights: Weights, label_weights: Weights, pixels: Weights, n: int, temperature: float
) -> tuple[Floats, Weights, Weights]:
    """Eq. 9's sums as β Σ_μ 2 ξ_α^μ F′(u_μ), (count, 10); then F′(u) and F″(u), (count, K), each up to a factor."""
    overlaps = pixels @ pixel_weights.T
    overlaps -= label_weights.sum(axis=1)
    # The scale keeps a cold run below float32's largest, and the floor keeps every run above its slow denormals.
    scale, floor = max(temperature, float(overlaps.max()) / 1e10 ** (1 / n)), np.float32(1e-22 ** (1 / n))
    overlaps *= np.float32(1 / scale)
    np.maximum(overlaps, floor, out=overlaps)
    curvature = integer_power(overlaps, n - 2) if n > 2 else (overlaps > floor).astype(np.float32)
    overlaps *= curvature
    sums = (overlaps @ label_weights).astype(np.float64) * (2 * n / temperature * (scale / temperature) ** (n - 1))
    return sums, overlaps, curvature


def quick_direction(
    pixel_weights: Weights,
    label_weights: Weights,
    pixels: Weights,
    labels: Labels,
    n: int,
    temperature: float,
    loss_power: int | None,
    centre: Weights,
) -> tuple[Weights, Weights]:
    """The first-order gradient for the pixel weights (K, 784) and the label weights (K, 10), each up to a factor.

    The pixel gradient is taken about `centre`, or the background that all digits share would swamp their strokes.
    The label gradient keeps its direct term only. Examples with next to no gradient are left out.
    """
    sums, slope, curvature = first_order(pixel_weights, label_weights, pixels, n, temperature)
    by_sum = loss_slope(sums, labels, loss_power)
    size = np.abs(by_sum).max(axis=1)
    (kept,) = (size > 3e-3 * size.max()).nonzero()
    by_kept = np.where(np.abs(by_sum[kept]) > max(1e-9 * size.max(), 1e-12), by_sum[kept], 0).astype(np.float32)
    by_overlap = by_kept @ label_weights.T
    by_overlap *= curvature[kept]
    return by_overlap.T @ (pixels[kept] - centre), slope[kept].T @ by_kept

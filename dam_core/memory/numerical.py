"""Calling a function that a user wrote, and estimating its slope."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from dam_core.checks import Floats

Function = Callable[[Floats], ArrayLike]

_STEP = 2.0**-15  # A power of two is added to a whole number without rounding.
_TRUSTED_BITS = 24  # An estimated slope is good to about seven digits.


def evaluate(name: str, function: Function, points: ArrayLike) -> Floats:
    """`function` at each of the points, in their shape. The result may hold NaN or infinity."""
    # The function gets floats, because powers of numpy's integers wrap round in silence.
    # It gets a flat copy, so it need not care about shapes and cannot change the caller's array.
    flat = np.array(points, np.float64).ravel()
    try:
        with np.errstate(all="ignore"):
            result = np.asarray(function(flat))
    except OverflowError as error:
        raise ValueError(f"{name} overflows: divide the overlap by the number of neurons first") from error
    except (TypeError, ValueError) as error:
        raise ValueError(
            f"{name} must be vectorised, but on an array of overlaps it fails with “{error}”: "
            "use numpy's functions, such as np.exp and np.where"
        ) from error
    if result.shape != flat.shape:
        raise ValueError(
            f"{name} must be vectorised, with one value for each overlap, but for {flat.size:,} it gives the shape "
            f"{result.shape}"
        )
    if result.dtype.kind not in "biuf":
        raise ValueError(f"{name} must give real numbers, not {result.dtype}")
    if result.dtype.kind == "f" and result.dtype.itemsize < 8:
        raise ValueError(f"{name} must compute in float64, since {result.dtype} would round small differences away")
    return result.astype(np.float64).reshape(np.shape(points))


def estimate_slope(F: Callable[[Floats], Floats], points: ArrayLike) -> Floats:
    """F′ from differences of F. At a kink it is the slope of the flatter side, so ReLU's is 0 at 0."""
    x = np.asarray(points, np.float64)
    with np.errstate(all="ignore"):
        coarse = _difference_quotient(F, x, 2 * _STEP)
        fine = _difference_quotient(F, x, _STEP)
        # An estimate that shrinks with the step is on its way to 0, as that of x³ is at x = 0.
        vanishes = np.abs(fine) < 0.75 * np.abs(coarse)
        # One that doubles when the step is halved straddles a jump, as that of sign(x) does. A jump counts as flat.
        jumps = np.abs(fine) > 1.9 * np.abs(coarse)
        return _without_noise(np.where(vanishes | jumps, 0, fine))


def _difference_quotient(F: Callable[[Floats], Floats], x: Floats, step: float) -> Floats:
    here = F(x)
    left = (here - F(x - step)) / step
    right = (F(x + step) - here) / step
    # At the end of F's domain only one side has a slope.
    left = np.where(np.isnan(left), right, left)
    right = np.where(np.isnan(right), left, right)

    mean = (left + right) / 2
    flatter = np.where(np.abs(left) < np.abs(right), left, right)
    is_kink = np.abs(right - left) > 0.01 * np.abs(mean)
    is_turning_point = np.sign(left) * np.sign(right) < 0
    return np.select([is_turning_point, is_kink], [0, flatter], mean)


def _without_noise(slopes: Floats) -> Floats:
    """Drops the digits that cannot be trusted. A small whole slope then comes out whole, and a tie stays a tie."""
    fraction, exponent = np.frexp(slopes)
    return np.ldexp(np.round(fraction * 2**_TRUSTED_BITS), exponent - _TRUSTED_BITS)

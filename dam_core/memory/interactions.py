"""The interaction F that turns an overlap into a reward (eq. 3), kept with its derivative.

784ⁿ leaves float64 at n = 107, so floats are always taken relative to F at some reference overlap.
"""

import decimal
import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from dam_core.checks import Floats, real_number, whole_number

MAX_N = 200
Exact = int | Decimal
_PRECISE = decimal.Context(prec=80, Emax=decimal.MAX_EMAX, Emin=decimal.MIN_EMIN)


def integer_power(base: NDArray[Any], exponent: int) -> NDArray[Any]:
    """base ** exponent by repeated squaring: several times faster than np.power, and exact on small integers."""
    result = base.copy() if exponent else np.ones_like(base)
    for bit in bin(exponent)[3:]:
        result *= result
        if bit == "1":
            result *= base
    return result


class Interaction(ABC):
    """One choice of F. A subclass must be hashable, and |F| and |F′| must not fall as `strength` grows."""

    title: ClassVar[str]

    @classmethod
    @abstractmethod
    def of_order(cls, n: int, neurons: int) -> "Interaction":
        """The F of this family that is as sharp as xⁿ near a full overlap, so one n serves every family."""

    @abstractmethod
    def value(self, overlaps: NDArray[Any], reference: Any = 1.0) -> Floats:
        """F(m) / F(reference)."""

    @abstractmethod
    def slope(self, overlaps: NDArray[Any], reference: Any = 1.0) -> Floats:
        """F′(m) / F′(reference)."""

    @abstractmethod
    def exact_sum(self, overlaps: list[int], counts: list[int], *, slope: bool = False) -> Exact:
        """Σ count · F(m), or the same of F′, with no rounding that could change its sign."""

    @abstractmethod
    def inverse(self, total: Floats, reference: Any) -> Floats:
        """The overlap m at which F(m) / F(reference) is `total`."""

    @abstractmethod
    def exact_inverse(self, total: Exact) -> float:
        """The overlap m at which F(m) is `total`."""

    @abstractmethod
    def table_reference(self, largest: int) -> float:
        """A reference that keeps `value` far from overflow up to `largest`, with as little underflow as can be."""

    def strength(self, overlaps: NDArray[Any]) -> NDArray[Any]:
        """Ranks the overlaps by how strongly F responds to them."""
        return overlaps

    def reference(self, overlaps: NDArray[Any]) -> NDArray[Any]:
        """(..., 1): the overlap with the strongest response along the last axis."""
        return self.strength(overlaps).max(axis=-1, keepdims=True)

    def silent(self, overlaps: NDArray[Any]) -> NDArray[np.bool_]:
        """Where F is exactly 0 here and at every lower overlap."""
        return np.zeros(overlaps.shape, bool)

    def sums_exactly(self, largest: int, terms: int) -> bool:
        """Whether float64 adds this many values of F without any rounding."""
        return False


@dataclass(frozen=True)
class Power(Interaction):
    """F(x) = xⁿ. With n = 2 this is Hopfield's network."""

    n: int
    title = "Power"

    def __post_init__(self) -> None:
        object.__setattr__(self, "n", whole_number("n", self.n, 1, MAX_N))

    @classmethod
    def of_order(cls, n: int, neurons: int) -> "Power":
        return cls(n)

    def value(self, overlaps: NDArray[Any], reference: Any = 1.0) -> Floats:
        return integer_power(overlaps / reference, self.n)

    def slope(self, overlaps: NDArray[Any], reference: Any = 1.0) -> Floats:
        return integer_power(overlaps / reference, self.n - 1)

    def exact_sum(self, overlaps: list[int], counts: list[int], *, slope: bool = False) -> int:
        factor, exponent = (self.n, self.n - 1) if slope else (1, self.n)
        return factor * sum(count * m**exponent for m, count in zip(overlaps, counts, strict=True))

    def inverse(self, total: Floats, reference: Any) -> Floats:
        return np.sign(total) * np.abs(total) ** (1 / self.n) * reference

    def exact_inverse(self, total: Exact) -> float:
        return (1 if total > 0 else -1) * math.exp(math.log(abs(int(total))) / self.n) if total else 0.0

    def table_reference(self, largest: int) -> float:
        # A power of two divides exactly, so small integers stay exact.
        return 2.0 ** max(0, math.ceil(math.log2(largest) - 900 / self.n))

    def strength(self, overlaps: NDArray[Any]) -> NDArray[Any]:
        return np.abs(overlaps)

    def reference(self, overlaps: NDArray[Any]) -> NDArray[Any]:
        return np.maximum(super().reference(overlaps), 1)

    def sums_exactly(self, largest: int, terms: int) -> bool:
        return 8 * terms * largest**self.n < 2**53


@dataclass(frozen=True)
class Rectified(Power):
    """F(x) = max(x, 0)ⁿ (eq. 3): a memory that the state opposes has no say."""

    title = "Rectified"

    def value(self, overlaps: NDArray[Any], reference: Any = 1.0) -> Floats:
        return super().value(np.maximum(overlaps, 0), reference)

    def slope(self, overlaps: NDArray[Any], reference: Any = 1.0) -> Floats:
        # At n = 1 the slope is a step, and 0⁰ would make it 1 everywhere.
        return super().slope(np.maximum(overlaps, 0), reference) if self.n > 1 else (overlaps > 0).astype(np.float64)

    def exact_sum(self, overlaps: list[int], counts: list[int], *, slope: bool = False) -> int:
        heard = [count if m > 0 else 0 for m, count in zip(overlaps, counts, strict=True)]
        return super().exact_sum(overlaps, heard, slope=slope)

    def strength(self, overlaps: NDArray[Any]) -> NDArray[Any]:
        return overlaps

    def silent(self, overlaps: NDArray[Any]) -> NDArray[np.bool_]:
        return overlaps <= 0


@dataclass(frozen=True)
class Exponential(Interaction):
    """F(x) = exp(βx) (Demircigil et al. 2017)."""

    beta: float
    title = "Exponential"

    def __post_init__(self) -> None:
        object.__setattr__(self, "beta", real_number("beta", self.beta, 1e-6, 1000))

    @classmethod
    def of_order(cls, n: int, neurons: int) -> "Exponential":
        return cls(whole_number("n", n, 1, MAX_N) / neurons)

    def value(self, overlaps: NDArray[Any], reference: Any = 0.0) -> Floats:
        return np.exp(self.beta * (overlaps - reference))

    def slope(self, overlaps: NDArray[Any], reference: Any = 0.0) -> Floats:
        return self.value(overlaps, reference)

    def exact_sum(self, overlaps: list[int], counts: list[int], *, slope: bool = False) -> Decimal:
        # e^β is transcendental, so the sum is 0 only if every count is; otherwise 80 digits settle its sign.
        with decimal.localcontext(_PRECISE):
            base = Decimal(self.beta).exp()
            total = sum((count * base**m for m, count in zip(overlaps, counts, strict=True)), Decimal(0))
            return total * Decimal(self.beta) if slope else total

    def inverse(self, total: Floats, reference: Any) -> Floats:
        return np.log(total) / self.beta + reference

    def exact_inverse(self, total: Exact) -> float:
        return float(_PRECISE.ln(total)) / self.beta

    def table_reference(self, largest: int) -> float:
        return max(0.0, largest - 600 / self.beta)


INTERACTIONS: dict[str, type[Interaction]] = {"power": Power, "rectified": Rectified, "exponential": Exponential}

"""Numbers as they are written on screen, with a real minus sign."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray


def signed(value: float, digits: int = 0) -> str:
    return f"{round(value, digits) + 0:+,.{digits}f}".replace("-", "−") if value else "0"


def number(value: float) -> str:
    """Four significant digits, or a whole number in full."""
    text = f"{value:,.0f}" if 1000 <= abs(value) < 1e7 else f"{value + 0:.4g}"
    return text.replace("-", "−")


def percent(share: float, form: str = ".0%") -> str:
    """A share that would round to “0%” is “<1%”, since that would say that there is none."""
    text = format(share, form)
    return f"<{text.removesuffix('0%')}1%" if 0 < share < 0.01 and text == format(0, form) else text


_whole = lru_cache(maxsize=10_000)(number)


def wholes(values: NDArray[np.integer]) -> list[str]:
    """One for each step of a run. The same few hundred come in every reply."""
    return list(map(_whole, values.tolist()))


@lru_cache(maxsize=10_000)
def _tenth(tenths: int) -> str:
    return f"{tenths / 10:,.1f}"


def tenths(values: NDArray[np.floating]) -> list[str]:
    """The same, to one decimal place."""
    return list(map(_tenth, np.rint(10 * values).astype(int).tolist()))


def exact(value: Fraction | float) -> str:
    """For checking by hand. A fraction is written in full, as a decimal if that ends; a float to four places."""
    if not isinstance(value, Fraction):
        text = f"{round(value, 4) + 0:,.4f}".rstrip("0").rstrip(".")
    elif 10**20 % value.denominator:
        text = f"{value.numerator:,}/{value.denominator}"
    else:
        text = f"{Decimal(value.numerator) / value.denominator:,f}"
    return text.replace("-", "−")

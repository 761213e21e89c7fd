"""Estimates as they are written on screen. They span many powers of ten."""

from pages.kit.numerals import number

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def rounded(value: float, digits: int = 3) -> str:
    """To so many significant digits, with a power of ten if it is very large or very small."""
    text = f"{value:.{digits - 1}e}"
    leading, exponent = text.split("e")
    if -4 <= int(exponent) < 7:
        return number(float(text))
    return f"{float(leading):g} × 10{str(int(exponent)).translate(_RAISED)}"

"""Reading patterns from CSV: one to a row, with or without a header, a row number and a label."""

import csv
import math
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .archives import read_text
from .limits import MOST_NEURONS, MOST_PATTERNS, MOST_VALUES

_LABELS = {"label", "labels", "name", "class", "target", "digit", "y"}
_ROW_NUMBERS = {"", "id", "index", "unnamed: 0"}
_TRUTHS = {"true": "1", "false": "0"}


def check_size(patterns: int, neurons: int) -> None:
    for count, most, what in (
        (neurons, MOST_NEURONS, "values in a pattern"),
        (patterns, MOST_PATTERNS, "patterns"),
        (patterns * neurons, MOST_VALUES, "values"),
    ):
        if count > most:
            raise ValueError(f"there are {count:,} {what}; the limit is {most:,}")


def _is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+−]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?|true|false", cell.strip().lower()) is not None


def _is_square(count: int) -> bool:
    return count >= 64 and math.isqrt(count) ** 2 == count


def _lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that hold something, with their numbers."""
    check_size(max(data.count(b"\n"), data.count(b"\r")) // 2, 0)  # halved, for files with blank lines between rows
    lines = enumerate(read_text(data).splitlines(), 1)
    return [(at, line) for at, line in lines if re.search(r'[^\s,;|"]', line) and not re.match(r'"?sep=|#\s', line)]


def _cells(line: str, delimiter: str | None) -> list[str]:
    cells = next(csv.reader([line.strip(" ")], delimiter=delimiter or " ", skipinitialspace=True))
    while cells and not cells[-1].strip():
        cells.pop()
    return [cell.strip() for cell in cells]


def _columns(header: list[str] | None, rows: list[list[str]]) -> tuple[list[int], int | None]:
    """The columns that hold a pattern, and the one that names it. `rows` is a sample."""
    columns = list(range(len(rows[0])))
    titles = [title.lower() for title in header or []]
    if titles and titles[0] in _ROW_NUMBERS:
        columns.pop(0)
    if not columns:
        raise ValueError("there are no patterns in it")
    ends = columns[0], columns[-1]
    named = [
        end for end in ends if (titles and titles[end] in _LABELS) or not any(_is_number(row[end]) for row in rows)
    ]
    if not named and _is_square(len(columns) - 1):
        # One value more than a picture. The label varies from row to row, where a corner pixel hardly does.
        variety = [len({row[end] for row in rows} | {rows[0][columns[1]]}) for end in ends]
        named = [ends[variety[1] > variety[0]]]
    label = named[0] if named else None
    return [column for column in columns if column != label], label


def _slowly(lines: list[tuple[int, str]], delimiter: str | None, width: int, columns: list[int]) -> NDArray[np.float32]:
    """For the spellings that numpy does not take, and to name the line at fault."""
    values = np.empty((len(lines), len(columns)), np.float32)
    for row, (at, line) in enumerate(lines):
        cells = _cells(line, delimiter)
        if len(cells) != width:
            raise ValueError(f"line {at} has {len(cells):,} values, but line {lines[0][0]} has {width:,}")
        for place, column in enumerate(columns):
            cell = cells[column].lower()
            if not _is_number(cell):
                raise ValueError(f"line {at}, column {column + 1} holds {cells[column][:20]!r}, which is not a number")
            values[row, place] = min(float(_TRUTHS.get(cell, cell).replace(",", ".").replace("−", "-")), 1e30)
    return values


def _tidy(label: str) -> str:
    """numpy and pandas write the label 7 as 7.0e+00 or 7.0."""
    return f"{float(label):g}" if re.fullmatch(r"\d\.0+(e\+00)?", label) else label


def read_table(data: bytes) -> tuple[NDArray[Any], list[str] | None]:
    """(count, N) numbers, and each row's label if it has one."""
    try:
        return _read_table(_lines(data))
    except csv.Error as error:
        raise ValueError("this is not a table of numbers") from error


def _read_table(lines: list[tuple[int, str]]) -> tuple[NDArray[Any], list[str] | None]:
    if not lines:
        raise ValueError("the file is blank")
    last = re.sub(r'"[^"]*"', "", lines[-1][1][:100_000]).strip()
    # With semicolons or tabs between the values, a comma is a decimal point.
    delimiter = next((mark for mark in "\t;|," if mark in last and 2 * last.count(mark) >= last.count(",")), None)
    if delimiter:  # a title above the table fills one cell
        titles = [len(_cells(line[:1000], delimiter)) == 1 and not re.match(r"\W*\d", line) for _, line in lines[:5]]
        lines = lines[[*titles, False].index(False) :] or lines
    check_size(len(lines) - 1, max(0, lines[0][1].count(delimiter or ",") - 3))
    first = _cells(lines[0][1], delimiter)
    counts = len(first) > 3 and first[-3:] in (
        [str(len(first) - back - lag) for back in (2, 1, 0)] for lag in (0, 1, 2)
    )
    header = first if counts or sum(map(_is_number, first)) < len(first) / 2 else None
    body = lines[1:] if header else lines
    if not body:
        raise ValueError("there is a line of words but no row of numbers")
    rows = [_cells(line, delimiter) for _, line in body[:50]]
    width = len(rows[0])
    _slowly(body[:50], delimiter, width, [])
    if header and len(header) != width:
        raise ValueError(f"line {body[0][0]} has {width:,} values, but the header has {len(header):,}")
    columns, label = _columns(header, rows)
    check_size(len(body), len(columns))

    names: list[str] = []

    def take_name(cell: str) -> int:
        names.append(cell.strip())
        return 0

    try:
        converters: Any = None if label is None else {label: take_name}
        texts = [line.rstrip(delimiter) for _, line in body]
        table = np.loadtxt(texts, np.float32, None, delimiter, converters, ndmin=2, quotechar='"')
        values = table[:, columns[0] : columns[-1] + 1] if columns else table[:, :0]
    except ValueError:
        values = _slowly(body, delimiter, width, columns)
        names = [] if label is None else [_cells(line, delimiter)[label] for _, line in body]
    return values, [_tidy(name) for name in names] or None

"""Prints a Markdown table for each section."""

import argparse
import os
import platform
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from . import accuracy, browser, library, load, peers


def main() -> None:
    sections = {
        "peers": peers.rows,
        "library": library.rows,
        "browser": browser.rows,
        "load": load.rows,
        "accuracy": lambda: accuracy.rows(arguments.pen),
    }
    parser = argparse.ArgumentParser("python run.py benchmarks")
    parser.add_argument("--only", nargs="+", choices=sections, default=list(sections))
    parser.add_argument("--pen", type=Path, help="pen strokes to measure accuracy on; see docs/results.md")
    arguments = parser.parse_args()
    threadpool_limits(1)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, numpy {np.__version__}")
    for name in arguments.only:
        print(f"\n### {name.title()}\n\n| what | measured | target |\n|---|---|---|")
        for row in sections[name]():
            print(f"| {row.what} | {row.measured} | {row.target}{'' if row.met else ': **missed**'} |", flush=True)


main()

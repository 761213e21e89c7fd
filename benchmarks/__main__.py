"""Prints a Markdown table for each section."""

import argparse
import os
import platform

import numpy as np
from threadpoolctl import threadpool_limits

from . import accuracy, browser, chinese, cost, library, load, peers, saving

SECTIONS = {
    "peers": peers,
    "library": library,
    "cost": cost,
    "browser": browser,
    "saving": saving,
    "chinese": chinese,
    "load": load,
    "accuracy": accuracy,
}


def main() -> None:
    parser = argparse.ArgumentParser("python run.py benchmarks")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    arguments = parser.parse_args()
    threadpool_limits(1)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, numpy {np.__version__}")
    for name in arguments.only:
        print(f"\n### {name.title()}\n\n| what | measured | target |\n|---|---|---|")
        for row in SECTIONS[name].rows():
            print(f"| {row.what} | {row.measured} | {row.target}{'' if row.met else ': **missed**'} |", flush=True)


main()

"""The process that runs one job: reads a generator function and its arguments, and writes out what it yields.

Both pipes belong to the server that started it, so pickle never sees a visitor's bytes.
"""

import os
import pickle
import sys


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # live pages come first
    produce, arguments = pickle.load(sys.stdin.buffer)
    for item in produce(*arguments):
        pickle.dump(item, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        main()
    except (BrokenPipeError, KeyboardInterrupt):  # the server has stopped
        os._exit(1)

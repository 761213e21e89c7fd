"""The `dam-explorer` command."""

import argparse
import dataclasses
import sys
from collections.abc import Sequence
from pathlib import Path

from . import rebuild
from .classifier import LADDER, Classifier
from .data import load_digits
from .launcher import launch
from .recipe import Recipe
from .terminal import train_to_file


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dam-explorer", description="See, teach and play with Dense Associative Memory.")
    parser.add_argument("--port", type=int, help="default: the first free one from 8501")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--classroom", action="store_true", help="let everyone on the local network connect")
    parser.add_argument("--address", help="with --classroom, listen on this one address and not on all")
    commands = parser.add_subparsers(dest="command")

    train = commands.add_parser("train", help="train a classifier on MNIST; Ctrl+C stops it and --resume carries on")
    train.add_argument("--n", type=int, default=20, help="the power, from 2 to 30 (default: 20)")
    train.add_argument("--memories", type=int, default=100, help="K (default: 100)")
    train.add_argument("--epochs", type=int, default=30, help="default: 30")
    train.add_argument("--seed", type=int, default=0, help="default: 0")
    train.add_argument("--out", type=Path, default=Path("model.npz"), help="default: model.npz")
    train.add_argument("--resume", action="store_true", help="carry on from --out, with the settings in it")
    train.add_argument("--paper", action="store_true", help="use the paper's own recipe")
    train.add_argument("--temperature", type=float, help="T (default: one that suits n and K)")
    train.add_argument("--distortion", type=float, help="warp the training digits, from 0 (the default) to 1")
    train.add_argument("--rarity", type=float, help="show unusual handwriting more often (default: 0)")

    again = commands.add_parser("rebuild", help="make the shipped models and results again")
    again.add_argument("what", choices=[*rebuild.TARGETS, "all"])
    again.add_argument("--n", type=int, nargs="+", choices=LADDER, default=LADDER, help="only these models")
    return parser


def _train(arguments: argparse.Namespace) -> None:
    path, start = arguments.out, None
    if not arguments.resume:
        if path.exists():
            raise ValueError(f"{path} exists: add --resume to carry on with it, or choose another --out")
        sizes = arguments.n, arguments.memories, arguments.epochs, arguments.seed
        changes = {name: getattr(arguments, name) for name in ("temperature", "distortion", "rarity")}
        recipe = (Recipe.paper if arguments.paper else Recipe.default)(*sizes)
        start = dataclasses.replace(recipe, **{name: value for name, value in changes.items() if value is not None})
    model = train_to_file(start or Classifier.load(path), path).measured(test=load_digits("test"))
    model.save(path)
    print(f"Saved {path}. It gets {model.errors['test']:.2%} of the 10,000 test digits wrong.")


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        if arguments.command == "train":
            _train(arguments)
        elif arguments.command == "rebuild":
            for name, make in (rebuild.TARGETS | {"models": lambda: rebuild.models(arguments.n)}).items():
                if arguments.what in (name, "all"):
                    make()
        else:
            launch(arguments.port, not arguments.no_browser, arguments.classroom, arguments.address)
    except (ValueError, OSError) as error:
        sys.exit(f"dam-explorer: {error}")
    except KeyboardInterrupt:
        advice = (
            f"Carry on with: dam-explorer train --resume --out {arguments.out}" if arguments.command == "train" else ""
        )
        sys.exit(f"Stopped. {advice}".strip() if arguments.command else 0)

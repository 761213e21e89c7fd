"""Training from a terminal, with a progress bar and a checkpoint after every epoch."""

from pathlib import Path

from tqdm import tqdm

from .classifier import Classifier
from .data import load_digits
from .recipe import Recipe
from .training import Trainer


def train_to_file(start: Recipe | Classifier, path: Path, count: int | None = None) -> Classifier:
    """Trains on the first `count` training digits. `path` always holds the last whole epoch, ready to resume."""
    digits = load_digits("train", count)
    trainer = Trainer(*digits, start)
    recipe = trainer.recipe
    trainer.model.save(path)  # a path that cannot be written should fail now, not after an epoch
    shape = "{l_bar}{bar}| epoch {n:.1f} of {total} [{elapsed}<{remaining}]"
    with tqdm(total=recipe.epochs, initial=trainer.epochs_done, desc=f"n = {recipe.n}", bar_format=shape) as bar:
        while trainer.epochs_done < recipe.epochs:
            for share in trainer.epoch():
                bar.update(trainer.epochs_done + share - bar.n)
            trainer.model.save(path)
    return trainer.model

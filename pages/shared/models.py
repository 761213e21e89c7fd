"""Trained models as the pages use them: a shipped one, or the one that the visitor has loaded."""

from collections.abc import Sequence
from typing import NamedTuple

import dam_core as dam
from dam_core.data import archives
from pages.kit.scene import Action, Change, Upload, only_file
from pages.kit.server import materials
from pages.kit.settings import Choice, Material, Values

MODEL = Material(what="your own model")


def rung(default: int) -> Choice:
    return Choice(default, {n: str(n) for n in dam.LADDER})


def own_model(values: Values) -> dam.Classifier | None:
    if not values.model:
        return None
    return materials.opened(values.visitor, values.model, dam.Classifier.load, lambda model: 2 * model.memories.nbytes)


class Side(NamedTuple):
    """One of the two models that are compared."""

    model: dam.Classifier
    digest: str = ""  # of its file, if it is the visitor's own

    @property
    def origin(self) -> str:
        return "yours" if self.digest else "shipped"

    @property
    def name(self) -> str:
        return f"n = {self.model.n} (yours)" if self.digest else f"n = {self.model.n}"


def first_side(values: Values) -> Side:
    own = own_model(values) if values.mine else None
    return Side(own, values.model) if own else Side(dam.Classifier.pretrained(values.n))


def sides(values: Values) -> tuple[Side, Side]:
    return first_side(values), Side(dam.Classifier.pretrained(values.n2))


def loader(**settings: object) -> Action:
    def load(values: Values, files: Sequence[Upload]) -> Change:
        file = only_file(files)
        with archives.naming(file.data, file.name):
            model = dam.Classifier.load(file.data)
        return Change(settings, f"Loaded {file.name}: {described(model)}.", {"model": file.data})

    return Action(load)


def described(model: dam.Classifier) -> str:
    errors = "".join(f", {name[:20]} error {error:.2%}" for name, error in list(model.errors.items())[:3])
    return f"n = {model.n}, K = {len(model.memories):,}, epoch {model.epochs_done}{errors}"

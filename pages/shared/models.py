"""Trained models as the pages use them: a shipped one, or the one that the visitor has loaded."""

import dam_core as dam
from dam_core.data import archives
from pages.kit.phrases import Words, listed
from pages.kit.scene import Action, Change
from pages.kit.server import materials
from pages.kit.settings import Changes, Material, Settings

from . import words


class ModelSettings(Settings):
    model = Material(stays=words.MODEL_STAYS)


def own_model(values: ModelSettings) -> dam.Classifier | None:
    if not values.model:
        return None
    return materials.opened(values.visitor, values.model, dam.Classifier.load, lambda model: 2 * model.memories.nbytes)


def described(model: dam.Classifier) -> Words:
    sizes = words.MODEL_SIZES(n=model.n, memories=len(model.memories), epoch=model.epochs_done)
    errors = [words.MODEL_ERROR(data=name[:20], error=error) for name, error in model.errors.items()]
    return listed([sizes, *errors[:3]])


def loader(showing: Changes) -> Action[ModelSettings]:
    """Keeps an uploaded model. `showing` are the settings that put it on screen."""

    def load(values: ModelSettings) -> Change:
        file = values.only_file()
        with archives.naming(file.data, file.name):
            model = dam.Classifier.load(file.data)
        return Change(showing, words.MODEL_LOADED(file=file.name, model=described(model)), {"model": file.data})

    return Action(load)

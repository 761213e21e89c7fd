"""What was saved in any format must open whole in every later release. The fixtures are never made again."""

import hashlib
import json

import pytest

import dam_core as dam
from pages.kit.links import read_link
from pages.recall.setup import current
from pages.registry import PAGES

from .support.rig import ROOT
from .support.showing import values

FIXTURES = ROOT / "tests" / "fixtures"
SAVED = json.loads((FIXTURES / "links-v1.json").read_text("utf-8"))


def digest(array):
    return hashlib.sha256(array.tobytes()).hexdigest()[:16]


def test_a_saved_link_replays_its_run():
    settings, problems = read_link(PAGES["recall"].scene, *SAVED["link"].removeprefix("/").split("#"))
    assert not problems and settings["step"] == 20
    assert digest(current(values("recall", **settings)).run.states) == SAVED["states"]


@pytest.mark.parametrize("page", SAVED["defaults"])
def test_what_a_link_leaves_out_means_what_it_did(page):
    defaults = {name: setting.default for name, setting in PAGES[page].scene.settings.table.items()}
    assert (defaults | read_link(PAGES[page].scene, "v=1")[0]).items() >= SAVED["defaults"][page].items()


@pytest.mark.parametrize("name", SAVED["sets"])
def test_the_memories_that_a_link_names_are_unchanged(name):
    assert digest(dam.load_memories(name, 10_000)[0]) == SAVED["sets"][name]


@pytest.mark.parametrize(("version", "shape"), [(1, None), (2, (28, 28))])
def test_a_saved_memory_set_opens(version, shape):
    found = dam.MemorySet.load(FIXTURES / f"memories-v{version}.npz")
    assert found.shape == shape
    assert found.names == ("seven", "deux, café", "=1")
    assert (found.patterns == dam.to_spins(dam.load_digits("test")[0][:3])).all()


def test_a_saved_model_opens_with_its_error_and_trains_on():
    model = dam.Classifier.load(FIXTURES / "model-v1.npz")
    assert (model.n, model.epochs_done, model.recipe.seed) == (3, 2, 5)
    assert model.error(*dam.load_digits("test")) == pytest.approx(model.errors["test"], abs=2e-4)
    assert [epoch.number for epoch in dam.train(*dam.load_digits("train", 500), start=model)] == [3]

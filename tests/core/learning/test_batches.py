import json

import numpy as np
import pytest

import dam_core as dam
from dam_core.data import archives
from dam_core.learning.batches import balanced_batches
from dam_core.learning.training import Trainer, random_model

IMAGES, LABELS = dam.load_digits()


@pytest.mark.parametrize(
    ("digits", "count", "batches", "each"),
    [(range(10), 60_000, 60, 100), ((3, 8), 10_000, 2, 500), ((0, 4, 9), 10_000, 3, 333), (range(10), 200, 1, 20)],
)
def test_the_papers_batches_take_as_many_of_each_class(digits, count, batches, each):
    chosen = np.flatnonzero(np.isin(LABELS[:count], digits))
    trainer, seen = Trainer(IMAGES[chosen], LABELS[chosen], dam.Recipe.paper(3, 2)), []
    trainer._step = lambda pixels, labels, epoch: seen.append(sorted(labels))
    list(trainer.epoch())
    assert seen == [list(np.repeat(digits, each))] * batches


def test_no_digit_repeats_until_its_class_runs_out():
    dealt = np.unique(balanced_batches(LABELS, 1000, None, np.random.default_rng(0)))
    assert np.array_equal(np.bincount(LABELS[dealt]), np.minimum(np.bincount(LABELS), 6000))


def test_balanced_batches_follow_the_odds_within_each_class():
    labels, odds = np.array([0, 0, 0, 1, 1, 1]), np.array([0, 0.9, 0, 0, 0, 0.1])
    assert np.array_equal(balanced_batches(labels, 4, odds, np.random.default_rng(0)), [[1, 1, 5, 5]] * 2)


@pytest.mark.parametrize("recipe", [dam.Recipe.default(3, 2), dam.Recipe.paper(3, 2)], ids=["default", "paper"])
def test_a_file_mentions_balance_only_when_it_is_used(recipe):
    data = random_model(recipe).to_bytes()
    about = json.loads(archives.read_arrays(data, 10**6)["about"].tobytes())
    assert ("balanced" in about["recipe"]) == recipe.balanced
    assert dam.Classifier.load(data).recipe == recipe

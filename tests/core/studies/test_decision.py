import numpy as np
import pytest

import dam_core as dam
from dam_core.learning.classifier import to_pixels
from dam_core.studies.decision import decide


@pytest.mark.parametrize("n", [3, 30])
def test_a_decision_is_the_models_own_and_can_lose_its_leaders(n):
    model, image = dam.Classifier.pretrained(n), dam.load_digits("test", 1)[0]
    whole = decide(model, pixels := to_pixels(image)[0])
    assert np.allclose(whole.sums, model.sums(image)[0]) and np.abs(whole.shares).sum() == pytest.approx(1)
    rest = np.delete(model.memories, np.argsort(-whole.shares)[:5], axis=0)
    smaller = dam.Classifier(rest, dam.Recipe.default(n, 1995, temperature=model.temperature))
    assert np.allclose(decide(model, pixels, off=5).sums, smaller.sums(image)[0], rtol=1e-3, atol=1e-6)


def test_the_shares_are_of_the_answer_that_is_read():
    pixels = to_pixels(dam.load_digits("test", 21)[0])[20]
    decision = decide(dam.Classifier.pretrained(30), pixels, off=3)
    assert (decision.whole_answer, decision.answer) == (9, 7)
    assert decision.shares.max() == pytest.approx(0.159, abs=0.001)

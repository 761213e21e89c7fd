import numpy as np
import pytest

import dam_core as dam
from dam_core.memory import corrupt
from dam_core.studies.nearest import endings


@pytest.mark.parametrize("n", [3, 5, 20])
def test_the_shares_are_those_of_looking_at_each_cue(n):
    patterns = dam.capacity.random_patterns(40, 24, 1)
    memory = dam.DenseMemory(patterns, dam.Rectified(n))
    cues = np.array([corrupt.flip(pattern, 0.3, seed) for seed, pattern in enumerate(patterns)], np.int8)
    counts = [0, 0, 0]
    for cue in cues:
        final, distances = memory.recall(cue).final, [int((pattern != cue).sum()) for pattern in patterns]
        reached = [far for pattern, far in zip(patterns, distances, strict=True) if (pattern == final).all()]
        counts[0 if min(distances) in reached else 1 if reached else 2] += 1
    assert endings(memory, cues) == pytest.approx([count / len(cues) for count in counts])

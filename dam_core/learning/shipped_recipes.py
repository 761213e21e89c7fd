"""How the shipped models are made: one recipe, from random weights, on all 60,000 training digits."""

import numpy as np

from .recipe import Recipe

MEMORIES, EPOCHS = 2000, 100


def shipped_recipe(n: int) -> Recipe:
    # A prototype matches a whole digit, so it can follow less of a warp than a feature can.
    distortion = round(float(np.interp(n, (6, 30), (0.8, 0.4))), 2)
    return Recipe.default(n, MEMORIES, EPOCHS, distortion=distortion, rarity=3.5)

from pages.kit.settings import Choice, Flag, JobName, Seeded, String, Whole
from pages.shared.models import ModelSettings

from . import words

MOST_TRAINED_MEMORIES = 2000
MOST_EPOCHS = 100


class TrainSettings(ModelSettings, Seeded):
    n = Whole(20, 2, 30)
    K = Whole(100, 10, MOST_TRAINED_MEMORIES)
    T = Whole(100, 20, 150)  # in percent of the recipe's own temperature
    digits = String("0123456789", "(?=..)0?1?2?3?4?5?6?7?8?9?", 10, words.MUST_BE_DIGITS)
    examples = Choice(50_000, {count: f"{count:,}" for count in (2000, 10_000, 50_000)})
    epochs = Whole(25, 1, MOST_EPOCHS)
    recipe = Choice("quick", words.RECIPES)
    job = JobName(remembered=True)
    epoch = Whole(MOST_EPOCHS, 0, MOST_EPOCHS)  # The page shows this epoch, or the latest before it.
    tab = Choice("", {"": "", "settings": words.MORE_SETTINGS})
    loaded = Flag(False)  # whether the loaded model is shown in place of the run


class DigitClick(TrainSettings):
    digit = Whole(0, 0, 9)

from dam_core.memory.interactions import MAX_N
from pages.kit.settings import Choice, Number, Playback, Seeded, Whole
from pages.kit.settings import places as places_setting

from . import words

MOST_MEMORIES_ON_MAP = 8  # Each needs a colour of its own.
STORED_DIGITS = 100
_DIGITS = {digit: str(digit) for digit in range(10)}


class LandscapeSettings(Playback, Seeded):
    view = Choice("world", words.VIEWS)

    # The small world
    places = places_setting("150,140;235,120;270,250;120,255", 1, MOST_MEMORIES_ON_MAP, undoable=True)
    ball = places_setting("190,350", 1, 1)
    n = Whole(20, 1, 100)
    turn = Whole(0, -180, 180)
    tilt = Whole(42, 15, 80)

    # Between real digits
    first = Choice(3, _DIGITS)
    second = Choice(7, _DIGITS)
    third = Choice(0, _DIGITS)
    order = Whole(20, 1, MAX_N)
    blend = places_setting("175,200", 1, 1)

    # Grey digits and attention
    beta = Number(25, 1, 200)
    query = Whole(4, 1, 500)
    memory = Whole(0, 0, STORED_DIGITS)  # The run starts from this one, or from the unseen digit `query` if it is 0.


class RemoveArguments(LandscapeSettings):
    # A memory is named by its place, which stays the same when another is removed.
    place = places_setting("0,0", 1, 1)

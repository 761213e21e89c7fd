"""The pages, in the order of the menu. The first also answers at /."""

from .by_hand import layout as by_hand
from .capacity import layout as capacity
from .duality import layout as duality
from .features import layout as features
from .landscape import layout as landscape
from .lecture import layout as lecture
from .recall import layout as recall
from .train import layout as train
from .xor import layout as xor

_EXPERIMENTS = (recall, features, train, by_hand, capacity, xor, duality, landscape)
PAGES = {module.PAGE.name: module.PAGE for module in _EXPERIMENTS}
PAGES["lecture"] = lecture.page(PAGES)

"""The pages, in the order of the menu. The first also answers at /."""

from . import by_hand, capacity, duality, features, landscape, lecture, recall, train, xor

_EXPERIMENTS = (recall, features, train, by_hand, capacity, xor, duality, landscape)
PAGES = {module.PAGE.name: module.PAGE for module in _EXPERIMENTS}
PAGES["lecture"] = lecture.page(PAGES)

"""The settings that choose F and the update rule."""

import dam_core as dam
from pages.kit.phrases import Text
from pages.kit.settings import Choice

from . import words


def family_title(family: str) -> Text:
    return words.FAMILIES.get(family) or dam.INTERACTIONS[family].title


def family_setting(default: str, name: str = "") -> Choice[str]:
    return Choice(default, {family: family_title(family) for family in dam.INTERACTIONS}, name=name)


def rule_setting(name: str = "") -> Choice[str]:
    return Choice("energy", words.RULES, name=name)


def interaction(family: str, n: int, neurons: int) -> dam.Interaction:
    return dam.INTERACTIONS[family].of_order(n, neurons)

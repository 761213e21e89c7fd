"""The two trained models that are compared, and what each does on the test digits."""

import threading
from typing import NamedTuple

from cachetools import LRUCache, cached

import dam_core as dam
from dam_core.studies import evidence
from pages.kit.phrases import Words
from pages.shared.models import own_model

from . import words
from .settings import FeaturesSettings


class Side(NamedTuple):
    model: dam.Classifier
    digest: str = ""  # of its file, if it is the visitor's own

    @property
    def is_own(self) -> bool:
        return bool(self.digest)

    @property
    def origin(self) -> Words:
        return words.YOURS if self.is_own else words.SHIPPED

    @property
    def name(self) -> Words:
        return (words.OWN_NAME if self.is_own else words.SHIPPED_NAME)(n=self.model.n)

    def findings(self) -> evidence.Findings:
        return _measured(self) if self.is_own else evidence.shipped_findings(self.model.n)


@cached(LRUCache(32), key=lambda side: side.digest, lock=threading.Lock())
def _measured(side: Side) -> evidence.Findings:
    return evidence.measured_findings(side.model)


def _shipped(values: FeaturesSettings, index: int) -> Side:
    n = values[FeaturesSettings.powers[index]]
    return Side(dam.Classifier.pretrained(n))


def first_side(values: FeaturesSettings) -> Side:
    own = own_model(values) if values.mine else None
    return Side(own, values.model) if own else _shipped(values, 0)


def inspected_side(values: FeaturesSettings) -> Side:
    return first_side(values) if values.inspected == "first" else _shipped(values, 1)


def both_sides(values: FeaturesSettings) -> tuple[Side, Side]:
    return first_side(values), _shipped(values, 1)

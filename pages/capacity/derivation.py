"""From signal against crosstalk to eq. 6, on the visitor's own N, K and n."""

import math
from dataclasses import dataclass

from dam_core.studies import capacity, crosstalk
from pages.kit.phrases import Phrase, Words
from pages.kit.replies import Derivation, Line

from . import words
from .crosstalk import samples_for
from .rounding import rounded
from .settings import CROSSTALK_POWERS, CapacitySettings


@dataclass(frozen=True)
class Steps:
    lines: Derivation


def _filled(phrase: Phrase, blanks: dict[str, object]) -> Words:
    return phrase(**{name: blanks[name] for name in phrase.blanks})


def shown(values: CapacitySettings) -> Steps:
    neurons, memories, n = values.width, values.count, values.order
    estimate = crosstalk.estimate(neurons, memories, n)
    samples = samples_for(values)[CROSSTALK_POWERS.index(n)]
    numbers: dict[str, dict[str, object]] = {
        "overlaps": {"neurons": neurons, "typical": rounded(math.sqrt(neurons))},
        "signal": {"signal": rounded(estimate.signal)},
        "crosstalk": {"crosstalk": rounded(estimate.crosstalk), "moment": f"{estimate.moment:,}"},
        "ratio": {
            "ratio": rounded(estimate.ratio, 2),
            "measured": rounded(float(crosstalk.root_mean_square(samples)), 2),
        },
        "error": {
            "error": f"{capacity.predicted_error(neurons, memories, n):.1%}",
            "measured": f"{crosstalk.share_flipped(samples):.1%}",
        },
        "bound": {"bound": rounded(estimate.safe_z_squared), "yours": rounded(estimate.ratio**-2)},
        "capacity": {"capacity": rounded(capacity.perfect_capacity(neurons, n)), "memories": memories},
    }
    lines = [
        Line(_filled(formula, numbers[step]), _filled(reason, numbers[step]))
        for step, (formula, reason) in words.DERIVATION.items()
    ]
    return Steps(Derivation(lines))

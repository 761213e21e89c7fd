"""Dense Associative Memory (Krotov & Hopfield 2016) in numpy. Equation numbers are the paper's."""

from . import corrupt
from .data import load_averaged_digits, load_clothes, load_digits, to_spins
from .framing import frame_digit
from .interactions import INTERACTIONS, Exponential, Interaction, Power, Rectified
from .memory import DenseMemory, effective_count
from .outcome import Ending, Outcome
from .run import Run, Runs

__all__ = [
    "INTERACTIONS",
    "DenseMemory",
    "Ending",
    "Exponential",
    "Interaction",
    "Outcome",
    "Power",
    "Rectified",
    "Run",
    "Runs",
    "corrupt",
    "effective_count",
    "frame_digit",
    "load_averaged_digits",
    "load_clothes",
    "load_digits",
    "to_spins",
]

"""Dense Associative Memory (Krotov & Hopfield 2016) in numpy. Equation numbers are the paper's."""

from . import capacity, corrupt, duality, labelled
from .built_in import load_memories
from .classifier import LADDER, Classifier
from .data import load_clothes, load_digits, to_spins
from .framing import frame_digit
from .graded import GradedMemory
from .interactions import INTERACTIONS, Exponential, Interaction, Power, Rectified
from .memory import DenseMemory, effective_count
from .memory_sets import MemorySet
from .outcome import Ending, Outcome
from .pictures import read_picture
from .recipe import Recipe
from .run import Run, Runs
from .training import train

__all__ = [
    "INTERACTIONS",
    "LADDER",
    "Classifier",
    "DenseMemory",
    "Ending",
    "Exponential",
    "GradedMemory",
    "Interaction",
    "MemorySet",
    "Outcome",
    "Power",
    "Recipe",
    "Rectified",
    "Run",
    "Runs",
    "capacity",
    "corrupt",
    "duality",
    "effective_count",
    "frame_digit",
    "labelled",
    "load_clothes",
    "load_digits",
    "load_memories",
    "read_picture",
    "to_spins",
    "train",
]

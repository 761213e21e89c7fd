"""The library on its own: every setting, how the cost grows, and files."""

import io
import itertools
import tempfile
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import dam_core as dam
from dam_core.data.limits import MOST_PATTERNS
from dam_core.studies.capacity import random_patterns
from tests.support.samples import photo

from .measuring import Row, duration, megabytes, peak_memory, seconds, timed, under

ORDERS = (1, 2, 3, 5, 10, 20, 50, 100, 200)


def _recall_seconds(memory: dam.DenseMemory, cues: Any, rule: str = "energy", schedule: str = "async") -> float:
    return seconds(lambda: [memory.recall(cue, rule, schedule) for cue in cues]) / len(cues)


def _settings() -> Iterator[Row]:
    stored = dam.DenseMemory(dam.load_memories("clothes", 1000)[0], dam.Power(2))
    cues = [dam.corrupt.flip(cue, 0.2) for cue in dam.to_spins(dam.load_clothes()[0][-4:], 64)]
    for schedule, rule in itertools.product(("async", "sync"), ("energy", "gradient")):
        times = {
            name: [
                _recall_seconds(stored.with_interaction(kind.of_order(n, 784)), cues, rule, schedule) for n in ORDERS
            ]
            for name, kind in dam.INTERACTIONS.items()
        }
        ratio, where = max(
            (max(pair) / min(pair), f"{name}, n = {ORDERS[index]} to {ORDERS[index + 1]}")
            for name, row in times.items()
            for index, pair in enumerate(itertools.pairwise(row))
        )
        every = np.array(list(times.values()))
        measured = f"{duration(every.min())} to {duration(every.max())}; largest step {ratio:.1f}× ({where})"
        yield Row(f"{schedule}, {rule} rule, each F, n = 1 to 200, 1,000 clothes", measured, "3×, or a reason")


def _growth() -> Iterator[Row]:
    def cost(neurons: int, count: int) -> tuple[float, int]:
        patterns = random_patterns(count, neurons, seed=5)
        cues = [dam.corrupt.flip(patterns[0], 0.2, seed) for seed in range(3)]
        tracemalloc.start()
        memory = dam.DenseMemory(patterns, dam.Rectified(20))
        memory.recall(cues[0])
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return _recall_seconds(memory, cues), peak

    for what, sizes in (
        ("N = 784, K = 1, 100, 1,000 and 10,000", [(784, count) for count in (1, 100, 1000, 10_000)]),
        ("K = 1,000, N = 3, 64, 512 and 4,096", [(neurons, 1000) for neurons in (3, 64, 512, 4096)]),
    ):
        times, peaks = zip(*itertools.starmap(cost, sizes), strict=True)
        larger = np.prod(sizes[-1]) / np.prod(sizes[1])
        slower, fuller = times[-1] / times[1], peaks[-1] / peaks[1]
        measured = f"{', '.join(map(duration, times))}; second to last: time {slower:.0f}×, memory {fuller:.0f}×"
        yield Row(f"recall at {what}", measured, f"at most {larger:.0f}×", max(slower, fuller) <= larger)


def _product_rate(kind: type) -> float:
    square: Any = np.ones((1500, 1500), kind)
    return 2 * 1500**3 / seconds(lambda: square @ square)


def _share_of_peak(what: str, length: float, operations: float, kind: type) -> Row:
    peak = _product_rate(kind)
    return Row(what, f"{duration(length)}: {operations / length / peak:.0%} of the product's {peak / 1e9:.0f} GFLOP/s")


def _rates() -> Iterator[Row]:
    images, labels = dam.load_digits()
    for count in (100, 2000):
        epoch = timed(partial(next, dam.train(images, labels, n=20, memories=count)))[0]
        # One product forward and one back, as if no example were left out.
        yield _share_of_peak(f"the first epoch, K = {count:,}", epoch, 4.0 * images.size * count, np.float32)
    memory = dam.DenseMemory(dam.load_memories("handwritten", 1000)[0], dam.Rectified(50))
    cues = dam.to_spins(images[-1000:])
    for schedule in ("sync", "async"):
        sweep = seconds(partial(memory.recall, cues, schedule=schedule, max_sweeps=1))
        yield _share_of_peak(
            f"one {schedule} sweep of 1,000 cues, K = 1,000", sweep, 4.0 * cues.size * 1000, np.float64
        )
    training = "next(dam.train(*dam.load_digits(), n=20, memories=2000, distortion=0.5, rarity=3))"
    yield megabytes("training at K = 2,000", peak_memory(training), 1500)
    starts = "dam.capacity.random_starts(dam.Rectified(3), 50, 50, 200_000)"
    yield megabytes("200,000 random starts", peak_memory(starts), 1000)


def _files() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "photo.jpg")
        photo().save(path, quality=92)
        yield under("reading a 12-megapixel JPEG", seconds(lambda: dam.read_picture(path)), 0.5)
        yield megabytes("the same, with Python and the library", peak_memory(f"dam.read_picture({str(path)!r})"), 300)
    digits = np.resize(dam.load_digits()[0], (MOST_PATTERNS, 784))
    writers: dict[str, tuple[Any, int]] = {
        ".npy": (np.save, MOST_PATTERNS),
        "CSV": (partial(np.savetxt, fmt="%d", delimiter=","), 60_000),
    }
    for name, (write, most) in writers.items():
        counts, times = (most // 100, most // 10, most), []
        for count in counts:
            write(file := io.BytesIO(), digits[:count])
            times.append(seconds(partial(dam.MemorySet.load, file.getvalue()), 2))
        each = times[2] / times[1] / 10
        what = f"loading {', '.join(f'{count:,}' for count in counts)} memories from {name}"
        measured = f"{', '.join(map(duration, times))}; the last takes {each:.1f}× as long a memory"
        yield Row(what, measured, "in step (under 1.5×)", each < 1.5)


def rows() -> Iterator[Row]:
    for section in (_settings, _growth, _rates, _files):
        yield from section()

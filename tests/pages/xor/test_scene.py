import numpy as np
import pytest

from pages.shared.cube import CORNERS
from pages.xor import plane
from pages.xor.scene import gate_memory
from pages.xor.settings import GATES, ORDERS
from tests.support.showing import said, show, values


def test_which_f_and_n_solve_xor():
    rows = show("xor")["solutions"]["rows"][1:]
    power, rectified, *_ = ([cell["text"] for cell in row[1:]] for row in rows)
    assert power == ["yes" if n % 2 and n > 1 else "no" for n in ORDERS]
    assert rectified == ["yes" if n > 1 else "no" for n in ORDERS]
    assert "energy −84" in said("xor", n=4) and "negatives" in said("xor", n=4)
    shown = [text for tag, _, text, _ in show("xor", n=5)["cube"]["shapes"] if tag == "text"][1::2]
    assert shown == [str((3**5 - 3) * corner.prod()).replace("-", "−") for corner in CORNERS]


@pytest.mark.parametrize("gate", GATES)
def test_every_gate_can_be_stored(gate):
    assert f"It computes {GATES[gate]}." in said("xor", gate=gate, F="rectified", n=6)


def test_the_xor_boundary_is_the_axes_until_a_memory_moves():
    def signs(**settings):
        given = values("xor", **settings)
        outputs = plane.outputs(given, gate_memory(given.gate, given.F, given.n))
        return [np.sign(output[4:].round(9)) for output in outputs]

    half = np.repeat([1, -1], plane.RESOLUTION // 2)
    for found in (*signs(), *signs(F="rectified", n=5, power=4)):
        assert np.array_equal(found, np.outer(half, half).ravel())
    assert not any(
        np.array_equal(*pair) for pair in zip(signs(), signs(places="60,200;88,68;212,192;212,68"), strict=True)
    )

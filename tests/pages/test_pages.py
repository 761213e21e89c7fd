import inspect

import numpy as np
import pytest

import dam_core as dam
from pages.kit.settings import Refusal
from pages.shared.cube import CORNERS
from pages.train import job as train_job
from pages.train import scene as train
from pages.xor import scene as xor
from tests.support.showing import act, applied, said, show, values


def texts(table):
    return [[cell["text"] for cell in row] for row in table["rows"]]


def test_by_hand_shows_the_worked_example():
    reply = show("by-hand")
    assert [row[1:] for row in texts(reply["rules"])[1:]] == [
        ["0", "−2", "0"],
        ["stays"] * 3,
        ["−0.5", "−0.5", "−20.5"],
        ["−20.5", "−0.5", "−0.5"],
        ["flips", "stays", "flips"],
    ]
    stages = [stage["text"] for stage in reply["sums"]["$steps"]]
    assert "m₁ = (+1)(1) + (+1)(−1) + (+1)(−1) = −1" in stages[1] and "a₂ = F′(1) = 1" in stages[2]
    assert "freezes" in reply["verdict"]["title"]


def test_by_hand_shows_the_gradient_rule_climbing_an_odd_power():
    assert "takes E from 9 up to 29/3" in said("by-hand", network="111.110.100.000", n=3)


def test_the_matrix_agrees_with_the_overlaps_and_the_source_is_the_cores():
    words = show("by-hand", "matrix")["words"]
    assert (
        "−σᵀTσ = −2, and −Σ m² = −2" in words
        and "−σᵀTσ = 4" in words
        and "0 neurons with the diagonal, and 2 without" in words
    )
    assert "def overlaps" in show("by-hand", "source")["code"]["$steps"][1]


def test_the_code_tab_shows_the_plain_equations_stage_by_stage():
    stages = show("by-hand", "source")["code"]["$steps"]
    for code, name in zip(stages, ("energy", "overlaps", "activations", "field", "gradient_update"), strict=True):
        assert inspect.getsource(getattr(dam.equations, name)) in code
    assert inspect.getsource(dam.equations.update) in stages[-1]


def test_which_f_and_n_solve_xor():
    power, rectified, _ = (row[1:] for row in texts(show("xor")["solutions"])[1:])
    assert power == ["yes" if n % 2 and n > 1 else "no" for n in xor.ORDERS]
    assert rectified == ["yes" if n > 1 else "no" for n in xor.ORDERS]
    assert "energy −84" in said("xor", n=4) and "negatives" in said("xor", n=4)
    shown = [text for tag, _, text in show("xor", n=5)["cube"]["shapes"] if tag == "text"][1::2]
    assert shown == [str((3**5 - 3) * corner.prod()).replace("-", "−") for corner in CORNERS]


@pytest.mark.parametrize("gate", xor.GATES)
def test_every_gate_can_be_stored(gate):
    assert f"It computes {xor.GATES[gate]}." in said("xor", gate=gate, F="rectified", n=6)


def test_the_xor_boundary_is_the_axes_until_a_memory_moves():
    def signs(**settings):
        return [np.sign(output[4:].round(9)) for output in xor.planes(values("xor", **settings)).values()]

    half = np.repeat([1, -1], xor.PIXELS // 2)
    for found in (*signs(), *signs(F="rectified", n=5, power=4)):
        assert np.array_equal(found, np.outer(half, half).ravel())
    assert not any(
        np.array_equal(*pair) for pair in zip(signs(), signs(places="60,200;88,68;212,192;212,68"), strict=True)
    )


def test_a_cell_of_the_confusion_matrix_loads_one_of_its_mistakes():
    rows = show("features", "mistakes", n=30)["matrix"]["rows"]
    assert sum(int(cell["text"]) for row in rows[1:] for cell in row[1:]) == 10_000
    sets = next(cell["click"]["sets"] for row in rows for cell in row if cell["click"])
    assert dam.load_digits("test")[1][sets["index"] - 1] == sets["cell"] // 10
    assert show("features", n=30, **sets)["reading"]["title"] == f"Reads {sets['cell'] % 10}."


def test_the_gallery_filters_by_vote():
    assert all("7" in caption for caption in show("features", "gallery", only="7")["tiles"]["captions"])
    assert {len(caption) for caption in show("features", "gallery", n=30, only="single")["tiles"]["captions"]} == {1}


def test_a_training_job_resumes_to_the_same_model_and_opens_in_features():
    task = train.task(values("train", K=10, epochs=3, examples=2000, digits="17"))
    models = [each.checkpoint for each in train_job.run(task, None) if each.checkpoint]
    assert np.array_equal(list(train_job.run(task, models[1]))[-1].checkpoint.memories, models[-1].memories)
    assert models[-1].errors["held-out"] < 0.1
    settings = applied(act("features", "load", ("model.npz", models[-1].to_bytes())), index=1)
    assert show("features", **settings)["reading"]["title"] == "Reads 7."


def test_too_large_a_capacity_run_is_refused_with_its_cost():
    with pytest.raises(Refusal, match=r"roughly [\d.,]+ \w+; the limit"):
        act("capacity", "start", N=4000, K=100_000, starts=100_000)


def test_blends_end_on_digits_only_when_f_is_sharp():
    assert "120 of the 120" in said("landscape", view="digits", order=60)
    assert " 0 of the 120" in said("landscape", view="digits", order=1)

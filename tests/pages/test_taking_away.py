"""A download is of what is on screen."""

import io
import runpy

import numpy as np
import pytest
from PIL import Image

import dam_core as dam
from pages.capacity import scene as capacity
from pages.kit.server.jobs import JOBS, Job
from pages.kit.settings import Refusal
from pages.recall.setup import on_screen
from pages.train import job as train_job
from pages.train import scene as train
from tests.support.rig import VISITOR
from tests.support.showing import act, applied, rows_of, said, show, values

SMALL = {"K": 10, "n": 3, "epochs": 4, "examples": 2000}


def job_after(work, task, name, steps=None):
    """Runs it here, as a worker would."""
    job = Job(name.ljust(16, "0"), VISITOR, work, task)
    for _, progress in zip(range(10**6 if steps is None else steps), work.produce(task, None), strict=False):
        job.record(progress)
    JOBS.adopt(job)
    return job


@pytest.fixture(scope="module")
def trained():
    return SMALL | {"job": job_after(train_job.WORK, train.task(values("train", **SMALL)), "a").name}


def test_an_earlier_epoch_is_downloaded_and_opened_as_it_is_shown(trained):
    settings = trained | {"epoch": 2}
    model = dam.Classifier.load(act("train", "model", **settings).data)
    assert model.epochs_done == 2 and f"{model.errors['held-out']:.1%} of digits that it never" in said(
        "train", **settings
    )
    images, labels = dam.load_digits()
    assert model.error(images[50_000:51_000], labels[50_000:51_000]) == model.errors["held-out"]
    assert dam.Classifier.load(act("train", "explore", **settings).keep["model"]).epochs_done == 2
    assert dam.Classifier.load(act("train", "model", **trained).data).velocity is not None


def test_an_epoch_that_was_not_kept_whole_says_so():
    large = {"K": 2000, "n": 3, "epochs": 10, "examples": 2000, "digits": "01"}
    settings = large | {"job": job_after(train_job.WORK, train.task(values("train", **large)), "b").name}
    assert show("train", epoch=3, **settings)["ready"] is None and "multiples of 2" in said(
        "train", epoch=3, **settings
    )
    assert len(dam.Classifier.load(act("train", "model", epoch=2, **settings).data).memories) == 2000


def test_a_loaded_model_comes_back_whole_and_leaves_the_run_in_place(trained):
    file = act("train", "model", **trained).data
    settings = applied(act("train", "load", ("mine.npz", file), **trained), **trained)
    assert act("train", "model", **settings).data == file
    assert "Epoch 4 of 4" in said("train", **settings | {"loaded": False})


def test_the_evidence_is_of_the_visitors_model_and_names_it(trained):
    file = act("train", "model", **trained).data
    settings = applied(act("features", "load", ("mine.npz", file)), n2=3)
    error = dam.Classifier.load(file).error(*dam.load_digits("test"))
    matrix = show("features", "mistakes", **settings)["matrix"]["rows"]
    assert sum(int(matrix[digit][digit]["text"]) for digit in range(1, 11)) == round(10_000 * (1 - error))
    traces = show("features", "histograms", **settings)["votes"]["data"]
    assert [trace["name"] for trace in traces] == ["n = 3 (yours)", "n = 3"] and traces[0]["y"] != traces[1]["y"]
    assert "n = 3 (yours)" in said("features", **settings)
    assert {row["model"] for row in rows_of(act("features", "outputs", **settings))} == {"yours", "shipped"}
    assert float(rows_of(act("features", "csv", **settings))[-1]["test error"]) == pytest.approx(error)


@pytest.mark.parametrize(("step", "known"), [(-1, 10), (3, 3)])
def test_stored_digits_give_their_own_label_neurons_at_the_step_shown(step, known):
    shown = show("features", mode="stored")["neurons"]["$steps"][step]["rows"][1][1:]
    spins = [
        int(row["label neuron (0 is unknown)"]) for row in rows_of(act("features", "outputs", mode="stored", step=step))
    ]
    assert [("?", "on", "off")[spin] for spin in spins] == [cell["text"] for cell in shown]
    assert np.count_nonzero(spins) == known


def test_a_comparison_is_downloaded_whole_and_either_run_can_be_explained(tmp_path):
    first, second = (recall.run for recall in on_screen(values("recall", compare=True)))
    rows = rows_of(act("recall", "csv", compare=True))
    assert [row["n"] for row in rows] == ["50"] * (first.steps + 1) + ["2"] * (second.steps + 1)
    assert Image.open(io.BytesIO(act("recall", "gif", compare=True).data)).width == 560
    (tmp_path / "recall.py").write_bytes(act("recall", "script", compare=True).data)
    assert np.array_equal(runpy.run_path(str(tmp_path / "recall.py"))["runs"][1].states, second.states)
    assert len(show("recall", "why", compare=True, explained="second")["words"]["$steps"]) == second.steps + 1


def test_a_capacity_run_with_no_result_shows_and_gives_none():
    settings = {"job_starts": job_after(capacity.WORK, capacity._task(values("capacity")), "c", steps=0).name}
    assert "no result yet" in said("capacity", **settings) and not show("capacity", **settings)["chart"]["data"]
    with pytest.raises(Refusal, match="no result yet"):
        act("capacity", "csv", **settings)


def test_a_capacity_table_has_the_seed_that_was_typed_and_no_guess():
    job = job_after(capacity.WORK, capacity._task(values("capacity", seed=7)), "d", steps=2)
    assert {row["seed"] for row in rows_of(act("capacity", "csv", job_starts=job.name))} == {"7"}
    assert "K" not in rows_of(act("capacity", "csv", view="half"))[0]

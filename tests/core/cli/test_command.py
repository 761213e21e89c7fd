import dataclasses
import socket
from unittest.mock import Mock

import numpy as np
import pytest

import dam_core as dam
from dam_core.cli import command as cli
from dam_core.cli import launcher
from dam_core.data.datasets import load_clothes

IMAGES, LABELS = dam.load_digits("train", 4000)
OTHER_DATA = {
    "clothes": load_clothes(),
    "two digits": (IMAGES[LABELS < 2], LABELS[LABELS < 2]),
    "nine digits": (IMAGES[LABELS < 9], LABELS[LABELS < 9]),
}


def first_epoch(images, labels):
    return next(dam.train(images, labels, n=3, memories=10, epochs=2)).model


def without_fingerprint(model):
    return dataclasses.replace(model, data_fingerprint=None)


@pytest.fixture(scope="module")
def stopped():
    return first_epoch(*dam.load_digits())


@pytest.fixture
def path(tmp_path):
    return tmp_path / "m.npz"


def train(path, *options):
    cli.main(["train", f"--out={path}", *options])
    return dam.Classifier.load(path)


def refusal(model, path, *options):
    model.save(path)
    before = path.read_bytes()
    with pytest.raises(SystemExit) as stop:
        train(path, "--resume", *options)
    assert path.read_bytes() == before
    return str(stop.value)


def test_the_command_trains_and_never_overwrites(path, capsys):
    options = "--n=3", "--memories=10", "--epochs=1"
    assert f"{train(path, *options).errors['test']:.2%}" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="--resume"):
        train(path, *options)
    assert train(path, "--resume", *options).epochs_done == 1
    assert "already ended" in capsys.readouterr().out


@pytest.mark.parametrize("saved", [dataclasses.replace, without_fingerprint])
def test_a_stopped_run_resumes_to_the_librarys_result(stopped, path, saved):
    saved(stopped).save(path)
    (wanted,) = dam.train(*dam.load_digits(), start=stopped)
    assert np.array_equal(train(path, "--resume").memories, wanted.model.memories)


def test_epochs_extends_a_run_and_cannot_undo_one(stopped, path):
    stopped.save(path)
    extended = train(path, "--resume", "--epochs=3")
    assert extended.epochs_done == extended.recipe.epochs == 3
    assert "--epochs 2 is below the 3" in refusal(extended, path, "--epochs=2")


@pytest.mark.parametrize(
    "option", ["--n=20", "--memories=100", "--seed=1", "--temperature=9", "--distortion=1", "--rarity=1", "--paper"]
)
def test_an_option_that_differs_from_the_file_is_named(stopped, path, option):
    assert option.replace("=", " ") in refusal(stopped, path, option)


@pytest.mark.parametrize("name", OTHER_DATA)
def test_a_run_on_other_data_is_left_alone(path, name):
    model = first_epoch(*OTHER_DATA[name])
    assert "other data" in refusal(model, path)
    assert "all ten digits" in refusal(without_fingerprint(model), path)


def test_the_library_carries_on_with_other_data_and_records_it(stopped):
    (epoch,) = dam.train(*OTHER_DATA["two digits"], start=stopped)
    assert epoch.model.data_fingerprint == first_epoch(*OTHER_DATA["two digits"]).data_fingerprint


def test_a_given_temperature_holds_in_the_papers_recipe(path):
    assert train(path, "--paper", "--memories=2", "--epochs=1", "--temperature=300").temperature == 300


@pytest.mark.parametrize("command", ["--port 9000 train", "--no-browser rebuild all", "rebuild capacity --n 3"])
def test_an_option_that_would_do_nothing_is_refused(command):
    (option,) = (word for word in command.split() if word.startswith("--"))
    with pytest.raises(SystemExit, match=option):
        cli.main(command.split())


def test_a_port_in_use_is_noticed_even_where_it_can_be_bound_twice(monkeypatch):
    with socket.create_server((launcher.LOOPBACK, 0)) as other_copy:
        port = other_copy.getsockname()[1]
        monkeypatch.setattr(socket, "create_server", Mock())  # As on macOS, the second bind succeeds.
        with pytest.raises(ValueError, match="another program"):
            launcher._free_port(launcher.EVERYWHERE, port)
    assert launcher._free_port(launcher.EVERYWHERE, port) == port

import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw

import dam_core as dam
from dam_core.pictures import fit_square

from ..samples import FORMS, photo, saved, sheet


def cue(data):
    return dam.frame_digit(dam.read_picture(data))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_digit_gives_the_same_cue_and_answer(form):
    found = cue(FORMS[form]())
    assert np.count_nonzero(dam.to_spins(found) != dam.to_spins(cue(FORMS["png"]()))) <= 50
    assert dam.Classifier.pretrained(3).predict(found) == [3]


def test_an_mnist_digit_reads_back_as_itself():
    for image in dam.load_digits("test", 20)[0]:
        assert np.count_nonzero(fit_square(dam.read_picture(saved(Image.fromarray(image))), 28) != (image > 127)) <= 12


def test_a_filled_logo_stays_filled():
    logo = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(logo).rectangle((30, 30, 170, 170), "navy")
    assert fit_square(dam.read_picture(saved(logo)), 28)[6:22, 6:22].all()


def claiming(width, height):
    """A PNG whose header alone is large."""
    data = bytearray(saved(sheet()))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"label,pixel\n", "not a PNG"),
        (lambda: saved(sheet())[:600], "cut short"),
        (lambda: saved(sheet(), "JPEG")[:2500], "cut short"),
        (lambda: saved(sheet(), "HEIF")[:900], "damaged"),
        (lambda: saved(sheet([])), "blank"),
        (lambda: saved(Image.new("RGBA", (9, 9))), "blank"),
        (lambda: saved(sheet([], (1, 1))), "blank"),
        (lambda: claiming(9000, 9000), "limit of 64 megapixels"),
        (lambda: claiming(90_000, 90_000), "limit of 64 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_by_name_and_cause(make, cause, tmp_path):
    (tmp_path / "mine.png").write_bytes(make())
    with pytest.raises(ValueError, match=f"mine.png: .*{cause}"):
        dam.read_picture(tmp_path / "mine.png")


def test_a_shadow_on_blank_paper_is_not_ink():
    with pytest.raises(ValueError, match="blank"):
        dam.read_picture(saved(photo([], (1200, 900)).crop((0, 0, 1000, 700)), "JPEG"))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"])
def test_random_damage_gives_a_picture_or_a_value_error(kind):
    rng, whole, read = np.random.default_rng(0), np.frombuffer(saved(sheet().resize((40, 40)), kind), np.uint8), 0
    for _ in range(40):
        data = whole.copy()
        data[rng.integers(0, min(len(data), 700), 2)] = rng.integers(0, 256, 2)
        try:
            read += dam.read_picture(data.tobytes()).ndim == 2
        except ValueError as error:
            read += "picture" in str(error)
    assert read == 40

import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

import dam_core as dam
from dam_core.data.pictures.decoding import is_picture
from dam_core.data.pictures.digit_search import find_digits
from dam_core.data.pictures.framing import frame_with_window
from dam_core.data.pictures.reading import fit_square
from tests.support.samples import CLUTTER, FORMS, SEVEN, THREE, ZERO, boxed, photo, saved, sheet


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


def jpeg_claiming(width, height, **options):
    return saved(sheet(), "JPEG", **options).replace(struct.pack(">HH", 300, 300), struct.pack(">HH", height, width), 1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"label,pixel\n", "not a PNG"),
        (lambda: saved(sheet())[:600], "cut short"),
        (lambda: saved(sheet(), "JPEG")[:2500], "cut short"),
        (lambda: saved(sheet(), "HEIF")[:900], "damaged"),
        (lambda: saved(sheet(), "AVIF")[:400], "damaged"),
        (lambda: saved(sheet())[:20], "damaged"),
        (lambda: b"P1 3 3 1 0", "damaged"),
        (lambda: b"P5 90000 9000 255 ", "limit of 70 megapixels"),
        (lambda: jpeg_claiming(13_000, 12_000), "140 for a baseline JPEG"),
        (lambda: jpeg_claiming(12_000, 9000, progressive=True), "limit of 70 megapixels"),
        (lambda: saved(sheet([])), "blank"),
        (lambda: saved(Image.new("RGBA", (9, 9))), "blank"),
        (lambda: saved(sheet([], (1, 1))), "blank"),
        (lambda: claiming(9000, 9000), "limit of 70 megapixels"),
        (lambda: claiming(90_000, 90_000), "limit of 70 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_by_name_and_cause(make, cause, tmp_path):
    (tmp_path / "mine.png").write_bytes(make())
    with pytest.raises(ValueError, match=f"mine.png: .*{cause}"):
        dam.read_picture(tmp_path / "mine.png")


def test_a_shadow_on_blank_paper_is_not_ink():
    with pytest.raises(ValueError, match="blank"):
        dam.read_picture(saved(photo([], (1200, 900)).crop((0, 0, 1000, 700)), "JPEG"))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "PPM"])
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


@pytest.mark.parametrize(
    "data",
    [
        b"%PDF-1.7\n",
        b'<svg xmlns="http://www.w3.org/2000/svg"/>',
        b"PK\3\4\x14\0\0\0word/document.xml",
        b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom",
        b"P1,P2,P3\n1,0,1\n",
        b"P1 P2 P3\n1 0 1\n",
        b"P1 1 0 1\nP2 0 1 1\n",
        b"BMI,age,height,weight\n22,30,180,71\n",
        "BM,1,0,1,0,1,0,1,0".encode("utf-16"),
    ],
)
def test_another_format_is_told_what_it_is_not(data):
    assert not is_picture(data)
    with pytest.raises(ValueError, match=r"not a PNG, .*AVIF, PBM, PGM or PPM picture$"):
        dam.read_picture(data)


def test_a_plain_text_bitmap_is_a_picture():
    data = b"P1\n# a T\n3 3\n1 1 1\n0 1 0\n0 1 0\n"
    assert is_picture(data)
    assert dam.read_picture(data).tolist() == [[255, 255, 255], [0, 255, 0], [0, 255, 0]]


@pytest.mark.parametrize("size", [(9248, 6936), (12_000, 9000)])
def test_a_phone_photo_at_full_size_is_read(size):
    page = sheet(size=size, pen=200, scale=20, mode="L")
    assert dam.Classifier.pretrained(3).predict(cue(saved(page, "JPEG"))) == [3]


def test_importing_the_library_does_not_import_scipy():
    subprocess.run([sys.executable, "-c", "import sys, dam_core; assert 'scipy' not in sys.modules"], check=True)


def letter(text):
    """Bold, and cropped so close that it touches every edge."""
    image = Image.new("L", (99, 99))
    ImageDraw.Draw(image).text((9, 9), text, 255, ImageFont.load_default(60), stroke_width=2)
    return np.asarray(image.crop(image.getbbox())) > 127


ROWS, COLUMNS = np.indices((12, 10))
BITMAPS = {
    "L": (COLUMNS < 2) | (ROWS >= 10),
    "half black": COLUMNS[:10] < 5,
    "checkerboard": (ROWS + COLUMNS) % 2 == 0,
    "3 × 3": np.eye(3, dtype=bool),
    "code": np.random.default_rng(0).random((25, 25)) < 0.5,
    "framed": np.pad(np.pad(ROWS == COLUMNS, 2), 1, constant_values=True),
    "a lone dot": np.pad(ROWS > 2, 30) | (np.arange(72 * 70).reshape(72, 70) == 75),
    **{f"bold {text}": letter(text) for text in "BEM"},
}


def painted(bitmap, ink, paper):
    return Image.fromarray(np.where(bitmap[..., None], ink, paper).astype(np.uint8))


@pytest.mark.parametrize("name", BITMAPS)
@pytest.mark.parametrize("tones", [((0, 0, 0), (255, 255, 255)), ((20, 30, 140), (250, 200, 60))])
def test_a_two_tone_picture_comes_back_exactly(name, tones):
    bitmap = BITMAPS[name]
    assert np.array_equal(dam.read_picture(saved(painted(bitmap, *tones))), bitmap * 255)
    large = bitmap.repeat(5, 0).repeat(5, 1)
    image = painted(large, *tones)
    for data in saved(image, "JPEG", quality=75), saved(image.filter(ImageFilter.GaussianBlur(0.6))):
        assert np.array_equal(dam.read_picture(data), large * 255)


def test_a_tiny_bitmap_is_fitted_whole_and_crisp():
    for bitmap in BITMAPS["checkerboard"], (ROWS == 1) & (COLUMNS == 1):
        wanted = np.pad(bitmap, ((0, 0), (1, 1))).repeat(4, 0).repeat(4, 1)
        assert np.array_equal(fit_square(bitmap * np.uint8(255), 48), wanted)


def differences(first, second):
    """The centre of mass is rounded to a pixel, so the same shape may be framed a pixel further along."""
    shifted = [np.roll(first, (down, right), (0, 1)) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return min(np.count_nonzero((frame > 127) != (second > 127)) for frame in shifted)


@pytest.mark.parametrize("clutter", CLUTTER)
@pytest.mark.parametrize(("label", "strokes"), [(0, ZERO), (3, THREE), (7, SEVEN)])
def test_a_digit_is_found_among_clutter(clutter, label, strokes):
    page = sheet(strokes, pen=9)
    ink = dam.read_picture(saved(CLUTTER[clutter](page), "JPEG", quality=85))
    assert len(find_digits(ink)) == 1
    assert differences(dam.frame_digit(ink), cue(saved(page))) <= 40
    assert dam.Classifier.pretrained(3).predict(dam.frame_digit(ink)) == [label]


def test_a_digit_may_touch_its_box():
    page = sheet(pen=9)
    assert differences(cue(saved(boxed(page, (30, 56, 270, 240)))), cue(saved(page))) <= 40


SYMBOLS = {
    "1": [[(100, 20), (100, 220)]],
    "2": [[(40, 60), (100, 20), (160, 60), (40, 220), (170, 220)]],
    "4": [[(130, 220), (130, 20), (30, 160), (180, 160)]],
    "4 in two strokes": [[(60, 20), (40, 140), (125, 140)], [(140, 30), (140, 220)]],
    "5 in two strokes": [[(50, 30), (45, 110), (150, 130), (140, 210), (40, 220)], [(70, 20), (180, 20)]],
    "7": [[(30, 20), (170, 20), (90, 220)]],
    "square 8": [[(40, 120), (40, 20), (160, 20), (160, 220), (40, 220), (40, 120), (160, 120)]],
    "E": [[(160, 20), (40, 20), (40, 220), (160, 220)], [(40, 120), (160, 120)]],
    "#": [[(90, 20), (70, 220)], [(170, 20), (150, 220)], [(20, 80), (220, 80)], [(20, 160), (220, 160)]],
    "=": [[(20, 80), (220, 80)], [(20, 160), (220, 160)]],
    "smiley": [
        [(120 + 100 * np.sin(turn), 120 + 100 * np.cos(turn)) for turn in np.linspace(0, 6.4, 40)],
        [(85, 75), (85, 100)],
        [(155, 75), (155, 100)],
        [(70, 150), (120, 180), (170, 150)],
    ],
}


@pytest.mark.parametrize("name", SYMBOLS)
@pytest.mark.parametrize("pen", [2, 12])
@pytest.mark.parametrize("margin", [0, 40])
def test_the_search_leaves_a_lone_symbol_as_it_is(name, pen, margin):
    image = ImageOps.invert(sheet(SYMBOLS[name], pen=pen, mode="L"))
    ink = np.pad(image.crop(image.getbbox()), margin)
    assert len(find_digits(ink)) == 1
    assert np.array_equal(dam.frame_digit(ink), frame_with_window(ink)[0])


def test_a_broken_mnist_digit_stays_one_digit():
    for image in dam.load_digits("test", 20)[0]:
        broken = image * (np.arange(28) != 14)[:, None]
        (found,) = find_digits(broken)
        assert np.count_nonzero(found > 127) >= np.count_nonzero(broken > 127) - 2


def test_several_digits_are_found_in_order_and_the_largest_is_framed_with_a_warning():
    page = Image.new("RGB", (800, 300), "white")
    for place, (strokes, scale) in enumerate([(SEVEN, 0.8), (THREE, 1.1), (ZERO, 0.8)]):
        page.paste(sheet(strokes, scale=scale, at=(0, 20)), (220 * place, 0))
    ink, model = dam.read_picture(saved(page)), dam.Classifier.pretrained(3)
    assert [model.predict(dam.frame_digit(digit))[0] for digit in find_digits(ink)] == [7, 3, 0]
    with pytest.warns(UserWarning, match="3 digits"):
        assert model.predict(dam.frame_digit(ink)) == [3]


def test_any_ink_gives_a_digit_and_no_ink_gives_none():
    rng = np.random.default_rng(0)
    for _ in range(200):
        shape = rng.integers(1, 40, 2)
        ink = rng.integers(1, rng.integers(2, 257), shape, np.uint8) * (rng.random(shape) < rng.uniform(0, 1.2))
        digits = find_digits(ink)
        assert bool(digits) == ink.any()
        assert all(digit.any() and digit.dtype == np.uint8 for digit in digits)

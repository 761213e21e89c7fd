import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dam_core as dam
from dam_core.data import archives
from dam_core.data.memory_sets import twins

IMAGES, LABELS = dam.load_digits("test", 6)
ROWS, SPINS = IMAGES.reshape(6, -1), dam.to_spins(IMAGES)
PIXELS = [f"pixel{index}" for index in range(784)]


def table(rows, head=None, between=",", end="\n"):
    return "".join(between.join(map(str, row)) + end for row in ([head] if head else []) + list(rows))


def stored(save, *arrays, **named):
    file = io.BytesIO()
    save(file, *arrays, **named)
    return file.getvalue()


LABELLED = np.column_stack([LABELS, ROWS])
MNIST = table(LABELLED, ["label", *PIXELS])
WITH_LABELS = {
    "header": MNIST.encode(),
    "no header": table(LABELLED).encode(),
    "label last": table(np.column_stack([ROWS, LABELS]), [*PIXELS, "class"]).encode(),
    "label last, no header": table(np.column_stack([ROWS, LABELS])).encode(),
    "excel": MNIST.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": MNIST.replace("\n", "\r").encode(),
    "unicode text": MNIST.replace(",", "\t").encode("utf-16"),
    "semicolons": ("sep=;\n" + MNIST.replace(",", ";")).encode("cp1252"),
    "quoted": table([[f'"{cell}"' for cell in row] for row in LABELLED]).encode(),
    "padded": (table(LABELLED, between=", ", end=",\n\n") + ",,,\n").encode(),
    "row numbers": table(np.column_stack([range(6), LABELLED]), ["", "label", *PIXELS]).encode(),
    "numbered header": table(LABELLED, list(range(785))).encode(),
    "npz": stored(np.savez, images=IMAGES, labels=LABELS),
}
WITHOUT = {
    "spins": table(SPINS).encode(),
    "bits": table((SPINS > 0) * 1, between=" ").encode(),
    "truths": table(SPINS > 0).encode(),
    "savetxt": stored(np.savetxt, ROWS),
    "decimal commas": table(ROWS / 255, between=";").replace(".", ",").encode(),
    "real minus": table(SPINS).replace("-", "−").encode(),
    "pandas": table(np.column_stack([range(6), ROWS]), ["", *range(784)]).encode(),
    "npy": stored(np.save, IMAGES),
    "npy of floats": stored(np.save, SPINS.astype(">f4")),
    "npy with a channel": stored(np.save, IMAGES[..., None] > 127),
}


@pytest.mark.parametrize("form", WITH_LABELS | WITHOUT)
def test_every_way_of_saving_gives_the_same_memories(form):
    found = dam.MemorySet.load((WITH_LABELS | WITHOUT)[form])
    assert np.array_equal(found.patterns, SPINS)
    assert found.names == (tuple(map(str, LABELS)) if form in WITH_LABELS else tuple(f"#{k}" for k in range(1, 7)))


def test_names_survive_an_old_code_page():
    found = dam.MemorySet.load('name,a,b,c\n"café, crème",1,0,1\nZoë,0,1,1\n'.encode("cp1252"))
    assert found.names == ("café, crème", "Zoë")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\n \n", "blank"),
        (b"0,0,0\n0,0,0\n", "blank"),
        (b"a,b,c\n", "no row of numbers"),
        (b"1,0,1\n1,0\n", "line 2 has 2 values, but line 1 has 3"),
        (b"1,0,1\n" * 70 + b"1,0,1,1\n", "line 71 has 4 values"),
        (b"1,0,1\n1,x,0\n", "line 2, column 2 holds 'x'"),
        (b"1,0,1\n1,,0\n", "line 2, column 2"),
        (b"1,0,1\n1,nan,0\n", "NaN"),
        (b"1,0,-1\n", "mix"),
        (b"1,0,300\n", "one is 300"),
        (b"1,0,60\n", "too faint"),
        (b"1,0,1,1\n1,11,0,1\n", "too faint"),
        (MNIST.encode()[:-700], "line 7 has"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01,\0\0\x01,\x08\x02\0\0\0\xf6\x1f\x19\x81", "not a"),
        (b"0,1" * 5000, "limit is 4,096"),
        (b"0,1\n" * 300_000, "limit is 100,000"),
        (stored(np.save, IMAGES)[:900], "cut short"),
        (stored(np.savez, IMAGES)[:900], "cut short"),
        (stored(np.save, np.array([{}])), "pickle"),
        (stored(np.savez, np.array([{}])), "pickle"),
        (stored(np.savez, a=IMAGES, b=IMAGES), "holds a, b"),
        (stored(np.save, np.array([["a", "b"]])), "real numbers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_cause(data, cause, tmp_path):
    (tmp_path / "mine.csv").write_bytes(data)
    with pytest.raises(ValueError, match=f"mine.csv: .*{cause}"):
        dam.MemorySet.load(tmp_path / "mine.csv")


@given(st.text('01-.,;\t\n "xe#', max_size=40))
def test_any_text_gives_memories_or_a_value_error(text):
    try:
        assert set(np.unique(dam.MemorySet.load(text.encode()).patterns)) <= {-1, 1}
    except ValueError as error:
        assert "numpy" not in str(error) and "array" not in str(error)


@given(st.integers(0, 9), st.integers(2, 40), st.text(max_size=80))
def test_a_saved_set_loads_whole(count, neurons, name):
    saved = dam.MemorySet(dam.capacity.random_patterns(9, neurons)[:count], (name,) * count)
    loaded = dam.MemorySet.load(saved.to_bytes())
    assert np.array_equal(loaded.patterns, saved.patterns) and loaded.names == saved.names


def test_twins_are_found_across_blocks():
    patterns = dam.capacity.random_patterns(700, 200)
    patterns[650], patterns[9] = patterns[3], patterns[8]
    patterns[9, :2] *= -1
    assert twins(patterns) == [(8, 9, 2), (3, 650, 0)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_short_table_keeps_its_accents_below_a_title(encoding):
    found = dam.MemorySet.load("My symbols,,\n\nname,a,b\nÉtoile,1,−1\n7.0,−1,1\n".encode(encoding))
    assert found.names == ("Étoile", "7") and found.patterns.tolist() == [[1, -1], [-1, 1]]


def test_a_set_keeps_its_shape_when_saved_and_joined():
    flat = dam.MemorySet(np.ones((1, 35)), ("flat",))
    tall, wide = (dam.MemorySet(np.ones((1, 35)), ("a",), shape) for shape in ((7, 5), (5, 7)))
    assert dam.MemorySet.load(tall.to_bytes()).shape == (7, 5)
    assert dam.MemorySet.load(flat.to_bytes()).shape is None
    assert flat.joined(tall, flat).shape == (7, 5) and flat.joined(flat).shape is None
    with pytest.raises(ValueError, match="pictures of 5 × 7 cannot join pictures of 7 × 5"):
        tall.joined(flat, wide)


@pytest.mark.parametrize("shape", [(6, 6), (-7, -5), (35,), "75", (3.5, 10)])
def test_a_shape_must_fit_the_patterns(shape):
    with pytest.raises(ValueError, match=r"shape|rows"):
        dam.MemorySet(np.ones((1, 35)), ("a",), shape)


@pytest.mark.parametrize("version", [3, 0, "2", None])
def test_an_unknown_format_version_is_refused(version):
    with pytest.raises(ValueError, match=f"format version {version}"):
        dam.MemorySet.load(archives.pack("memory set", version, {}))


@pytest.mark.parametrize("name", ["Müller", "Étoile", "Zoë"])
def test_a_western_name_is_not_taken_for_chinese(name):
    assert dam.MemorySet.load(f"name,a,b,c\n{name},1,0,1\n".encode("cp1252")).names == (name,)

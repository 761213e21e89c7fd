import gzip
import io
import pickle
import struct
import zipfile

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dam_core as dam
from dam_core.data.pattern_files import formats, read_patterns

from .test_memory_sets import IMAGES, LABELS, ROWS, SPINS, stored, table

T_AND_L = np.array([[[1, 1, 1], [0, 1, 0], [0, 1, 0], [0, 1, 0]], [[1, 0, 0], [1, 0, 0], [1, 0, 0], [1, 1, 1]]])
MANY, MANY_LABELS = dam.load_digits("test", 700)
# These have the size and the grey levels of scikit-learn's digits.
SMALL = (MANY[:40, 2:26, 2:26].reshape(40, 8, 3, 8, 3).mean(axis=(2, 4)) * 16 / 255).round().astype(int)


def load(text):
    return dam.MemorySet.load(text.encode())


def holds(found, ink):
    return np.array_equal(found.patterns > 0, np.reshape(ink, (len(ink), -1)))


def drawn(ink="#", paper=".", between="\n", above=("", ""), gap=""):
    grids = [table(np.where(grid, ink, paper), between=gap) for grid in T_AND_L]
    return between.join(caption + grid for caption, grid in zip(above, grids, strict=True))


def coin_flips(*shape):
    return np.random.default_rng(1).integers(0, 2, shape)


def idx(values):
    return (
        bytes([0, 0, 8, values.ndim]) + struct.pack(f">{values.ndim}I", *values.shape) + values.astype("u1").tobytes()
    )


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, "<a/>")
    return file.getvalue()


def test_an_array_of_pictures_keeps_its_shape():
    found = read_patterns(stored(np.save, coin_flips(3, 7, 5)))
    assert found.memories.shape == (7, 5) and found[1:] == ("picture", "none", ())
    assert dam.MemorySet.load(stored(np.save, coin_flips(3, 35))).shape is None


def test_grids_set_apart_by_blank_lines_are_a_memory_each():
    found = read_patterns(b"1,1,1\n0,1,0\n0,1,0\n\n1,0,0\n1,0,0\n1,1,1")
    assert holds(found.memories, [[1, 1, 1, 0, 1, 0, 0, 1, 0], [1, 0, 0, 1, 0, 0, 1, 1, 1]])
    assert found.memories.shape == (3, 3) and found.others == (("rows", "none"),)


ALPHABETS = [
    *[(ink, paper, "") for ink, paper in ("#.", "*.", "X.", "x-", "XO", "O-", "+-", "10", "1.", "█░", "# ", "1 ")],
    ("#", ".", " "),
    ("X", ".", ","),
    ("1", "0", ","),
    ("1", "-1", " "),
]


@pytest.mark.parametrize(("ink", "paper", "gap"), ALPHABETS)
@pytest.mark.parametrize("sizes", ["", "2 4 3\n", "4 3 2\n\n", "2,3,4\n", "4x3\n", "3 4\n", "2\n4\n3\n"])
def test_grids_load_in_any_characters_and_under_any_sizes(ink, paper, gap, sizes):
    for between in ("\n", "\n\n", "") if sizes else ("\n", "\n\n"):
        found = load(sizes + drawn(ink, paper, between, gap=gap))
        assert holds(found, T_AND_L) and found.shape == (4, 3) and found.names == ("#1", "#2")


@pytest.mark.parametrize(("ink", "paper", "gap"), [("#", ".", ""), ("#", " ", ""), ("1", "0", ""), ("1", "0", ",")])
@pytest.mark.parametrize("names", [("T", "L"), ("X", "O"), ("7", "1"), ("letter T", "pattern 2")])
@pytest.mark.parametrize("form", ["{}\n", "# {}\n", "{}:\n"])
def test_a_line_above_a_grid_names_it(ink, paper, gap, names, form):
    for between in ("\n", ""):
        found = load(drawn(ink, paper, between, [form.format(name) for name in names], gap))
        assert holds(found, T_AND_L) and found.names == names


def test_spaces_as_paper_may_be_trimmed_or_fill_a_row():
    found = load("3\n\nA\n###\n   \n#\n \nB\n#\n #\n  #\n")
    assert holds(found, [[1, 1, 1, 0, 0, 0, 1, 0, 0], [1, 0, 0, 0, 1, 0, 0, 0, 1]]) and found.names == ("A", "B")
    assert holds(load("***  \n * \n *\n"), [[1, 1, 1, 0, 1, 0, 0, 1, 0]])


@pytest.mark.parametrize("sizes", ["2 10 10\n", "10 10\n", "2\n10\n10\n", "10\n"])
@pytest.mark.parametrize("marks", ["*.", "* ", "10"])
def test_ten_is_a_size_and_not_a_row(sizes, marks):
    ink = coin_flips(2, 10, 10)
    assert holds(load(sizes + table(np.where(ink.reshape(20, 10), *marks), between="")), ink)


def test_sizes_give_flat_rows_a_shape():
    found = load("2 4 3\n" + table(T_AND_L.reshape(2, 12), between=" "))
    assert holds(found, T_AND_L) and found.shape == (4, 3)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (table(ROWS[:3]) + "\n" + table(ROWS[3:]), 6),
        (table(coin_flips(3, 25)) + ",,\n" + table(coin_flips(3, 25)), 6),
        (table(coin_flips(9, 25)) + "\n" + table(coin_flips(8, 25)), 17),
        (table(coin_flips(6, 4), end="\n\n"), 6),
        (table(coin_flips(6, 40), between=""), 6),
    ],
    ids=range(5),
)
def test_empty_rows_leave_a_table_a_pattern_a_row(text, count):
    found = load(text)
    assert len(found) == count and found.shape is None


@pytest.mark.parametrize("side", [16, 20, 28, 32, 64])
def test_one_square_picture_is_one_memory(side):
    nearest = np.arange(side) * 28 // side
    ink = IMAGES[0][np.ix_(nearest, nearest)] > 127
    for data in (stored(np.save, ink), table(ink * 1).encode(), table(np.where(ink, "#", "."), between="").encode()):
        found = read_patterns(data)
        assert holds(found.memories, [ink]) and found.memories.shape == (side, side)
        assert found.others == (("rows", "none"),)
        assert len(dam.MemorySet.load(data, layout="rows")) == side


@pytest.mark.parametrize("side", [5, 10, 16, 25, 32, 50, 100])
def test_as_many_random_patterns_as_neurons_stay_patterns(side):
    for data in (stored(np.save, 2 * coin_flips(side, side) - 1), table(coin_flips(side, side)).encode()):
        assert holds(dam.MemorySet.load(data), coin_flips(side, side))


@pytest.mark.parametrize("pixels", [MANY, MANY // 128], ids=["grey", "bits"])
def test_a_label_is_found_in_a_file_sorted_by_class(pixels):
    order = MANY_LABELS.argsort()[:130]
    found = read_patterns(table(np.column_stack([pixels[order].reshape(-1, 784), MANY_LABELS[order]])).encode())
    assert found.label == "last" and holds(found.memories, MANY[order] > 127)
    assert found.memories.names == tuple(map(str, MANY_LABELS[order]))


@pytest.mark.parametrize("index", [True, False])
@pytest.mark.parametrize("ink", [SPINS > 0, coin_flips(6, 35), coin_flips(6, 2)], ids=["784", "35", "2"])
def test_a_data_frame_with_a_label_loads(index, ink):
    found = load(pd.DataFrame(ink * 1).assign(label=LABELS).to_csv(index=index))
    assert holds(found, ink) and found.names == tuple(map(str, LABELS))


@pytest.mark.parametrize("ink", [1, 255, 0.9])
def test_a_number_off_the_scale_of_the_pixels_is_a_label(ink):
    found = load(table(np.column_stack([coin_flips(6, 35) * ink, LABELS])))
    assert holds(found, coin_flips(6, 35)) and found.names == tuple(map(str, LABELS))


@pytest.mark.parametrize("end", ["first", "last"])
def test_a_label_is_found_beside_grainy_pictures(end):
    grey = np.random.default_rng(1).integers(0, 256, (6, 64))
    found = read_patterns(table(np.column_stack([LABELS, grey] if end == "first" else [grey, LABELS])).encode())
    assert found.label == end and holds(found.memories, grey > 127)


@pytest.mark.parametrize("paper", [-1, 0])
@pytest.mark.parametrize("count", [1, 3, 200])
def test_65_unlabelled_values_are_all_kept_unless_the_user_says_otherwise(paper, count):
    ink = coin_flips(count, 65)
    data = table(np.where(ink, 1, paper)).encode()
    found = read_patterns(data)
    assert holds(found.memories, ink) and ("rows", "last") in found.others
    assert holds(dam.MemorySet.load(data, label="last"), ink[:, :-1])


@pytest.mark.parametrize("packed", [bytes, gzip.compress])
def test_idx_and_small_digits_load(packed):
    found = dam.MemorySet.load(packed(idx(IMAGES)))
    assert np.array_equal(found.patterns, SPINS) and found.shape == (28, 28)
    found = dam.MemorySet.load(packed(table(np.column_stack([SMALL.reshape(40, 64), MANY_LABELS[:40]])).encode()))
    assert holds(found, SMALL >= 8) and found.names == tuple(map(str, MANY_LABELS[:40]))
    for values in (SMALL, SMALL.reshape(40, 64).astype(float)):
        assert holds(dam.MemorySet.load(packed(stored(np.save, values))), SMALL >= 8)
    assert holds(dam.MemorySet.load(packed(stored(np.save, SMALL[0]))), SMALL[:1] >= 8)


def test_a_gzipped_file_unpacks_only_so_far(monkeypatch):
    monkeypatch.setattr(formats, "LARGEST_FILE", 1_000_000)
    with pytest.raises(ValueError, match="unpacks to more than the limit"):
        read_patterns(gzip.compress(bytes(1_000_001)))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("gbk", ("十字", "方块")), ("gbk", ("猫", "狗")), ("utf-8", ("coração", "ação")), ("cp1252", ("café", "Zoë"))],
)
def test_names_are_decoded(encoding, names):
    for text in (f"{names[0]},1,0,1\n{names[1]},0,1,1\n", drawn(above=[f"{name}\n" for name in names])):
        assert dam.MemorySet.load(text.encode(encoding)).names == names


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "a PDF, not a pattern file"),
        (zipped("xl/workbook.xml"), "Office document, not a pattern file"),
        (b"MATLAB 5.0 MAT-file\0\0", "MATLAB file, not a pattern file"),
        (b'{"patterns": [[1, 0], [0, 1]]}', "JSON.*not a pattern file"),
        (b"[[1, 0],\n [0, 1]]", "JSON.*not a pattern file"),
        (bytes(range(256)), "not a plain text file"),
        (stored(np.save, coin_flips(9, 1)), "each row holds one value"),
        (idx(LABELS), "holds labels"),
        (idx(IMAGES)[:900], "cut short"),
        (gzip.compress(idx(IMAGES))[:200], "cut short"),
        (b"###\n.#.\n.#\n", "line 3 has 2 pixels, but line 1 has 3"),
        (b"#?#\n.#.\n.#.\n", "line 1 holds '\\?'"),
        (b"###\n.#.\n.#.\n\n#..\n###\n", "grid at line 5 has a height of 2, but the one at line 1 has 3"),
        (b"1,1,1\n0,1,0\n0,1,0\n\n1,0,0\n1,1,1\n", "grid at line 5"),
        (b"1,1,1\n0,1,0\n0,1,0\n\n1,0,0\n\n1,0,0\n1,1,1\n", "at line 5 has a height of 1"),
        (b"3 4 3\n" + drawn().encode(), "line 1 gives the sizes 3, 4, 3"),
        (b"1,0,1\n0,1,1\n1\n", "line 3 holds '1'"),
        (b"1,0,1\n0,1,1\nx,1,0\n", "line 3, column 1 holds 'x'"),
        (b"0,1\n" * 600_000, "too many lines"),
        (b"0," * 200_000, "line 1 is too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_told_why(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_patterns(data)


@pytest.mark.parametrize(
    ("data", "choice", "cause"),
    [
        (stored(np.save, IMAGES), {"layout": "rows"}, "one way only"),
        (b"a,1,0\nb,0,1\n", {"label": "none"}, "line 1, column 1 holds 'a'"),
        (b"1,0\n0,1\n", {"layout": "grid"}, "layout must be one of"),
    ],
    ids=range(3),
)
def test_a_choice_that_cannot_be_followed_is_refused(data, choice, cause):
    with pytest.raises(ValueError, match=cause):
        read_patterns(data, **choice)


def test_a_reading_can_pass_between_processes():
    found = pickle.loads(pickle.dumps(read_patterns(drawn().encode())))
    assert holds(found.memories, T_AND_L) and found.memories.shape == (4, 3)


PIECES = ["0", "1", "-1", "3", "10", ",", ",", ";", " ", "\t", "\n", "\n", "#", ".", "X", '"', "label", "1,0,1,1\n"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_way_that_is_offered_loads(text):
    try:
        found = read_patterns(text.encode())
    except ValueError as error:
        assert not any(word in str(error) for word in ("numpy", "array", "sequence", "iterable"))
        return
    for way in ((found.layout, found.label), *found.others):
        assert read_patterns(text.encode(), *way)[1:3] == way

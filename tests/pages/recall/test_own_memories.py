"""An action on the visitor's memories changes only what it names, and shows what it understood."""

import io

import numpy as np
import pytest
from PIL import Image

import dam_core as dam
from pages.recall.setup import current
from pages.shared import cue
from tests.support.samples import FORMS, SEVEN, THREE, saved, sheet, write_strokes
from tests.support.showing import act, alternatives, applied, said, show, values

DRAWN = cue.FRESH | {"strokes": write_strokes(SEVEN)}


def npy(array):
    file = io.BytesIO()
    np.save(file, array)
    return "patterns.npy", file.getvalue()


def own(change):
    return dam.MemorySet.load(change.keep["own"])


def test_storing_and_adding_leave_the_other_settings_alone():
    before = DRAWN | {"K": 123, "noise": 7}
    for change in (act("recall", "store", **before), act("recall", "add", ("three.png", FORMS["png"]()), **before)):
        assert not {"K", "own_K", "framed", "noise"} & set(change.settings)


def test_loading_the_file_that_a_link_asks_for_keeps_the_links_cue():
    for linked in (DRAWN | {"set": "own"}, {"set": "own", "source": "stored", "index": 2}):
        after = applied(act("recall", "add", npy(dam.load_memories("digits", 3)[0]), **linked), **linked)
        assert after.items() >= linked.items()


def test_a_memory_that_recall_cannot_use_is_said_to_be_unused():
    settings = applied(act("recall", "add", npy(dam.capacity.random_patterns(1953, 4096).reshape(-1, 64, 64))))
    assert "only the first 1,953 of your 1,954" in str(act("recall", "store", **settings | DRAWN).notice)


def test_oblong_memories_keep_their_rows_and_columns_everywhere():
    letters = dam.capacity.random_patterns(3, 35).reshape(3, 7, 5)
    change = act("recall", "add", npy(letters))
    assert "7 rows and 5 columns" in str(change.notice) and own(change).shape == (7, 5)
    settings = applied(change, noise=0, hidden=40, side="left", pixel=11)
    for shown in (
        show("recall", **settings)["runs"][0]["state"],
        show("recall", "gallery", **settings)["tiles"]["pictures"],
    ):
        assert (shown["rows"], shown["columns"]) == (7, 5)
    assert (current(values("recall", **settings)).run.cue.reshape(7, 5)[:, :2] == 0).all()
    assert "Row 3, column 2" in show("recall", "why", **settings)["account"]["by_step"][0]["title"]
    assert Image.open(io.BytesIO(act("recall", "gif", **settings).data)).height > 280
    assert own(act("recall", "store", **settings | DRAWN)).shape == (7, 5)


@pytest.mark.parametrize(
    ("label", "count", "shape"),
    [("One picture", 1, (3, 6)), ("3 rows of 2", 3, (3, 2)), ("Swap ink and paper", 3, None)],
)
def test_an_upload_can_be_read_another_way(label, count, shape):
    bits = dam.capacity.random_patterns(3, 6) > 0
    file = "rows.csv", "\n".join(",".join(str(int(bit)) for bit in row) for row in bits).encode()
    found = own(act("recall", "add", file, **alternatives(act("recall", "add", file))[label]))
    assert (len(found), found.shape) == (count, shape)
    assert np.array_equal(found.patterns.ravel() > 0, bits.ravel() ^ label.startswith("Swap"))


def test_a_file_is_read_by_its_content_and_not_its_name():
    assert own(act("recall", "add", ("letters.pat", b"#.#\n.#.\n#.#\n\n###\n#.#\n###\n"))).shape == (3, 3)
    assert own(act("recall", "add", ("scan", FORMS["png"]()))).shape == (28, 28)
    with pytest.raises(ValueError, match=r"notes\.pdf: .*not a") as refusal:
        act("recall", "add", ("notes.pdf", b"%PDF-1.7\n\xe2\xe3\0stream"))
    assert "damaged" not in str(refusal.value)


def test_several_digits_in_one_picture_are_pointed_out_and_each_can_be_chosen():
    both = [*SEVEN, *([(x + 250, y) for x, y in stroke] for stroke in THREE)]
    file = "two.png", saved(sheet(both, size=(560, 300)))
    change = act("features", "picture", file)
    assert "2 digits" in str(change.notice) and "Keep it whole" in alternatives(change)
    for part, digit in ((1, 7), (2, 3)):
        assert f"Both read {digit}" in said(
            "features", mode="trained", **applied(act("features", "picture", file, part=part))
        )


def letters(rows, columns):
    """L, T and H."""
    shapes = np.zeros((3, rows, columns), bool)
    shapes[0, :, 0] = shapes[0, -1] = shapes[1, 0] = shapes[1, :, columns // 2] = True
    shapes[2, :, 0] = shapes[2, :, -1] = shapes[2, rows // 2] = True
    return shapes


@pytest.mark.parametrize("framed", [True, False])
@pytest.mark.parametrize("shape", [(7, 5), (8, 8), (12, 10), (12, 5), (10, 20)])
def test_a_letter_drawn_with_a_thin_pen_recalls_its_coarse_memory(shape, framed):
    settings = applied(act("recall", "add", npy(letters(*shape)))) | cue.FRESH | {"framed": framed}
    (top, middle, bottom), (left, centre, right) = (
        [int(256 * (cell + 0.5) / count) for cell in (0, count // 2, count - 1)] for count in shape
    )
    drawings = [
        [[(left, top), (left, bottom), (right, bottom)]],
        [[(left, top), (right, top)], [(centre, top), (centre, bottom)]],
        [[(left, top), (left, bottom)], [(right, top), (right, bottom)], [(left, middle), (right, middle)]],
    ]
    for index, drawing in enumerate(drawings):
        run = current(values("recall", **settings | {"strokes": write_strokes(drawing)})).run
        assert run.outcome.memories == (index,) and run.steps <= max(shape) // 4


@pytest.mark.parametrize("shape", [(7, 5), (12, 5), (10, 20)])
def test_a_picture_of_an_oblong_memory_matches_it_as_a_cue_and_as_a_memory(shape):
    settings = applied(act("recall", "add", npy(letters(*shape))))
    file = "h.png", saved(Image.fromarray(~letters(*shape)[2].repeat(20, 0).repeat(20, 1)))
    run = current(values("recall", **applied(act("recall", "picture", file, **settings), **settings))).run
    assert (run.outcome.memories, run.steps) == ((2,), 0)
    patterns = own(act("recall", "add", file, **settings)).patterns
    assert np.array_equal(patterns[3], patterns[2])


def test_a_table_is_read_in_the_way_that_fits_the_memories_that_it_joins():
    settings = applied(act("recall", "add", npy(letters(3, 4))))
    assert len(own(act("recall", "add", ("one.csv", b"1,1,1,0\n0,1,0,0\n0,0,0,1"), **settings))) == 4

import doctest
import re

import pytest

from pages.lecture.tours import read_tour

from .pages.lecture.test_tours import SCENES, Scene
from .support.rig import ROOT

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / name).read_text("utf-8"), re.DOTALL)


def test_the_librarys_examples_give_what_they_show(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks("library.md", "pycon")), {}, "library", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert not failed and tried > 20


def test_the_example_tour_loads():
    (text,) = blocks("teaching.md", "text")
    assert len(read_tour(text.encode(), SCENES).cards) == 1


def test_each_exercises_link_says_what_its_answer_quotes():
    quoted = re.findall(r"`(/[^`]*)` says “([^”]+)”", (ROOT / "docs" / "teaching.md").read_text("utf-8"))
    assert len(quoted) >= 8
    for link, words in quoted:
        (card,) = read_tour(f"## A\nlink: {link}".encode(), SCENES).cards
        assert Scene(card).says(words), link


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_links_lead_to_files(path):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", path.read_text("utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []

"""A typo in a page fails here, if mypy has not caught it."""

import ast
import dataclasses
import re
from importlib import import_module

import pytest

from pages.kit import parts
from pages.kit.formulas import TERMS
from pages.kit.phrases import Phrase, Plural
from pages.kit.settings import Refusal
from pages.kit.words import GLOSSARY
from pages.registry import PAGES
from pages.xor.settings import XorSettings
from tests.support.contract import check_layout
from tests.support.rig import ROOT

SOURCES = sorted((ROOT / "pages").rglob("*.py"))
WORDS = [path for path in SOURCES if path.name == "words.py"]


def named(path):
    return path.relative_to(ROOT / "pages").as_posix()


@pytest.mark.parametrize("page", PAGES)
def test_every_name_that_a_part_uses_is_in_its_scene(page):
    check_layout(PAGES[page])


@pytest.mark.parametrize(
    "part",
    [
        parts.sentence("network.scroe"),
        parts.sentence("nowhere:verdict"),
        parts.picture("verdict", ""),
        parts.sentence("verdict", style="fiant"),
        parts.sentence("verdict", when=XorSettings.F.is_("pwoer")),
        parts.slider(XorSettings.n, "", limit="nope"),
        parts.button("", sets={"m": 1}),
        parts.button("", action="nope"),
    ],
)
def test_a_typo_is_caught(part):
    with pytest.raises((AssertionError, Refusal)):
        check_layout(dataclasses.replace(PAGES["xor"], layout=parts.stack(part, parts.undo())))


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from phrases_in(item)


@pytest.mark.parametrize("path", WORDS, ids=named)
def test_every_phrase_is_used_and_can_be_filled(path):
    module = import_module(f"pages.{path.parent.name}.words")
    users = SOURCES if path.parent.name in ("kit", "shared") else path.parent.glob("*.py")
    code = " ".join(user.read_text("utf-8") for user in users)
    for name, value in vars(module).items():
        for phrase in phrases_in(value):
            assert len(re.findall(rf"\b{name}\b", code)) > 1, f"{name} is not used"
            for count in (1, 2) if isinstance(phrase, Plural) else (1,):
                assert str(phrase(**dict.fromkeys(phrase.blanks, count))).strip()


def test_every_symbol_is_explained():
    assert set(TERMS.values()) == set(GLOSSARY)


def prose_in(tree):
    """Strings of two words or more, but for docstrings, CSS classes and the errors that only a programmer sees."""
    if isinstance(tree, ast.Expr) and isinstance(tree.value, ast.Constant):
        return
    if isinstance(tree, ast.keyword) and tree.arg == "style":
        return
    if isinstance(tree, ast.Raise) and not ast.unparse(tree).startswith("raise Refusal"):
        return
    if isinstance(tree, ast.Constant) and re.search(r"\b[A-Z]?[a-z]{2,},? [a-z]{2,}", str(tree.value)):
        yield tree.value
    for child in ast.iter_child_nodes(tree):
        yield from prose_in(child)


@pytest.mark.parametrize("path", sorted(set(SOURCES) - set(WORDS)), ids=named)
def test_a_pages_words_are_in_one_place(path):
    assert list(prose_in(ast.parse(path.read_text("utf-8")))) == []

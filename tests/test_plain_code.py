"""The source says what it means, and its modules can be read one after another."""

import ast
from graphlib import CycleError, TopologicalSorter

import pytest
from layout import ROOT

FOLDERS = (
    "api",
    "cli",
    "engine",
    "formats",
    "generators",
    "render",
    "rules",
    "schemas",
    "templates",
    "web",
)


def modules():
    """The source of each module, by its path from the top: "rules/__init__"."""
    paths = [path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*.py"))]
    found = {p.relative_to(ROOT).with_suffix("").as_posix(): p.read_text("utf-8") for p in paths}
    assert {name.split("/")[0] for name in found} == set(FOLDERS)
    return found


def is_condition(node):
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.Call(func=ast.Name(id="bool" | "any" | "all" | "isinstance")):
            return True
        case ast.BoolOp(values=values):
            return is_condition(values[-1])
    return False


def products_with_a_condition(source):
    """Their lines. The other factor may be anything, since a name can hold a text or a list."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.BinOp(left, ast.Mult(), right) | ast.AugAssign(left, ast.Mult(), right):
                if is_condition(left) or is_condition(right):
                    yield node.lineno


def test_nothing_is_multiplied_by_a_condition():
    found = [
        f"{name}.py:{line}"
        for name, source in modules().items()
        for line in products_with_a_condition(source)
    ]
    assert found == [], "write `this if condition else that`"


@pytest.mark.parametrize(
    "source",
    [
        '"s" * (count > 1)',
        "f\"card{'s' * (count > 1)}\"",
        "[card] * bool(card)",
        "(not later) * [name]",
        "CLOUD * (is_open and CLOUD in word)",
        "words *= count == 1",
    ],
)
def test_a_product_with_a_condition_is_found(source):
    assert list(products_with_a_condition(source)) == [1]


def test_repeating_by_a_number_is_allowed():
    assert list(products_with_a_condition('"-" * width, [0] * (rows or 1), 2 * sum(row)')) == []


def imported_by(name, sources):
    """Only relative imports count, as `test_imports.py` allows no others between our modules."""
    for node in ast.walk(ast.parse(sources[name])):
        if isinstance(node, ast.ImportFrom) and node.level:
            steps = name.split("/")[: -node.level] + (node.module.split(".") if node.module else [])
            for alias in node.names:
                inner = [*steps, alias.name]
                choices = map("/".join, (inner, [*inner, "__init__"], steps, [*steps, "__init__"]))
                if target := next((choice for choice in choices if choice in sources), None):
                    yield target


def import_circle(sources):
    try:
        TopologicalSorter({name: set(imported_by(name, sources)) for name in sources}).prepare()
    except CycleError as circle:
        return circle.args[1][::-1]
    return []


def test_no_modules_import_each_other_in_a_circle():
    assert import_circle(modules()) == []


@pytest.mark.parametrize(
    ("closing_import", "length"),
    [
        ("from ..first import x", 3),
        ("from .. import first", 3),
        ("from .. import x", 4),
        ("if TYPE_CHECKING:\n    from ..first import X", 3),
        ("def later():\n    from ..first import x", 3),
        ("from first import x", 0),
    ],
)
def test_a_circle_is_found(closing_import, length):
    sources = {
        "top/__init__": "from .first import x",
        "top/first": "from .second import y",
        "top/second": "from .game.third import z",
        "top/game/third": closing_import,
    }
    assert len(set(import_circle(sources))) == length

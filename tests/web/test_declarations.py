"""A declaration has all that a screen needs, in a player's words."""

import ast
import re
import runpy

import pytest
import yaml
from layout import ROOT

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.declaring.options import ANY_KIND
from tablesetter.engine.declaring.reading_options import KIND_OPTION
from tablesetter.web.commands import every_option, takes_files

TERMINAL_TALK = re.compile(r"(?<![\w-])--?[a-z]|`|\b(N|FILE|[Dd]efault)\b")
OPTIONS = {f"{one.name}: {one.option.help}": one for one in every_option()}
NEVER_ON_SCREEN = (
    "engine/orders.py", "engine/writing/outputs.py", "engine/writing/publishing.py",
    "web/commands.py", "routes/check.py", "web/serving.py", "footer_command.py",
    "calibration.py", "adamastor/setup_sheet.py",
)  # fmt: skip
"""They speak of where to write, or print on paper, which serves the terminal too."""
NOT_DOCUMENTS = {"font", "back"}


def test_no_declared_word_speaks_of_the_terminal():
    words = list(runpy.run_path(str(ROOT / "scripts" / "messages.py"))["declared_words"]())
    assert {"Card list", "Map sheet", "Your own map", "Regular", "The seed decides"} <= set(words)
    assert [text for text in words if TERMINAL_TALK.search(text)] == []


@pytest.mark.parametrize("one", OPTIONS.values(), ids=[one.name for one in OPTIONS.values()])
def test_an_option_has_what_its_field_needs(one):
    option = one.option
    assert option.label or option.group == "From a footer"
    assert option.help or option.titles
    if words := [choice for choice in one.choices if isinstance(choice, str)]:
        assert list(option.titled()) == words
    is_a_menu = one.form != "list" and (one.choices or option.titles or option is KIND_OPTION)
    assert not (one.form == "list" and option.suggestions), "known values want titles"
    is_a_row = option.between and option.between[1] - option.between[0] < 4
    if (is_a_menu or is_a_row) and one.default is None and not one.required:
        assert option.unset
    if takes_files(one) and one.name not in NOT_DOCUMENTS:
        assert option.kinds and set(option.kinds) <= {*api.kinds(), *ANY_KIND}


def test_the_forms_and_their_pages_name_no_game():
    names = "|".join(game.name for game in GAMES)
    for name in ("labels.py", "limits.py", "screens.py", "routes/make.py", "routes/forms.py"):
        assert not re.search(names, (ROOT / "web" / name).read_text("utf-8")), name


def messages_in(node):
    """The texts of refusals, findings and phrases, but for what is said only in a terminal."""
    name = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))
    if name in ("in_terminal", "option_name", "terminal_option", "Option", "Game"):
        return
    if isinstance(node, ast.keyword) and node.arg in ("examples", "terminal_help", "flags"):
        return
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from messages_in(child)


@pytest.mark.slow
def test_no_message_that_reaches_a_screen_has_a_flag_or_a_command():
    folders = ("api", "engine", "formats", "generators", "rules", "schemas", "templates", "web")
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    found = [
        (path.relative_to(ROOT).as_posix(), text)
        for path in paths
        for text in messages_in(ast.parse(path.read_bytes()))
        if re.search(r"(?<![\w-])--[a-z]{2}|`[a-z]", text)
    ]
    assert [(path, text) for path, text in found if not path.endswith(NEVER_ON_SCREEN)] == []


@pytest.mark.parametrize("kind", api.kinds())
def test_a_starter_on_screen_has_no_command_and_the_same_content(kind, client):
    text = client.get(f"/new/{kind}.yaml", headers={"Tablesetter-Screen": "1"}).text
    assert not re.search("tablesetter |--[a-z]|`", text)
    assert yaml.safe_load(text) == yaml.safe_load(api.starter(kind))

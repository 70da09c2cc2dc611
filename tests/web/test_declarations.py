"""A declaration has all that a screen needs, in a player's words."""

import re
import runpy

import pytest
from layout import ROOT

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.declaring.options import ANY_KIND
from tablesetter.engine.declaring.reading_options import KIND_OPTION
from tablesetter.web.commands import every_option, takes_files

TERMINAL_TALK = re.compile(r"(?<![\w-])--?[a-z]|`|\b(N|FILE|[Dd]efault)\b")
OPTIONS = {f"{one.name}: {one.option.help}": one for one in every_option()}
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
    is_a_menu = one.choices or option.titles or option is KIND_OPTION
    is_a_row = option.between and option.between[1] - option.between[0] < 4
    if (is_a_menu or is_a_row) and one.default is None and not one.required:
        assert option.unset
    if takes_files(one) and one.name not in NOT_DOCUMENTS:
        assert option.kinds and set(option.kinds) <= {*api.kinds(), *ANY_KIND}


def test_the_forms_and_their_pages_name_no_game():
    names = "|".join(game.name for game in GAMES)
    for name in ("labels.py", "limits.py", "screens.py", "routes/make.py", "routes/forms.py"):
        assert not re.search(names, (ROOT / "web" / name).read_text("utf-8")), name

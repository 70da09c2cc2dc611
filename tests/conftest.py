import os

import pytest
from click.testing import CliRunner
from hypothesis import settings
from pictures import PngSnapshot, SvgSnapshot

from tablesetter.api.games import GAMES
from tablesetter.cli.main import main
from tablesetter.engine.declaring.game_list import Listing

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test starts in an empty folder, with none of the user's settings."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("TABLESETTER_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def cli():
    """Runs `tablesetter` with these arguments, and checks the exit code."""

    def run(*arguments, code=0, **options):
        words = [str(argument) for argument in arguments]
        result = CliRunner().invoke(main, words, catch_exceptions=False, **options)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def png_snapshot(snapshot):
    return snapshot.use_extension(PngSnapshot)


@pytest.fixture
def svg_snapshot(snapshot):
    return snapshot.use_extension(SvgSnapshot)


@pytest.fixture
def with_orchard():
    """Adds the made-up sixth game to the list."""
    GAMES.append(Listing("orchard", "Plots for Orchard."))
    yield
    GAMES.pop()


SLOW = (
    "test_manual.py::test_every_example",
    "test_manual.py::test_help_ends",
    "test_portability.py",
    "test_longest_text.py",
    "test_imports.py",
    "test_plain_code.py",
    "test_art.py",
    "test_exits.py",
    "test_limits.py",
    "test_every_kind.py::test_no_mistake",
    "test_every_kind.py::test_other_sizes",
    "test_promises.py::test_a_saved_file",
    "test_promises.py::test_no_result_hangs",
    "test_promises.py::test_a_keyword",
    "tests/render/",
    "tests/templates/",
    "tests/web/",
)
"""Sweeps over every kind, page or source file, large inputs, and real processes.

Single tests carry the mark themselves.
"""


def pytest_collection_modifyitems(items):
    for item in items:
        if any(part in item.nodeid for part in SLOW):
            item.add_marker(pytest.mark.slow)

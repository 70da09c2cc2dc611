import os

import pytest
from click.testing import CliRunner
from hypothesis import settings
from pictures import PngSnapshot, SvgSnapshot

from tablesetter.cli.main import main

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

"""Each folder imports only what the architecture allows, and no game imports another."""

import ast
import subprocess
import sys

import pytest
from layout import ROOT

from tablesetter.api.registry import GAMES

MAY_IMPORT = {
    "cli": {"api"},
    "api": {"generators", "schemas", "templates", "render", "rules"},
    "generators": {"rules"},
    "schemas": {"rules"},
    "templates": {"rules", "render"},
    "render": set(),
    "rules": set(),
}
GAME_NAMES = {game.replace("-", "_") for game in GAMES}


def imports_in(folder):
    """(file, module) for each import. A relative module is spelled from the top, with a dot."""
    for path in sorted((ROOT / folder).rglob("*.py")):
        file = path.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = ["", *file[: -node.level]] if node.level else []
                module = node.module.split(".") if node.module else []
                yield from ((file, [*base, *module, alias.name]) for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_those_below_it(folder):
    found = list(imports_in(folder))
    assert {module[1] for _, module in found if not module[0]} <= MAY_IMPORT[folder] | {folder}
    assert "tablesetter" not in {module[0] for _, module in found}


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_game_is_imported_by_its_own_files_alone(folder):
    for file, module in imports_in(folder):
        if file != ("api", "__init__"):
            assert GAME_NAMES & set(module) <= set(file), (file, module)


def test_rules_and_generators_use_no_files_clock_or_outside_dice():
    banned = {"random", "secrets", "os", "pathlib", "io", "time", "datetime"}
    for file, module in [*imports_in("rules"), *imports_in("generators")]:
        assert module[0] not in banned or file == ("generators", "seeds"), file


def modules_after(*arguments):
    script = (
        "import sys; from tablesetter.cli.main import main;"
        "main(sys.argv[1:], standalone_mode=False); print(*sys.modules, file=sys.stderr)"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, check=True
    )
    return set(run.stderr.decode().split())


def test_help_loads_only_the_command_line():
    assert not {"tablesetter.api", "jsonschema", "yaml", "reportlab"} & modules_after("--help")


def test_a_run_loads_one_game_and_only_the_libraries_for_its_format():
    loaded = modules_after("cartographers", "sheet", "-q", "-f", "json")
    assert not {"reportlab", "pypdfium2", "svgwrite", "yaml", "openpyxl", "fontTools"} & loaded
    assert {part for name in loaded for part in name.split(".")} & GAME_NAMES == {"cartographers"}

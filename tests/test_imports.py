"""Each folder imports only what the architecture allows, and no game imports another."""

import ast
import re
import subprocess
import sys

import pytest
from layout import ROOT

from tablesetter.api.games import GAMES

MAY_IMPORT = {
    "cli": {"api", "engine", "web"},
    "web": {"api", "engine"},
    "api": {"engine", "formats", "generators", "schemas", "templates", "render", "rules"},
    "engine": {"formats", "generators", "schemas", "templates", "render", "rules"},
    "generators": {"rules"},
    "schemas": {"formats", "rules"},
    "formats": {"rules"},
    "templates": {"rules", "render"},
    "render": set(),
    "rules": set(),
}
GAME_NAMES = {game.name.replace("-", "_") for game in GAMES}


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
        if file != ("api", "games"):
            assert GAME_NAMES & set(module) <= set(file), (file, module)


GAME_FREE = ["cli", "engine", "render", "templates/kit", "formats"]
EXAMPLES_IN_HELP = {"cli/main.py", "cli/tools.py"}


def test_the_game_free_code_names_no_game():
    paths = [path for folder in GAME_FREE for path in (ROOT / folder).rglob("*.py")]
    paths += [
        p
        for top in ("generators", "rules", "schemas", "templates")
        for p in (ROOT / top).glob("*.py")
    ]
    named = re.compile("|".join(name.replace("_", ".") for name in GAME_NAMES), re.IGNORECASE)
    naming = {p.relative_to(ROOT).as_posix() for p in paths if named.search(p.read_text("utf-8"))}
    assert naming == EXAMPLES_IN_HELP


def test_nothing_rebinds_a_global():
    for path in (path for folder in MAY_IMPORT for path in (ROOT / folder).rglob("*.py")):
        assert not any(isinstance(n, ast.Global) for n in ast.walk(ast.parse(path.read_bytes())))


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
    loaded = modules_after("--help")
    assert not {"tablesetter.rules", "jsonschema", "yaml", "reportlab"} & loaded


def test_checking_a_file_loads_its_own_game_and_nothing_that_draws():
    loaded = modules_after("validate", str(ROOT / "examples/cartographers/two-valleys.yaml"))
    assert {part for name in loaded for part in name.split(".")} & GAME_NAMES == {"cartographers"}
    assert not {"tablesetter.render", "tablesetter.templates"} & loaded


def test_a_run_loads_one_game_and_only_the_libraries_for_its_format():
    loaded = modules_after("cartographers", "sheet", "-q", "-f", "json")
    assert not {"reportlab", "pypdfium2", "svgwrite", "yaml", "openpyxl", "fontTools"} & loaded
    assert {part for name in loaded for part in name.split(".")} & GAME_NAMES == {"cartographers"}

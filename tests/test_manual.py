"""The manual and the help texts tell the truth: their examples run, and their lists are whole."""

import doctest
import re
import runpy
import shlex
import shutil

import click
import pytest
from click.shell_completion import ShellComplete
from interface import COMMANDS, public_names
from layout import EXAMPLES, ROOT
from samples import saved

from tablesetter.cli.main import main

DOCS = ROOT / "docs"
PAGES = {p.relative_to(DOCS).as_posix(): p for p in sorted(DOCS.rglob("*.md"))}
PAGES |= {name: ROOT / name for name in ("README.md", "CHANGELOG.md")}
COMMAND = re.compile(
    r"^(?:tablesetter|python3 run\.py) "
    r"(?!site|test|lint|wine|bench|gallery|messages|reference|web)(.*)",
    re.M,
)


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[name].read_text("utf-8"), re.M | re.S)


@pytest.fixture
def run_line(cli, monkeypatch):
    shutil.copytree(EXAMPLES, "examples")
    monkeypatch.setenv("TABLESETTER_DPI", "30")
    monkeypatch.setattr("click.launch", lambda _: 0)
    return lambda line: cli(*shlex.split(line, comments=True))


@pytest.mark.parametrize("name", PAGES)
def test_every_example_on_a_page_works(name, run_line, cli):
    for block in blocks(name, "sh"):
        for line in COMMAND.findall(block.replace("\\\n", " ")):
            run_line(line)
    for block in blocks(name, "yaml"):
        if re.match(r"kind:", block):
            cli("validate", saved("examples/shown.yaml", block))
    session = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(name, "pycon")), {}, name, name, 0
    )
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session).failed


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    targets = re.findall(r'(?:\]\(|src=")(?!http|#)([^)"#]+)', PAGES[name].read_text("utf-8"))
    assert [target for target in targets if not (PAGES[name].parent / target).exists()] == []


@pytest.mark.parametrize("path", COMMANDS)
def test_help_ends_with_examples_that_run(path, run_line):
    examples = run_line(f"{path} --help").stdout.partition("\nExamples:\n")[2].splitlines()
    assert examples
    if "my-map.yaml" in "".join(examples):
        run_line("new cartographers-map -o my-map.yaml")
    for example in examples:
        # The web app runs until it is stopped, so its own tests start it.
        if not example.strip().startswith("tablesetter web"):
            run_line(example.strip().removeprefix("tablesetter "))


def test_the_reference_is_up_to_date():
    """If this fails, run `python3 run.py reference`."""
    written = runpy.run_path(str(ROOT / "scripts" / "reference.py"))["reference"]()
    assert PAGES["reference.md"].read_text("utf-8") == written
    options = [p.opts for c in COMMANDS.values() for p in c.params if isinstance(p, click.Option)]
    assert [names for names in options if names[-1] not in written] == [["--version"]]


def test_the_list_of_codes_is_true():
    source = "".join(
        path.read_text("utf-8")
        for folder in ("api", "engine", "formats", "rules", "schemas")
        for path in (ROOT / folder).rglob("*.py")
    )
    used = set(re.findall(r'\b(?:error|warning|note|severity|Unreadable)\(\s*"([a-z-]+)"', source))
    used |= set(re.findall(r'return "([a-z-]+)",', (ROOT / "schemas/shape.py").read_text("utf-8")))
    tables = "".join(p.read_text("utf-8") for p in (DOCS / "diagnostics.md", *DOCS.glob("codes/*")))
    listed = re.findall(r"^\| `([a-z-]+)` \|", tables, re.M)
    assert sorted(listed) == sorted(used)


def test_every_public_name_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES.values())
    assert [name for name, _ in public_names() if f"`{name}" not in manual] == []


def test_bare_tablesetter_shows_the_three_jobs(cli):
    shown = cli().stdout
    assert all(job in shown for job in ("cartographers sheet", "adamastor setup", "validate"))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ada", "adamastor"),
        ("cartographers s", "sheet"),
        ("new cartographers-", "cartographers-map"),
        ("validate --kind arm", "armadas-deck"),
        ("skull-tales setup annex", "annex-3"),
    ],
)
def test_shell_completion(typed, offered):
    *before, last = typed.split()
    completions = ShellComplete(main, {}, "tablesetter", "").get_completions(before, last)
    assert offered in [item.value for item in completions]

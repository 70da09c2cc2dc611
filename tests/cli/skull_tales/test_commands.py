import json
import shlex
import shutil
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete
from layout import EXAMPLES

from tablesetter import api
from tablesetter.cli.main import main
from tablesetter.schemas.origin import regenerating_command

JSON = ("-f", "json", "-o", "-")


def test_list_shows_all_26(cli):
    lines = cli("skull-tales", "list").stdout.splitlines()
    assert len(lines) == 27 and lines[-1].startswith("annex-6") and "Ek Chuah" in lines[-1]


def test_export_writes_a_file_to_start_from_and_keeps_edits(cli):
    path = Path(cli("skull-tales", "export", "Vane's Curse IV").stdout.strip())
    assert path == Path("out/vanes-curse-4.yaml")
    assert api.load(path) == api.skull_tales.export("vanes-curse-4")
    path.write_text(path.read_text() + "notes: mine\n")
    cli("skull-tales", "export", "vanes-curse-4", "-o", path, code=1)
    assert path.read_text().endswith("notes: mine\n")
    assert cli("skull-tales", "export", "annex-1", "-o", "-").stdout.startswith("kind: skull")


def test_setups_under_one_seed_are_named_after_their_adventures(cli):
    starter = api.starter("skull-tales-adventure")
    Path("Rum Run.yaml").write_text(starter)
    for source in ("annex-2", "Vane's Curse IV", "Rum Run.yaml", "-"):
        cli("skull-tales", "setup", source, "--seed", "x", "-f", "pdf", input=starter)
    assert sorted(path.name for path in Path("out").iterdir()) == [
        f"skull-tales-setup-{subject}-x.pdf"
        for subject in ("annex-2", "my-adventure", "rum-run", "vanes-curse-4")
    ]


def test_the_terminal_keeps_the_pile_secret_too(cli):
    command = ("skull-tales", "setup", "annex-2", "--seed", "x", "-f", "txt", "-o", "-")
    order = " ".join(api.skull_tales.setup("annex-2", "x")["piles"][0]["tokens"])
    assert "i11" not in cli(*command).output
    assert order in cli(*command, "--spoilers").stderr


@pytest.mark.parametrize(
    "command",
    [
        "setup story-weaver-2",
        "setup the-salt-bell.yaml",
        "adventure --terrain cave --threat 3",
        "pvp --party-costs 84,84,77 --pirates pirates.csv",
    ],
)
def test_the_footer_regenerates_a_saved_document(cli, command):
    shutil.copytree(EXAMPLES / "skull-tales", ".", dirs_exist_ok=True)
    cli("skull-tales", *command.split(), "-o", "saved.yaml")
    saved = api.load("saved.yaml")
    again = shlex.split(regenerating_command(saved))[1:]
    assert json.loads(cli(*again, *JSON).stdout) == saved


def test_a_setup_can_be_dealt_from_standard_input_many_times(cli):
    text = api.starter("skull-tales-adventure")
    assert (
        len(cli("skull-tales", "setup", "-", "--count", 3, *JSON, input=text).stdout.splitlines())
        == 3
    )


def test_party_costs_give_destiny_and_the_order(cli):
    said = cli(
        "skull-tales", "pvp", "--scenario", 1, "--party-costs", "84,90,77", "-f", "txt", "-o", "-"
    )
    assert said.stdout.splitlines()[-3:] == [
        "1. Player 3: cost 77, 3 Destiny Points, deploys first",
        "2. Player 1: cost 84, 3 Destiny Points",
        "3. Player 2: cost 90, 0 Destiny Points",
    ]


def test_the_queries_answer_in_text_and_json(cli):
    assert cli("skull-tales", "annex", "--played", "1,2,3", "--played", 5).stdout.startswith(
        "annex-4"
    )
    assert "gets easier" in cli("skull-tales", "exchange", "bounty", "hunter").stdout
    found = json.loads(cli("skull-tales", "exchange", "cannibal", "-f", "json").stdout)
    assert found["replacements"][0]["name"] == "Amazon" and "Skeleton" in found["not_ranked"]


@pytest.mark.parametrize(
    ("command", "code", "said"),
    [
        ("setup devil-cauldron-2", 2, 'did you mean "devils-cauldron-2"'),
        ("setup missing.yaml", 1, "there is no such file"),
        ("export annex-7", 2, "skull-tales list"),
        ("adventure --threat 4", 2, "--threat must be from 1 to 3"),
        ("pvp", 2, "--players"),
        ("pvp --players 5", 2, "--players must be from 2 to 4"),
        ("pvp --players 2 --scenario 0", 2, "--scenario must be from 1 to 3"),
        ("pvp --players 2 --party-costs 1,2,3", 2, "3 costs for 2 players"),
        ("pvp --party-costs 84,lots", 2, "such as 84,90,77"),
        ("annex --played 7", 2, "annexes 1 to 6"),
        ("exchange oficer", 2, 'did you mean "Officer"'),
        ("exchange skeleton", 1, "our source lacks"),
    ],
)
def test_wrong_requests_are_explained(cli, command, code, said):
    assert said in cli("skull-tales", *command.split(), code=code).stderr
    assert not Path("out").exists()


@pytest.mark.parametrize("command", ["setup", "export"])
def test_the_shell_completes_ids(command):
    found = ShellComplete(main, {}, "tablesetter", "").get_completions(
        ["skull-tales", command], "van"
    )
    assert [item.value for item in found] == [f"vanes-curse-{n}" for n in range(1, 6)]

"""Every command has a page, a preview and files, which are those of the terminal."""

import io
import json
import re
import shlex
import zipfile
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from layout import EXAMPLES, ROOT

from tablesetter.api.games import GAMES
from tablesetter.api.printing import CALIBRATE
from tablesetter.web.commands import options_of, place_of

COMMANDS = [*(c for game in GAMES for c in game.load().commands.values()), CALIBRATE]
SHEET = "seed=first-light&wasteland=1&paper=letter&dpi=40"
SAME_SHEET = shlex.split(
    "cartographers sheet --seed first-light --wasteland --paper letter --dpi 40"
)


def address_of(command):
    return "/{game}/{name}".format(**place_of(command))


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.path)
def test_a_command_is_on_its_games_page_and_has_a_field_for_each_option(command, client):
    assert f'href="{address_of(command)}"' in client.get(f"/{command.game}").text
    fields = re.findall(r'data-name="(\w+)" data-field', client.get(address_of(command)).text)
    assert sorted(fields) == sorted(one.name for one in options_of(command) if one.option.label)
    assert not {"output", "report", "force", "workers", "formats"} & set(fields)


@pytest.mark.slow
def test_every_picture_of_a_game_is_drawn(client):
    pages = "".join(client.get(f"/{name}").text for name in ("", *(game.name for game in GAMES)))
    addresses = set(re.findall(r'<img src="([^"]+)"', pages))
    assert {"/cartographers/sheet/picture.png", "/new/adania-set/starter.png"} <= addresses
    assert [address for address in addresses if len(client.get(address).data) < 1000] == []


def test_a_games_page_is_in_the_order_of_play(client):
    page = client.get("/adamastor").text
    places = ["/adamastor/setup", "/table/adamastor-voyage", "/adamastor/route", "/adamastor/maps"]
    assert sorted(places, key=lambda place: page.index(f'href="{place}"')) == places


def test_a_page_depends_on_its_path_and_language_alone(client):
    asked = client.get("/cartographers/sheet/?seed=b&odd=1", headers={"Accept-Language": "en-US"})
    assert asked.text == client.get("/cartographers/sheet").text


def test_a_form_shows_titles_and_the_real_default(client):
    assert '"usual": "regular"' in (voyage := client.get("/adamastor/setup").text)
    assert "<span>Regular</span>" in voyage and "Default" not in voyage
    menu = client.get("/skull-tales/setup").text
    assert 'value="devils-cauldron-1"' in menu and "Devils cauldron" not in menu


@pytest.mark.parametrize("format", ["pdf", "svg", "png", "json", "yaml", "csv", "xlsx"])
def test_a_file_has_the_bytes_that_the_command_writes(format, client, cli):
    (path,) = map(Path, cli(*SAME_SHEET, "-f", format).stdout.split())
    headers = {"Accept-Language": "de-DE"}
    response = client.get(f"/cartographers/sheet.{format}?{SHEET}", headers=headers)
    assert response.data == path.read_bytes()
    assert path.name in response.headers["Content-Disposition"]


def test_several_pictures_come_one_by_one_or_zipped(client, cli):
    paths = cli("adamastor", "setup", "--seed", "a", "-f", "svg").stdout.split()
    written = {Path(path).name: Path(path).read_bytes() for path in paths}
    with zipfile.ZipFile(io.BytesIO(client.get("/adamastor/setup.svg.zip?seed=a").data)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == written
    assert client.get("/adamastor/setup.svg?seed=a&page=2").data == [*written.values()][1]
    assert client.get("/adamastor/setup.svg?seed=a&page=99").json["option"] == "page"


@pytest.mark.parametrize(
    ("values", "option", "words"),
    [
        ({"mountains": "many"}, "mountains", "“Mountains” must be a whole number"),
        ({"ambush": "old"}, "ambush", "“Ambushes” cannot be"),
        ({"seed": "a", "daily": "1"}, "daily", "cannot be used with “Seed”"),
        ({"count": "101"}, "count", "at most 100"),
        ({"dpi": "2400"}, "dpi", "at most 600"),
        ({"wastland": "1"}, "wastland", 'did you mean "wasteland"'),
    ],
)
def test_a_refusal_names_its_field_in_plain_words(values, option, words, outcome, client):
    refusal = outcome("/cartographers/sheet/preview", **values)
    assert refusal["option"] == option
    assert words in refusal["error"]
    assert client.get("/cartographers/sheet.pdf", query_string=values).status_code == 400


@pytest.mark.parametrize(
    ("address", "values", "harmless"),
    [
        ("/adamastor/setup", {}, 1),
        ("/adamastor/setup", {"tts": "1"}, 0),
        ("/adamastor/setup", {"singles": "1"}, 0),
        ("/adamastor/setup", {"chart": "1"}, 1),
        ("/skull-tales/adventure", {}, None),
        ("/cartographers/sheet", {"card_order": "1"}, 1),
        ("/cartographers/event", {"names": "Ada,Ben", "rounds": "1"}, None),
    ],
)
def test_secrets_are_not_sent_until_they_are_asked_for(address, values, harmless, outcome):
    def preview(**more):
        return outcome(f"{address}/preview", seed="a", _all="1", **values, **more)["result"]

    hidden, shown = preview(), preview(_reveal="1")
    assert hidden["covered"] and not shown["covered"]
    assert len(hidden["pages"]) < len(shown["pages"])
    assert len(hidden["pages"]) == harmless or (harmless is None and len(hidden["pages"]) > 1)


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.path)
def test_a_commands_example_has_a_preview(command, client, outcome):
    """With the seed and the paper that its form starts with."""
    query = urlsplit(client.get(f"{address_of(command)}/example").location).query
    first = {"seed": "a", "paper": "letter"}
    values = {one.name: first[one.name] for one in options_of(command) if one.name in first}
    found = outcome(f"{address_of(command)}/preview", **values | dict(parse_qsl(query)))
    assert "error" not in found
    assert found["result"]["pages"] or found["result"]["blocks"]


def test_a_query_answers_as_in_the_terminal(post, cli):
    pack = EXAMPLES / "adamastor/spice-routes.yaml"
    for ending, format in (("json", "json"), ("txt", "text")):
        response = post(
            f"/adamastor/route.{ending}", source={pack.name: pack.read_bytes()}, storm="1"
        )
        assert response.text == cli("adamastor", "route", pack, "--storm", "-f", format).stdout


def test_a_long_query_reports_progress_and_has_its_report(post, client):
    values = {"games": "30", "seed": "a", "bot": "random"}
    *steps, last = map(json.loads, post("/adamastor/simulate/preview", **values).text.splitlines())
    assert steps[-1]["progress"][1] == 30
    assert last["result"]["pages"]
    assert client.get("/adamastor/simulate.pdf", query_string=values).data.startswith(b"%PDF")


def test_an_example_needs_no_file(client):
    address = client.get("/adamastor/route/example").location
    assert client.get(address.replace("?", ".json?")).json["cost"] > 0


def test_a_new_game_needs_no_code_here(with_orchard, client, post, outcome, cli):
    assert 'href="/orchard"' in client.get("/").text
    assert 'href="/orchard/plot"' in client.get("/orchard").text
    assert 'value="orchard-plot"' in client.get("/check").text
    page = client.get("/orchard/plot").text
    assert all(f'name="{name}"' in page for name in ("rows", "without", "points"))
    assert client.get("/orchard/plot/picture.png").mimetype == "image/png"
    assert outcome("/orchard/plot/preview", rows="1", without="apple")["option"] == "without"
    plot = client.get("/orchard/plot.json?seed=a&rows=2").text
    assert (
        plot == cli("orchard", "plot", "--seed", "a", "--rows", 2, "-f", "json", "-o", "-").stdout
    )
    assert "is worth" in post("/orchard/harvest.txt", file={"plot.json": plot}).text
    assert post("/validate", files={"plot.json": plot}).json["valid"]


def test_no_route_is_gone(app):
    frozen = [
        route
        for path in (ROOT / "tests/frozen").glob("routes*.json")
        for route in json.loads(path.read_bytes())
    ]
    routes = {
        f"{method} {rule.rule}" for rule in app.url_map.iter_rules() for method in rule.methods
    }
    assert set(frozen) <= routes

"""The footer's QR code can be read from the printed page, and leads to that very game."""

from urllib.parse import parse_qsl, urlsplit

import pytest
import zxingcpp
from layout import ROOT
from PIL import Image, ImageFilter

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.declaring.kinds import Kinds

SITE = "https://someone.example.org/tablesetter"
LINK = ["--link", f"{SITE}/"]


def codes_on(path):
    """Blurred, as by a camera."""
    with Image.open(path) as page:
        seen = page.convert("L").filter(ImageFilter.GaussianBlur(1))
    return sorted(code.text for code in zxingcpp.read_barcodes(seen))


def game_in(address):
    parts = urlsplit(address)
    return parts.path.removeprefix("/tablesetter/"), dict(parse_qsl(parts.query))


def test_each_of_four_sheets_on_a_page_leads_to_its_own_game(cli):
    options = ["--seed", "öl&ink", "--wasteland", "--count", 4, "--per-page", 4]
    cli("cartographers", "sheet", *options, *LINK, "-o", "page.png")
    screen = Kinds(GAMES).named("cartographers-map").screen
    found = sorted(map(game_in, codes_on("page.png")), key=lambda game: game[1]["seed"])
    seeds = ["öl&ink", "öl&ink-2", "öl&ink-3", "öl&ink-4"]
    assert found == [(screen, {"seed": seed, "wasteland": "1"}) for seed in seeds]


def test_a_saved_setup_keeps_its_code(cli):
    cli("adamastor", "setup", "--seed", "a", "--difficulty", "hard", "-o", "setup.json")
    cli("render", "setup.json", "--only", "sheet", *LINK, "-o", "page.png")
    (address,) = codes_on("page.png")
    assert address.startswith(f"{SITE}/")
    assert game_in(address)[1] == {"seed": "a", "difficulty": "hard"}


@pytest.mark.parametrize("kind", [k for k in Kinds(GAMES) if k.screen], ids=lambda kind: kind.name)
def test_a_kinds_screen_is_a_page_of_the_web_app(kind):
    from tablesetter.web.app import create_app

    assert create_app().test_client().get(f"/{kind.screen}").status_code == 200


@pytest.mark.parametrize(
    "words",
    [
        ["render", ROOT / "examples/cartographers/two-valleys.yaml"],
        ["adamastor", "setup", "--seed", "a", "--deck", "deck.yaml", "--only", "sheet"],
        ["cartographers", "sheet", "--seed", "ü" * 60],
    ],
)
def test_a_game_that_no_address_holds_gets_no_code_and_a_note(words, cli, tmp_path):
    (tmp_path / "deck.yaml").write_text(api.starter("adamastor-deck"), "utf-8")
    assert "prints no code here" in cli(*words, *LINK, "-o", tmp_path / "page.png").output
    assert codes_on(tmp_path / "page.png") == []


@pytest.mark.parametrize("link", ["example.org", "https://", "https://example.org/?key=1"])
def test_what_is_no_sites_address_is_refused(link, cli):
    assert "--link" in cli("cartographers", "sheet", "--link", link, code=2).output

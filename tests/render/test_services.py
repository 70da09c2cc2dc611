"""Files for print services and for Tabletop Simulator, read back."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from layout import EXAMPLES, contains, house_style, pages_of, placed, texts_of
from pictures import image_of
from pypdf import PdfReader

from tablesetter import api
from tablesetter.render import Card, Deck, Size, Text, sans
from tablesetter.render.service_pages import service_pages
from tablesetter.render.services import SERVICES

AMBUSHES = EXAMPLES / "cartographers" / "ambushes.yaml"
NAMES = [card["name"] for card in api.load(AMBUSHES)["cards"]]


def in_the_safe_area(pages, service):
    words = [box for p in pages for node, box, *_ in placed(p.content) if isinstance(node, Text)]
    return words and all(contains(pages[0].trim.inset(service.safe), box) for box in words)


@pytest.mark.parametrize(("service", "size"), [("gamecrafter", (825, 1125)), ("mpc", (816, 1110))])
def test_images_have_the_services_size_whatever_the_dpi(service, size):
    paths = api.render(AMBUSHES, service=service, dpi=50)
    assert paths[0].name == "ambushes-cards-front-01-troll-crossing.png"
    assert paths[:-1] == sorted(paths[:-1]) and paths[-1].name == "ambushes-cards-back.png"
    images = [image_of(path.read_bytes()) for path in paths]
    assert len(images) == len(NAMES) + 1
    assert {(image.size, image.mode) for image in images} == {(size, "RGB")}


def test_drivethru_has_each_back_and_then_its_front_with_their_boxes():
    (path,) = api.render(AMBUSHES, service="drivethru", copies=2)
    pages = PdfReader(path).pages
    for page, name in zip(pages[1::2], NAMES * 2, strict=True):
        assert name in page.extract_text()
    assert len({page.extract_text() for page in pages[::2]}) == 1
    for page in pages:
        assert list(page.mediabox) == list(page["/BleedBox"]) == pytest.approx([0, 0, 198, 270])
        assert list(page["/TrimBox"]) == pytest.approx([9, 9, 189, 261])


@pytest.mark.parametrize("name", SERVICES)
def test_every_games_text_is_in_the_safe_area(name):
    sources = [AMBUSHES, EXAMPLES / "adania" / "thornwood.yaml"]
    pages = [page for source in sources for page in pages_of(source, service=name)]
    pages += pages_of(api.adamastor.setup("a"), service=name, with_deck=True)
    pages += pages_of(api.armadas.grid("a"), service=name, knot_cards=True)
    assert in_the_safe_area(pages, SERVICES[name])


@pytest.mark.parametrize("is_sideways", [False, True])
def test_text_at_the_edge_is_brought_in_at_its_own_size(is_sideways):
    def side(box, bleed):
        return house_style().fit("Edge", box, sans(6), "right", "bottom")

    service = SERVICES["mpc"]
    size = service.card.turned() if is_sideways else service.card
    pages = list(service_pages(Deck("cards", [Card("a", size, side, side)], ""), service, 1))
    assert in_the_safe_area(pages, service)
    assert {node.size * scale for node, _, _, scale in placed(pages[0].content)} == {6}


@pytest.mark.parametrize("clash", [{"bleed": 1}, {"card_size": "tarot"}, {"tts": True}])
def test_a_service_refuses_what_it_would_have_to_ignore(clash):
    with pytest.raises(api.Refusal, match="so leave out") as refusal:
        api.draw(AMBUSHES, service="mpc", **clash)
    assert refusal.value.option in clash


def test_cards_of_another_size_are_not_dropped_in_silence():
    pack = api.adamastor.maps("a")
    whole = len(pages_of(pack, service="drivethru"))
    assert whole == 2 * len(pack["cards"]) < 2 * len(pages_of(pack, service="mpc"))
    pack["cards"].append({"id": "Wide", "type": "regular", "rows": [". . . . . . ."] * 4})
    with pytest.warns(UserWarning, match='not of poker size is left out: "Wide"'):
        data = api.draw(pack, service="drivethru")[0]
    assert len(PdfReader(BytesIO(data)).pages) == whole


def test_the_saved_object_names_each_card_and_finds_its_pictures():
    faces, back, saved = api.render(AMBUSHES, "my cards/", tts=True, dpi=30)
    assert {image_of(path.read_bytes()).mode for path in (faces, back)} == {"RGB"}
    (deck,) = json.loads(saved.read_bytes())["ObjectStates"]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == NAMES
    assert (
        deck["DeckIDs"] == [c["CardID"] for c in deck["ContainedObjects"]] == [100, 101, 102, 103]
    )
    sheet = deck["CustomDeck"]["1"]
    assert (sheet["NumWidth"], sheet["NumHeight"], sheet["UniqueBack"]) == (3, 2, False)
    for key, path in (("FaceURL", faces), ("BackURL", back)):
        assert sheet[key].startswith("file:///") and sheet[key].endswith(f"my cards/{path.name}")


def test_a_deck_of_two_sheets_is_one_deck_and_one_card_is_no_deck():
    document = api.load(AMBUSHES)
    document["cards"] = [document["cards"][0] | {"name": f"Orc {n}"} for n in range(71)]
    saved = api.render(document, "a.png", tts=True, dpi=10, tts_url="https://example.org/a/")[-1]
    (deck,) = json.loads(saved.read_bytes())["ObjectStates"]
    assert deck["DeckIDs"][-3:] == [168, 200, 201]
    address = deck["CustomDeck"]["2"]["FaceURL"]
    assert Path(address.removeprefix("https://example.org/a/")).is_file()
    saved = api.render(AMBUSHES, tts=True, dpi=10, only="Harpy Swoop")[-1]
    (card,) = json.loads(saved.read_bytes())["ObjectStates"]
    assert (card["Name"], card["Nickname"]) == ("CardCustom", "Harpy Swoop")


def test_a_mat_or_a_sheet_is_one_picture_for_a_board(cli):
    (mat,) = pages_of(api.adania.mat(), full_size=True, tts=True)
    assert max(mat.size) > 400 and not any("50 mm" in text for text in texts_of(mat))
    assert mat.size != Size(210, 297) and mat.max_pixels == 4096
    cli("cartographers", "sheet", "--seed", "a", "--players", "3", "--tts", "--dpi", "20")
    (picture,) = Path("out").glob("*.png")
    assert image_of(picture.read_bytes()).mode == "RGB"
    (board,) = json.loads(next(Path("out").glob("*-tts.json")).read_bytes())["ObjectStates"]
    assert board["CustomImage"]["ImageURL"].endswith(picture.name)


def test_a_pdf_has_a_title_bookmarks_and_a_version_that_covers_its_keys(cli):
    data = api.draw(api.adamastor.setup("a") | {"name": "Süd\nwärts"}, with_deck=True)[0]
    reader = PdfReader(BytesIO(data))
    assert data.startswith(b"%PDF-1.6") and reader.metadata.title == "Süd wärts"
    starts = [reader.get_destination_page_number(entry) for entry in reader.outline]
    assert starts[0] == 0 and starts == sorted(set(starts))
    assert "Player cards" in [entry.title for entry in reader.outline]
    cli("cartographers", "sheet", "--seed", "a", "--count", "3", "-o", "pad.pdf")
    assert len({entry.title for entry in PdfReader("pad.pdf").outline}) == 3

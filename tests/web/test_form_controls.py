"""Lists that are tapped, and files that outlast a keystroke or a link, on a phone."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from browsing import button, drop, unfold, visit
from playwright.sync_api import expect
from walking import settle

from tablesetter import api

pytestmark = pytest.mark.slow
CLUB = {"club.txt": b"Ada\nBen\nCleo\nDev\n"}


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def tap(page, *names):
    for name in names:
        button(page, name).tap()
    settle(page)


def follow(page, link):
    page.get_by_role("link", name=link).tap()
    page.wait_for_url(lambda url: "work=" in url and ("/table/" in url or "/paint/" in url))
    settle(page)
    page.reload()
    settle(page)


def test_known_values_are_tapped(phone):
    visit(phone, "/skull-tales/adventure?seed=a&played=Heist")
    tap(phone, "Gunpowder", "A hunt", "A heist")
    assert query(phone)["played"] == "powder,hunt"
    expect(phone.locator("#options [aria-pressed=true]")).to_have_text(["A hunt", "Gunpowder"])


def test_warships_keep_their_order_and_may_repeat(phone):
    visit(phone, "/armadas/grid?seed=a&ships=carrier")
    tap(phone, "Runner", "Breacher", "Runner", "Remove Player 1: Carrier")
    assert query(phone)["ships"] == "runner,breacher,runner"


def test_parts_are_tapped_and_other_names_typed(phone):
    visit(phone, "/armadas/grid?seed=a&knot_cards=1")
    unfold(phone)
    tap(phone, "Player aid")
    phone.locator("#field-only").fill("nothing")
    expect(phone.locator("#refusal-only")).to_contain_text("No card or part is called")
    assert query(phone)["only"] == "aid,nothing"
    tap(phone, "Player aid")
    assert query(phone)["only"] == "nothing"


def test_a_file_of_names_outlasts_typing_and_goes_on_to_the_standings(phone):
    visit(phone, "/cartographers/event?seed=a&rounds=1")
    drop(phone, "[data-name=names]", CLUB)
    phone.locator("#field-names").press_sequentially("Ev")
    expect(phone.locator("#notice")).to_contain_text("Removed: club.txt")
    tap(phone, "Undo")
    follow(phone, "Keep its standings")
    expect(phone.locator("#night")).to_contain_text("Cleo")


@pytest.mark.parametrize("link", ["Call its cards and keep the score", "Paint on this map"])
def test_a_map_of_your_own_goes_on_to_a_screen(phone, link):
    visit(phone, "/cartographers/sheet?seed=a")
    drop(phone, "[data-name=map]", {"mine.yaml": api.starter("cartographers-map").encode()})
    follow(phone, link)
    expect(phone.locator("main")).to_have_attribute("data-reply", "result")
    if "Paint" in link:
        name = next(x for x in api.starter("cartographers-map").split("\n") if x[:5] == "name:")
        values = phone.locator("main input").evaluate_all("(all) => all.map((e) => e.value)")
        assert name[5:].strip() in values
    else:
        expect(phone.locator("#files-map")).to_contain_text("mine.yaml")


def test_the_verdict_and_a_remedy_are_on_the_first_screen(phone):
    visit(phone, "/check")
    broken = api.starter("cartographers-map").replace("..M....R...", "..Q....R...")
    drop(phone, "body", {"map.yaml": broken.encode()})
    expect(phone.locator("#verdict")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#faults li").first).to_be_in_viewport(ratio=0.99)


def test_a_default_that_depends_on_another_field_is_shown(client):
    assert 'placeholder="0, or 7 with “Wasteland”"' in client.get("/cartographers/sheet").text

"""The two map editors, in Chromium, by mouse, keyboard and finger."""

import json
import re
from urllib.parse import quote, urlsplit

import pytest
from boards import brush, button, grid, middle, opened, saved, saved_yaml, space, swipe, terrains
from layout import ROOT
from playwright.sync_api import expect
from walking import settle, tap

from tablesetter import api

MAP, CARDS = "/paint/cartographers-map", "/paint/adamastor-maps"
SCORER = "/table/cartographers-score"
GRID = ["M....", ".R...", "..W..", ".....", "....."]
OF_RELEASE_0_2 = {
    MAP: {
        "kind": "cartographers-map",
        "version": 1,
        "name": "Old",
        "rules": "custom",
        "grid": GRID,
    },
    CARDS: {
        "kind": "adamastor-maps",
        "version": 1,
        "cards": [{"id": "R1", "type": "regular", "name": "Old", "rows": [".  F*  .", "L  .   ."]}],
    },
    SCORER: {
        "kind": "cartographers-game",
        "version": 1,
        "grid": GRID,
        "edicts": ["Wildholds", "Canal Lake", "Treetower", "Borderlands"],
        "seasons": [{"season": "spring", "coins": 2, "drawn": ["MTT..", *GRID[1:]]}],
    },
}


def test_a_mouse_and_a_keyboard_paint_and_a_stroke_is_one_step(page):
    button(opened(page, MAP), "Blank").click()
    page.mouse.move(**middle(page, "B2"))
    page.mouse.down()
    page.mouse.move(**middle(page, "B4"))
    page.mouse.up()
    assert grid(page)[1] == ".MMM......."
    page.locator("#undo").click()
    assert set("".join(grid(page))) == {"."}
    page.keyboard.press("Control+y")
    page.get_by_label("Columns").select_option("6")
    page.get_by_label("Rows").select_option("5")
    page.get_by_role("radio", name="Mountain").focus()
    for key in ("ArrowDown", "Tab", "ArrowDown", "ArrowDown", "Space", "Shift+ArrowRight"):
        page.keyboard.press(key)
    assert saved(page)["grid"] == ["......", ".MMM..", "RR....", "......", "......"]


def test_both_of_two_touching_mountains_are_marked_and_the_remedy_names_the_field(page):
    space(opened(page, f"{MAP}?map=a"), "B3").click()  # The sixth mountain, beside B4.
    settle(page)
    expect(page.locator("#board .error")).to_have_count(2)
    expect(page.locator("#faults")).to_contain_text("Move one, or untick “Tabula Rasa’s rules”.")


def test_a_sheets_page_leads_to_its_very_map(page):
    opened(page, "/cartographers/sheet?daily=1&wasteland=1&paper=letter")
    seed = page.get_by_label("Seed", exact=True).input_value()
    page.get_by_role("link", name="Paint on this map").click()
    page.wait_for_selector("#board button")
    assert grid(page) == api.cartographers.sheet(seed, wasteland=True)["grid"]


def test_a_resize_keeps_the_rules_and_the_next_brings_back_what_was_cut(page):
    before = saved(opened(page, MAP))
    for label, size in (("Columns", "5"), ("Rows", "7"), ("Columns", "11"), ("Rows", "11")):
        page.get_by_label(label).select_option(size)
        expect(page.get_by_label("Tabula Rasa’s rules")).to_be_checked()
    assert saved(page) == before


def test_a_swipe_scrolls_and_a_finger_that_rests_paints(phone):
    before = grid(opened(phone, MAP))
    swipe(phone, "J2", "B2")
    phone.wait_for_function("() => scrollY > 100")
    assert grid(phone) == before
    brush(phone, "Wasteland").tap()
    swipe(phone, "D1", "G1", rests=True)
    assert "".join(row[0] for row in grid(phone)[3:7]) == "WWWW"
    phone.locator("#undo").tap()
    assert grid(phone) == before


def test_painting_hexagons_by_touch_moves_the_route(phone):
    button(opened(phone, CARDS), "Blank").tap()
    expect(phone.locator("#route")).to_contain_text("costs 8")
    brush(phone, "Land").tap()
    swipe(phone, "A3", "D3", rests=True)
    expect(phone.locator("#route")).to_contain_text("No route")
    expect(space(phone, "A3")).to_have_class("error")
    for name in ("Fog", "Black cloud"):
        brush(phone, name).tap()
        tap(space(phone, "B3"))
    expect(phone.locator("#route")).to_contain_text("costs 9")
    (card,) = api.load(saved_yaml(phone))["cards"]
    assert [row.split()[2] for row in card["rows"]] == ["L", "F*", "L", "L"]


def test_an_editor_keeps_all_of_a_file_and_back_leads_to_the_earlier_work(page):
    pack = ROOT / "tests/frozen/typed/adamastor/spice-routes.yaml"
    opened(page, CARDS).get_by_label("The pack’s name").fill("Earlier")
    page.locator("[type=file]").set_input_files(pack)
    expect(page.locator("#cards button")).to_have_count(len(api.load(pack)["cards"]))
    assert api.load(saved_yaml(page)) == api.load(pack)
    page.go_back()
    expect(page.get_by_label("The pack’s name")).to_have_value("Earlier")


def test_work_survives_a_reload_and_a_stopped_server(page, serve):
    server = serve()
    address = f"{server.address}{MAP[1:]}"
    brush(opened(page, address), "Wasteland").click()
    space(page, "E5").click()
    page.reload()
    expect(space(page, "E5")).to_have_attribute("aria-label", re.compile("Wasteland"))
    settle(page)
    server.stop()
    brush(page, "Wasteland").click()
    space(page, "E6").click()
    expect(page.locator("#trouble")).to_contain_text("does not answer")
    expect(page.locator("#verdict")).to_be_empty()
    serve(port=urlsplit(address).port)
    assert grid(opened(page, address))[4][4:6] == "WW"


@pytest.mark.parametrize("address", OF_RELEASE_0_2)
def test_what_release_0_2_kept_in_the_browser_is_carried_over(address, page):
    old = OF_RELEASE_0_2[address]
    stored = json.dumps([f"tablesetter:{old['kind']}", json.dumps(old)])
    page.add_init_script(f"localStorage.setItem(...{stored})")
    assert saved(opened(page, address)) == old


@pytest.mark.parametrize("address", OF_RELEASE_0_2)
def test_an_address_that_holds_a_document_opens_it_and_is_offered_again(address, page):
    old = OF_RELEASE_0_2[address]
    opened(page, f"{address}#{quote(json.dumps(old))}").reload()
    assert saved(page) == old
    link = page.locator("#copy-link").get_attribute("href")
    assert saved(opened(page.context.new_page(), link)) == old


def values(page, *labels):
    return [page.get_by_label(label, exact=True).input_value() for label in labels]


def paint(walker):
    walker.any(walker.page.locator(".palette label")).click()
    for _ in range(2):
        walker.tap(walker.any(walker.page.locator("#board button")))


def resize(walker):
    menu = walker.page.get_by_label(walker.pick(["Columns", "Rows"]))
    menu.select_option(walker.pick(["5", "7", "11"]))


def rename(walker):
    walker.page.locator("#name").fill(walker.pick(["Vale", "Île <b>", ""]))


def change_of_mind(walker):
    walker.tap(walker.page.locator(walker.pick(["#undo", "#undo", "#redo", "#blank"])))


def test_a_walk_over_the_map_editor(walk):
    def switch_rules(walker):
        walker.tap(walker.page.get_by_label("Tabula Rasa’s rules"))

    def entered(page):
        rules = "tabula-rasa" if page.get_by_label("Tabula Rasa’s rules").is_checked() else "custom"
        return [grid(page), *values(page, "Name"), rules]

    def agrees(page):
        found = saved(page)
        assert [found["grid"], found.get("name", ""), found["rules"]] == entered(page)

    edits = [paint, paint, resize, rename, switch_rules, change_of_mind]
    walk(MAP, edits, entered=entered, agrees=agrees)


def test_a_walk_over_the_card_editor(walk):
    def rearrange(walker):
        control = walker.pick(["#add", "#copy", "#remove", "#earlier", "#later"])
        walker.tap(walker.page.locator(control))

    def look(walker):
        walker.tap(walker.any(walker.page.locator("#cards button")))

    def entered(page):
        cards = []
        for tab in page.locator("#cards button").all():
            tab.dispatch_event("click")
            cards.append([tab.inner_text(), *values(page, "The card’s name"), terrains(page)])
        return cards

    def agrees(page):
        labels = page.locator(".palette label").all()
        names = {one.locator("input").get_attribute("value"): one.inner_text() for one in labels}

        def named(token):
            return names[token.rstrip("*")] + (", black cloud" if "*" in token else "")

        assert entered(page) == [
            [card["id"], card.get("name", ""), [[*map(named, r.split())] for r in card["rows"]]]
            for card in saved(page)["cards"]
        ]

    edits = [paint, paint, resize, rename, rearrange, look, change_of_mind]
    walk(CARDS, edits, entered=entered, agrees=agrees)

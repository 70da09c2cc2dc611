"""The card editor, used as a designer would."""

import json
from io import BytesIO

import pytest
import yaml
from browsing import button, choose, drop, visit
from layout import EXAMPLES
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader
from samples import starter
from walking import settle

from tablesetter import api

pytestmark = pytest.mark.slow


def field(page, label):
    return page.locator("#fields").get_by_label(label, exact=True)


def card(page, name):
    return page.locator("#grid").get_by_role("button", name=name)


def names(page):
    return page.locator(".tile").evaluate_all("(all) => all.map((e) => e.ariaLabel.split(',')[0])")


def face(page):
    """The chosen card's SVG, which the page itself may not fetch."""
    settle(page)
    other = page.context.new_page()
    other.goto(page.locator("#shown .face > img").get_attribute("src"))
    svg = other.content()
    other.close()
    return svg


@pytest.fixture
def download(saved_by):
    def save(page, format):
        settle(page)
        if page.locator("#downloads:not(.unfolded) .unfold").is_visible():
            page.locator("#downloads .unfold").click()
        return saved_by(page.locator(f"[data-format={format}]:not([data-print])"))

    return save


def tall_picture():
    data = BytesIO()
    Image.effect_noise((700, 1400), 60).convert("RGB").save(data, "JPEG")
    return data.getvalue()


def test_three_drafts_of_a_set(page, download):
    visit(page, "/cards")
    choose(page, "#open", EXAMPLES / "adania/dwarves.xlsx")
    button(page, "Keep this draft").click()
    first = download(page, "yaml")
    assert api.load(first) == api.load(EXAMPLES / "adania/dwarves.xlsx") | {"edition": "1"}

    field(page, "Speed").fill("7")
    expect(page.locator(".field:has(#field-cards-0-speed) .notes")).to_contain_text("0 to 3")
    field(page, "Speed").fill("3")
    field(page, "Name").fill("War Mammoth")
    field(page, "Text").fill("Trample. Gain 1 ")
    button(page, "Icon: life").click()
    field(page, "Text").evaluate("(area) => area.setSelectionRange(0, 9)")
    button(page, "Bold").first.click()
    expect(field(page, "Text")).to_have_value("**Trample.** Gain 1 {life}")
    assert "War Mammoth" in face(page) and "Edition 2" in face(page)
    button(page, "Move it later").click()
    button(page, "Keep this draft").click()

    drop(page, ".tile >> nth=4", {"cave.jpg": tall_picture()})
    window = page.locator(".window")
    window.hover()
    box = window.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] * 1.3, steps=3)
    page.mouse.up()
    expect(field(page, "Focus")).to_have_value("50% 25%")
    page.reload()
    button(page, "Compare").first.click()
    expect(page.locator("#changes")).to_contain_text("1 card changed, 1 added, 1 removed")
    expect(page.locator("#changes")).to_contain_text("How the balance moved")
    page.get_by_label("Print only the cards that differ").check()
    printed = "".join(one.extract_text() for one in PdfReader(download(page, "pdf")).pages)
    assert printed.count("Edition 3") == 2 and "War Mammoth" in printed

    packed = download(page, "zip")
    assert api.diff(first, packed)["added"] == ["War Mammoth"]
    button(page, "Go back to it").first.click()
    assert api.load(download(page, "xlsx")) == api.load(first)
    expect(page.locator("#kept li")).to_have_count(3)

    drop(page, "main", {packed.name: packed.read_bytes()})
    expect(page.locator("#kept li")).to_have_count(0)
    assert download(page, "zip").read_bytes() == packed.read_bytes()


def test_an_owner_types_forty_cards_and_sails_with_them(page, download):
    visit(page, "/cards/adamastor-deck")
    button(page, "New").click()
    button(page, "Start from nothing").click()
    button(page, "Table").click()
    cards = [one | {"title": f"Mine {one['number']}"} for one in starter("adamastor-deck")["cards"]]
    keys = ["title", "weather", "unrest", "disease", "fatigue", "motivation", "navigation"]
    keys += ["land_bonus", "trauma", "skill", "skill_cost"]
    page.get_by_label("Title, row 1").click()
    for one in cards[:5]:
        for key in keys:
            typed = str(one.get(key, ""))
            page.keyboard.type(typed[:1] if key in ("weather", "trauma") else typed)
            page.keyboard.press("Enter" if key == keys[-1] else "Tab")
    expect(page.get_by_label("Title, row 6")).to_be_focused()

    def paste(rows):
        script = """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }"""
        page.evaluate(script, "".join("\t".join(map(str, row)) + "\r\n" for row in rows))
        settle(page)

    paste([one.get(key, "") for key in keys] for one in cards[5:20])
    page.get_by_label("Title, row 21").click()
    others = [*keys[::-1], "number"]
    header = [{"navigation": "NAV", "number": "#"}.get(key, key) for key in others]
    paste([header, *([one.get(key, "") for key in others] for one in cards[20:])])
    assert api.load(download(page, "csv"))["cards"] == cards

    page.locator("#uses [data-path='adamastor/setup']").click()
    page.wait_for_url("**/adamastor/setup?*")
    assert json.loads(download(page, "json").read_bytes())["player_deck"]["cards"] == cards


def test_a_rule_is_put_together_on_a_phone_and_offered_to_another_page(phone, download):
    visit(phone, "/cards/cartographers-pack")
    button(phone, "Add a card").tap()
    phone.keyboard.type("Lone Farms")
    field(phone, "For each").select_option("cluster")
    field(phone, "Add…").select_option("of")
    field(phone, "Farm").check()
    field(phone, "Add…").select_option("touching")
    field(phone, "Add…").first.select_option("water")
    phone.get_by_role("textbox", name="Water").fill("2+")
    assert "water" in face(phone) and "Example" in face(phone)
    phone.locator("[data-list=explore_cards]").tap()
    button(phone, "Add a card").tap()
    phone.locator("[data-list=ambushes]").tap()
    button(phone, "Row 3, column 2").tap()
    pack = api.load(download(phone, "yaml"))
    rule = {"points": 1, "each": "cluster", "of": ["farm"], "touching": {"water": "2+"}}
    assert pack["scoring_cards"][-1] == {"name": "Lone Farms", "stack": "forest", **rule}
    assert pack["explore_cards"][-1]["terrains"] == ["forest"]
    assert pack["ambushes"][0]["shape"] == ["X.X", ".X.", ".X."]
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360

    visit(phone, "/drafts/diff")
    for picker in phone.locator("[data-kept]").all():
        picker.tap()
        phone.get_by_role("button", name="Marsh Edicts").last.tap()
        settle(phone)
    expect(phone.locator("#answer")).to_contain_text("No card has changed")


def test_copy_drag_delete_and_undo(page):
    visit(page, "/cards/adania-set")
    before = names(page)
    card(page, "Outrider").click()
    button(page, "Copy").click()
    page.keyboard.type("Scout")
    card(page, "Scout").drag_to(card(page, "Banner Bearer"))
    card(page, "Rally").click()
    button(page, "Delete").dblclick()
    assert names(page) == ["Scout", *(name for name in before if name != "Rally")]
    for _ in range(4):
        page.keyboard.press("Control+z")
    assert names(page) == before
    expect(button(page, "Undo").first).to_be_disabled()


def test_a_walk(walk, download):
    def chosen(walker):
        button(walker.page, "One by one").click()
        walker.any(walker.page.locator(".tile")).click()
        return walker.page

    def rename(walker):
        field(chosen(walker), "Name").fill(
            f"{walker.pick(['Wolf', '<b>É', '=1'])} {walker.random.random()}"
        )

    def mistype(walker):
        button(walker.page, "Table").click()
        cell = walker.any(walker.page.get_by_label("Speed, row"))
        cell.fill(
            walker.pick([text for text in ("1", "3", "9", "x") if text != cell.input_value()])
        )

    def copy(walker):
        button(chosen(walker), "Copy").click()

    def delete(walker):
        walker.tap(button(chosen(walker), "Delete"))

    def change_and_undo(walker):
        rename(walker)
        copy(walker)
        walker.page.locator("#undo").click()

    def change_and_keep(walker):
        rename(walker)
        walker.tap(button(walker.page, "Keep this draft"))
        walker.tap(button(walker.page, "Compare").last)

    def entered(page):
        button(page, "Table").click()
        script = (
            "(rows) => rows.map((row) => [...row.querySelectorAll('input')].map((e) => e.value))"
        )
        rows = page.locator("#table tbody tr").evaluate_all(script)
        return rows[:-1], page.locator("#kept b").all_inner_texts()

    def agrees(page):
        cards = yaml.safe_load(download(page, "yaml").read_bytes())["cards"]
        held = [[one.get("name", ""), str(one.get("speed", ""))] for one in cards]
        assert held == [[row[0], row[4]] for row in entered(page)[0]]

    edits = [rename, mistype, copy, delete, change_and_undo, change_and_keep]
    walk("/cards/adania-set", edits, length=8, entered=entered, agrees=agrees)

"""A real Chromium makes, checks and paints, by mouse, by keyboard and by touch."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from layout import EXAMPLES, ROOT
from playwright.sync_api import expect

from tablesetter import api

pytestmark = pytest.mark.slow
TYPED = ROOT / "tests/frozen/typed"
PAGES = [
    "/",
    "/check?starter=adania-set",
    "/paint",
    "/table",
    "/cartographers/sheet",
    "/adamastor/route",
    "/skull-tales/setup?adventure=annex-1",
    "/paint/cartographers-map",
    "/paint/adamastor-maps",
    "/table/adamastor-voyage",
    "/table/cartographers-score",
    "/table/cartographers-caller",
]
UNLABELLED = """[...document.querySelectorAll("input:not([type=hidden]), select, textarea, button")]
    .filter((e) => e.checkVisibility() && !e.ariaLabel && !e.labels?.length)
    .filter((e) => !e.matches("button") || !e.textContent.trim()).map((e) => e.outerHTML)"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def space(page, name):
    return page.locator(f'#board [aria-label^="{name}:"]')


def brush(page, name):
    return page.locator("#palette").get_by_text(name, exact=True)


def middle(page, name):
    box = space(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@pytest.mark.parametrize("address", PAGES)
def test_a_page_fits_a_phone_and_labels_its_controls(address, phone, settled):
    phone.route("**/picture", lambda route: route.abort())
    phone.goto(address)
    if phone.locator("#words").count():
        settled(phone)
        expect(phone.locator("#trouble")).to_be_hidden()
    phone.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert phone.evaluate(UNLABELLED) == []


def test_making_a_sheet(page, settled, saved_by, cli):
    page.goto("/cartographers/sheet?seed=first-light")
    line = page.locator("#command code")
    page.get_by_label("Wasteland", exact=True).check()
    page.get_by_label("Paper", exact=True).select_option("letter")
    words = "cartographers sheet --seed first-light --wasteland --paper letter"
    expect(line).to_have_text(f"tablesetter {words}")
    assert urlsplit(page.url).query == "seed=first-light&wasteland=1&paper=letter"
    assert (
        page.locator("#pages img").evaluate("async (i) => (await i.decode(), i.naturalWidth)")
        == 816
    )
    written = Path(cli(*words.split(), "-f", "pdf").stdout.strip())
    saved = saved_by(link(page, "PDF"))
    assert (saved.name, saved.read_bytes()) == (written.name, written.read_bytes())
    assert page.request.get(link(page, "Print").get_attribute("href")).body() == saved.read_bytes()
    button(page, "Another seed").click()
    expect(line).not_to_contain_text("first-light")
    page.go_back()
    expect(line).to_have_text(f"tablesetter {words}")
    page.reload()
    expect(line).to_have_text(f"tablesetter {words}")


def test_a_refusal_shows_at_its_field(page):
    page.goto("/cartographers/sheet?size=3x3")
    expect(page.locator("#refusal-size")).to_contain_text("“Size”")
    expect(page.get_by_label("Size", exact=True)).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Size", exact=True).fill("9x9")
    expect(page.locator("#refusal-size")).to_be_empty()


def test_what_is_uncovered_is_covered_again_for_the_next_game(page):
    page.goto("/adamastor/setup?seed=a")
    button(page, "Show them anyway").click()
    expect(page.get_by_alt_text("Page 2")).to_be_visible()
    button(page, "Another seed").click()
    expect(page.get_by_alt_text("Page 2")).to_have_count(0)


def test_a_query_takes_a_file_and_a_long_one_can_be_cancelled(page):
    pack = EXAMPLES / "adamastor/spice-routes.yaml"
    page.goto("/adamastor/route")
    page.locator("[type=file]").set_input_files(pack)
    expect(page.locator("#answer")).to_contain_text(f"costs {api.adamastor.route(pack)['cost']}")
    page.goto("/adamastor/simulate?games=1000000")
    expect(page.locator("#progress")).to_contain_text("of 1000000")
    button(page, "Cancel").click()
    expect(page.locator("#trouble")).to_contain_text("Cancelled.")
    page.get_by_label("Games", exact=True).fill("2")
    expect(page.locator("#answer")).to_be_visible()


def test_editing_a_starter_shows_each_fault_beside_its_line(page, settled, saved_by):
    page.goto("/check?starter=cartographers-map")
    expect(page.locator("#verdict")).to_have_text("No faults.")
    area = page.locator("textarea")
    text = area.input_value().replace("..M....R...", "..M..Q.R...").replace("My map", "<b>x</b>")
    area.fill(text)
    expect(page.locator(".lines > .error")).to_contain_text(
        re.compile(r"\.\.M\.\.Q.*Unknown symbol")
    )
    expect(page.locator(".lines mark")).to_have_text("Q")
    expect(page.locator("#undrawn")).to_contain_text("draft")
    page.locator("#faults button").click()
    assert area.evaluate("(area) => area.value[area.selectionStart]") == "Q"
    assert page.locator(".lines b").count() == 0
    page.reload()
    expect(area).to_have_value(text)
    assert saved_by(button(page, "Save this file")).read_text("utf-8") == text


def test_a_fault_in_a_table_is_on_its_cell(page):
    text = (TYPED / "adania/goblins.csv").read_text("utf-8-sig")
    Path("set.csv").write_text(text.replace("Unit;5;", "Unit;lots;"), "utf-8")
    page.goto("/check")
    page.locator("#files").set_input_files("set.csv")
    expect(page.locator("td.error").first).to_contain_text("lots")
    page.get_by_label("Edit as text").check()
    page.locator("textarea").fill(text)
    expect(page.locator("#verdict")).not_to_contain_text("Errors")


def test_a_folder_brings_its_art(page, settled):
    page.goto("/check")
    page.locator("#folder").set_input_files(TYPED / "adania")
    page.get_by_role("button", name="adania/thornwood.yaml").click()
    expect(page.locator("textarea")).to_have_value(re.compile("moonlit-path"))
    expect(page.locator("#tabs .error")).to_have_count(0)
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    settled(page)
    with page.context.expect_event("response", lambda r: "/render.pdf" in r.url) as printed:
        link(page, "Print").click()
    assert (printed.value.status, printed.value.headers["content-type"]) == (200, "application/pdf")


def test_text_can_be_pasted_and_a_file_dropped(page):
    page.goto("/check")
    button(page, "Paste or type text").click()
    page.keyboard.insert_text((TYPED / "cartographers/old-quarry.txt").read_text("utf-8"))
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    script = """() => { const data = new DataTransfer();
        data.items.add(new File(["kind: nothing"], "odd.yaml")); return data; }"""
    page.dispatch_event("#intake", "drop", {"dataTransfer": page.evaluate_handle(script)})
    expect(page.locator("#faults")).to_contain_text("Unknown kind")


def test_painting_a_map(page, settled, saved_by):
    page.goto("/paint/cartographers-map")
    settled(page)
    button(page, "Blank").click()
    page.mouse.move(**middle(page, "B2"))
    page.mouse.down()
    page.mouse.move(**middle(page, "B4"))
    page.mouse.up()
    expect(space(page, "B3")).to_have_attribute("aria-label", re.compile("Mountain.*touch"))
    expect(space(page, "B3")).to_have_class("error")
    button(page, "Undo").click()
    expect(page.locator('#board [aria-label*="Mountain"]')).to_have_count(0)
    button(page, "Redo").click()
    page.get_by_label("Columns").fill("6")
    page.get_by_label("Rows").fill("5")
    page.keyboard.press("Tab")
    page.get_by_label("Mountain", exact=True).focus()
    for key in ("ArrowDown", "Tab", "ArrowDown", "ArrowDown", "Space", "Shift+ArrowRight"):
        page.keyboard.press(key)
    saved = saved_by(link(page, "YAML"))
    assert api.load(saved)["grid"] == ["......", ".MMM..", "RR....", "......", "......"]


def test_work_survives_a_reload_and_a_restart(page, serve, settled):
    server = serve()
    address = f"{server.address}paint/cartographers-map"
    page.goto(address)
    settled(page)
    brush(page, "Wasteland").click()
    space(page, "E5").click()
    page.reload()
    expect(space(page, "E5")).to_have_attribute("aria-label", re.compile("Wasteland"))
    server.stop()
    brush(page, "Wasteland").click()
    space(page, "E6").click()
    expect(page.locator("#trouble")).to_contain_text("does not answer")
    serve(port=urlsplit(address).port)
    page.goto(address)
    expect(space(page, "E6")).to_have_attribute("aria-label", re.compile("Wasteland"))


def test_painting_hexagons_by_touch_moves_the_route(phone, settled, saved_by):
    phone.goto("/paint/adamastor-maps")
    settled(phone)
    button(phone, "Blank").tap()
    expect(phone.locator("#route")).to_contain_text("costs 8")
    brush(phone, "Land").tap()
    space(phone, "D3").scroll_into_view_if_needed()
    finger = phone.context.new_cdp_session(phone)
    for sort, at in (("touchStart", ["A3"]), ("touchMove", ["D3"]), ("touchEnd", [])):
        points = [middle(phone, name) for name in at]
        finger.send("Input.dispatchTouchEvent", {"type": sort, "touchPoints": points})
    expect(phone.locator("#route")).to_contain_text("No route")
    expect(space(phone, "A3")).to_have_class("error")
    for name in ("Fog", "Black cloud"):
        brush(phone, name).tap()
        space(phone, "B3").tap()
    expect(phone.locator("#route")).to_contain_text("costs 9")
    (card,) = api.load(saved_by(link(phone, "YAML")))["cards"]
    assert [row.split()[2] for row in card["rows"]] == ["L", "F*", "L", "L"]


def test_an_editor_opens_a_file_and_keeps_all_of_it(page, settled, saved_by):
    pack = TYPED / "adamastor/spice-routes.yaml"
    page.goto("/paint/adamastor-maps")
    settled(page)
    page.locator("#file").set_input_files(pack)
    expect(page.locator("#cards button")).to_have_count(len(api.load(pack)["cards"]))
    assert api.load(saved_by(link(page, "YAML"))) == api.load(pack)


def test_following_a_voyage(phone):
    phone.goto("/table/adamastor-voyage?seed=a")
    expect(phone.locator(".face-down")).to_have_count(3)
    button(phone, "1-B1").tap()
    expect(phone.locator("#log")).to_contain_text("1-B1")
    button(phone, "Turn up card 2 of 4").tap()
    expect(phone.locator(".face-down")).to_have_count(2)
    phone.reload()
    expect(button(phone, "Turn up card 3 of 4")).to_be_visible()
    expect(button(phone, "1-B1: your fleet")).to_be_attached()


def test_scoring_on_a_phone(phone, settled, saved_by):
    phone.goto("/table/cartographers-score")
    settled(phone)
    for letter, name in zip(
        "ABCD", ("Sentinel Wood", "Canal Lake", "Wildholds", "Borderlands"), strict=True
    ):
        phone.get_by_label(f"Edict {letter}").select_option(name)
    for name in ("A1", "A2", "B4", "C2"):  # B4 is a mountain, and C2 ruins.
        space(phone, name).tap()
    button(phone, "One coin more").tap()
    expect(phone.locator("#total")).to_have_text("3")
    phone.get_by_role("button", name="A Sentinel Wood").tap()
    expect(phone.locator("[data-single]")).to_have_count(2)
    phone.locator("#seasons").get_by_text("Summer").tap()
    for terrain, name in (("Farm", "K5"), ("Water", "K6"), ("Monster", "K11")):
        brush(phone, terrain).tap()
        space(phone, name).tap()
    expect(phone.locator("#total")).to_have_text("4")
    score = api.cartographers.score(saved_by(link(phone, "YAML")))
    assert [season["total"] for season in score["seasons"]] == [3, 2 + 1 - 2]


def test_a_sheet_leads_to_its_caller_and_its_scorer(phone):
    sheet = api.cartographers.sheet("a", card_order=True, edicts=True)
    start = "/cartographers/sheet?seed=a&card_order=1&edicts=1"
    phone.goto(start)
    expect(phone.get_by_alt_text("Page 1")).to_be_visible()
    link(phone, "Call its cards").tap()
    for name in sheet["card_order"]["spring"]:
        button(phone, "Turn a card").tap()
        expect(phone.locator("#called h3")).to_have_text(name)
    expect(phone.locator("#clock .spent")).to_have_count(8)
    button(phone, "Begin the next season").tap()
    expect(phone.locator("#time")).to_have_text("Time 0 of 8")
    phone.goto(start)
    expect(phone.get_by_alt_text("Page 1")).to_be_visible()
    link(phone, "Score this game").tap()
    expect(phone.get_by_label("Edict C")).to_have_value(sheet["edicts"][2])


def test_every_word_that_a_script_asks_for_is_given(client):
    given = json.loads(re.search(r'id="words">(.*?)</script>', client.get("/check").text, re.S)[1])
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "web/static").rglob("*.js"))
    assert set(re.findall(r'\bsay\("(\w+)"', scripts)) <= given.keys()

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


def test_every_word_that_a_script_asks_for_is_given(client):
    given = json.loads(re.search(r'id="words">(.*?)</script>', client.get("/check").text, re.S)[1])
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "web/static").rglob("*.js"))
    assert set(re.findall(r'\bsay\("(\w+)"', scripts)) <= given.keys()

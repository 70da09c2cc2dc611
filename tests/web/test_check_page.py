"""The Check page in Chromium: no verdict that is not current, and no text that is lost."""

import re
import shutil
from pathlib import Path

import pytest
from browsing import button, choose, drop, held, unfold, visit
from layout import EXAMPLES, ROOT
from playwright.sync_api import expect
from walking import settle

from tablesetter import api

pytestmark = pytest.mark.slow
TYPED = ROOT / "tests/frozen/typed"
MAP = "/check?starter=cartographers-map"
ROW = "..M....R..."


def area(page):
    return page.locator("#editor textarea")


def verdict(page):
    return page.locator("#verdict")


def tab(page, name):
    return page.locator("#tabs [aria-pressed]", has_text=name)


def rewrite(page, old, new):
    assert old in area(page).input_value()
    area(page).fill(text := area(page).input_value().replace(old, new))
    return text


def test_each_fault_is_beside_its_line(page, saved_by):
    visit(page, MAP)
    expect(verdict(page)).to_have_text("No faults.")
    rewrite(page, "My map", "<b>x</b>")
    text = rewrite(page, ROW, "..M..Q.R...")
    expect(page.locator(".lines > .error")).to_contain_text(re.compile(r"M\.\.Q.*Unknown symbol"))
    expect(page.locator(".lines mark")).to_have_text("Q")
    expect(page.locator("#undrawn")).to_contain_text("draft")
    page.locator("#faults button").click()
    assert area(page).evaluate("(area) => area.value[area.selectionStart]") == "Q"
    assert page.locator(".lines b").count() == 0
    assert saved_by(button(page, "Save this file")).read_text("utf-8") == text


def test_a_fault_in_a_table_is_on_its_cell(page):
    text = (TYPED / "adania/goblins.csv").read_text("utf-8-sig")
    visit(page, "/check")
    drop(page, "footer", {"goblins.csv": text.replace("Unit;5;", "Unit;lots;").encode()})
    expect(page.locator("td.error").first).to_contain_text("lots")
    page.get_by_label("Edit as text").check()
    area(page).fill(text)
    expect(page.locator("#tabs :is(.sound, .note)")).to_have_count(1)


def test_there_is_no_verdict_without_a_current_answer(page):
    def offers_nothing():
        expect(verdict(page)).to_be_empty()
        expect(page.locator("#tabs .sound")).to_have_count(0)
        expect(button(page, "PDF")).to_be_disabled()

    visit(page, "/check?starter=adania-set")
    with held(page, "**/report"):
        rewrite(page, "cards:", "cards: ")
        offers_nothing()
    unfold(page)
    page.get_by_label("Bleed").fill("3 px")
    rewrite(page, "cards:", "carts:")
    expect(page.locator("#refusal-bleed")).to_contain_text("“Bleed” is a length")
    offers_nothing()
    page.route("**/report", lambda route: route.abort())
    page.get_by_label("Bleed").fill("")
    expect(page.locator("#trouble")).to_be_in_viewport()
    offers_nothing()
    page.unroute("**/report")
    button(page, "Try again").click()
    expect(verdict(page)).to_contain_text("Errors")


def test_options_outlive_other_tabs_and_a_reload(page, saved_by, cli):
    cards = (EXAMPLES / "armadas/card-list.csv").read_text("utf-8").splitlines()
    Path("short.csv").write_text("\n".join(cards[:-8]), "utf-8")
    visit(page, "/check")
    choose(page, "#files", EXAMPLES / "adania/goblins.csv")
    unfold(page)
    page.get_by_label("Card size").fill("mini")
    choose(page, "#files", EXAMPLES / "armadas/heron-typed.txt")
    without = verdict(page).inner_text()
    choose(page, "#files-card_list", "short.csv")
    listed = verdict(page).inner_text()
    assert listed != without
    tab(page, "goblins.csv").click()
    page.reload()
    cli("render", EXAMPLES / "adania/goblins.csv", "--card-size", "mini", "-o", "mini.pdf")
    assert saved_by(button(page, "PDF")).read_bytes() == Path("mini.pdf").read_bytes()
    tab(page, "heron-typed.txt").click()
    expect(verdict(page)).to_have_text(listed)


def test_warnings_can_count_as_errors(page):
    visit(page, MAP)
    rewrite(page, "grid:", "edicts: [Sentinel Wood, Greenbough, Canal Lake, Wildholds]\ngrid:")
    expect(verdict(page)).to_have_text("Warnings: 1")
    unfold(page)
    page.get_by_label("Warnings count as errors").check()
    expect(verdict(page)).to_have_text("Errors: 1")
    expect(page.locator("#tabs .error")).to_have_count(1)


def test_a_folder_again_asks_about_edits_and_drops_what_is_gone(page):
    shutil.copytree(TYPED / "adania", "mine")
    folder = page.locator("#files [webkitdirectory]")
    visit(page, "/check")
    folder.set_input_files("mine")
    tab(page, "mine/thornwood.yaml").click()
    settle(page)
    text = rewrite(page, "Thornwood", "Briarwood")
    Path("mine/goblins.csv").unlink()
    folder.set_input_files("mine")
    button(page, "Keep my edits").click()
    expect(tab(page, "goblins.csv")).to_have_count(0)
    page.reload()
    expect(area(page)).to_have_value(text)
    expect(verdict(page)).to_have_text("No faults.")
    folder.set_input_files("mine")
    button(page, "Take what is on the disk").click()
    expect(area(page)).not_to_have_value(text)
    button(page, "Undo").click()
    expect(area(page)).to_have_value(text)


def test_a_refused_drop_and_a_removal_cost_no_text(page):
    visit(page, "/check")
    button(page, "Paste or type text").click()
    page.keyboard.insert_text(text := (TYPED / "cartographers/old-quarry.txt").read_text("utf-8"))
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    drop(page, "#intake", {"notes.docx": b"PK\x03\x04"})
    expect(verdict(page)).to_contain_text("Errors")
    button(page, "Remove notes.docx").click()
    expect(area(page)).to_have_value(text)
    button(page, "Remove pasted.txt").click()
    button(page, "Undo").click()
    expect(page.locator("#tabs [aria-pressed]")).to_contain_text(["pasted.txt", "notes.docx"])
    tab(page, "pasted.txt").click()
    expect(area(page)).to_have_value(text)


def test_the_last_line_outlives_a_reload_in_the_same_instant(page):
    visit(page, MAP)
    script = """(area) => {
        area.value += "# the last line";
        area.dispatchEvent(new Event("input"));
        location.reload();
    }"""
    with page.expect_event("load"):
        area(page).evaluate(script)
    expect(area(page)).to_have_value(re.compile("# the last line$"))


def test_a_random_walk(walk, saved_by):
    def rename(walker):
        text = area(walker.page).input_value()
        name = walker.pick(["Vale", "Höhe", "Two rivers", "Fen"])
        area(walker.page).fill(re.sub("(?m)^name:.*", f"name: {name}", text))

    def break_or_mend(walker):
        rows = [ROW, "..MM...R..."]
        rewrite(walker.page, *(rows if ROW in area(walker.page).input_value() else rows[::-1]))

    def strictness(walker):
        unfold(walker.page)
        walker.tap(walker.page.get_by_label("Warnings count as errors"))

    def entered(page):
        return area(page).input_value(), page.locator("#field-strict").is_checked()

    def agrees(page):
        Path("typed.yaml").write_text(entered(page)[0], "utf-8")
        is_sound = api.validate("typed.yaml")["valid"]
        assert (verdict(page).inner_text() == "No faults.") == is_sound
        if is_sound:
            assert api.load(saved_by(button(page, "JSON"))) == api.load("typed.yaml")

    walk(MAP, [rename, break_or_mend, strictness], on="page", entered=entered, agrees=agrees)

"""The organiser's standings screen, on a phone."""

import json
import re
from pathlib import Path

from boards import button, opened
from layout import EXAMPLES
from playwright.sync_api import expect
from walking import settle

from tablesetter import api

SCREEN = "/table/cartographers-standings"
NIGHT = EXAMPLES / "cartographers/club-night.yaml"
JANUARY = EXAMPLES / "cartographers/league/january.csv"


def downloaded(page, format):
    settle(page)
    control = page.locator(f"[data-format={format}]")
    if not control.is_visible():
        button(page, "Other formats").click()
    with page.expect_download() as download:
        control.click()
    download.value.save_as(download.value.suggested_filename)
    return download.value.suggested_filename


def shown(page):
    rows = "(all) => all.map((row) => [...row.children].map((cell) => cell.textContent))"
    return page.locator("#ranking tbody tr").evaluate_all(rows)


def ranked(file):
    keys = ("place", "name", "games", "monsters", "total")
    standings = api.cartographers.standings(file)["standings"]
    return [[str(one[key]).replace("-", "−") for key in keys] for one in standings]


def test_a_night_is_typed_table_by_table_and_survives_a_reseating(phone):
    opened(phone, SCREEN, NIGHT).get_by_label("Ada: Score").fill("80")
    tables = [sorted(table["players"]) for table in api.load(NIGHT)["rounds"][0]["tables"]]
    assert [
        one.locator("span").all_inner_texts() for one in phone.locator(".seated").all()
    ] == tables
    phone.get_by_label("Ben: Score").fill("9o")
    expect(phone.locator("#slips")).to_have_text("Ben, round 1: Type a whole number, or nothing.")
    expect(phone.locator("#downloads")).to_be_hidden()
    phone.get_by_label("Ben: Score").fill("90")
    changed = api.cartographers.reseat(NIGHT, from_round=2, add="Ivo", drop="Ben")
    Path("later.json").write_text(json.dumps(changed), "utf-8")
    phone.locator("#file [type=file]").set_input_files("later.json")
    expect(phone.locator("#notice")).to_contain_text("scores so far are kept")
    button(phone, "The next round").tap()
    expect(phone.locator(".seated").last).to_have_text(re.compile("Without a table.*Ben"))
    phone.get_by_label("Ivo: Score").fill("95")
    expect(phone.locator("#leader")).to_have_text("Ivo leads with 95.")
    file = downloaded(phone, "xlsx")
    assert re.fullmatch("Winter.Cup.xlsx", file) and ranked(file) == shown(phone)
    phone.get_by_role("link", name="Your work").tap()
    expect(phone.locator("main")).to_contain_text("Winter Cup")


def test_a_club_nights_page_leads_here_and_a_spreadsheet_opens(phone):
    opened(phone, "/cartographers/event?seed=a&names=Ada,Ben&rounds=1&title=Cup")
    phone.get_by_role("link", name="Keep its standings").tap()
    expect(phone.get_by_label("Ben: Score")).to_be_visible()
    phone.locator("#file [type=file]").set_input_files(JANUARY)
    expect(phone.locator("#leader")).to_contain_text("Cleo wins with 253.")
    assert shown(phone) == ranked(JANUARY)


def test_a_walk_over_the_standings(walk):
    def type_a_score(walker):
        field = walker.any(walker.page.locator("#tables input"))
        field.fill(walker.pick(["7", "70", "-3", "0", ""]))

    def turn_the_page(walker):
        walker.tap(walker.page.locator(walker.pick(["#earlier", "#later"])))

    def rename(walker):
        walker.page.locator("#setting-up").evaluate("(fold) => (fold.open = true)")
        walker.page.locator("#roster input").first.fill(walker.pick(["Åsa", "=Zed", 'Al, "Jr"']))

    def add(walker):
        walker.page.locator("#setting-up").evaluate("(fold) => (fold.open = true)")
        walker.page.get_by_label("Add a player").fill(walker.pick(["Dev", "Eva, Finn"]))
        walker.page.keyboard.press("Enter")

    def entered(page):
        """By round, and then by name."""
        lines = """(all) => Object.fromEntries(all.map((line) =>
            [line.firstChild.textContent, [...line.children].slice(1).map((e) => e.value)]))"""
        return [
            page.locator(step).dispatch_event("click")
            or page.locator("[data-player]").evaluate_all(lines)
            for step in ("#earlier", "#later")
        ]

    def agrees(page):
        rounds, file = entered(page), downloaded(page, "csv")
        players = api.cartographers.standings(file)["standings"]
        typed = {
            name: [int(one[name][0]) if one[name][0] else None for one in rounds]
            for name in rounds[0]
        }
        played = {name: own for name, own in typed.items() if own != [None, None]}
        assert {one["name"]: one["rounds"] for one in players} == played
        assert shown(page) == ranked(file)

    edits = [*[type_a_score] * 5, turn_the_page, rename, add]
    walk(f"{SCREEN}?seed=a&names=Ada,Ben,Cleo&rounds=2", edits, entered=entered, agrees=agrees)

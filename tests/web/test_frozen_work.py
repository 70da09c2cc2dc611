"""What release 0.3.0 kept in a browser opens whole. The records are as its IndexedDB held them."""

import json

import pytest
from boards import grid, saved, saved_yaml
from browsing import button, visit
from layout import ROOT
from playwright.sync_api import expect
from walking import settle

from tablesetter import api

pytestmark = pytest.mark.slow
TYPED = ROOT / "tests/frozen/typed"
# Not through store.js, which a later release may change.
RESTORE = """({ version, work, bytes }) => new Promise((resolve, reject) => {
  const request = indexedDB.open("tablesetter", version);
  request.onerror = () => reject(request.error);
  request.onsuccess = () => resolve(request.result.close());
  request.onupgradeneeded = () => {
    const records = request.result.createObjectStore("work", { keyPath: "id" });
    const contents = request.result.createObjectStore("bytes");
    for (const record of work) records.put(record);
    for (const [key, text] of bytes)
      contents.put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)), key);
  };
})"""


def typed(page, selector):
    return page.locator(selector).evaluate_all("(all) => all.map((field) => field.value)")


def checked_folder(page):
    text = (TYPED / "adania/thornwood.yaml").read_text("utf-8")
    expect(page.locator("#editor textarea")).to_have_value(f"{text}# To do: more wolves.\n")
    # Without its picture the set would have a fault.
    expect(page.locator("#verdict")).to_have_text("No faults.")


def grid_with_decks(page):
    line = page.locator(".command code")
    expect(line).to_contain_text("--decks heron.yaml --decks heron-typed.txt")
    expect(line).to_contain_text("--card-list card-list.csv")
    document = api.load(saved_yaml(page))
    assert {seat["name"] for seat in document["seats"]} == {"Inês", "Tom"}
    assert [seat["warship"] for seat in document["seats"]] == ["The Heron"] * 2
    assert len(document["reefs"]) == 2


def named_sheets(page):
    expect(page.locator(".command code")).to_contain_text("--seed first-light --names Ada,Ben,Cleo")


def painted_map(page):
    assert grid(page) == ["......", ".M....", "...R..", "......", ".....W"]


def painted_pack(page):
    pack = api.load(TYPED / "adamastor/spice-routes.yaml") | {"name": "Pepper Routes"}
    pack["cards"][0]["rows"][0] = "L  .    F     F     ."
    assert saved(page) == pack  # With its fault: land on an edge that joins.


def table(page):
    expect(page.locator("#called h3")).to_have_text("Treetop Village")
    page.locator("#views").get_by_text("Scores").click()
    for season, first in (("spring", ["5", "4", "2", "-1", "6", "5", "1", "0"]), ("summer", ["7"])):
        page.locator(f"#pad-seasons [value={season}]").dispatch_event("click")
        settle(page)
        assert typed(page, "#pad input")[: len(first)] == first
    page.locator("#pad").get_by_role("button", name="map of Ben").click()
    settle(page)
    assert grid(page)[0] == "MTT...R...R"


def standings(page):
    expect(page.get_by_label("Ada: Score")).to_have_value("15")
    expect(page.locator("#leader")).to_have_text("Ada leads with 95.")
    page.locator("#earlier").click()
    expect(page.get_by_label("Ben: Score")).to_have_value("90")
    expect(page.locator(".seated")).to_have_count(2)


def cards_with_a_draft(page):
    button(page, "Compare").first.click()
    expect(page.locator("#changes")).to_contain_text("cave.png")
    expect(page.locator("#changes")).to_contain_text("War Mammoth")
    page.locator(".tile").nth(4).click()
    picture = page.locator(".window img")
    assert picture.evaluate("async (e) => (await e.decode(), e.naturalWidth)") == 640
    button(page, "Go back to it").first.click()
    first = api.load(TYPED / "adania/dwarves.xlsx")
    assert api.load(saved_yaml(page)) == first | {"edition": "1"}


CHECKS = {
    "check": checked_folder,
    "armadas/grid": grid_with_decks,
    "cartographers/sheet": named_sheets,
    "paint/cartographers-map": painted_map,
    "paint/adamastor-maps": painted_pack,
    "table/cartographers": table,
    "table/cartographers-standings": standings,
    "cards/adania-set": cards_with_a_draft,
}


def test_every_screens_saved_work_opens_whole(page):
    stored = json.loads((ROOT / "tests/frozen/browser-0.3.json").read_bytes())
    assert [record["path"] for record in stored["work"]] == [*CHECKS]
    page.goto("/static/favicon.svg")  # The app's origin, with none of its scripts.
    page.evaluate(RESTORE, stored)
    visit(page, "/work")
    for record in stored["work"]:
        page.locator(f"a.kept[href*='{record['id']}']").click()
        settle(page)
        CHECKS[record["path"]](page)
        expect(page.locator("#trouble")).to_be_hidden()
        page.get_by_role("link", name="Your work", exact=True).click()

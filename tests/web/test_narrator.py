"""The Skull Tales narrator, on a phone."""

import pytest
import zxingcpp
from layout import EXAMPLES
from PIL import Image
from playwright.sync_api import expect
from walking import settle, tap

from tablesetter import api

BOOK = "/table/skull-tales-narrator?adventure=vanes-curse-4&seed=low-tide"
LIVE = "[data-step][aria-disabled=false]:visible"


def opened(page, address):
    page.goto(address)
    settle(page)
    return page


def press(page, name, within="#telling", times=1):
    control = page.locator(within).get_by_role("button", name=name).locator("visible=true")
    tap(control.first, times)
    settle(page)


def look_up(page, typed):
    page.get_by_label("A code, or a tile").fill(typed)
    press(page, "Look it up")


def play_to_a_win(page):
    """As players do: settle what is asked, then explore, then search."""
    searched, once = set(), f":not([data-step^=throw]){LIVE}"
    while not page.locator("#ending").is_visible():
        for part in (
            "#now",
            "#due",
            "#open .steps, #open li > :first-child",
            "#happenings",
            "#draws",
        ):
            controls = page.locator(f":is({part}){once}, :is({part}) {once}")
            if controls.count():
                break
        else:
            tile = next(
                t
                for t in page.locator("#searches button").all_inner_texts()[2:]
                if t not in searched
            )
            searched.add(tile)
            controls = page.locator("#searches").get_by_text(tile, exact=True)
        tap(controls.first)
        settle(page)
    press(page, "The adventure is won", "#ending")


def test_an_adventure_of_the_book(phone):
    pile = api.skull_tales.setup("vanes-curse-4", "low-tide")["piles"][0]["tokens"]
    expect(opened(phone, BOOK).locator("#now")).to_contain_text("Starting tiless5")
    assert not any(secret in phone.locator("main").text_content() for secret in ("1389", "g1"))
    press(phone, "Explore", times=2)
    expect(phone.locator("#searches button")).to_have_text(["s5", pile[0]])
    expect(phone.locator("#now")).to_contain_text("Read moment 1389 in your book")
    for _ in range(3):
        press(phone, "Advance the Pirate Flag")
    press(phone, "Increase the difficulty")
    press(phone, "We rolled 6")
    expect(phone.locator("#now .story")).to_have_text("2 Ghosts")
    look_up(phone, "9999")
    expect(phone.locator("#refusal")).to_contain_text("no moment with the code")
    expect(phone.locator("#refusal")).to_be_in_viewport(ratio=0.9)
    press(phone, "Undo")
    press(phone, "Undo")
    expect(phone.locator("#difficulty output")).to_have_text("1")
    look_up(phone, "1247")
    press(phone, "Gain Goal 4", "#now")
    phone.get_by_text("End the adventure").tap()
    press(phone, "The adventure is won")
    press(phone, "Add a character", "#over")
    press(phone, "Character 2", "#rewards")
    expect(phone.get_by_label("Fame of character 2")).to_be_visible()
    expect(phone.get_by_label("Fame of character 2")).not_to_have_value("0")
    press(phone, "Go on to the next chapter")
    expect(phone.locator("#name")).to_have_text("Requiem")


@pytest.mark.slow
def test_a_printed_code_opens_a_generated_adventure_which_can_be_won(phone, site, cli):
    options = ["--seed", "tide", "--plot", "rescue", "--only", "adventure"]
    cli("skull-tales", "adventure", *options, "--link", site.partition("?")[0], "-o", "page.png")
    with Image.open("page.png") as page:
        (code,) = zxingcpp.read_barcodes(page.convert("L"))
    document = api.skull_tales.adventure("tide", plot="rescue")
    expect(opened(phone, code.text).locator("#name")).to_have_text(document["name"])
    assert not any(moment["story"][:25] in phone.content() for moment in document["moments"])
    play_to_a_win(phone)
    expect(phone.locator("#goals [aria-pressed=true]").last).to_contain_text("Goal 3")


@pytest.mark.slow
def test_a_campaign_is_kept_between_two_evenings(phone):
    opened(phone, "/table/skull-tales-campaign?seed=tide")
    phone.get_by_text("The crew and the watchwords").tap()
    phone.get_by_label("Character 1", exact=True).press_sequentially("Anne Bonny")
    phone.get_by_label("Coins of character 1").fill("7")
    settle(phone)
    campaign = api.skull_tales.campaign("tide")
    moments = campaign["chapters"][0]["moments"]
    for key, effect in (("records", "Tick"), ("ends", "The adventure ends")):
        look_up(phone, str(next(moment["code"] for moment in moments if key in moment)))
        press(phone, effect, "#now")
    press(phone, "The adventure is won", "#ending")
    press(phone, "Anne Bonny", "#rewards")
    fame = phone.get_by_label("Fame of character 1").input_value()
    press(phone, "Go on to the next chapter")
    opened(phone, "/work").get_by_role("link", name=campaign["name"]).tap()
    expect(phone.locator("#name")).to_have_text(campaign["chapters"][1]["name"])
    settle(phone)
    assert fame != "0" and phone.get_by_label("Fame of character 1").input_value() == fame
    expect(phone.locator("#watchwords button")).to_have_count(1)
    expect(phone.locator("#due button")).to_have_count(2)


def test_a_chosen_story_starts_in_view_and_its_table_pays_a_character(phone):
    opened(phone, "/table/skull-tales-narrator")
    phone.locator("#options select").first.select_option("story-weaver-3")
    expect(phone.locator("#now h3")).to_be_in_viewport(ratio=1)
    settle(phone)
    look_up(phone, "1837")
    press(phone, "Roll", "#now")
    expect(phone.locator("#now h3").first).to_contain_text("We rolled")
    press(phone, "4", "#now")
    press(phone, "Add a character", "#now")
    press(phone, "Character 2", "#now")
    expect(phone.get_by_label("Fame of character 2")).to_have_value("5")


def test_a_fans_file_is_kept_with_its_game(page):
    opened(page, "/table/skull-tales-narrator")
    page.locator(".picker input").first.set_input_files(EXAMPLES / "skull-tales/the-salt-bell.yaml")
    expect(page.locator("#name")).to_have_text("The Salt Bell")
    settle(page)
    look_up(page, "5808")
    opened(page, "/work").get_by_role("link", name="The Salt Bell").click()
    expect(page.locator("#now")).to_contain_text("The belfry")


def test_a_walk(walk):
    def a_step(walker):
        walker.tap(walker.any(walker.page.locator(f"#telling {LIVE}")))

    def undo(walker):
        walker.tap(walker.page.locator("#undo"))

    def a_code(walker):
        walker.page.locator("#code").fill(walker.pick(["1247", "77", "g2", "2514"]))
        walker.page.locator("#code").press("Enter")

    def entered(page):
        return page.locator("#flag, #difficulty, #now, #due, #searches, #open").all_text_contents()

    def agrees(page):
        tiles = page.locator("#searches button").all_text_contents()
        assert ("moment 1389" in page.content()) == ("g1" in tiles)

    edits = [a_step, a_step, a_step, undo, a_code]
    walk(BOOK, edits, entered=entered, agrees=agrees, offers=f"#telling {LIVE}", length=9)

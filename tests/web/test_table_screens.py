"""The voyage, on a phone."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from boards import button, opened
from playwright.sync_api import expect
from walking import settle, tap

from tablesetter import api

VOYAGE = "/table/adamastor-voyage"


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def written(document):
    Path("mine.json").write_text(json.dumps(document), "utf-8")
    return "mine.json"


def sail_to_the_edge(page):
    while button(page, "Turn up card 2 of 4").is_disabled():
        steps = page.locator(".chart :is(.near, .start):visible").all()
        max(steps, key=lambda step: step.bounding_box()["x"]).tap()
        settle(page)


def test_a_card_is_turned_up_at_the_edge_and_a_move_is_taken_back(phone):
    opened(phone, f"{VOYAGE}?seed=a")
    expect(button(phone, "Turn up card 2 of 4")).to_be_disabled()
    sail_to_the_edge(phone)
    edge = query(phone)["at"]
    tap(button(phone, "Turn up card 2 of 4"), times=2)
    settle(phone)
    phone.locator(".chart .near:visible").last.tap()
    settle(phone)
    phone.reload()
    button(phone, "Take it back").tap()
    expect(button(phone, f"{edge}: your fleet")).to_be_visible()
    expect(phone.locator(".face-down")).to_have_count(2)


def test_the_addresses_of_release_0_2_open_the_same_moment(phone):
    opened(phone, f"{VOYAGE}?seed=a&turned=2&at=1-B1")
    expect(button(phone, "1-B1: your fleet")).to_be_attached()
    expect(phone.locator(".face-down")).to_have_count(2)


def test_a_game_from_a_file_stays_through_a_reload_and_the_menu(phone):
    def shown():
        settle(phone)
        return phone.locator("#result").inner_text(), phone.locator(
            ".chosen span"
        ).all_text_contents()

    opened(phone, VOYAGE, written(api.adamastor.setup("file")))
    phone.locator(".start:visible").first.tap()
    before = shown()
    assert before[1] == ["mine.json"]
    phone.reload()
    assert shown() == before
    phone.get_by_role("link", name="At the table").tap()
    phone.locator(f"a[href$='{VOYAGE}']").tap()
    phone.wait_for_url(re.compile("work="))
    assert shown() == before


def reseed(walker):
    walker.page.locator("#settings").evaluate("(fold) => (fold.open = true)")
    walker.page.get_by_label("Seed", exact=True).fill(walker.pick("abc"))


def take_back(walker):
    walker.tap(walker.page.locator("#back"))


def moment(page):
    return page.get_by_label("Seed", exact=True).input_value(), page.locator("#result").inner_text()


def test_a_walk_over_a_voyage(walk):
    def sail(walker):
        walker.tap(walker.page.locator(".chart :is(.near, .start):visible").last)
        walker.tap(walker.page.locator("#turn"))

    def agrees(page):
        setup, now = api.adamastor.setup(moment(page)[0]), query(page)
        face_down = len(setup["cards"]) - int(now.get("turned", 1))
        expect(page.locator(".face-down")).to_have_count(face_down)
        fleets = [one.get_attribute("aria-label") for one in page.locator(".pawn:visible").all()]
        assert fleets == ([f"{now['at']}: your fleet"] if "at" in now else [])

    edits = [*[sail] * 6, take_back, reseed]
    offers = ":is(#turn, .chart button)[aria-disabled=false]"
    walk(f"{VOYAGE}?seed=a&at=1-B3", edits, entered=moment, agrees=agrees, offers=offers)

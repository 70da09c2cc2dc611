"""The scorer, the caller and the voyage, on a phone."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from boards import brush, button, grid, opened, saved, saved_yaml, space, swipe
from layout import EXAMPLES
from playwright.sync_api import expect
from walking import settle, tap

from tablesetter import api

SCORER, CALLER = "/table/cartographers-score", "/table/cartographers-caller"
VOYAGE = "/table/adamastor-voyage"
FINISHED = EXAMPLES / "cartographers/finished-game.yaml"
SEASONS = ("Spring", "Summer", "Fall", "Winter")


def season(page, name):
    return page.locator("#seasons label").filter(has_text=name)


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def written(document):
    Path("mine.json").write_text(json.dumps(document), "utf-8")
    return "mine.json"


def test_scoring_a_game(phone):
    opened(phone, SCORER).get_by_label("Edict A").select_option("Sentinel Wood")
    for name in ("A1", "A2", "B4", "C2"):  # B4 is a mountain, and C2 ruins.
        space(phone, name).tap()
    button(phone, "One coin more").tap()
    expect(phone.locator("#total")).to_have_text("3")
    phone.get_by_role("button", name="A Sentinel Wood").tap()
    expect(phone.locator("[data-single]")).to_have_count(2)
    for letter, name in zip("BCD", ("Canal Lake", "Wildholds", "Borderlands"), strict=True):
        phone.get_by_label(f"Edict {letter}").select_option(name)
    tap(button(phone, "Finish the season"), times=2)
    for terrain, name in (("Farm", "K5"), ("Water", "K6"), ("Monster", "K11")):
        brush(phone, terrain).tap()
        space(phone, name).tap()
    expect(phone.locator("#total")).to_have_text("4")
    score = api.cartographers.score(saved_yaml(phone))
    assert [one["total"] for one in score["seasons"]] == [3, 2 + 1 - 2]


def test_a_finished_season_is_locked_until_it_is_to_be_corrected(phone):
    before = saved(opened(phone, SCORER, FINISHED))
    for name in SEASONS:
        season(phone, name).tap()
        swipe(phone, "A1", "A6", rests=True)
        button(phone, "One coin more").dispatch_event("click")
    expect(phone.locator("#remark")).to_contain_text("locked")
    assert saved(phone) == before
    button(phone, "Correct it").tap()
    swipe(phone, "K1", "C1")
    assert saved(phone) == before
    button(phone, "One coin more").tap()
    expect(phone.locator("#total")).to_have_text("100")


def test_looking_rubbing_and_lowering_coins_spare_what_came_before(phone):
    space(opened(phone, SCORER), "A1").tap()
    button(phone, "One coin more").tap()
    button(phone, "Finish the season").tap()
    before = saved(phone)
    season(phone, "Winter").tap()
    space(phone, "A2").tap()
    season(phone, "Summer").tap()
    brush(phone, "Rub out").tap()
    for name, reason in (("B4", "printed"), ("A1", "go to Spring")):
        space(phone, name).tap()
        expect(phone.locator("#remark")).to_contain_text(reason)
    expect(button(phone, "One coin fewer")).to_be_disabled()
    button(phone, "One coin fewer").dispatch_event("click")
    assert saved(phone) == before


def test_a_sheet_leads_to_its_caller_and_its_scorer(phone):
    sheet = api.cartographers.sheet("a", card_order=True, edicts=True)
    start = "/cartographers/sheet?seed=a&card_order=1&edicts=1"
    opened(phone, start).get_by_role("link", name="Call its cards").tap()
    for name in sheet["card_order"]["spring"]:
        button(phone, "Turn a card").tap()
        expect(phone.locator("#called h3")).to_have_text(name)
    expect(phone.locator("#clock .spent")).to_have_count(8)
    button(phone, "Begin the next season").tap()
    expect(phone.locator("#time")).to_have_text("Time 0 of 8")
    opened(phone, start).get_by_role("link", name="Score this game").tap()
    expect(phone.get_by_label("Edict C")).to_have_value(sheet["edicts"][2])


def test_a_double_tap_turns_one_card_of_the_seed_that_is_shown(phone):
    opened(phone, CALLER).locator("summary").first.tap()
    phone.get_by_label("Seed", exact=True).fill("")
    settle(phone)
    seed = query(phone)["seed"]
    for name in api.cartographers.sheet(seed, card_order=True)["card_order"]["spring"][:2]:
        tap(button(phone, "Turn a card"), times=2)
        settle(phone)
        expect(phone.locator("#called h3")).to_have_text(name)
    assert (query(phone)["seed"], query(phone)["turned"]) == (seed, "2")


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
    cards = api.cartographers.sheet("a", card_order=True)["card_order"]["spring"]
    expect(opened(phone, f"{CALLER}?seed=a&turned=2").locator("#called h3")).to_have_text(cards[1])


@pytest.mark.parametrize(
    ("address", "make", "step"),
    [
        (CALLER, lambda: api.cartographers.sheet("file", card_order=True), "#turn"),
        (VOYAGE, lambda: api.adamastor.setup("file"), ".start:visible >> nth=0"),
    ],
    ids=["caller", "voyage"],
)
def test_a_game_from_a_file_stays_through_a_reload_and_the_menu(address, make, step, phone):
    def shown():
        settle(phone)
        return phone.locator("#result").inner_text(), phone.locator(
            ".chosen span"
        ).all_text_contents()

    opened(phone, address, written(make())).locator(step).tap()
    before = shown()
    assert before[1] == ["mine.json"]
    phone.reload()
    assert shown() == before
    phone.get_by_role("link", name="At the table").tap()
    phone.locator(f"a[href$='{address}']").tap()
    phone.wait_for_url(re.compile("work="))
    assert shown() == before


def test_another_seed_leaves_the_game_under_way_for_back_to_return_to(phone):
    button(opened(phone, f"{CALLER}?seed=a"), "Turn a card").tap()
    card = phone.locator("#called h3").inner_text()
    phone.locator("summary").first.tap()
    phone.get_by_label("Seed", exact=True).fill("b")
    expect(phone.locator("#called h3")).to_have_count(0)
    phone.go_back()
    expect(phone.locator("#called h3")).to_have_text(card)


def test_a_walk_over_the_scorer(walk):
    def paint(walker):
        if walker.page.locator("#drawn").is_visible():
            walker.any(walker.page.locator("#drawn label:visible")).click()
        for _ in range(3):
            walker.tap(walker.any(walker.page.locator("#board button")))

    def press(walker):
        walker.tap(
            walker.any(walker.page.locator(".easel > * > * > button:visible, #finish:visible"))
        )

    def finish(walker):
        walker.tap(walker.page.locator(":is(#finish, #begin, #correct):visible"))

    def look(walker):
        walker.tap(season(walker.page, walker.pick(SEASONS)))

    def choose(walker):
        walker.any(walker.page.locator("#edicts select")).select_option(
            index=walker.pick([1, 6, 9])
        )

    def seasons(page):
        """Those that have begun."""
        for name in SEASONS:
            season(page, name).locator("input").dispatch_event("click")
            if not page.locator("#begin").is_visible():
                coins = int(page.locator("#coins").inner_text())
                yield {"season": name.lower(), "coins": coins, "drawn": grid(page)}

    def entered(page):
        return [*seasons(page)], [one.input_value() for one in page.locator("#edicts select").all()]

    def agrees(page):
        looked_at = page.locator("#seasons :checked").get_attribute("value")
        found = saved(page)
        assert (found["seasons"], found["edicts"]) == entered(page)
        assert page.locator("#total").inner_text().replace("−", "-") == str(
            api.cartographers.score(found)["total"]
        )
        season(page, looked_at.title()).locator("input").dispatch_event("click")

    edits = [paint, paint, paint, press, finish, look, choose]
    walk(f"{SCORER}?seed=a&edicts=1", edits, entered=entered, agrees=agrees, length=14)


def reseed(walker):
    walker.page.locator("#settings").evaluate("(fold) => (fold.open = true)")
    walker.page.get_by_label("Seed", exact=True).fill(walker.pick("abc"))


def take_back(walker):
    walker.tap(walker.page.locator("#back"))


def moment(page):
    return page.get_by_label("Seed", exact=True).input_value(), page.locator("#result").inner_text()


def test_a_walk_over_the_caller(walk):
    def turn(walker):
        walker.tap(walker.page.locator("#turn"))

    def agrees(page):
        order = api.cartographers.sheet(moment(page)[0], card_order=True)["card_order"]
        moments = [names[:count] for names in order.values() for count in range(len(names) + 1)]
        shown = [line.split("\n")[0] for line in page.locator("#so-far li").all_inner_texts()]
        assert shown == moments[int(query(page).get("turned", 0))]

    edits, offers = [*[turn] * 5, take_back, reseed], "#turn[aria-disabled=false]"
    walk(f"{CALLER}?seed=a", edits, entered=moment, agrees=agrees, offers=offers)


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

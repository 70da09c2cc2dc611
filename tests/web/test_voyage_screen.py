"""A voyage on screen from its start to the logbook, on a phone."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from boards import opened
from browsing import button, unfold, visit
from layout import ROOT
from playwright.sync_api import expect
from walking import settle, tap

from tablesetter import api

VOYAGE, LOGBOOK = "/table/adamastor-voyage", "/table/adamastor-logbook"
VIEW = f"{VOYAGE}/view"


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def press(page, name):
    page.get_by_role("button", name=name).locator("visible=true").last.tap()
    settle(page)


def write(page, **figures):
    for name, value in figures.items():
        page.locator(f"#entry [name={name}]").fill(str(value))
    page.locator("#entry .primary").tap()
    settle(page)


def entries(page):
    return [line.split("\n")[0] for line in page.locator("#entries li").all_inner_texts()]


def test_the_cheapest_route_is_told_only_at_the_end(outcome):
    route = api.adamastor.route(api.adamastor.setup("a"))
    assert outcome(VIEW, seed="a", turned="4")["result"]["cheapest"] is None
    over = outcome(VIEW, seed="a", over="1")["result"]
    path = [step["space"] for step in route["path"]]
    assert (over["turned"], over["cheapest"]) == (4, {"cost": route["cost"], "path": path})


def test_an_edge_costs_what_its_visible_half_did(outcome):
    rows = [([". . ."], "regular"), (["F . D"], "destination")]
    cards = [{"id": kind, "type": kind, "rows": row} for row, kind in rows]
    setup = {"a.json": json.dumps(api.adamastor.setup("a") | {"cards": cards})}
    sea = outcome(VIEW, file=setup, turned="2")["result"]
    assert (sea["halves"][0]["1-A2"]["1-A3"], sea["spaces"][1]["costs"]["1-A3"]) == (2, 3)


def test_the_deal_and_the_rules_follow_the_variants(outcome):
    plain = outcome(VIEW, seed="a")["result"]
    varied = outcome(VIEW, seed="a", players="2", less_luck="1", winnable="1")["result"]
    for part, words in (("deal", "can be won"), ("deal", "preview"), ("rules", "captain")):
        assert words in str(varied[part]) and words not in str(plain[part])
    assert "Trade winds" in str(varied["rules"]) and "Trade winds" not in str(plain["rules"])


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


def test_a_voyage_is_sailed_logged_and_followed_by_the_next(phone):
    route = api.adamastor.route(api.adamastor.setup("a", difficulty="easy"))
    visit(phone, f"{VOYAGE}?seed=a&difficulty=easy")
    for number, step in enumerate(route["path"]):
        press(phone, step["space"])
        if number == 2:
            press(phone, "Weather: +1 a space")
            one, two = (step["cost"] + 1 for step in route["path"][1:3])
            expect(phone.locator("#tally")).to_contain_text(f"{one} + {two} = {one + two}")
            press(phone, "Next round")
        if phone.locator("#turn[aria-disabled=false]").count():
            press(phone, "Turn up card")
    press(phone, "Write it in the logbook")
    write(phone, morale=12)
    phone.reload()
    cost = route["cost"]
    expect(phone.locator("#sailed")).to_contain_text(f"cost {cost}, and the weather added 2.")
    expect(phone.locator("#best")).to_contain_text(f"costs {cost}.")
    lines = [one.get_attribute("points") for one in phone.locator(".line polyline").all()]
    assert lines[0] == lines[1] != ""
    expect(phone.locator("#records tbody")).to_have_text("Easy1 of 1round 2, morale 12")
    for name, seed in (("The next voyage", "a-2"), ("The same again", "a")):
        press(phone, name)
        assert query(phone) == {"seed": seed, "difficulty": "easy"}
        expect(phone.locator(".face-down")).to_have_count(2)
        phone.go_back()
        expect(phone.locator("#best")).to_be_visible()
    press(phone, "Today’s voyage")
    assert query(phone)["seed"] == phone.evaluate("new Date().toISOString().slice(0, 10)")


def test_an_end_that_is_taken_back_leaves_the_logbook_and_hides_the_sea(phone):
    visit(phone, f"{VOYAGE}?seed=a&at=1-B3&round=3")
    press(phone, "The voyage is lost")
    press(phone, "Cancel")
    expect(phone.locator(".face-down")).to_have_count(3)
    press(phone, "The voyage is lost")
    write(phone, morale=7)
    expect(phone.locator("#sailed")).to_contain_text("only from 1-B3 on")
    press(phone, "Take it back")
    assert (entries(phone), phone.locator(".face-down").count()) == ([], 3)
    press(phone, "Undo")
    expect(phone.locator("#best")).to_be_visible()
    assert entries(phone) == ["Lost to a riot · round 3, morale 7"]


def test_two_tabs_add_to_one_logbook_and_an_entry_is_corrected_and_removed(phone):
    other = phone.context.new_page()
    for page in (phone, other):
        visit(page, LOGBOOK)
        press(page, "Add a voyage")
    write(other, rounds=9, morale=4, name="<b>first")
    phone.bring_to_front()
    write(phone, rounds=0, morale=99)
    expect(phone.locator("#entry")).to_be_visible()
    write(phone, rounds=7, morale=2)
    press(phone, "Correct: <b>first")
    write(phone, rounds=5)
    both = ["Won · round 7, morale 2", "Won · round 5, morale 4"]
    assert entries(phone) == both
    press(phone, "Remove: <b>first")
    expect(other.locator("#records tbody")).to_have_text("Regular1 of 1round 7, morale 2")
    press(phone, "Undo")
    visit(phone, LOGBOOK)
    assert sorted(entries(phone)) == sorted(both)


def test_a_saved_voyage_and_logbook_open(phone):
    records = json.loads((ROOT / "tests/frozen/browser-voyage.json").read_text("utf-8"))
    visit(phone, LOGBOOK)
    save = """async (records) => {
        const { saveWork } = await import("/static/core/store.js");
        for (const record of records) await saveWork(record);
    }"""
    phone.evaluate(save, records)
    visit(phone, VOYAGE)
    expect(phone.locator("#tally")).to_have_text("Round 2Points sailed: 3 + 3 = 6")
    assert entries(phone) == ["Won · round 8, morale 3"]
    unfold(phone)
    expect(phone.locator("#rules")).to_contain_text("Once a round")


def test_a_walk_over_a_voyage(walk):
    def tapping(name, *selectors):
        def edit(walker):
            for selector in selectors:
                walker.tap(walker.page.locator(selector).last)

        edit.__name__ = name
        return edit

    def reseed(walker):
        walker.page.locator("#settings").evaluate("(fold) => (fold.open = true)")
        walker.page.get_by_label("Seed", exact=True).fill(walker.pick("abc"))

    def end(walker):
        page = walker.page
        if page.locator("#onward").is_visible():
            walker.tap(page.locator(walker.pick(["#again", "#next", "#back"])))
        elif page.locator("#lost[aria-disabled=false]:visible").count():
            page.locator("#lost").tap()
            if page.locator("#entry").is_visible():
                page.locator("#entry [name=morale]").fill("5")
                page.locator("#entry .primary").tap()

    def entered(page):
        seed = page.get_by_label("Seed", exact=True).input_value()
        return seed, page.locator("#result").inner_text()

    def agrees(page):
        setup, now = api.adamastor.setup(entered(page)[0]), query(page)
        fleets = [one.get_attribute("aria-label") for one in page.locator(".pawn:visible").all()]
        assert fleets == ([f"{now['at']}: your fleet"] if "at" in now else [])
        is_over = button(page, "The next voyage").is_visible()
        face_down = 0 if is_over else len(setup["cards"]) - int(now.get("turned", 1))
        expect(page.locator(".face-down")).to_have_count(face_down)
        assert bool(page.locator(".cheapest polyline").get_attribute("points")) == is_over
        if is_over:
            expect(page.locator("#best")).to_contain_text(f"costs {setup['cost']}.")
        else:
            expect(page.locator("#tally b")).to_have_text(f"Round {now.get('round', 1)}")

    sail = tapping("sail", ".chart :is(.near, .start):visible", "#turn")
    others = [tapping(name, f"#{name}") for name in ("round", "back", "extras button")]
    edits = [*[sail] * 4, *others, reseed, *[end] * 4]
    offers = ":is(#turn, #round, #finish, #lost, .chart button)[aria-disabled=false]"
    walk(f"{VOYAGE}?seed=a&at=1-B3", edits, entered=entered, agrees=agrees, offers=offers)

"""Cartographers' table screen, on a phone."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from boards import brush, button, grid, opened, saved, saved_yaml, space, swipe
from layout import EXAMPLES
from playwright.sync_api import expect
from walking import settle, tap

from tablesetter import api

TABLE = "/table/cartographers"
SCORER, CALLER = f"{TABLE}-score", f"{TABLE}-caller"
FINISHED = EXAMPLES / "cartographers/finished-game.yaml"
NIGHT = EXAMPLES / "cartographers/club-night.yaml"
SEASONS = ("Spring", "Summer", "Fall", "Winter")


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def press(page, name):
    settle(page)
    button(page, name).tap()
    settle(page)


def look(page, value):
    """At a view, or at a season's scores."""
    page.locator(f":is(#views, #pad-seasons) [value={value}]").evaluate("(e) => e.click()")


def join(page, names):
    page.locator(".joining:visible input").fill(names)
    page.keyboard.press("Enter")


def fill(page, *figures):
    for field, figure in zip(page.locator("#pad input").all(), figures, strict=True):
        field.fill(str(figure))


def values(page, selector):
    return page.locator(selector).evaluate_all("(all) => all.map((e) => e.value)")


def test_an_evening_from_a_sheets_code_to_the_winner_and_the_next_game(phone):
    join(opened(phone, f"{TABLE}?seed=a&edicts=1"), "Ada, Ben")
    for onward in ("On to Summer", "On to Fall", "On to Winter"):
        fill(phone, 5, 5, 2, -1, 6, 5, "", "")
        press(phone, onward)
    fill(phone, 1, 1, 15, 0, 1, 1, 1, 1)
    expect(phone.get_by_label("Ada: Coins")).to_have_attribute("aria-invalid", "true")
    expect(phone.locator("#leader")).to_be_hidden()
    phone.get_by_label("Ada: Coins").fill("0")
    expect(phone.locator("#leader")).to_contain_text("Ben leads with 35.")
    tap(button(phone, "Finish the game"), times=2)
    expect(phone.locator("#leader")).to_have_text(re.compile("Ben wins with 35. The smaller loss"))
    press(phone, "Next game")
    assert values(phone, "#roster input") == ["Ada", "Ben"]
    assert query(phone)["seed"] != "a" and query(phone)["edicts"] == "1"
    sheets = f"/cartographers/sheet?seed={query(phone)['seed']}&edicts=1&names=Ada%2CBen"
    expect(phone.get_by_role("link", name="Print…")).to_have_attribute("href", sheets)
    phone.go_back()
    expect(phone.locator("#leader")).to_contain_text("Ben wins")


def test_a_dispute_is_painted_and_the_typed_numbers_can_come_back(phone):
    join(opened(phone, f"{TABLE}?seed=a&map=a"), "Ada, Ben")
    fill(phone, 1, 0, 0, 0, 9, 0, 0, 0)
    phone.get_by_label("Edict A", exact=True).select_option("Sentinel Wood")
    press(phone, "Paint the map of Ben")
    for name in ("A1", "A2", "A3"):
        space(phone, name).tap()
    press(phone, "Undo")
    press(phone, "One coin more")
    phone.get_by_text("Skills", exact=True).tap()
    phone.locator("#spent").select_option("1")
    settle(phone)
    phone.go_back()
    expect(phone.locator("#leader")).to_have_text("Ben leads with 2.")
    expect(phone.locator("#slips")).to_contain_text("Edict B is not known")
    press(phone, "Type the numbers instead")
    expect(phone.locator("#leader")).to_have_text("Ben leads with 9.")


def test_a_club_nights_file_opens_at_a_round_with_its_tables(phone):
    second, third = api.load(NIGHT)["rounds"][1:]
    opened(phone, TABLE, NIGHT).get_by_label("Club night’s round").fill("2")
    press(phone, f"Table 2: {', '.join(second['tables'][1]['players'])}")
    press(phone, "Play")
    for name in second["card_order"]["spring"]:
        press(phone, "Turn a card")
        expect(phone.locator("#called h3")).to_have_text(name)
    phone.reload()
    press(phone, "Score this season")
    assert phone.locator("#pad h3").all_inner_texts() == second["tables"][1]["players"]
    press(phone, "On to Summer")
    expect(phone.locator("#time")).to_have_text("Time 0 of 8")
    look(phone, "scores")
    look(phone, "winter")
    press(phone, "Finish the game")
    press(phone, "Next game")
    expect(phone.locator("#which")).to_have_text("Winter Cup · round 3")
    expect(phone.locator(".edict strong").first).to_contain_text(third["edicts"][0])


def test_a_sheet_leads_here_and_a_solo_game_shows_all_its_edicts(phone):
    sheet = api.cartographers.sheet("a", solo=True, pack="heroes", pack_only=True)
    opened(phone, "/cartographers/sheet?seed=a&solo=1&pack=heroes&pack_only=1")
    phone.get_by_role("link", name="Call its cards and keep the score").tap()
    expect(phone.locator(".edict strong:visible")).to_contain_text(sheet["edicts"])
    tap(button(phone, "Turn a card"), times=2)
    settle(phone)
    assert query(phone)["turned"] == "1"
    look(phone, "scores")
    press(phone, "Paint the map of Me")
    expect(brush(phone, "Hero")).to_be_visible()


def test_a_file_for_each_player_names_the_winner_and_no_title(phone):
    game = api.load(FINISHED)
    Path("ben.json").write_text(json.dumps(game | {"seasons": game["seasons"][:3]}), "utf-8")
    expect(opened(phone, TABLE, FINISHED).locator("#leader")).to_contain_text("Journeyman")
    opened(phone, f"{TABLE}?view=game", [FINISHED, "ben.json"])
    expect(phone.locator("#leader")).to_have_text("finished-game leads with 99.")
    expect(phone.locator("#slips")).to_have_text("")


def test_the_callers_address_opens_the_same_moment_and_a_new_seed_spares_it(phone):
    cards = api.cartographers.sheet("a", card_order=True)["card_order"]["spring"]
    expect(opened(phone, f"{CALLER}?seed=a&turned=2").locator("#called h3")).to_have_text(cards[1])
    press(phone, "Turn a card")
    look(phone, "game")
    phone.get_by_label("Seed", exact=True).fill("b")
    expect(phone.locator("#called h3")).to_have_count(0)
    phone.go_back()
    expect(phone.locator("#called h3")).to_have_text(cards[2])


def season(page, name):
    return page.locator("#seasons label").filter(has_text=name)


def test_scoring_a_game(phone):
    opened(phone, SCORER).get_by_label("Edict A", exact=True).select_option("Sentinel Wood")
    for name in ("A1", "A2", "B4", "C2"):  # B4 is a mountain, and C2 ruins.
        space(phone, name).tap()
    button(phone, "One coin more").tap()
    expect(phone.locator("#total")).to_have_text("3")
    phone.get_by_role("button", name="A Sentinel Wood").tap()
    expect(phone.locator("[data-single]")).to_have_count(2)
    for letter, name in zip("BCD", ("Canal Lake", "Wildholds", "Borderlands"), strict=True):
        phone.get_by_label(f"Edict {letter}", exact=True).select_option(name)
    tap(button(phone, "Finish the season"), times=2)
    for terrain, name in (("Farm", "K5"), ("Water", "K6"), ("Monster", "K11")):
        brush(phone, terrain).tap()
        space(phone, name).tap()
    expect(phone.locator("#total")).to_have_text("4")
    score = api.cartographers.score(saved_yaml(phone))
    assert [one["total"] for one in score["seasons"]] == [3, 2 + 1 - 2]


def test_a_finished_season_is_locked_until_it_is_to_be_corrected(phone):
    opened(phone, TABLE, FINISHED).locator(".brush").tap()
    before = saved(phone)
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


def test_a_walk_over_the_scores_and_the_cards(walk):
    def type_a_figure(walker):
        look(walker.page, "scores")
        look(walker.page, walker.pick(SEASONS).lower())
        walker.any(walker.page.locator("#pad input")).fill(walker.pick(["3", "12", "0", ""]))

    def turn(walker):
        look(walker.page, "cards")
        walker.tap(walker.page.locator(walker.pick(["#turn", "#turn", "#back"])))

    def rename(walker):
        look(walker.page, "game")
        walker.any(walker.page.locator("#roster input")).fill(walker.pick(["Ada", "Bo", "Cy"]))

    def add(walker):
        look(walker.page, "game")
        join(walker.page, walker.pick(["Dev", "Eva"]))

    def reseed(walker):
        look(walker.page, "game")
        walker.page.get_by_label("Seed", exact=True).fill(walker.pick("abc"))

    def entered(page):
        typed = [look(page, name.lower()) or values(page, "#pad input") for name in SEASONS]
        return (
            values(page, "#field-seed") + values(page, "#roster input"),
            query(page).get("turned", "0"),
            typed,
        )

    def agrees(page):
        (seed, *names), turned, typed = entered(page)
        order = api.cartographers.sheet(seed, card_order=True)["card_order"].values()
        moments = [cards[:count] for cards in order for count in range(len(cards) + 1)]
        called = page.locator("#so-far li").evaluate_all(
            "(all) => all.map((e) => e.firstChild.data)"
        )
        assert called == moments[int(turned)]
        own = (
            [one for season in typed for one in season[4 * n : 4 * n + 4]]
            for n in range(len(names))
        )
        totals = [
            sum(int(one or 0) * (-1 if n % 4 == 3 else 1) for n, one in enumerate(figures))
            for figures in own
            if any(figures)
        ]
        shown = page.locator("#ranking td:last-child").all_text_contents()
        wanted = sorted(totals, reverse=True) if names[1:] else []
        assert [int(one.replace("−", "-")) for one in shown] == wanted

    edits, offers = (
        [*[type_a_figure] * 4, turn, turn, rename, add, add, reseed],
        "#turn[aria-disabled=false]",
    )
    walk(f"{TABLE}?seed=a&solo=1", edits, entered=entered, agrees=agrees, offers=offers, length=14)


def test_a_walk_over_a_painted_map(walk):
    def paint(walker):
        if walker.page.locator("#drawn").is_visible():
            walker.any(walker.page.locator("#drawn label:visible")).click()
        for _ in range(3):
            walker.tap(walker.any(walker.page.locator("#board button")))

    def press(walker):
        walker.tap(
            walker.any(walker.page.locator(":is([data-step], #undo, #redo, #finish):visible"))
        )

    def finish(walker):
        walker.tap(walker.page.locator(":is(#finish, #begin, #correct):visible"))

    def look_at(walker):
        walker.tap(season(walker.page, walker.pick(SEASONS)))

    def seasons(page):
        """Those that have begun."""
        for name in SEASONS:
            season(page, name).locator("input").dispatch_event("click")
            if not page.locator("#begin").is_visible():
                coins = int(page.locator("#coins").inner_text())
                yield {"season": name.lower(), "coins": coins, "drawn": grid(page)}

    def entered(page):
        return [*seasons(page)]

    def agrees(page):
        if not page.locator("#downloads").is_visible():
            return  # Nothing is painted yet.
        looked_at = page.locator("#seasons :checked").get_attribute("value")
        found = saved(page)
        assert found["seasons"] == entered(page)
        shown = page.locator("#seasons b").all_inner_texts()
        totals = [str(one["total"]) for one in api.cartographers.score(found)["seasons"]]
        assert [one.replace("−", "-") for one in shown if one != "–"] == totals
        season(page, looked_at.title()).locator("input").dispatch_event("click")

    edits = [paint, paint, paint, press, finish, look_at]
    walk(f"{SCORER}?seed=a&edicts=1", edits, entered=entered, agrees=agrees, length=14)


def test_the_brushes_of_heroes_have_room_for_their_names(phone):
    press(opened(phone, f"{TABLE}?seed=h&pack=heroes&edicts=1"), "Just me")
    press(phone, "Paint the map of Me")
    brushes = phone.locator("#painter .palette label:visible")
    expect(brushes).to_have_count(8)
    assert brushes.evaluate_all("(all) => all.every((e) => e.scrollWidth <= e.clientWidth)")


def test_a_painted_season_does_not_lose_the_coins_in_silence(phone):
    join(opened(phone, f"{TABLE}?seed=a&map=a&edicts=1"), "Ada")
    fill(phone, 1, 1, 1, 0)
    press(phone, "On to Summer")
    press(phone, "Paint the map of Ada")
    space(phone, "A1").tap()
    expect(phone.locator("#slips")).to_contain_text("Summer, Ada: fewer coins than before.")
    press(phone, "One coin more")
    expect(phone.locator("#slips")).not_to_contain_text("fewer coins")


def test_a_name_given_twice_is_not_refused_all_evening(phone):
    join(opened(phone, f"{TABLE}?seed=a"), "Ada, ada")
    look(phone, "game")
    expect(phone.locator("#notice")).to_contain_text("here already")
    join(phone, "Ada B")
    press(phone, "Play")
    expect(phone.locator("#notice")).to_be_hidden()

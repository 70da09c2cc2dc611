"""A command's page in Chromium: what it shows, prints and offers follows from its form."""

import json
import shlex
import shutil
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from browsing import button, choose, drop, held, unfold, visit
from layout import EXAMPLES
from playwright.sync_api import expect
from walking import settle

from tablesetter import api

pytestmark = pytest.mark.slow
ARMADAS = EXAMPLES / "armadas"


def field(page, label):
    return page.locator("#options").get_by_label(label, exact=True)


def line(page):
    return page.locator("#command code")


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def test_making_a_sheet(page, saved_by, cli):
    visit(page, "/cartographers/sheet?seed=first-light")
    field(page, "Wasteland").check()
    field(page, "Paper").select_option("letter")
    words = "cartographers sheet --seed first-light --wasteland --paper letter"
    expect(line(page)).to_have_text(f"tablesetter {words}")
    assert urlsplit(page.url).query == "seed=first-light&wasteland=1&paper=letter"
    written, saved = (
        Path(cli(*words.split(), "-f", "pdf").stdout.strip()),
        saved_by(button(page, "PDF")),
    )
    assert (saved.name, saved.read_bytes()) == (written.name, written.read_bytes())
    button(page, "Another seed").click()
    expect(line(page)).not_to_contain_text("first-light")
    page.go_back()
    expect(line(page)).to_have_text(f"tablesetter {words}")
    visit(page, "/adamastor/setup")
    expect(field(page, "Paper")).to_have_value("letter")


def test_print_at_once_prints_the_new_seed(page):
    visit(page, "/adamastor/setup?seed=old")
    with page.expect_request("**/setup.pdf") as sent, page.context.expect_page() as opened:
        with held(page, "**/preview"):
            field(page, "Seed").fill("new")
            button(page, "Print").click(force=True)
        settle(page)
    opened.value.wait_for_url(lambda url: url.startswith("blob:"), wait_until="commit")
    assert (
        "filename=adamastor-setup-new.pdf" in sent.value.response().headers["content-disposition"]
    )


def test_a_cleared_seed_is_settled_once(page, saved_by):
    visit(page, "/cartographers/sheet?seed=old")
    field(page, "Seed").fill("")
    seeds = [api.load(saved_by(button(page, format)))["seed"] for format in ("JSON", "YAML")]
    assert (
        seeds == [field(page, "Seed").input_value()] * 2 == [query(page)["seed"]] * 2 != ["old"] * 2
    )


def test_todays_seed_outlives_midnight(page, saved_by):
    page.clock.set_fixed_time(datetime(2031, 3, 4, 23, 59, tzinfo=UTC))
    visit(page, "/cartographers/sheet?daily=1&count=2")
    page.clock.set_fixed_time(datetime(2031, 3, 5, 0, 1, tzinfo=UTC))
    page.reload()
    lines = saved_by(button(page, "JSON")).read_text("utf-8").splitlines()
    assert [json.loads(one)["seed"] for one in lines] == ["2031-03-04", "2031-03-05"]


def test_nothing_is_offered_during_a_playtest_or_after_cancelling_it(page):
    page.goto("/adamastor/simulate?games=1000000")
    expect(page.locator("#progress")).to_contain_text("of 1000000")
    assert button(page, "PDF").evaluate("(e) => e.disabled")
    button(page, "Cancel").click()
    expect(page.locator("#trouble")).to_contain_text("Cancelled.")
    expect(line(page)).to_contain_text("--games 1000000")
    expect(button(page, "PDF")).to_be_disabled()
    field(page, "Games").fill("2")
    expect(page.locator("#answer")).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()


@pytest.mark.parametrize(
    ("address", "name", "typed", "words"),
    [
        ("/cartographers/sheet", "mountains", "90", "do not fit"),
        ("/cartographers/sheet", "rolls", "1,2 3,4", "ran out"),
        ("/cartographers/sheet", "count", "150", "at most 100"),
        ("/armadas/grid", "reefs", "12", "use “Reefs”"),
    ],
)
def test_a_refusal_is_at_its_field_and_in_view(address, name, typed, words, phone):
    reason = phone.locator(f"#refusal-{name}")
    visit(phone, address)
    unfold(phone)
    phone.locator(f"#field-{name}").fill(typed)
    for _ in ("as it is typed", "from the address"):
        settle(phone)
        expect(reason).to_contain_text(words)
        expect(reason).to_be_in_viewport(ratio=1)
        expect(phone.locator("#pages img:visible")).to_have_count(0)
        assert shlex.split(line(phone).inner_text())[-2:] == [f"--{name}", typed]
        phone.reload()


def test_what_is_uncovered_is_covered_again_for_the_next_game(page):
    visit(page, "/adamastor/setup?seed=a")
    button(page, "Show them anyway").click()
    expect(page.get_by_alt_text("Page 2")).to_be_visible()
    button(page, "Another seed").click()
    expect(page.get_by_alt_text("Page 2")).to_have_count(0)


def test_another_language_keeps_the_page_and_the_document(page):
    visit(page, "/adamastor/setup?seed=a&difficulty=hard")
    page.evaluate("window.isSameDocument = true")
    button(page, "Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(line(page)).to_contain_text("--seed a --difficulty hard --lang de")
    page.locator("a.brand").click()
    expect(page.locator("#games")).to_be_visible()
    page.go_back()
    button(page, "English").click()
    expect(line(page)).to_have_text("tablesetter adamastor setup --seed a --difficulty hard")
    assert page.evaluate("window.isSameDocument")


def test_decks_add_up_find_their_card_list_and_can_be_mended(page, saved_by):
    shutil.copytree(ARMADAS, "own")
    Path("own/heron.yaml").write_text("kind: armadas-deck\nversion: 1\n", "utf-8")
    visit(page, "/armadas/grid?seed=a")
    choose(page, "#files-decks", "own/heron.yaml")
    choose(page, "#files-decks", "own/heron-typed.txt", "own/card-list.csv")
    expect(page.locator("#refusal-decks")).to_contain_text("heron.yaml has errors")
    shutil.copy(ARMADAS / "heron.yaml", "own")
    choose(page, "#files-decks", "own/heron.yaml")
    page.reload()
    decks = "--decks heron.yaml --decks heron-typed.txt --card-list card-list.csv"
    expect(line(page)).to_contain_text(decks)
    assert len(api.load(saved_by(button(page, "JSON")))["seats"]) == 2
    button(page, "Remove heron.yaml").click()
    expect(page.locator("#refusal-decks")).to_contain_text("names 1 deck")
    button(page, "Undo").click()
    expect(page.get_by_alt_text("Page 1")).to_be_visible()


def test_a_set_comes_with_its_art_and_a_photo_gets_a_word(page):
    art = Path("thornwood/art")
    shutil.copytree(EXAMPLES / "adania/art", art)
    shutil.copy(EXAMPLES / "adania/thornwood.yaml", "thornwood")
    shutil.copy(art / "moonlit-path.png", "thornwood/Screenshot 12:30.png")
    Path("thornwood/to do.md").write_text("More wolves.", "utf-8")
    visit(page, "/adania/balance")
    page.locator("#files-sets [webkitdirectory]").set_input_files("thornwood")
    expect(page.locator("#answer table").first).to_be_visible()
    expect(line(page)).to_have_text("tablesetter adania balance thornwood/thornwood.yaml")
    drop(page, "#files-sets", {"photo.png": (art / "moonlit-path.png").read_bytes()})
    expect(page.locator("#remarks")).to_contain_text("No file uses photo.png")


def test_names_are_pasted_lines_or_a_file(page, saved_by):
    def players():
        return api.load(saved_by(button(page, "JSON")))["players"]

    visit(page, "/cartographers/event?rounds=1")
    field(page, "Names").fill("1. Ada\n2. Ben Ash\n3. Cleo\n")
    assert players() == ["Ada", "Ben Ash", "Cleo"]
    drop(page, "#field-names", {"signed up.csv": b"Mail,Name\na@b,Dev\nc@d,Eva\n"})
    assert players() == ["Dev", "Eva"]
    button(page, "Remove signed up.csv").click()
    assert players() == ["Ada", "Ben Ash", "Cleo"]


def test_typed_names_are_kept_and_their_address_lacks_nothing(page):
    visit(page, "/cartographers/sheet?seed=a")
    field(page, "Names").fill("Ada\nBen\nCleo\nDev")
    settle(page)
    sent = page.url.replace(query(page)["work"], "of-a-friend")
    visit(page, "/work")
    page.get_by_role("link", name="Ada, Ben, Cleo…").click()
    expect(line(page)).to_contain_text("--seed a --names Ada,Ben,Cleo,Dev")
    visit(page, sent)
    expect(line(page)).to_contain_text("--seed a --names Ada,Ben,Cleo,Dev")
    expect(page.locator("#notice")).to_be_hidden()


def test_the_last_option_is_seen_to_work(page):
    visit(page, "/cartographers/sheet")
    unfold(page)
    expect(field(page, "Mountains")).to_have_attribute("placeholder", "5")
    field(page, "Margin").scroll_into_view_if_needed()
    expect(page.get_by_alt_text("Page 1")).to_be_in_viewport(ratio=0.5)


def test_nobody_is_blamed_for_a_new_form_or_a_silent_server(page):
    visit(page, "/skull-tales/pvp")
    expect(page.locator(".wanted")).to_contain_text("Players")
    expect(page.locator(".refusal:visible")).to_have_count(0)
    page.route("**/preview", lambda route: route.abort())
    button(page, "Another seed").click()
    expect(button(page, "Try again")).to_be_visible()
    expect(page.locator("#refused")).to_be_hidden()


def test_a_file_of_the_wrong_kind_is_refused_by_titles(outcome):
    wrong = {"mine.yaml": api.starter("adania-set")}
    said = outcome("/adamastor/setup/preview", pack=wrong)["error"]
    assert "“Adania: Your own set”" in said and "adamastor-maps" not in said


def test_a_drawn_annex_has_its_title_and_no_id(outcome):
    said = json.dumps(outcome("/skull-tales/annex/preview", played="1,2,4,5"))
    assert "The Fox in the Henhouse" in said and "annex-3" not in said


def test_on_a_phone_print_comes_first_and_an_answer_wraps(phone):
    visit(phone, "/cartographers/sheet")
    shown = phone.locator("#downloads button:visible")
    expect(shown).to_have_text(["Print", "PDF", "Other formats"])
    expect(shown.first).to_be_in_viewport()
    lines = line(phone).locator("span").evaluate_all("(all) => all.map((e) => e.offsetHeight)")
    assert len(set(lines)) == 1, "no word of the command is broken"
    shown.last.tap()
    expect(button(phone, "SVG")).to_be_visible()
    for address in ("/adamastor/route", "/cartographers/score", "/skull-tales/exchange"):
        visit(phone, address)
        button(phone, "Try an example").tap()
        assert phone.locator("#answer .scrolls").evaluate("(e) => e.scrollWidth <= e.clientWidth")


def test_a_random_walk(walk, saved_by, cli):
    def seed(walker):
        field(walker.page, "Seed").fill(walker.pick(["calm", "-it's $odd", "Ünter See", ""]))
        field(walker.page, "Seed").blur()

    def another(walker):
        walker.tap(button(walker.page, "Another seed"))

    def tick(walker):
        walker.tap(field(walker.page, walker.pick(["Wasteland", "Edicts"])))

    def entered(page):
        ticks = [field(page, label).is_checked() for label in ("Wasteland", "Edicts")]
        return field(page, "Seed").input_value(), *ticks

    def agrees(page):
        seed, wasteland, edicts = entered(page)
        saved = json.loads(saved_by(button(page, "JSON")).read_bytes())
        assert saved == api.cartographers.sheet(seed, wasteland=wasteland, edicts=edicts)
        words = shlex.split(line(page).inner_text())[1:]
        assert json.loads(cli(*words, "-f", "json", "-o", "-").stdout) == saved
        assert query(page)["seed"] == seed

    walk("/cartographers/sheet", [seed, another, tick], on="page", entered=entered, agrees=agrees)

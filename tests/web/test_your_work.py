"""Work is kept in the browser: through tabs, reloads, releases, deleting and a full disk."""

import json
import zipfile

import pytest
from browsing import button, choose, visit
from layout import EXAMPLES, ROOT
from playwright.sync_api import expect
from walking import settle

pytestmark = pytest.mark.slow
AREA = "#editor textarea"


def type_a_text(page, text):
    visit(page, "/check")
    button(page, "Paste or type text").click()
    page.locator(AREA).fill(text)
    settle(page)


def names(page):
    return page.locator("#kept b")


def rename(page, old, new):
    button(page, f"Rename: {old}").click()
    page.get_by_label("Name", exact=True).fill(new)
    page.keyboard.press("Enter")


def test_what_the_last_release_kept_is_carried_over_once(page):
    stored = json.loads((ROOT / "tests/frozen/browser-check.json").read_bytes())
    texts = dict(json.loads(stored["tablesetter:check"])["texts"])
    visit(page, "/table")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    visit(page, "/check")
    page.locator("#recent").get_by_role("link", name="vale.yaml").click()
    expect(page.locator(AREA)).to_have_value(texts["pasted.txt"])
    page.locator("#tabs [aria-pressed]").first.click()
    expect(page.locator(AREA)).to_have_value(texts["mine/vale.yaml"])
    visit(page, "/work")
    button(page, "Delete: mine").click()
    settle(page)
    visit(page, "/work")
    expect(page.locator("#nothing")).to_be_visible()
    assert page.evaluate("localStorage['tablesetter:check']") == stored["tablesetter:check"]


def test_work_is_renamed_downloaded_deleted_and_brought_back(page, saved_by):
    visit(page, "/check")
    page.locator("#files [webkitdirectory]").set_input_files(EXAMPLES / "adania")
    expect(page.locator("#verdict")).to_have_text("No faults.")
    page.get_by_role("link", name="Your work", exact=True).click()
    rename(page, "adania", "<My> sets")
    button(page, "Delete: <My> sets").click()
    expect(names(page)).to_have_count(0)
    button(page, "Undo").click()
    with zipfile.ZipFile(saved_by(button(page, "Download: <My> sets"))) as archive:
        assert "adania/art/moonlit-path.png" in archive.namelist()
        assert all(archive.read(n) == (EXAMPLES / n).read_bytes() for n in archive.namelist())
    button(page, "Delete: <My> sets").click()
    settle(page)
    page.reload()
    page.get_by_text("Deleted in the last 30 days").click()
    button(page, "Bring back: <My> sets").click()
    names(page).click()
    page.locator("#tabs [aria-pressed]", has_text="thornwood.yaml").click()
    expect(page.locator("#verdict")).to_have_text("No faults.")
    page.locator("a.brand").click()
    expect(page.locator("#recent b")).to_have_text(["<My> sets"])


def test_two_tabs_never_write_over_each_other(page):
    type_a_text(page, "first")
    other = page.context.new_page()
    visit(other, page.url)
    other.locator(AREA).fill("from the other tab")
    settle(other)
    page.locator(AREA).fill("from this tab")
    expect(page.locator("#notice")).to_contain_text("pasted.txt (copy)")
    for tab, text in ((page, "from this tab"), (other, "from the other tab")):
        tab.reload()
        expect(tab.locator(AREA)).to_have_value(text)
    visit(page, "/work")
    type_a_text(other, "new")
    expect(names(page)).to_have_count(3)
    visit(other, "/work")
    rename(page, "pasted.txt (copy)", "Mine")
    expect(names(other).filter(has_text="Mine")).to_be_visible()


def test_a_failure_to_save_is_shown_until_saving_works(page):
    type_a_text(page, "kept")
    page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    page.locator(AREA).fill("not kept")
    expect(page.locator("#unsaved")).to_be_in_viewport()
    page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }")
    page.locator(AREA).fill("kept again")
    expect(page.locator("#unsaved")).to_be_hidden()


def test_another_page_can_take_a_file_from_your_work(page):
    type_a_text(page, "no map")
    visit(page, "/check")
    choose(page, "#files", EXAMPLES / "adamastor/spice-routes.yaml")
    visit(page, "/adamastor/route")
    button(page, "From your work").click()
    expect(page.locator("dialog button")).to_contain_text(["spice-routes.yaml", "Cancel"])
    expect(page.locator("dialog button")).to_have_count(2)
    page.locator("dialog button").first.click()
    expect(page.locator("#answer table")).to_be_visible()


def test_a_link_to_work_of_another_browser_says_so(page):
    visit(page, "/adamastor/setup?seed=a&work=theirs")
    expect(page.locator("#notice")).to_contain_text("not kept in this browser")


def test_a_random_walk(page, walk):
    for text in ("one", "two", "three"):
        type_a_text(page, text)

    def name(walker):
        if names(walker.page).count():
            walker.any(walker.page.get_by_role("button", name="Rename")).click()
            walker.page.get_by_label("Name", exact=True).fill(walker.pick(["Ana", "Bo", "Cy"]))
            walker.page.keyboard.press("Enter")
            settle(walker.page)

    def delete(walker):
        before = names(walker.page).count()
        walker.tap(walker.any(walker.page.get_by_role("button", name="Delete:")))
        settle(walker.page)
        assert names(walker.page).count() == max(0, before - 1)

    def undo(walker):
        walker.tap(button(walker.page, "Undo"))
        settle(walker.page)

    def agrees(page):
        expect(page.locator(".shelf li")).to_have_count(3)

    def entered(page):
        return names(page).all_inner_texts()

    # Two tabs show one list here, and each follows the other in its own time.
    walk(
        "/work",
        [name, delete, undo],
        on="page",
        entered=entered,
        agrees=agrees,
        without=["second_tab"],
    )

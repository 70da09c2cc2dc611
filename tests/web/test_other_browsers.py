"""The main paths in Firefox and in WebKit."""

from io import BytesIO
from itertools import pairwise

import browsers
import pytest
from layout import EXAMPLES
from PIL import Image

from tablesetter import api

WATCH_DOWNLOADS = """void (HTMLAnchorElement.prototype.click = function () {
    window.downloaded = { name: this.download };
}, URL.createObjectURL = ((create) => (blob) => {
    if (blob.type === "application/pdf") blob.slice(0, 5).text().then((t) => (window.head = t));
    return create(blob);
})(URL.createObjectURL))"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def browser(request, tmp_path_factory):
    with getattr(browsers, request.param)(tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.fixture
def visit(browser, site):
    def go(address):
        browser.go(site + address)
        browser.settle()

    return go


def press(browser, selector):
    browser.settle()
    browser.find(selector).click()


@pytest.mark.parametrize("address", ["cartographers/sheet", "adamastor/setup"])
def test_a_seed_is_typed_previewed_and_downloaded(address, browser, visit):
    visit(f"{address}?seed=mon")
    browser.find("#field-seed").send_keys("soon")
    browser.shows("#command code", "--seed monsoon")
    browser.until("document.querySelector('#pages img').naturalWidth > 0")
    assert browser.value("new URLSearchParams(location.search).get('seed')") == "monsoon"
    browser.value(WATCH_DOWNLOADS)
    press(browser, "[data-format=pdf]:not([data-print])")
    assert "monsoon" in browser.until("window.downloaded")["name"]
    assert browser.until("window.head") == "%PDF-"


def test_a_file_is_checked_mended_and_kept(browser, visit, tmp_path):
    text = (EXAMPLES / "cartographers/two-valleys.yaml").read_text("utf-8")
    (path := tmp_path / "mine.yaml").write_text(f"{text}colour: red\n", "utf-8")
    visit("check")
    browser.find("#files [type=file]").send_keys(str(path))
    browser.shows("#faults", "colour")
    browser.find("#editor textarea").send_keys("# mine")
    browser.settle()
    browser.go(browser.value("location.href"))
    browser.until("document.querySelector('#editor textarea')?.value.includes('# mine')")


def test_a_map_is_painted_on_a_grid_that_shows_and_is_kept(browser, visit):
    visit("paint/cartographers-map?map=a")
    space = '#board [aria-label^="E2:"]'
    picture = Image.open(BytesIO(browser.picture("#board"))).convert("L")
    across = [picture.getpixel((x, picture.height * 9 // 22)) for x in range(8, picture.width - 8)]
    # Ten lines part the columns, and the picture may take in the frame.
    assert sum(left >= 215 > right for left, right in pairwise(across)) in (10, 11)
    press(browser, space)
    browser.shows("#faults", "6 mountains")
    browser.settle()
    visit("paint/cartographers-map")
    browser.find('#board [aria-label^="E2: Mountain"]')


def test_the_table_screens(browser, visit):
    visit("table/cartographers-caller?seed=a")
    press(browser, "#turn")
    browser.shows(
        "#called", api.cartographers.sheet("a", card_order=True)["card_order"]["spring"][0]
    )
    visit("table/cartographers-score?map=a")
    press(browser, "[data-step='1']")
    browser.shows("#total", "1")
    visit("table/adamastor-voyage?seed=a")
    press(browser, ".chart .start:not([hidden])")
    browser.shows("#log", "Your fleet is at 1-")


def test_a_card_is_renamed_and_given_a_picture(browser, visit):
    visit("cards/adania-set")
    browser.find("#field-cards-0-name").send_keys(" Two")
    browser.until("document.querySelector('.tile').getAttribute('aria-label').includes('Two')")
    browser.find("#fields [type=file]").send_keys(str(EXAMPLES / "adania/art/moonlit-path.png"))
    browser.until("document.querySelector('.window').offsetWidth > 100")
    browser.shows("#verdict", "No faults")

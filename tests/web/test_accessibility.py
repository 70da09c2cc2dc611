"""axe-core finds nothing on any page, and every page fits a phone."""

import re
import runpy

import pytest
from layout import ROOT
from walking import settle

from tablesetter.api.games import GAMES
from tablesetter.web.app import create_app

AXE = """async () => (await axe.run()).violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`))"""


def page_addresses():
    """Every route that takes no argument and gives HTML, and each game's and command's page."""
    app = create_app()
    rules = [rule for rule in app.url_map.iter_rules() if "GET" in rule.methods]
    plain = [rule.rule for rule in rules if not rule.arguments]
    # A job's address would start the job.
    plain = [one for one in plain if not re.search(r"\.|/view$", one)]
    found = [one for one in plain if app.test_client().get(one).mimetype == "text/html"]
    app.extensions["pool"].close()
    for game in (listing.load() for listing in GAMES):
        found += [f"/{game.name}", *(f"/{game.name}/{name}" for name in game.commands)]
    found += ["/cards/adania-set", "/cards/cartographers-pack", "/cards/armadas-deck?view=table"]
    return sorted({*found, "/drafts/diff", "/manual/adamastor"})


@pytest.fixture(scope="session")
def axe():
    installed = runpy.run_path(str(ROOT / "scripts/node.py"))["installed"]
    return installed("axe-core/axe.min.js").read_text("utf-8")


@pytest.mark.parametrize("address", page_addresses())
def test_a_page_is_accessible_and_fits_a_phone(address, phone, axe):
    phone.route("**/example*", lambda route: route.abort())
    phone.goto(f"{address}?games=2" if address.endswith("/simulate") else address)
    if phone.locator("script[type=module]").count():
        settle(phone)
    phone.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    phone.evaluate(axe)
    assert phone.evaluate(AXE) == []

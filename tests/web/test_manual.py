import re
from html import unescape

import pytest
from layout import ROOT

from tablesetter.api.games import GAMES

PAGES = [path.relative_to(ROOT / "docs").with_suffix("") for path in ROOT.glob("docs/**/*.md")]
LINKED = {f"/{game.name}": game.name for game in GAMES}
LINKED |= dict.fromkeys(["/cards", "/cards/adania-set"], "card-editor")


@pytest.mark.parametrize(("address", "name"), LINKED.items())
def test_a_page_links_to_its_part_of_the_manual(client, address, name):
    assert f'href="/manual/{name}"' in client.get(address).text


@pytest.mark.parametrize("name", sorted(page.as_posix() for page in PAGES))
def test_every_link_and_picture_of_the_manual_arrives(client, name):
    text = re.search("<article.*</article>", client.get(f"/manual/{name}/").text, re.S)[0]
    assert all(picture.startswith('src="/manual/') for picture in re.findall("<img (.*?)>", text))
    for link in re.findall(r'(?:href|src)="(.*?)"', text):
        address, _, section = unescape(link).partition("#")
        reply = client.get(address or f"/manual/{name}")
        assert reply.status_code == 200, link
        assert not section or f'id="{section}"' in reply.text, link


@pytest.mark.parametrize("name", ["chess", "gallery.py", "../README", "images/none.png"])
def test_nothing_but_the_manual_is_shown(client, name):
    assert client.get(f"/manual/{name}").status_code == 404

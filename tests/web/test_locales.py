import json
import re

import pytest

from tablesetter.engine.laying_out.languages import shipped_codes, shipped_language

PAGES = ["/", "/cartographers/sheet", "/adamastor/simulate", "/check", "/paint", "/table"]


def page(client, accepts, address="/cartographers/sheet"):
    reply = client.get(address, headers={"Accept-Language": accepts})
    assert reply.status_code == 200
    return reply.text


@pytest.mark.parametrize(
    ("accepts", "code", "paper"),
    [
        ("de-DE,de;q=0.9,en;q=0.8", "de", "a4"),
        ("pt-BR", "pt", "a4"),
        ("es-MX,en-US;q=0.5", "es", "letter"),
        ("fr-CA", "fr", "letter"),
        ("nl,en;q=0.5,fr;q=0.8", "fr", "a4"),
        ("ja,de;q=0", "en", "a4"),
        ("", "en", "a4"),
    ],
)
def test_it_starts_in_the_browsers_language_and_on_its_paper(client, accepts, code, paper):
    text = page(client, accepts)
    assert f'<html lang="{code}">' in text and f'data-paper="{paper}"' in text
    assert f">{shipped_language(code).singular('Paint')}</a>" in text
    assert re.search(rf'value="{code}"[^>]*(selected|checked)', text)


@pytest.mark.parametrize("code", shipped_codes())
def test_every_page_comes_in_every_language(client, code):
    assert all(f'<html lang="{code}">' in page(client, code, address) for address in PAGES)


def test_a_chosen_language_is_remembered(client):
    assert client.get("/language/fr").status_code == 302
    assert '<html lang="fr">' in page(client, "de")
    assert client.get("/language/klingon").status_code == 404


def test_a_files_bytes_do_not_depend_on_the_browser(client):
    address = "/cartographers/sheet.svg?seed=x"
    assert page(client, "de-DE", address) == page(client, "en-US", address)
    assert "Frühling" in page(client, "en-US", f"{address}&lang=de")


def test_a_voyage_on_screen_is_drawn_in_the_browsers_language(client):
    view = page(client, "pt", "/table/adamastor-voyage/view?seed=x&historical=1")
    result = json.loads(view.splitlines()[-1])["result"]
    assert "Lisboa" in result.pop("svg") and "Viagem histórica" in str(result)

import json

import pytest

from tablesetter.engine.laying_out.languages import shipped_codes, shipped_language

PAGES = ["/", "/cartographers/sheet", "/adamastor/simulate", "/check", "/paint", "/table"]


def page(client, accepts, address="/cartographers/sheet"):
    reply = client.get(address, headers={"Accept-Language": accepts})
    assert reply.status_code == 200
    return reply.text


@pytest.mark.parametrize(
    ("accepts", "code"),
    [
        ("de-DE,de;q=0.9,en;q=0.8", "de"),
        ("pt-BR", "pt"),
        ("es-MX,en-US;q=0.5", "es"),
        ("fr-CA", "fr"),
        ("nl,en;q=0.5,fr;q=0.8", "fr"),
        ("ja,de;q=0", "en"),
        ("", "en"),
    ],
)
def test_it_starts_in_the_browsers_language(client, accepts, code):
    text = page(client, accepts)
    assert f'<html lang="{code}"' in text
    assert f">{shipped_language(code).singular('Check')}</a>" in text


@pytest.mark.parametrize("code", shipped_codes())
def test_every_page_comes_in_every_language(client, code):
    assert all(f'<html lang="{code}"' in page(client, code, address) for address in PAGES)


def test_a_chosen_language_is_remembered(client):
    client.set_cookie("lang", "fr")
    assert '<html lang="fr"' in page(client, "de")
    from_a_script = {"Accept-Language": "de", "Tablesetter-Screen": "1"}
    assert '<html lang="de"' in client.get("/", headers=from_a_script).text


def test_a_files_bytes_do_not_depend_on_the_browser(client):
    address = "/cartographers/sheet.svg?seed=x"
    assert page(client, "de-DE", address) == page(client, "en-US", address)
    assert "Frühling" in page(client, "en-US", f"{address}&lang=de")


def test_a_voyage_on_screen_is_drawn_in_the_browsers_language(client):
    view = page(client, "pt", "/table/adamastor-voyage/view?seed=x&historical=1")
    result = json.loads(view.splitlines()[-1])["result"]
    assert "Lisboa" in result.pop("svg") and "O objetivo" in str(result["rules"])

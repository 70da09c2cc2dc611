"""Every page in every language: the catalogues are whole, and their words fit."""

import ast
import re
import runpy
from functools import cache, partial
from io import BytesIO

import pytest
from babel.messages.pofile import read_po
from layout import EXAMPLES, ROOT, layout_faults, pages_from, pages_of, texts_of
from samples import MAP, MAP_YAML, kind_named, saved, starter

from tablesetter import api
from tablesetter.api.printing import CALIBRATE
from tablesetter.engine.laying_out.languages import CATALOGUES, fields_of, shipped_codes
from tablesetter.templates.adamastor.charts.places import OUR_PLACES

CODES = shipped_codes()[1:]
SETS = [
    EXAMPLES / "adania" / name
    for name in ("thornwood.yaml", "dwarves.xlsx", "goblins.csv", "tidefolk.yaml")
]
COMMANDS = {
    "solo": (api.cartographers.sheet, {"solo": True, "par": True, "ambush": "mixed"}),
    "caller": (api.cartographers.sheet, {"card_order": True, "edicts": True}),
    "blank": (api.cartographers.sheet, {"blank": True}),
    "par": (api.cartographers.par, {}),
    "voyage": (api.adamastor.setup, {"with_deck": True, "winnable": True, "spoilers": True}),
    "two": (api.adamastor.setup, {"players": 2, "less_luck": True, "with_deck": True}),
    "mini": (api.adamastor.setup, {"historical": True, "with_deck": True, "card_size": "mini"}),
    "playtest": (api.adamastor.simulate, {"games": 5}),
    "grid": (api.armadas.grid, {"ships": "runner,carrier,leviathan,breacher", "reefs": 4}),
    "sea": (api.armadas.grid, {"knot_cards": True, "reefs": 4}),
    "draft": (api.adania.setup, {"sets": SETS, "as_cards": True}),
    "balance": (api.adania.balance, {"sets": SETS[:2]}),
    "aid": (api.skull_tales.setup, {"adventure": "vanes-curse-4", "spoilers": True}),
    "adventure": (api.skull_tales.adventure, {}),
    "duel": (api.skull_tales.pvp, {"players": 4, "pirates": EXAMPLES / "skull-tales/pirates.csv"}),
}
"""Pages that no starter shows."""


def forms_of(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def catalogue(name):
    messages = read_po(BytesIO((CATALOGUES / name).read_bytes()), abort_invalid=True)
    return {tuple(forms_of(one.id)): one for one in messages if one.id}


@cache
def extracted():
    template = runpy.run_path(str(ROOT / "scripts" / "messages.py"))["template"]()
    return {tuple(forms_of(one.id)) for one in template if one.id}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tablesetter.pot", *(f"{code}.po" for code in CODES)])
def test_no_message_is_missing_or_stale(name):
    """If this fails, `python3 run.py messages` updates the files, and the new ones need words."""
    assert ("Spring",) in extracted() and set(catalogue(name)) == extracted()


@pytest.mark.slow
def test_no_message_escapes_extraction():
    """Babel does not look into an f-string, and cannot extract one."""
    known = {forms[0] for forms in extracted()}
    for path in (
        path for folder in ("api", "templates", "web") for path in (ROOT / folder).rglob("*.py")
    ):
        for call in ast.walk(ast.parse(path.read_bytes())):
            match call:
                case ast.Call(
                    ast.Name("tr" | "trn" | "msg") | ast.Attribute(attr="tr" | "trn"), [text, *_]
                ):
                    assert not isinstance(text, ast.JoinedStr), (path.name, call.lineno)
                    assert not isinstance(text, ast.Constant) or text.value in known, text.value


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_and_keeps_its_values(code):
    for english, message in catalogue(f"{code}.po").items():
        forms = forms_of(message.string)
        assert all(forms) and not message.fuzzy, english
        assert fields_of(forms) == fields_of(english), english
        if any(path.endswith(".html") for path, _ in message.locations):
            # Jinja takes a translation for markup, and fills it in with %.
            assert not re.search(r'["<]|%(?![(%])', forms[-1].replace("%%", "")), english
        for marks in (r"%\(\w+\)\w", r"\{\{\w+\}\}", r"\*\*", r"--[a-z-]+"):
            assert sorted(re.findall(marks, forms[-1])) == sorted(re.findall(marks, english[-1])), (
                english
            )


def laid_out(source, **options):
    try:
        return pages_of(source, **options)
    except api.Refusal:
        return None


@pytest.mark.slow
@pytest.mark.parametrize("per_page", [1, 2, 4])
@pytest.mark.parametrize("kind", api.kinds())
def test_every_kind_fits_in_every_language(kind, per_page):
    """Whatever can be printed in English can be in the others. Letter is the tighter paper."""
    options = {"per_page": per_page, "paper": "letter"}
    english = laid_out(starter(kind), **options)
    assert english or per_page == 4
    for code in CODES if english else ():
        pages = pages_of(starter(kind), lang=code, **options)
        assert layout_faults(pages) == [], code
        assert texts_of(*pages) != texts_of(*english), code


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", COMMANDS)
def test_the_other_pages_fit_too(name, code):
    function, options = COMMANDS[name]
    pages = pages_from(function.command, seed="words", lang=code, paper="a4", **options)
    assert layout_faults(pages, tiled=name == "voyage") == []


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", *CODES])
def test_a_postcard_is_printed_whole_or_refused(code):
    options, refused = {"paper": "4x6in", "lang": code}, set()
    drawn = {kind: partial(pages_of, starter(kind)) for kind in api.kinds()}
    for name, (function, own) in COMMANDS.items():
        drawn[name] = partial(pages_from, function.command, seed="words", **own)
    for name, draw in drawn.items():
        try:
            assert layout_faults(draw(**options), tiled=name == "voyage") == [], name
        except api.Refusal as refusal:
            assert "It fits with --paper" in str(refusal), name
            refused.add(name)
    assert "caller" in refused and not {"cartographers-map", "adania-setup", "playtest"} & refused


@pytest.mark.parametrize("code", CODES)
def test_the_printer_check_fits(code):
    assert layout_faults(pages_from(CALIBRATE, lang=code)) == []


def test_our_own_deck_is_translated_and_a_fans_words_are_not():
    document = starter("adamastor-deck")
    ours = set(
        texts_of(*pages_from(api.adamastor.setup.command, seed="x", with_deck=True, lang="pt"))
    )
    assert not {card["title"] for card in document["cards"] if " " in card["title"]} & ours
    assert "Spring" in texts_of(*pages_of(MAP | {"name": "Spring"}, lang="de"))


def test_our_historical_cards_are_translated_and_a_fans_are_not():
    document = api.adamastor.setup("x", historical=True)
    ours = {label["text"] for card in document["cards"] for label in card["labels"]}
    assert ours == {place for places in OUR_PLACES.values() for place in places}
    assert {"Lisboa", "Calecute"} <= set(texts_of(*pages_of(document, lang="pt", chart=True)))
    document["cards"][0]["name"] = "Home waters"
    assert "Lisbon" in texts_of(*pages_of(document, lang="pt", chart=True))


@pytest.mark.parametrize("formats", ["pdf", "json"])
def test_an_unknown_language_is_refused_for_any_kind(cli, formats):
    deck = EXAMPLES / "armadas" / "heron.yaml"
    assert (
        "de, es, fr, pt" in cli("render", deck, "--lang", "klingon", "-f", formats, code=2).stderr
    )


def test_a_region_makes_no_difference():
    assert api.draw(MAP, lang="pt_BR") == api.draw(MAP, lang="PT") != api.draw(MAP)


POLISH = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2);\\n"

msgid "Spring"
msgstr "Wiosna"

#, fuzzy
msgid "Summer"
msgstr "Lato"

msgid "{n:,} game"
msgid_plural "{n:,} games"
msgstr[0] "{n:,} gra"
msgstr[1] "{n:,} gry"
msgstr[2] "{n:,} gier"
"""


def test_a_fan_adds_a_language_with_its_own_plurals():
    lang = saved("pl.po", POLISH)
    assert {"Wiosna", "Summer", "Winter"} <= set(texts_of(*pages_of(MAP, lang=lang)))
    for games, words in ((1, "1 gra"), (3, "3 gry"), (5, "5 gier")):
        pages = pages_from(api.adamastor.simulate.command, games=games, seed="x", lang=lang)
        assert words in texts_of(*pages)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (POLISH.replace("{n:,} gry", "{liczba} gry"), "has {liczba}, and the English has not"),
        (POLISH.replace("{n:,} gry", "{n.real} gry"), "has {n.real}"),
        (POLISH.replace("Wiosna", "Wio{sna"), "has {"),
        (POLISH.replace("? 1 : 2", "? 1 : 7"), "damaged"),
        ("Spring = Wiosna\n", "not a gettext catalogue"),
        ('msgid "Spring"\nmsgstr ""\n', "translates nothing"),
    ],
)
def test_a_broken_catalogue_is_explained(cli, text, words):
    line = ("cartographers", "sheet", "-q", "--lang", saved("pl.po", text))
    assert words in cli(*line, code=1).stderr


@pytest.mark.parametrize(
    "words",
    ["--with-deck", "--bleed 3", "--backs duplex", "--card-size mini", "--card-list list.csv"],
)
def test_an_option_that_does_not_apply_gets_a_line_and_changes_no_exit_code(cli, words):
    line = ("render", saved("map.yaml", MAP_YAML), "--strict", "-f", "pdf")
    assert cli(*line).stderr == ""
    (said,) = cli(*line, *words.split()).stderr.splitlines()
    assert f"{words.split()[0]} changes nothing here" in said


def test_so_do_labels_spoilers_and_sheets_where_there_are_none(cli):
    cards = EXAMPLES / "cartographers" / "ambushes.yaml"
    labels = saved("nl.json", "{}")
    said = cli("render", cards, "-f", "pdf", "--per-page", 2, "--spoilers", "--lang", labels).stderr
    assert all(f"{flag} changes nothing" in said for flag in ("--per-page", "--spoilers", "--lang"))
    assert "labels" in kind_named("cartographers-map").takes
    assert "--card-list changes nothing" in cli("validate", cards, "--card-list", "x.csv").stderr

"""`diff`, `render --since`, `edition`, and zips."""

import random
import re
import zipfile
from copy import deepcopy
from io import BytesIO
from pathlib import Path

import pytest
from layout import ROOT, layout_faults, pages_of, texts_of
from PIL import Image
from samples import codes, faults, kind_named, saved, starter

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.editing.opening import open_for_editing
from tablesetter.engine.reading import archives
from tablesetter.engine.run import Run
from tablesetter.rules.drafts import paired
from tablesetter.schemas.card_lists import card_lists
from tablesetter.web import limits

ADANIA = ROOT / "examples" / "adania"
FIRST, SECOND = ADANIA / "thornwood.yaml", ADANIA / "thornwood-2.yaml"
WITH_TABLES = [
    "adania-set", "adania-deck", "adamastor-deck", "cartographers-ambush", "armadas-deck",
    "armadas-card-list", "skull-tales-enemies", "skull-tales-pirates",
]  # fmt: skip


def summary(answer):
    changed = {one["name"]: sorted(one["fields"]) for one in answer["changed"]}
    return answer["added"], answer["removed"], changed


def edited(kind, place=0, **fields):
    document = deepcopy(starter(kind))
    document["cards"][place].update(fields)
    return document


def picture(color):
    data = BytesIO()
    Image.new("RGB", (640, 400), color).save(data, "PNG")
    return data.getvalue()


def with_art(folder, color):
    saved(f"{folder}/art/é.png", picture(color))
    return api.render(edited("adania-set", art="art/é.png"), f"{folder}/set.yaml")[0]


def test_the_examples_two_drafts():
    answer = api.diff(FIRST, SECOND)
    changed = {"Elder Oak": ["strength"], "Grove Warden": ["name"], "Second Spring": ["text"]}
    assert summary(answer) == (["Yew Longbow"], ["Seed Casket"], changed)
    assert answer["changed"][0]["fields"] == {"strength": {"old": 8, "new": 7}}
    assert [answer["balance"][side]["mean_strength"] for side in ("old", "new")] == [5, 4.75]
    assert (answer["editions"], answer["settings"]) == ({"old": None, "new": "2"}, {})


@pytest.mark.parametrize("kind", WITH_TABLES)
@pytest.mark.parametrize("format", ["csv", "xlsx", "zip"])
def test_neither_the_format_nor_the_order_is_a_change(kind, format):
    shuffled = deepcopy(starter(kind)) | {"edition": "1.10"}
    for key in card_lists(kind_named(kind).schema).keys() - {"weather_table"}:
        random.Random(1).shuffle(shuffled[key])
    (path,) = api.render(shuffled, f"copy.{format}")
    answer = api.diff(starter(kind), path)
    assert (summary(answer), answer["settings"]) == (([], [], {}), {})
    assert answer["editions"]["new"] == "1.10"


@pytest.mark.parametrize("kind", WITH_TABLES)
def test_a_renamed_card_is_a_change_in_every_kind(kind):
    document, key = deepcopy(starter(kind)), [*card_lists(kind_named(kind).schema)][-1]
    card = document[key][-1]
    field = "name" if "name" in card else "title"
    card[field] += "e"
    assert summary(api.diff(starter(kind), document)) == ([], [], {card[field]: [field]})


def test_a_change_is_told_in_the_editors_words(cli):
    pack = deepcopy(starter("cartographers-pack"))
    pack["scoring_cards"][0] |= {"stack": "forest", "touching": {"edge": "2+"}}
    old, new = (
        api.render(one, f"{n}.yaml")[0] for n, one in enumerate([starter(pack["kind"]), pack])
    )
    said = cli("diff", str(old), str(new)).output
    assert re.search(r"Stack +Farm and water +Forest", said)
    assert re.search(r"Touching +Farm: .* +The map’s edge: 2\+", said)


def test_the_editor_says_which_of_the_owners_columns_it_leaves_behind():
    path = saved("elves.csv", "#,Name,Type,Text,Notes,Status\n1,Rain,spell,Wet.,ask Bo,\n")
    (found,) = open_for_editing(Run(GAMES), str(path))
    said = [one.finding.message for one in found.remarks if one.finding.code == "not-read"]
    assert said == ['column "Notes" is not read']


UNIT = {"name": "Wolf", "type": "unit", "strength": 3, "speed": 2}
TEXT = {"text": "When this unit enters play, a unit in its lane loses 1 strength."}


@pytest.mark.parametrize(
    ("old", "new", "is_one_card"),
    [
        (UNIT, UNIT | {"name": "Hound"}, True),
        (UNIT | TEXT, UNIT | TEXT | {"name": "Hound", "strength": 4}, True),
        (UNIT, UNIT | {"name": "Dire Wolf", "strength": 4}, True),
        (UNIT, UNIT | {"name": "Mammoth", "strength": 9, "speed": 1}, False),
        (UNIT | TEXT, UNIT | {"name": "Witch", "speed": 1, "text": "Spells cost nothing."}, False),
        ({"name": "Anne"}, {"name": "Mary"}, False),
        ({"name": "Card 11"}, {"name": "Card 12"}, False),
        ({"name": "Anne", "cost": 9}, {"name": "Mary", "cost": 9}, True),
        ({"number": 7, "title": "Rats"}, {"number": 7, "title": "Scurvy", "unrest": 1}, True),
    ],
)
def test_what_counts_as_a_rename(old, new, is_one_card):
    assert bool(paired([old], [new])) == is_one_card


def test_a_field_that_many_cards_share_does_not_make_a_rename():
    old, new = ([{"name": name, "gambit": "green"} for name in ("Cut", n)] for n in ("Jab", "Flee"))
    assert paired(old, new) == {0: 0}


def test_namesakes_are_told_apart_by_their_fields():
    cards = [{"name": "Cut", "gambit": gambit} for gambit in ("green", "yellow")]
    assert paired(cards, [cards[1] | {"count": 2}, cards[0]]) == {0: 1, 1: 0}


def test_a_picture_that_was_painted_over_is_a_change_and_is_reprinted():
    old, new = with_art("old", "red"), with_art("new", "blue")
    name = starter("adania-set")["cards"][0]["name"]
    assert summary(api.diff(old, new)) == ([], [], {name: ["art"]})
    assert len(api.draw(new, "svg", since=old, singles=True)) == 2  # The face and the back.


def test_drafts_with_errors_are_compared_only_when_asked():
    short = starter("adania-set") | {"cards": starter("adania-set")["cards"][1:]}
    with pytest.raises(api.InvalidContent):
        api.diff(short, starter("adania-set"))
    assert len(api.diff(short, starter("adania-set"), draft=True)["added"]) == 1
    with pytest.raises(api.Refusal, match="different kinds"):
        api.diff(starter("adania-deck"), starter("adania-set"))


def reprinted(new, old):
    paths = api.render(new, "singles/", since=old, singles=True, formats="svg")
    return [path.stem for path in paths if "back" not in path.stem]


def test_only_the_changed_faces_are_reprinted():
    names = ["elder-oak", "grove-warden", "second-spring", "yew-longbow"]
    stems = sorted(reprinted(SECOND, FIRST))
    assert len(stems) == 4 and all(any(name in stem for stem in stems) for name in names)


@pytest.mark.parametrize("kind", ["adania-set", "adamastor-deck", "cartographers-ambush"])
def test_a_new_order_and_edition_reprint_nothing(kind):
    new = starter(kind) | {"cards": starter(kind)["cards"][::-1], "edition": "2", "notes": "Hm."}
    assert reprinted(new, starter(kind)) == []


def test_a_new_colour_changes_every_face_only_where_colour_is_printed():
    old, new = (starter("adania-set") | {"color": color} for color in ("red", "teal"))
    assert api.draw(new, "svg", since=old) == []
    assert len(api.draw(new, "svg", since=old, theme="color", singles=True)) == 13


def test_since_needs_cards():
    pirates = starter("skull-tales-pirates")
    with pytest.raises(api.Refusal, match="--since is for cards"):
        api.draw(pirates, since=pirates)


@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize("kind", ["adania-set", "adamastor-deck", "cartographers-ambush"])
def test_the_edition_is_on_every_card_and_covers_no_text(kind, size):
    pages = pages_of(starter(kind) | {"edition": 2}, card_size=size)
    assert texts_of(*pages).count("Edition 2") >= len(starter(kind)["cards"])
    assert layout_faults(pages) == []


def test_a_zip_carries_its_art_and_gives_it_back():
    original = with_art("mine", "red")
    (packed,) = api.render(original, "sent/", formats="zip")
    assert zipfile.ZipFile(packed).namelist() == ["set.yaml", "art/é.png"]
    assert api.draw(packed, "svg") == api.draw(original, "svg")
    api.render(packed, "theirs/set.yaml")
    assert Path("theirs/art/é.png").read_bytes() == picture("red")


def test_a_decks_zip_holds_its_sets_and_opens_as_the_deck():
    deck = ADANIA / "root-and-stone.yaml"
    (packed,) = api.render(deck, "deck.zip")
    assert api.load(packed) == api.load(deck)
    assert api.draw(packed, "svg", as_cards=True) == api.draw(deck, "svg", as_cards=True)


def zipped(files):
    return saved("set.zip", archives.zip_bytes(files))


def test_a_folder_as_a_mac_zips_it():
    text = Path(with_art("mine", "red")).read_bytes()
    files = {
        "My set/set.yaml": text,
        "My set/art/e\u0301.png": picture("red"),
        "My set/read me.txt": b"Have fun with these.",
        "__MACOSX/My set/._set.yaml": b"\0\5\26\7",
    }
    assert faults(zipped(files)) == []


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"../set.yaml": b"kind: adania-set"}, "outside-folder"),
        ({"C:\\set.yaml": b"kind: adania-set"}, "outside-folder"),
        ({"art/a.png": b""}, "no-kind"),
        ({f"{n}.png": b"" for n in range(1001)}, "file-too-large"),
    ],
)
def test_a_zip_that_cannot_be_used(files, code):
    assert codes(faults(zipped(files))) == [code]


@pytest.mark.parametrize(
    ("name", "code"), [("beside.png", "cannot-open"), ("../beside.png", "outside-folder")]
)
def test_a_zip_never_uses_a_file_beside_it(name, code):
    saved("beside.png", picture("red"))
    (path,) = api.render(edited("adania-set", art="NAME"), "set.json")
    text = path.read_text().replace("NAME", name)
    assert codes(faults(zipped({"set.json": text.encode()}))) == [code]


def test_a_zip_has_the_limits_of_an_upload(monkeypatch):
    assert (archives.ZIP_BYTES, archives.ZIP_FILES) == (limits.UPLOAD_BYTES, limits.UPLOADS)
    monkeypatch.setattr(archives, "ZIP_BYTES", 5000)
    assert codes(faults(zipped({"set.yaml": b" " * 6000}))) == ["file-too-large"]
    assert codes(faults(saved("cut.zip", b"PK\3\4 and no more"))) == ["cannot-open"]


def test_drafts_of_a_set_fight_other_sets_and_never_each_other():
    answer = api.adania.balance([FIRST, SECOND, ADANIA / "goblins.csv"])
    first, second, goblins = (one["name"] for one in answer["sets"])
    assert [[foe["set"] for foe in one["against"]] for one in answer["sets"]] == [
        [goblins], [goblins], [first, second],
    ]  # fmt: skip
    for unit in (unit for unit in answer["units"] if unit["set"] == first):
        met = (*unit["beats"], *unit["ties"], *unit["loses_to"], *unit["bettered_by"])
        assert {foe["set"] for foe in met} == {first, goblins}
    assert [unit["name"] for unit in answer["drafts"][0]["units"]] == ["Elder Oak"]


@pytest.mark.parametrize("other", [ADANIA / "goblins.csv", SECOND])
def test_two_sets_play_each_other_whole(other):
    setup = api.adania.setup(seed="1", sets=[FIRST, other])
    held = {frozenset(card["name"] for card in deck["cards"]) for deck in setup["decks"]}
    assert held == {frozenset(c["name"] for c in api.load(one)["cards"]) for one in (FIRST, other)}
    assert len(setup["picking_order"]) == 2 and api.check(setup) == []
    assert layout_faults(pages_of(setup, as_cards=True, sets=[FIRST, other])) == []


def test_a_space_that_looks_like_any_other_is_no_change():
    old, new = (edited("adania-set", text=f"Draw{space}one.") for space in (" ", "\u00a0"))
    assert api.diff(old, new)["changed"] == []

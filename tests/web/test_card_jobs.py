"""What the card editor asks of Python."""

import json
import zipfile
from base64 import b64decode
from copy import deepcopy
from io import BytesIO

import pytest
import yaml
from layout import EXAMPLES
from samples import kind_named, starter

from tablesetter import api
from tablesetter.engine.editing.fields import editor_fields, is_editable

EDITABLE = [name for name in api.kinds() if is_editable(kind_named(name))]
ART = (EXAMPLES / "adania/art/moonlit-path.png").read_bytes()


def sent(document, **others):
    return {"now/set.json": json.dumps(document), **{f"now/{n}": d for n, d in others.items()}}


def with_card(kind, key="cards", **fields):
    document = deepcopy(starter(kind))
    document[key][0].update(fields)
    return document


def test_every_list_of_cards_has_an_editor():
    assert set(EDITABLE) == {
        "adania-set", "adania-deck", "adamastor-deck", "cartographers-pack", "cartographers-ambush",
        "skull-tales-enemies", "skull-tales-pirates", "armadas-deck", "armadas-card-list",
    }  # fmt: skip


def test_a_rule_is_made_of_menus():
    cards = editor_fields(kind_named("cartographers-pack"))["lists"][0]
    fields = {field["key"]: field for field in cards["fields"]}
    sorts = [fields[key]["type"] for key in ("each", "of", "touching", "shape", "plus", "text")]
    assert sorts == ["choice", "choices", "counts", "rows", "groups", "prose"]
    assert {"value": "row-or-column", "title": "Row and column"} in fields["each"]["choices"]


@pytest.mark.parametrize("kind", EDITABLE)
def test_a_starter_opens_whole_and_is_saved_whole(kind, outcome, post):
    (found,) = outcome("/cards/open", files={"a.yaml": api.starter(kind)})["result"]["found"]
    assert (found["document"] | {"version": 1}, found["remarks"]) == (starter(kind), [])
    saved = post(f"/cards/{kind}/file.yaml", files=sent(found["document"]))
    assert yaml.safe_load(saved.data) == found["document"]


def test_a_faulty_value_is_opened_as_it_was_typed_and_a_lost_key_is_told(outcome):
    text = "kind: adania-set\nfaction: elves\ncards:\n- {name: Imp, type: demon, speed: 7, hp: 2}"
    (found,) = outcome("/cards/open", files={"a.yaml": text})["result"]["found"]
    assert found["document"]["cards"] == [{"name": "Imp", "type": "demon", "speed": 7}]
    assert [remark["code"] for remark in found["remarks"]] == ["unknown-key"]


def test_unfinished_work_goes_to_a_friend_as_a_zip(outcome, post):
    document = {"kind": "adania-set", "cards": [{"name": "Imp", "speed": 9, "art": "art/a.png"}]}
    packed = post("/cards/adania-set/file.zip", files=sent(document, **{"art/a.png": ART})).data
    assert zipfile.ZipFile(BytesIO(packed)).namelist() == ["set.yaml", "art/a.png"]
    (found,) = outcome("/cards/open", files={"set.zip": packed})["result"]["found"]
    assert (found["document"], b64decode(found["files"]["art/a.png"])) == (document, ART)
    assert post("/cards/adania-set/file.csv", files=sent(document)).status_code == 422


def test_a_deck_opens_with_its_sets_and_they_do_not_open_beside_it(outcome):
    names = ("root-and-stone.yaml", "thornwood.yaml", "dwarves.xlsx", "art/moonlit-path.png")
    files = {f"a/{name}": (EXAMPLES / "adania" / name).read_bytes() for name in names}
    (found,) = outcome("/cards/open", files=files)["result"]["found"]
    assert (found["document"]["kind"], set(found["files"])) == ("adania-deck", set(names[1:]))


def test_a_map_is_not_opened_as_cards(outcome):
    files = {"map.yaml": api.starter("cartographers-map")}
    assert "not a list of cards" in outcome("/cards/open", files=files)["error"]


@pytest.mark.parametrize(
    ("kind", "key", "fields"),
    [
        ("adania-set", "cards", {"name": "Zebra", "speed": "fast"}),
        ("adamastor-deck", "cards", {"title": "Zebra", "number": 40}),
        ("cartographers-ambush", "cards", {"name": "Zebra"}),
        ("cartographers-pack", "scoring_cards", {"name": "Zebra"}),
        ("cartographers-pack", "ambushes", {"name": "Zebra"}),
    ],
)
def test_an_entry_gets_its_own_face_even_with_faults(kind, key, fields, outcome):
    files, places = sent(with_card(kind, key, **fields)), json.dumps([[key, 0], [key, 99]])
    face, missing = outcome(f"/cards/{kind}/faces", files=files, places=places)["result"]["faces"]
    assert "Zebra" in face["svg"] and missing is None


def test_a_face_tells_where_its_art_lies_and_what_does_not_fit(outcome):
    files = sent(with_card("adania-set", art="a.png", text="Long. " * 400), **{"a.png": ART})
    reply = outcome("/cards/adania-set/faces", files=files, places='[["cards", 0]]')
    (face,) = reply["result"]["faces"]
    assert [round(side) for side in face["window"][2:]] == [54, 34]
    assert {found["code"] for found in face["warnings"]} == {"text-does-not-fit"}


def test_a_fault_points_at_its_field_and_a_draft_is_compared_with_it(outcome):
    old = {"kept/set.json": json.dumps(starter("adania-set"))}
    files = sent(with_card("adania-set", speed=7))
    result = outcome("/cards/adania-set/verdict", files=files, old=old)["result"]
    assert [found["pointer"] for found in result["diagnostics"]] == ["/cards/0/speed"]
    assert result["changes"][1]["rows"] == [["Banner Bearer", "Speed", "2", "7"]]


def test_two_drafts_of_one_name_are_compared(post):
    old, new = (json.dumps(with_card("adania-set", speed=n)) for n in (1, 2))
    answer = post("/drafts/diff.json", old={"set.json": old}, new={"set.json": new}).json
    assert answer["changed"][0]["fields"] == {"speed": {"old": 1, "new": 2}}

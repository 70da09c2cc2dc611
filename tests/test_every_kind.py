"""What holds for every kind, whichever game it belongs to."""

import copy
import warnings
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from layout import EXAMPLES, layout_faults, pages_of, texts_of
from samples import codes, kind_named, opened, saved, starter

from tablesetter import api
from tablesetter.api.games import GAMES

KINDS = list(api.kinds())
JUNK = [None, "", "?", "Ж山", -1, 0, 99, 10**12, 1.5, True, [], [[]], ["x", "x"], {}, {"x": 1}]
# The kinds and sizes that do not fit, and the way out that the refusal must name.
TOO_SMALL = [("adania-mat", {"per_page": 4}, {"paper": "tabloid"})]
# The findings that may leave nothing to draw, even as a draft.
NO_DRAFT = {"no-kind", "unknown-kind", "newer-version", "rules-not-checked"}
# Besides a key at the top, only a mistake in one of these lists may lead to them.
VITAL_LISTS = {"grid", "cards", "shape", "rows", "enemies", "behavior"}


def locations(value, at=()):
    steps = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for step in steps:
        yield (*at, step)
        yield from locations(value[step], (*at, step))


def value_at(document, at):
    for step in at:
        document = document[step]
    return document


@pytest.mark.parametrize("kind", KINDS)
def test_the_starter_is_valid_and_commented(kind, cli):
    cli("new", kind, "-o", "mine.yaml")
    cli("validate", "mine.yaml", "--strict")
    assert Path("mine.yaml").read_text("utf-8").count("# ") > 2


@pytest.mark.parametrize("kind", KINDS)
def test_the_schema_stands_alone_and_agrees_with_us(kind):
    schema = api.schema(kind)
    Draft202012Validator.check_schema(schema)
    assert all(key.get("description") or "$ref" in key for key in schema["properties"].values())
    references = [value_at(schema, at) for at in locations(schema) if at[-1] == "$ref"]
    assert all(reference.startswith("#/$defs/") for reference in references)
    # What ajv rejects in its strict mode.
    for at in locations(schema):
        assert not str(at[-1]).startswith("x-"), at
        assert at[-1] != "type" or not isinstance(value_at(schema, at), list), at
    plain = Draft202012Validator(schema)
    assert plain.is_valid(starter(kind)) and not plain.is_valid(starter(kind) | {"nmae": "x"})


@pytest.mark.parametrize("kind", KINDS)
def test_the_clean_form_survives_yaml_and_json(kind):
    paths = api.render(starter(kind), formats="json,yaml")
    assert {path.suffix: api.load(path) for path in paths} == {
        ".json": starter(kind),
        ".yaml": starter(kind),
    }


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a5"},
        {"paper": "tabloid"},
        {"per_page": 2},
        {"per_page": 4},
        {"card_size": "mini", "backs": "duplex"},
        {"card_size": "square", "backs": "fold", "bleed": 3},
    ],
    ids=str,
)
@pytest.mark.parametrize("kind", KINDS)
def test_other_sizes_lay_out_or_name_one_that_does(kind, options):
    for way_out in [way for *refused, way in TOO_SMALL if refused == [kind, options]]:
        advice = " ".join(f"--{name} {value}" for name, value in way_out.items())
        with pytest.raises(api.Refusal, match=f"It fits with {advice}"):
            pages_of(starter(kind), **options)
        options = options | way_out
    pages = pages_of(starter(kind), **options)
    assert texts_of(*pages) and layout_faults(pages) == []


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=25)
@given(data=st.data())
def test_no_mistake_in_a_file_ends_in_a_traceback(kind, data):
    document = copy.deepcopy(starter(kind))
    at = data.draw(st.sampled_from(list(locations(document))))
    holder = value_at(document, at[:-1])
    if data.draw(st.integers(0, 4)):
        holder[at[-1]] = data.draw(st.sampled_from(JUNK))
    else:
        del holder[at[-1]]
    ours, exported = kind_named(kind).schema, api.schema(kind)
    assert len({Draft202012Validator(s).is_valid(document) for s in (ours, exported)}) == 1
    findings = api.check(document)
    for found in findings:
        assert "schema" not in found["message"] and "None" not in found["message"]
    try:
        with warnings.catch_warnings(action="ignore"):
            assert api.draw(document, draft=True)[0].startswith(b"%PDF")
    except api.InvalidContent:
        assert NO_DRAFT.intersection(codes(findings))
        assert len(at) == 1 or [step for step in at if isinstance(step, str)][-1] in VITAL_LISTS


@pytest.mark.slow
def test_every_example_is_faultless_and_prints():
    checked = api.validate(EXAMPLES, strict=True)
    assert checked["valid"], checked
    for file in checked["files"]:
        pages = pages_of(file["path"])
        assert texts_of(*pages) and layout_faults(pages) == [], file["path"]
    assert all(any(file["kind"].startswith(g.name) for file in checked["files"]) for g in GAMES)


@pytest.mark.parametrize("kind", KINDS)
def test_a_table_that_we_write_reads_back(kind):
    if kind_named(kind).codec.to_fill_in:
        (path,) = api.render(starter(kind), formats="csv")
        assert api.validate(path, strict=True)["valid"]
        return
    if kind_named(kind).codec.table is None:
        with pytest.raises(api.Refusal, match="cannot be written as a table"):
            api.render(starter(kind), formats="csv")
        return
    paths = api.render(starter(kind), formats="csv,xlsx")
    assert sorted(path.suffix for path in paths) == [".csv", ".xlsx"]
    for path in paths:
        read_back = opened(saved(f"renamed{path.suffix}", path.read_bytes()))
        assert read_back.model == opened(starter(kind)).model
        assert read_back.document.get("name") == starter(kind).get("name")


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind_named(kind).codec.text])
def test_plain_text_that_we_write_reads_back_unprompted(kind):
    (path,) = api.render(starter(kind), formats="txt")
    model = opened(starter(kind)).model
    # A bare grid has no place to say which rules it follows.
    wanted = model._replace(by_the_dice=False) if kind == "cartographers-map" else model
    assert opened(path).model == wanted

"""The quick check of a schema agrees with jsonschema."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from samples import kind_named, starter

from tablesetter import api
from tablesetter.schemas.acceptance import acceptance_test

ROW = {"type": "array", "items": {"$ref": "#/$defs/word"}, "minItems": 1, "maxItems": 2}
SCHEMA = {
    "$defs": {"word": {"type": "string", "pattern": "^a+$", "maxLength": 9}},
    "properties": {
        "count": {"type": "integer", "minimum": 1, "maximum": 2},
        "flag": {"type": ["boolean", "null"]},
        "word": {"$ref": "#/$defs/word", "minLength": 2},
        "other": {"enum": ["b", 1]},
        "rows": {"type": "array", "items": {"anyOf": [ROW, {"const": 0}]}},
    },
    "patternProperties": {"^x-": {"type": "number"}},
    "additionalProperties": False,
}
VALUES = [0, 1, 2, 3, True, False, 1.5, None, "", "a", "aa", "b", "a" * 50, {}, {"x": 1}, 10**12]
VALUES += [[], [0], [False], [[]], [["a"]], [["b"]], [["a"] * 3], ["x", "x"]]


def test_every_keyword_gives_the_answer_of_jsonschema():
    quick, stock = acceptance_test(SCHEMA), Draft202012Validator(SCHEMA)
    for key in [*SCHEMA["properties"], "x-own", "stray"]:
        answers = [quick({key: value}) for value in VALUES]
        assert answers == [stock.is_valid({key: value}) for value in VALUES], key
        assert any(answers) == (key != "stray")


def test_a_keyword_that_it_does_not_know_is_left_to_jsonschema():
    assert not acceptance_test({"type": "array", "uniqueItems": True})([1, 2])


def holders(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from holders(value[key])


@pytest.mark.parametrize("kind", api.kinds())
@settings(max_examples=40)
@given(data=st.data())
@pytest.mark.slow
def test_it_agrees_on_every_kind(kind, data):
    document = copy.deepcopy(starter(kind))
    assert kind_named(kind).accepts(document)
    holder, key = data.draw(st.sampled_from(list(holders(document))))
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(st.sampled_from(VALUES))
    else:
        del holder[key]
    stock = Draft202012Validator(kind_named(kind).schema)
    assert kind_named(kind).accepts(document) == stock.is_valid(document)

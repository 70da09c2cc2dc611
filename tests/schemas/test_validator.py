from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tablesetter.schemas.validator import validator_for

ROW = {"type": "array", "items": {"$ref": "#/$defs/word"}}
SCHEMA = {
    "$defs": {"word": {"type": "string", "pattern": "^a+$"}},
    "properties": {
        "count": {"type": "integer", "minimum": 1},
        "flag": {"type": "boolean"},
        "word": {"$ref": "#/$defs/word"},
        "other": {"enum": ["b"]},
        "rows": {"type": "array", "items": {"anyOf": [ROW, {"type": "integer"}]}},
    },
    "required": ["word"],
    "additionalProperties": False,
}
REMEMBERING = validator_for(SCHEMA)
VALUES = st.recursive(st.sampled_from([0, 1, True, 1.5, None, "a", "b", "a" * 50]), st.lists)


def faults(validator, document):
    return [(list(f.absolute_path), f.message) for f in validator.iter_errors(document)]


@given(st.lists(st.dictionaries(st.sampled_from([*SCHEMA["properties"], "stray"]), VALUES)))
def test_it_finds_what_the_stock_validator_finds(documents):
    for document in documents:
        assert faults(REMEMBERING, document) == faults(Draft202012Validator(SCHEMA), document)


def test_a_value_is_remembered_for_its_own_key_and_type_only():
    assert REMEMBERING.is_valid({"word": "a", "count": 1})
    assert not REMEMBERING.is_valid({"word": "a", "count": True})
    assert not REMEMBERING.is_valid({"word": "a", "other": "a"})

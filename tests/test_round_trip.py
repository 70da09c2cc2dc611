"""Whatever we write, we can read: every kind, in every format that it has, with any text."""

import copy
import re
import unicodedata

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from samples import kind_named, starter

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.run import Run
from tablesetter.engine.writing.content import content_bytes

KINDS = list(api.kinds())
FORMS = [
    (kind, format)
    for kind in KINDS
    for format in (
        "json",
        "yaml",
        *(("csv", "xlsx") if kind_named(kind).codec.table else ()),
        *(("txt",) if kind_named(kind).codec.text else ()),
    )
]
FREE_TEXT = ("name", "title", "author", "notes", "text", "flavor")
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
AWKWARD = [
    *"\0\x1b\x85\x9b\r\n\t\uffff\ufffe\ufeff\u2028\xa0\"',;|#=+-@:*\\ é山🐉",
    *("_x000D_", "_x005F_", "Total", "Name", "null", "no", "007", "1.50", "1e3", "```", "a", "<b>"),
]
TEXTS = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=4).map("".join) | st.text(
    max_size=9
)


def texts_in(value, at=()):
    steps = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for step in steps:
        if step in FREE_TEXT and isinstance(value[step], str):
            yield (*at, step)
        yield from texts_in(value[step], (*at, step))


def with_text(kind, place, text):
    """The starter with one of its texts replaced, unless that makes it invalid."""
    document = copy.deepcopy(starter(kind)) | {"name": "a", "author": "b", "notes": "c"}
    places = list(
        {tuple(s for s in at if isinstance(s, str)): at for at in texts_in(document)}.values()
    )
    *path, key = places[place % len(places)]
    holder = document
    for step in path:
        holder = holder[step]
    holder[key] = text
    checked = Run(GAMES).check(document)
    return checked.loaded[0] if checked.report.passes() else None


def as_kept(value, format):
    """A cell or a line cannot be empty, and may lose controls and blanks."""
    if isinstance(value, dict):
        kept = {key: as_kept(one, format) for key, one in value.items()}
        return {key: one for key, one in kept.items() if one != "" and (key, one) != ("count", 1)}
    if isinstance(value, list):
        return [as_kept(one, format) for one in value]
    if not isinstance(value, str):
        return value
    if format == "xlsx":
        return re.sub(r"\r+\n?", "\n", value)
    letters = CONTROL.sub("", value)
    return unicodedata.normalize("NFC", "".join(letters.split()))


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "format"), FORMS)
@settings(max_examples=20)
@given(place=st.integers(0, 20), text=TEXTS)
@example(place=0, text="-")
@example(place=0, text="a\0b\uffff\x1b[2J")
def test_what_we_write_reads_back(kind, format, place, text):
    loaded = with_text(kind, place, text)
    assume(loaded and CONTROL.sub("", text).strip())
    again = Run(GAMES).check_bytes(content_bytes(loaded, format), f"copy.{format}")
    assert again.report.passes() and again.report.kind == kind, again.report
    (read,), written = again.loaded, loaded.document
    if format in ("json", "yaml"):
        assert read.document == written
    else:
        # A bare grid or a list of names has no place for a title, nor a table for an origin.
        shared = {key: written[key] for key in written if format != "txt" or key in read.document}
        assert as_kept({key: read.document.get(key, "") for key in shared}, format) == as_kept(
            shared, format
        )


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_that_we_write_drives_a_terminal(kind):
    formats = {"txt", *(format for one, format in FORMS if one == kind)} - {"xlsx"}
    for place in range(6):
        if loaded := with_text(kind, place, "a\x1b[2J\x9b\x07b"):
            for format in formats:
                assert not CONTROL.search(
                    content_bytes(loaded, format).decode().replace("\r\n", "")
                )

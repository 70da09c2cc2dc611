"""A stray line or cell anywhere in a sound file changes the document, or a message points at it.

Every kind is tried in every form that it has, so a new kind or form needs nothing here.
"""

import csv
import io
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import kind_named, starter
from sheet_files import ods_bytes

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.run import Run
from tablesetter.formats.json_format import json_text
from tablesetter.formats.workbooks.xlsx import xlsx_bytes
from tablesetter.formats.yaml_format import yaml_text

STRAYS = ["stray", "Bring more dice", "7", "q", "M", "coins: 3", "Note: ask Tom"]
CODECS = {kind: kind_named(kind).codec for kind in api.kinds()}


def delimited(rows, delimiter):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue().encode()


TABLES = {
    "csv": lambda rows: delimited(rows, ","),
    "tsv": lambda rows: delimited(rows, "\t"),
    "xlsx": xlsx_bytes,
    "ods": ods_bytes,
}


def outcome(kind, ending, data):
    """The documents, and each message's place. Without errors, a file is judged by both."""
    run = Run(GAMES)
    report, loaded, _ = run.check_bytes(data, f"mine.{ending}", run.kinds.named(kind))
    errors = {
        found.finding.code for found in report.diagnostics if found.finding.severity == "error"
    }
    places = {(found.position.line, found.position.column) for found in report.diagnostics}
    return ([one.document for one in loaded], errors), places


@cache
def sound_rows(kind):
    return [list(row) for row in CODECS[kind].table.write(starter(kind))]


@cache
def sound_text(kind, ending):
    write = {"yaml": yaml_text, "json": json_text}.get(ending) or CODECS[kind].text.write
    return write(starter(kind))


@cache
def sound_outcome(kind, ending):
    data = (
        TABLES[ending](sound_rows(kind)) if ending in TABLES else sound_text(kind, ending).encode()
    )
    return outcome(kind, ending, data)


def table_with(rows, stray, row, column, on_a_new_row):
    """The stray goes into the first free cell from `column` on."""
    rows = [list(cells) for cells in rows]
    if on_a_new_row or row == len(rows):
        rows.insert(row, [])
    cells = rows[row]
    cells += [""] * (column + 1)
    column = cells.index("", column)
    cells[column] = stray
    return rows, column


def assert_cell_is_accounted_for(kind, ending, stray, row, column, on_a_new_row):
    rows, column = table_with(sound_rows(kind), stray, row, column, on_a_new_row)
    result, places = outcome(kind, ending, TABLES[ending](rows))
    assert result != sound_outcome(kind, ending)[0] or (row + 1, column + 1) in places


def assert_line_is_accounted_for(kind, ending, stray, line):
    lines = sound_text(kind, ending).splitlines()
    lines.insert(line, stray)
    result, places = outcome(kind, ending, "\n".join(lines).encode())
    assert result != sound_outcome(kind, ending)[0] or line + 1 in {at for at, _ in places}


TABLE_KINDS = [kind for kind, codec in CODECS.items() if codec.table]
TEXT_FORMS = [(kind, ending) for kind in CODECS for ending in ("yaml", "json")]
TEXT_FORMS += [(kind, "txt") for kind, codec in CODECS.items() if codec.text]


@pytest.mark.slow
@pytest.mark.parametrize("ending", TABLES)
@pytest.mark.parametrize("kind", TABLE_KINDS)
@settings(max_examples=10)
@given(stray=st.sampled_from(STRAYS), on_a_new_row=st.booleans(), data=st.data())
def test_a_stray_cell(kind, ending, stray, on_a_new_row, data):
    rows = sound_rows(kind)
    row = data.draw(st.integers(0, len(rows)))
    column = data.draw(st.integers(0, max(map(len, rows)) + 2))
    assert_cell_is_accounted_for(kind, ending, stray, row, column, on_a_new_row)


@pytest.mark.parametrize("stray", ["M", "coins: 3"])
@pytest.mark.parametrize(("row", "on_a_new_row"), [(2, False), (3, True)])
def test_a_stray_is_not_taken_for_a_heading_of_the_standings(stray, row, on_a_new_row):
    assert_cell_is_accounted_for("cartographers-results", "csv", stray, row, 0, on_a_new_row)


@pytest.mark.parametrize(("kind", "ending"), TEXT_FORMS)
@settings(max_examples=10)
@given(stray=st.sampled_from(STRAYS), data=st.data())
def test_a_stray_line(kind, ending, stray, data):
    line = data.draw(st.integers(0, len(sound_text(kind, ending).splitlines())))
    assert_line_is_accounted_for(kind, ending, stray, line)


@pytest.mark.parametrize(
    ("kind", "ending"), [*TEXT_FORMS, *((kind, end) for kind in TABLE_KINDS for end in TABLES)]
)
def test_all_that_we_write_is_read(kind, ending):
    is_table = ending in TABLES
    data = TABLES[ending](sound_rows(kind)) if is_table else sound_text(kind, ending).encode()
    run = Run(GAMES)
    report, loaded, _ = run.check_bytes(data, f"mine.{ending}", run.kinds.named(kind))
    assert loaded and "not-read" not in {found.finding.code for found in report.diagnostics}

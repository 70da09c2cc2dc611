"""The flow, the table, shrinking and translation, apart from any game."""

from pathlib import Path

import pytest
import reportlab
from layout import contains, layout_faults, placed, texts_of

from tablesetter.render import Box, DoesNotFit, Group, Page, Size, Text
from tablesetter.render.fonts import Face
from tablesetter.templates import Job, Style
from tablesetter.templates.kit.chart import Shading, histogram
from tablesetter.templates.kit.column import Column, fit_in
from tablesetter.templates.kit.flow import Band, Strip, blank, pour, together
from tablesetter.templates.kit.pages import PageKit
from tablesetter.templates.kit.shrink import largest_that_fits, type_sizes
from tablesetter.templates.kit.table import Cell, table
from tablesetter.templates.language import Language

FACE = Face((Path(reportlab.__file__).parent / "fonts" / "Vera.ttf").read_bytes)
FACES = dict.fromkeys(("sans", "bold", "italic", "serif", "serif-bold"), FACE)
STYLE = Style("ink", FACES)
A4 = Size(210, 297)
ROOM = Box(0, 0, 100, 50)


def strips(count, height=10):
    return [Strip(height, blank) for _ in range(count)]


def lengths(*bands):
    """For each page, how many strips each of its columns holds."""
    return [[len(column) for column, _ in page] for page in pour(bands, ROOM, ROOM).pages]


def printed(content):
    kit = PageKit(Job(STYLE, None), "Game", "Title", "Aside")
    return [Page(A4, Group(node)) for node in kit.pages(A4.box().inset(9), content)]


def test_strips_fill_columns_then_pages_and_end_level():
    assert lengths(Band(strips(14), 2)) == [[5, 5], [2, 2]]


def test_a_band_starts_below_the_one_before():
    assert lengths(Band(strips(2)), Band(strips(8), 2)) == [[2, 3, 3], [1, 1]]


def test_a_block_is_kept_together_unless_no_column_holds_it():
    assert lengths(Band(strips(3) + together(strips(4)))) == [[3], [4]]
    assert lengths(Band(together(strips(7)))) == [[5], [2]]


def test_a_strip_taller_than_the_page_is_refused():
    with pytest.raises(DoesNotFit):
        lengths(Band(strips(1, height=51)))


def test_a_long_table_repeats_its_headings_and_loses_no_row():
    names = [f"Row {n}" for n in range(300)]
    rows = [[Cell(name), Cell("x")] for name in names]

    def content(wide):
        half = wide.divided()
        return [half.band(table(half, ("Name", "Mark"), rows, [0]))]

    pages = printed(content)
    assert len(pages) > 1 and layout_faults(pages) == []
    assert [text for text in texts_of(*pages) if text.startswith("Row ")] == names
    assert texts_of(*pages).count("Name") == 2 * len(pages)
    assert "Aside, page 2" in texts_of(pages[1])


def test_a_cell_longer_than_a_page_runs_on():
    words = [f"w{n}" for n in range(3000)]
    rows = [[Cell("Key"), Cell("Title", note=" ".join(words))]]
    pages = printed(lambda wide: [wide.band(table(wide, ("", ""), rows, [1]))])
    assert len(pages) > 1 and layout_faults(pages) == []
    assert [word for word in " ".join(texts_of(*pages)).split() if word[0] == "w"] == words


def test_an_empty_section_or_table_takes_no_room():
    column = Column(STYLE, 80, 9)
    assert column.section("Title", column.paragraph(""), table(column, ("A",), [], [0])) == []


def test_type_sizes_run_from_six_points_to_the_one_asked_for():
    assert type_sizes(6.6) == pytest.approx([6, 6.1, 6.35, 6.6])
    assert type_sizes(6) == type_sizes(2) == [6]


@pytest.mark.parametrize(
    ("limit", "found"), [(5, None), (6, 6), (8.3, 8.25), (9.9, 9.75), (20, 10)]
)
def test_the_largest_size_that_fits_is_found(limit, found):
    assert largest_that_fits(type_sizes(10), lambda size: size <= limit) == found


def test_content_shrinks_into_its_box_or_is_refused():
    def size_of(words):
        drawn = fit_in(ROOM, STYLE, 12, lambda column: column.paragraph("word " * words), down=1)
        lines = [(node, box) for node, box, *_ in placed(drawn) if isinstance(node, Text)]
        assert all(contains(ROOM, box) for _, box in lines)
        return lines[0][0].size

    assert size_of(5) == 12 > size_of(150) > size_of(250) >= 6
    with pytest.raises(DoesNotFit):
        size_of(2000)


def test_english_is_left_as_it_is_written():
    assert STYLE.tr("Hello, {name}.", name="{x}") == "Hello, {x}."
    assert [STYLE.trn("{n} card", "{n} cards", n) for n in (0, 1)] == ["0 cards", "1 card"]
    assert [STYLE.listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]
    assert STYLE.listed("abcde", most=3) == "a, b and 3 more"


def test_a_language_has_its_own_plurals_and_falls_back_on_english():
    messages = {
        "{n} card": ("{n} carte", "{n} cartes"),
        "{others} and {last}": ("{others} et {last}",),
    }
    style = Style("ink", FACES, language=Language("fr", messages, lambda n: int(n > 1)))
    assert [style.trn("{n} card", "{n} cards", n) for n in (0, 2)] == ["0 carte", "2 cartes"]
    assert style.listed("abc") == "a, b et c"
    assert (style.tr("Log"), style.trn("{n} ship", "{n} ships", 0)) == ("Log", "0 ships")


def test_a_histogram_bins_its_numbers_and_gives_each_bar_its_share():
    series = {Shading("blue"): {3: 1, 24: 1}, Shading("red"): {4: 1, 29: 5}}
    page = Page(A4, histogram(Column(STYLE, 100, 9), series, ROOM))
    assert [text for text in texts_of(page) if "%" in text] == ["12%", "12%", "12%", "62%"]
    assert {"2", "28"} <= set(texts_of(page))

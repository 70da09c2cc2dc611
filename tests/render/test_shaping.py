"""Kerning, joined letters, and where a line may end."""

from io import BytesIO

import pypdfium2
import pytest
import resvg_py
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from hypothesis import given
from hypothesis import strategies as st
from layout import ROOT, pages_of, texts_of
from pictures import image_of, largest_difference
from pypdf import PdfReader
from samples import MAP

from tablesetter import api
from tablesetter.engine.laying_out.styles import style_for
from tablesetter.engine.reading.inputs import Inputs
from tablesetter.render import sans, serif_bold
from tablesetter.render.markup import parse

STYLE = style_for(Inputs())
INPUTS = ROOT / "tests" / "schemas" / "inputs"


def font_of(letters, features="", name="own.ttf", is_blank=False):
    """Each glyph is a bar, a little taller than the one before. The last is called `joined`."""
    order = [".notdef", *(f"u{ord(letter):04X}" for letter in letters), "joined"]
    glyphs = {}
    for number, glyph in enumerate(order):
        pen, top = TTGlyphPen(None), 200 + 150 * (number % 5)
        if not is_blank:
            pen.moveTo((0, 0))
            for point in ((0, top), (900, top), (900, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[glyph] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(dict(zip(map(ord, letters), order[1:], strict=False)))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    builder.save(name)
    return name


@pytest.mark.parametrize("pair", ["AV", "To"])
def test_a_pair_is_kerned(pair):
    font = serif_bold(20)
    assert STYLE.width(pair, font) < sum(STYLE.width(letter, font) for letter in pair) - 0.1


@given(st.text("AVTo. y", min_size=1, max_size=12), st.sampled_from([0, 0.2]))
def test_a_line_ends_where_it_was_measured_to(text, tracking):
    font = sans(72 / 25.4, tracking=tracking)
    line = STYLE.label(text + "H", (0, 0), font)
    (run,) = line.runs
    assert run.starts[-1] + run.face.advance(run.glyphs[-1]) == pytest.approx(line.width)


def test_the_pdf_and_the_svg_set_a_kerned_title_alike():
    titled = MAP | {"name": "AVAVAV To Yo"}
    png = image_of(api.draw(titled, "png", dpi=254)[0])
    svg = api.draw(titled, "svg")[0].decode()
    other = image_of(bytes(resvg_py.svg_to_bytes(svg, width=2100, height=2970, dpi=96)))
    title = (280, 120, 1000, 300)
    assert largest_difference(png.crop(title), other.crop(title), blur=2) < 45


def test_kerned_text_can_be_searched_and_copied():
    data = api.draw(MAP | {"name": "AVAST To waffle"})[0]
    assert "AVAST To waffle" in PdfReader(BytesIO(data)).pages[0].extract_text()
    assert "AVAST To waffle" in pypdfium2.PdfDocument(data)[0].get_textpage().get_text_bounded()


def test_letters_that_join_are_drawn_joined_and_copied_apart():
    font = font_of(
        "कष्", "languagesystem dev2 dflt; feature akhn { sub u0915 u094D u0937 by joined; } akhn;"
    )
    (run,) = style_for(Inputs(), fonts=(font,)).label("क्ष", (0, 0), sans(9)).runs
    assert run.glyphs == (4,)
    page = pypdfium2.PdfDocument(api.draw(MAP | {"name": "क्ष"}, font=font)[0])[0]
    assert "क्ष" in page.get_textpage().get_text_bounded()


def test_a_line_of_hebrew_runs_from_the_right_and_its_figures_do_not():
    style = style_for(Inputs(), fonts=(font_of("אבג"),))
    runs = style.label("אב 12 ג.", (0, 0), sans(9)).runs
    assert [run.letters.strip() for run in runs] == [".", "ג", "12", "אב"]
    assert runs[-1].glyphs == (2, 1)


def test_a_colour_font_is_not_called_damaged(cli):
    font = TTFont(font_of("🐉", is_blank=True))
    font["sbix"] = newTable("sbix")
    font.save("emoji.ttf")
    refused = cli("cartographers", "sheet", "--font", "emoji.ttf", code=1).stderr
    assert "is a colour font" in refused and "damaged" not in refused


def test_a_web_font_serves_too():
    font = TTFont(font_of("山"))
    font.flavor = "woff"
    font.save("own.woff")
    assert not style_for(Inputs(), fonts=("own.woff",)).label("山", (0, 0), sans(9)).missing


@pytest.mark.parametrize("mark", [str, lambda text: parse(f"**{text}**")])
@given(width=st.floats(22, 70))
def test_french_punctuation_stays_with_its_words(mark, width):
    text = "Garde : il dit « halte là » ; puis quoi ? Rien ! Au tour : piochez."
    rows = list(map(str, STYLE.wrap(mark(text), width, sans(9))))
    assert " ".join(rows) == text
    assert not [row for row in rows if row[0] in ":;!?»" or row[-1] == "«"]


def test_no_line_of_a_french_set_starts_with_a_colon():
    lines = texts_of(*pages_of(INPUTS / "set-french.csv", lang="fr"))
    assert any(":" in line for line in lines) and not [
        one for one in lines if one[:2] in (": ", ":")
    ]


def test_japanese_lines_fill_and_never_start_with_closing_punctuation():
    text = "あいう、えお。 「かきく」けこ、さしす。せそー"
    style = style_for(Inputs(), fonts=(font_of(sorted({*text} - {" "})),))
    em = style.width("あ", sans(9))
    for room in range(4, 12):
        rows = style.wrap(text, em * room, sans(9))
        assert "".join(rows).replace(" ", "") == text.replace(" ", "")
        assert not [row for row in rows if row[0] in "、。」ー" or row[-1] == "「"]
        assert all(len(row) >= room - 2 for row in rows[:-1])

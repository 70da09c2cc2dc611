import gc
from io import BytesIO
from xml.etree import ElementTree

import pypdfium2
import pytest
import resvg_py
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from hypothesis import given
from hypothesis import strategies as st
from layout import contains, house_style, placed
from pictures import image_of, ink_coverage, largest_difference
from pypdf import PdfReader
from reportlab.pdfbase.ttfonts import TTFont
from samples import MAP, saved

from tablesetter import api
from tablesetter.render import Box, sans
from tablesetter.render.fonts import Face

SHEET = api.cartographers.sheet("first-light", wasteland=True, edicts=True)


@given(st.text("Wil .\n", max_size=200), st.floats(5, 90), st.floats(2.2, 40), st.floats(6, 24))
def test_fitted_text_stays_in_its_box_and_is_whole_or_marked(text, width, height, size):
    box = Box(10, 10, width, height)
    rows = list(placed(house_style().fit(text, box, sans(size), "center")))
    assert all(contains(box, at) and row.size >= 6 for row, at, *_ in rows)
    is_whole = "".join("".join(row.content for row, *_ in rows).split()) == "".join(text.split())
    assert is_whole != any(row.cut_from for row, *_ in rows)


def test_text_shrinks_before_a_word_is_broken():
    (row,) = house_style().fit("Unbreakable", Box(0, 0, 20, 40), sans(20)).children
    assert row.content == "Unbreakable" and 6 < row.size < 20


@pytest.mark.parametrize(
    ("room", "rows"),
    [("Difficulty rises by", ["Difficulty rises", "by 1."]), ("by", ["by", "1."])],
)
def test_a_closing_figure_is_not_left_alone_if_its_word_can_follow(room, rows):
    style = house_style()
    assert style.wrap(f"{room} 1.", style.width(room, sans(9)), sans(9)) == rows


def test_what_does_not_fit_is_reported_with_the_cards_name(cli):
    card = f"{{name: Endless {'horde ' * 90}, shape: X, direction: cw, corner: top-left}}"
    path = saved("a.yaml", f"kind: cartographers-ambush\ncards: [{card}]")
    assert 'text-does-not-fit: on "Endless' in cli("render", path, "-f", "pdf").stderr
    cli("render", path, "-f", "pdf", "--strict", code=1)


def test_the_three_formats_are_true_to_size():
    svg = ElementTree.fromstring(api.draw(SHEET, "svg")[0])
    assert [svg.get(key) for key in ("width", "height", "viewBox")] == [
        "210mm",
        "297mm",
        "0 0 210 297",
    ]
    png = image_of(api.draw(SHEET, "png")[0])
    assert png.size == (2480, 3508) and png.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    page = PdfReader(BytesIO(api.draw(SHEET)[0])).pages[0]
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx((595.28, 841.89), abs=0.01)
    assert all(
        "/FontDescriptor" in font.get_object() for font in page["/Resources"]["/Font"].values()
    )


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["ink", "color"])
def test_the_svg_looks_like_the_png(theme):
    png = image_of(api.draw(SHEET, "png", theme=theme, dpi=254)[0])
    svg = api.draw(SHEET, "svg", theme=theme)[0].decode()
    other = image_of(bytes(resvg_py.svg_to_bytes(svg, width=2100, height=2970, dpi=96)))
    assert largest_difference(png, other.crop((0, 0, *png.size)), blur=4) < 45


def test_a_users_text_stays_text():
    name = '</g><a>&")Tj Ωж'
    svg = ElementTree.fromstring(api.draw(MAP | {"name": name + "\x00"}, "svg")[0])
    assert name in [element.get("aria-label") for element in svg.iter()]
    assert not [element for element in svg.iter() if element.tag.endswith(("}a", "}text"))]
    assert name in PdfReader(BytesIO(api.draw(MAP | {"name": name})[0])).pages[0].extract_text()


def font_with_a_square(ending, letter="山"):
    """A font whose one letter is a solid square."""
    is_truetype = ending != "otf"
    builder = FontBuilder(1000, isTTF=is_truetype)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap({ord(letter): "square"})
    pens = {
        n: TTGlyphPen(None) if is_truetype else T2CharStringPen(1000, None)
        for n in (".notdef", "square")
    }
    pens["square"].moveTo((0, 0))
    for point in ((0, 800), (900, 800), (900, 0)):
        pens["square"].lineTo(point)
    pens["square"].closePath()
    if is_truetype:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    else:
        builder.setupCFF(
            "Square", {}, {name: pen.getCharString() for name, pen in pens.items()}, {}
        )
    builder.setupHorizontalMetrics(dict.fromkeys(pens, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    font = builder.font
    if ending == "ttc":
        font = TTCollection()
        font.fonts = [builder.font]
    font.save(name := f"square-{ord(letter)}.{ending}")
    return name


@pytest.mark.parametrize("ending", ["ttf", "otf", "ttc"])
def test_a_users_font_supplies_what_ours_lack(ending):
    font = font_with_a_square(ending)
    titled = MAP | {"name": "山山山山"}
    with pytest.warns(UserWarning, match="no font has .*U\\+5C71"):
        without = api.draw(titled, "png", dpi=50)[0]
    assert (
        ink_coverage(api.draw(titled, "png", dpi=50, font=font)[0]) > ink_coverage(without) + 0.003
    )
    page = pypdfium2.PdfDocument(api.draw(titled, font=font)[0])[0]
    assert "山山山山".encode() in api.draw(titled, "svg", font=font)[0]
    assert ending == "otf" or "山山山山" in page.get_textpage().get_text_bounded()


def test_two_fonts_of_one_postscript_name_both_keep_their_letters():
    fonts = [font_with_a_square("ttf", letter) for letter in "山川"]
    first, second = (api.draw(MAP | {"name": c * 4}, "png", dpi=40, font=fonts)[0] for c in "山川")
    assert largest_difference(image_of(first), image_of(second)) == 0


def test_a_file_that_is_no_font(cli):
    result = cli("cartographers", "sheet", "--font", saved("a.ttf", "words"), code=1)
    assert "a.ttf is not a TTF" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("format", ["svg", "pdf"])
def test_nothing_of_a_users_font_outlives_the_run(format):
    def fonts_held():
        gc.collect()
        return sum(isinstance(thing, Face | TTFont) for thing in gc.get_objects())

    titled = SHEET | {"name": "山"}
    with pytest.warns(UserWarning):
        api.draw(titled, format)
    before = fonts_held()
    api.draw(titled, format, font=font_with_a_square("ttf"))
    assert fonts_held() <= before

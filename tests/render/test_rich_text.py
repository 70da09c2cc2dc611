"""Markup: how it is read, and how what it says is set."""

from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from layout import contains, house_style, placed
from pypdf import PdfReader

from tablesetter.render import Box, Group, Page, Path, Size, Text, as_name, italic, rect, sans
from tablesetter.render.letters import curled
from tablesetter.render.markup import parse
from tablesetter.render.pdf import pdf_bytes
from tablesetter.render.proofing import Proofreader
from tablesetter.render.rich import Icon, as_rich
from tablesetter.render.svg import svg_bytes
from tablesetter.templates.kit.card_text import CardText
from tablesetter.templates.kit.column import Column
from tablesetter.templates.kit.flow import stack
from tablesetter.templates.kit.table import Cell, table

STYLE = house_style()
GEM = Icon("gem", lambda box: rect(box, fill="#ff0000"))


def rich(text):
    return parse(text, {"gem": GEM}.get)


def looks(text):
    """Bold letters as B, italic ones as I, both as X and an icon as @; the rest as they are."""
    parsed = as_rich(rich(text))
    marks = {(True, False): "B", (False, True): "I", (True, True): "X"}
    return "".join(
        "@" if look.icon else marks.get((look.bold, look.italic), letter)
        for letter, look in zip(parsed.letters, parsed.looks, strict=True)
    )


def texts(node):
    return [one for one, *_ in placed(node) if isinstance(one, Text)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("**ab** *cd* ***e***", "BB II X"),
        ("<b>a<I>b</I></b><em>c</em><strong>d</strong>", "BXIB"),
        ("**a *b* c**", "BBXBB"),
        ("*a **b** c*", "IIXII"),
        ("**a *b***", "BBX"),
        ("***a** b*", "XII"),
        ("**a***b*", "BI"),
        ("*a***b**", "IB"),
        ("un**do**ne", "unBBne"),
        ("(*a*), *b*.", "(I), I."),
        (r"a\n*b*", "a\nI"),
        ("a<br>b<BR/>c<br />\nd\\ne\r\nf", "a\nb\nc\nd\ne\nf"),
        ("2 {gem}{gem} :gem:.", "2 @@ @."),
        ("*{gem} a*", "@II"),
        (r"\*a\* \<b>c\</b> \{gem} \:gem: \\n \"", '*a* <b>c</b> {gem} :gem: \\n "'),
        ("Pick:\n- a\n- **b**", "Pick:\n•a\n•B"),
        ("* a\n* b", "•a\n•b"),
        ("**Pick:**\n- a", "BBBBB\n•a"),
        ("• a", "•a"),
        ("\\- a\n\\- b", "- a\n- b"),
    ],
)
def test_markup(typed, meant):
    assert looks(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "*", "a * b * c", "2*3*4", "*/* and */*", "1* or 2*", "**open", "<b>open", "a</i>", "{x}",
        "<script>", "10:30:45", "Rest.\n- Old proverb", "-1 speed\n-2 speed", "a\\b", "*a\nb*",
        "**** and ****", "+*/+* or X*",
    ],
)  # fmt: skip
def test_what_is_not_markup_stays_as_typed(typed):
    assert looks(typed) == typed


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"Mine!" he cried.', "“Mine!” he cried."),
        ("\"It's 'odd'\"", "“It’s ‘odd’”"),
        ("'Tis the elves' way", "’Tis the elves’ way"),
        ("'Tis o'er in '99", "’Tis o’er in ’99"),
        ('Move 5" or say "5"', 'Move 5" or say “5”'),
        ('"Wait—" she said', "“Wait—” she said"),
        ('„Halt!"', "„Halt!“"),
    ],
)
def test_quotation_marks_are_curled(typed, meant):
    assert curled(typed) == meant


def test_a_name_is_one_line_without_markup():
    assert as_name("Moss\nGiant's<br>**Kin**\\nII") == "Moss Giant’s **Kin** II"
    (row,) = STYLE.fit("Moss\nGiant", Box(0, 0, 50, 20), sans(9), max_lines=1).children
    assert row.content == "Moss Giant"


def test_a_plain_text_is_never_read_as_markup():
    command = '--seed "a **b** {gem}\\n"'
    assert [one.content for one in texts(STYLE.fit(command, Box(0, 0, 99, 9), sans(8)))] == [
        command
    ]


PIECES = ["word", "W", " ", " ", "**", "*", "<i>", "</i>", "{gem}", "\n", "\n• ", "\xad", "2", "山"]


@given(st.lists(st.sampled_from(PIECES), max_size=60), st.floats(9, 70), st.floats(2.2, 40))
def test_rich_text_stays_in_its_box_and_is_whole_or_marked(pieces, width, height):
    box, text = Box(10, 10, width, height), rich("".join(pieces))
    drawn = STYLE.fit(text, box, sans(10), "center")
    assert all(contains(box, at) for _, at, *_ in placed(drawn))
    shown = "".join(one.content if isinstance(one, Text) else "{gem}" for one, *_ in placed(drawn))
    is_whole = "".join(shown.replace("-", "").split()) == "".join(str(text).split())
    assert is_whole != any(one.cut_from for one in texts(drawn))


def test_emphasis_reaches_the_pdf_in_its_own_fonts_and_no_markup_reaches_the_svg():
    drawn = STYLE.fit(rich("a **b** <i>c</i> ***d***"), Box(0, 0, 50, 9), sans(9))
    page = Page(Size(50, 9), drawn)
    fonts = PdfReader(BytesIO(pdf_bytes([page]))).pages[0]["/Resources"]["/Font"].values()
    names = {font.get_object()["/BaseFont"].rpartition("-")[2] for font in fonts}
    assert names == {"Regular", "Bold", "It", "BoldIt"}
    assert b"<i>" not in svg_bytes(page) and b"&lt;" not in svg_bytes(page)


def test_italics_within_italics_stand_upright():
    outer, inner = texts(STYLE.label(rich("a *b*"), (0, 0), italic(9)))
    assert inner.runs[0].face is STYLE.label("b", (0, 0), sans(9)).runs[0].face
    assert inner.runs[0].face is not outer.runs[0].face


def test_bullets_hang_on_the_left_even_in_a_centred_box():
    text = rich("Pick:\n- one two three four five six\n- x")
    rows = texts(STYLE.fit(text, Box(5, 0, 25, 40), sans(9), "center"))
    assert {one.x for one in rows if one.content in ("Pick:", "•")} == {5}
    (indent,) = {round(one.x, 6) for one in rows if one.content not in ("Pick:", "•")}
    assert indent > 7 and len(rows) == 6


@pytest.mark.parametrize("read", [str, rich])
def test_hyphens(read):
    def wrapped(text, room):
        return list(map(str, STYLE.wrap(read(text), STYLE.width(room, sans(9)), sans(9))))

    assert wrapped("a Nach\xadbar\xadein\xadheit", "a Nachbar-") == ["a Nachbar-", "einheit"]
    assert wrapped("a Nach\xadbar\xadein\xadheit", "a Nachbar") == ["a Nach-", "barein-", "heit"]
    assert wrapped("Nach\xadbar", "Nachbarn") == ["Nachbar"]
    assert wrapped("an non\u2011unit", "an non-un") == ["an", "non\u2011unit"]


def test_a_line_may_end_at_a_hyphen_but_not_between_a_figure_and_its_icon():
    room = STYLE.width("an non-un", sans(9))
    assert list(map(str, STYLE.wrap(rich("an non-unit"), room, sans(9)))) == ["an non-", "unit"]
    assert list(map(str, STYLE.wrap(rich("an non 2 {gem}"), room, sans(9)))) == [
        "an non",
        "2 {gem}",
    ]
    assert list(map(str, STYLE.wrap(rich("an non 2 ★"), room, sans(9)))) == ["an non", "2 ★"]


@pytest.mark.parametrize("symbol", "★☆♥♦♣♠⚔☠→✓✗⚀⚁⚂⚃⚄⚅⚓●○\u2011")
def test_common_symbols_need_no_font(symbol):
    label = STYLE.label(f"{symbol}\ufe0f", (0, 0), italic(9))
    (run,) = label.runs
    assert not label.missing and run.letters != "?"
    assert contains(Box(-0.1, -0.9, 1.1, 1.2), run.face.outline(*run.glyphs).bounds)


def test_paragraphs_and_tables_take_rich_text():
    column, text = Column(STYLE, 40, 9), rich("**Gain** 2 {gem} " * 5)
    for strips in (column.paragraph(text), table(column, ["A"], [[Cell(text)]], [0])):
        drawn = stack(strips, Box(0, 0, 40, 99))
        gems = [one for one, *_ in placed(drawn) if isinstance(one, Path) and one.fill == "#ff0000"]
        assert len(gems) == [one.content for one in texts(drawn)].count("Gain") == 5


def test_ornament_gives_way_then_flavour_then_rules():
    words = CardText(STYLE, "rule " * 20, "tale " * 20, size=9)
    needed = words.height(50)
    assert words.room_for_ornament(Box(0, 0, 50, needed + 9), most=5) == 5
    assert words.room_for_ornament(Box(0, 0, 50, needed + 2), most=5) == pytest.approx(2)
    stages = []
    for tenths in range(int(needed * 10) + 1, 30, -2):
        drawn = words.draw(Box(0, 0, 50, tenths / 10))
        rules = min(one.size for one in texts(drawn) if "rule" in one.content)
        flavour = min((one.size for one in texts(drawn) if "tale" in one.content), default=6)
        cut = {
            fault.text[:4] for fault in Proofreader().misprints(Page(Size(50, 50), Group(drawn)))
        }
        stages.append((flavour < 8, rules < 9, "tale" in cut, "rule" in cut))
        assert rules == 9 or flavour == 6
    assert list(dict.fromkeys(stages)) == [tuple(n < given for n in range(4)) for given in range(5)]

"""The geometry of printed pages, read back from the PDF."""

from io import BytesIO

import pypdfium2
import pytest
from layout import (
    EXAMPLES,
    contains,
    house_style,
    layout_faults,
    overlap,
    pages_from,
    pages_of,
    placed,
    printing_of,
    texts_of,
)
from pictures import image_of
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tablesetter import api
from tablesetter.api.printing import CALIBRATE
from tablesetter.engine.declaring.drawing_options import drawing_of
from tablesetter.render import (
    POINT,
    Box,
    Card,
    Deck,
    DoesNotFit,
    Group,
    Matrix,
    Picture,
    Poster,
    Sheet,
    Size,
    Text,
    rect,
)  # fmt: skip
from tablesetter.render.imposition import impose
from tablesetter.render.papers import PAPERS
from tablesetter.render.pdf import pdf_bytes
from tablesetter.templates.margins import margin_words

FACE, BACK = 1, 2
AMBUSHES = EXAMPLES / "cartographers" / "ambushes.yaml"


def side(which, number):
    """Fills the card and its bleed with a colour that tells it, and marks its top left corner."""

    def draw(box, bleed):
        return Group(
            rect(box.inset(-bleed - 1), fill=f"#{which:02x}{number:02x}00"),
            rect(box, fill=f"#{which:02x}{number:02x}01"),
            rect(Box(1, 1, 2, 2), fill=f"#{which:02x}{number:02x}02"),
        )

    return draw


def deck(count, size=(63, 88)):
    cards = [Card(f"c{n}", Size(*size), side(FACE, n), side(BACK, n)) for n in range(count)]
    return Deck("cards", cards, "Caption")


def imposed(*pieces, **options):
    return list(
        impose(pieces, printing_of(**options), house_style(), margin_words(house_style(), "long"))
    )


def read_back(pages):
    """For each page its size, its filled boxes by colour, and its stroked lines, in mm."""
    reader = PdfReader(BytesIO(pdf_bytes(pages)))
    for page in reader.pages:
        size = Size(float(page.mediabox.width) * POINT, float(page.mediabox.height) * POINT)
        states = [(Matrix(POINT, 0, 0, -POINT, 0, size.height), size.box())]
        fills, strokes, points, color = {}, [], [], None
        for operands, operator in ContentStream(page.get_contents(), reader).operations:
            matrix, clip = states[-1]
            if operator == b"q":
                states.append(states[-1])
            elif operator == b"Q":
                states.pop()
            elif operator == b"cm":
                states[-1] = (Matrix(*map(float, operands)).then(matrix), clip)
            elif operator == b"rg":
                color = tuple(round(float(channel) * 255) for channel in operands)
            elif operator in (b"m", b"l"):
                points.append(matrix.apply(tuple(map(float, operands))))
            elif operator in (b"n", b"f", b"S"):
                if operator == b"n":
                    states[-1] = (matrix, Box.holding(points))
                elif operator == b"f":
                    fills[color] = overlap(Box.holding(points), clip)
                else:
                    strokes += [Box.holding(points[n : n + 2]) for n in range(0, len(points), 2)]
                points = []
        yield size, fills, strokes


def cut_boxes(fills, which=FACE):
    return {color[1]: box for color, box in fills.items() if color[::2] == (which, 1)}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_true_size_cards_fit(paper):
    first, second = read_back(imposed(deck(10), paper=paper))
    assert first[0] == pytest.approx(PAPERS[paper], abs=0.01)
    assert [len(cut_boxes(page[1])) for page in (first, second)] == [9, 1]
    assert all(
        box.size == pytest.approx((63, 88), abs=0.01) for box in cut_boxes(first[1]).values()
    )


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("backs", ["none", "duplex"])
def test_marks_show_each_cut_and_stay_off_the_faces(paper, bleed, backs):
    pages = imposed(deck(40), paper=paper, bleed=bleed, backs=backs)
    assert layout_faults(pages) == []
    _, fills, strokes = next(read_back(pages[:1]))
    art = [box for color, box in fills.items() if color[::2] == (FACE, 0)]
    assert sorted(art[0].size) == pytest.approx([63 + 2 * bleed, 88 + 2 * bleed], abs=0.01)
    assert not any(overlap(stroke.inset(-0.1), box) for stroke in strokes for box in art)
    assert not any(overlap(one, other, 0.01) for n, one in enumerate(art) for other in art[:n])
    upright = {round(stroke.x, 1) for stroke in strokes if stroke.width < 0.01}
    level = {round(stroke.y, 1) for stroke in strokes if stroke.height < 0.01}
    for x, y in (corner for box in cut_boxes(fills).values() for corner in box.corners):
        assert min(abs(x - mark) for mark in upright) < 0.06 > min(abs(y - m) for m in level)
    assert any(abs(max(stroke.size) - 50) < 0.01 for stroke in strokes)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_each_back_lies_behind_its_own_front(paper, flip, bleed):
    options = {"paper": paper, "flip": flip, "bleed": bleed, "back_offset": "1.5,-0.5"}
    pages = list(read_back(imposed(deck(11), backs="duplex", **options)))
    seen = []
    for (size, fronts, _), (_, backs, _) in zip(pages[::2], pages[1::2], strict=True):

        def through_the_paper(box, size=size):
            x, y = box.moved(-1.5, 0.5).center
            return (size.width - x, y) if flip == "long" else (x, size.height - y)

        assert cut_boxes(fronts).keys() == cut_boxes(backs, BACK).keys()
        for n, front in cut_boxes(fronts).items():
            assert through_the_paper(backs[BACK, n, 1]) == pytest.approx(front.center, abs=0.01)
            # Both sides have the same top: the back's top left is behind the front's top right.
            corners = zip(
                through_the_paper(backs[BACK, n, 2]), fronts[FACE, n, 2].center, strict=True
            )
            assert sorted(abs(a - b) for a, b in corners) == pytest.approx([0, 59], abs=0.01)
            seen.append(n)
    assert seen == list(range(11))


def test_a_duplex_deck_starts_on_a_fresh_leaf():
    sheet = Sheet("sheet", lambda area: Group())
    parts = [page.part for page in imposed(sheet, deck(1), sheet, deck(1), backs="duplex")]
    assert parts == ["sheet", "", "cards", "cards"] * 2


def test_fold_puts_the_back_beside_its_front():
    _, fills, strokes = next(read_back(imposed(deck(2), backs="fold", bleed=2)))
    assert len(cut_boxes(fills)) == 2
    for n, front in cut_boxes(fills).items():
        assert fills[BACK, n, 1] == pytest.approx(front.moved(63, 0), abs=0.01)
        assert fills[FACE, n, 0].right == pytest.approx(front.right, abs=0.01)
        assert pytest.approx(Box(front.right, front.y, 0, 88), abs=0.01) in strokes


def test_tiles_overlap_and_cover_the_poster():
    poster = Poster("mat", Size(400, 500), rect(Box(0, 0, 400, 500), fill="#010001"), "Mat")
    pages = imposed(poster)
    windows = [page.content.children[0].clip.bounds for page in pages]
    assert len(pages) == 6 and layout_faults(pages) == []
    assert all(any(contains(w, Box(x, y, 10, 10)) for w in windows)
               for x in range(0, 391, 5) for y in range(0, 491, 5))  # fmt: skip
    assert texts_of(pages[-1])[0].startswith("Sheet 6 of 6 (row 2, column 3) · Mat · Cut on")


def test_a_card_larger_than_the_paper_is_tiled():
    assert len(imposed(deck(1, (250, 300)))) == 2
    with pytest.raises(DoesNotFit, match="cannot be printed duplex"):
        imposed(deck(1, (250, 300)), backs="duplex")


def test_singles_are_one_image_a_card_with_its_bleed():
    paths = api.render(AMBUSHES, singles=True, bleed=3, card_size="70x120")
    assert [path.name for path in paths[::4]] == [
        "ambushes-cards-01-troll-crossing.png",
        "ambushes-cards-back.png",
    ]
    assert {image_of(path.read_bytes()).size for path in paths} == {(898, 1488)}


def test_tabletop_simulator_sheets_keep_to_its_limits():
    sheets = imposed(deck(75), tts=True)
    assert [page.part for page in sheets[::2]] == [
        "cards-tts1-10x7-69-cards",
        "cards-tts2-4x2-6-cards",
    ]
    assert sheets[0].size == (630, 616)
    front, back = (image_of(p.read_bytes()) for p in api.render(AMBUSHES, tts=True, dpi=600)[:2])
    assert max(front.size) == 4096 and back.size == (1488, 2079)


def test_only_chooses_cards_by_name():
    texts = texts_of(*pages_of(AMBUSHES, only="harpy swoop,Troll-Crossing"))
    assert {"Harpy Swoop", "Troll Crossing"} <= set(texts) and "Bog Hag Coven" not in texts
    with pytest.raises(api.Refusal, match='did you mean "Harpy Swoop"'):
        pages_of(AMBUSHES, only="Harpy Swop")


def test_the_calibration_cross_meets_the_grid_plus_the_offset(cli):
    cli("calibrate", "--back-offset", "2,-1")
    reader = PdfReader("out/calibration.pdf")
    assert reader.viewer_preferences.print_scaling == "/None"
    front, back = pypdfium2.PdfDocument("out/calibration.pdf")
    for page, center in ((front, (105, 148.5)), (back, (107, 147.5))):
        boxes = [
            Box.holding([(o[0], o[1]), (o[2], o[3])])
            for o in (x.get_bounds() for x in page.get_objects())
        ]
        middles = [(box.center[0] * POINT, 297 - box.center[1] * POINT) for box in boxes]
        assert pytest.approx(center, abs=0.02) in middles


@pytest.mark.parametrize("paper", ["a5", "a4", "letter"])
def test_no_word_of_the_printer_check_lies_on_its_rulers(paper):
    front, back = pages_from(CALIBRATE, paper=paper, back_offset=(10, 10))
    assert layout_faults([front, back]) == []
    square = Box.around(front.size.box().center, 100)
    words = [box for node, box, *_ in placed(front.content) if isinstance(node, Text)]
    assert words and not any(overlap(box, square) for box in words)


def marked_cuts(strokes):
    """Where the upright marks stand, and where the level ones."""
    upright = {round(stroke.x, 2) for stroke in strokes if stroke.width < 0.01}
    return upright, {round(stroke.y, 2) for stroke in strokes if stroke.height < 0.01}


def all_cuts_are_marked(boxes, strokes):
    upright, level = marked_cuts(strokes)
    return boxes and all(
        min(abs(x - mark) for mark in upright) < 0.02 > min(abs(y - mark) for mark in level)
        for box in boxes
        for x, y in box.corners
    )


def test_nine_cards_of_two_and_a_half_inches_fit_on_letter():
    pages = imposed(deck(9, drawing_of({"card_size": "2.5x3.5in"}).card_size), paper="letter")
    ((_, fills, strokes),) = read_back(pages)
    assert cut_boxes(fills)[8].size == pytest.approx((63.5, 88.9), abs=0.01)
    assert layout_faults(pages) == [] and all_cuts_are_marked(cut_boxes(fills).values(), strokes)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_have_marks_that_move_with_them(flip):
    pages = imposed(deck(4), backs="duplex", flip=flip, back_offset="0.1cm,-0.5mm", bleed=1)
    _, fills, strokes = list(read_back(pages))[1]
    assert all_cuts_are_marked(cut_boxes(fills, BACK).values(), strokes)


@pytest.mark.parametrize("size", [(63, 88), (70, 120), (88, 63)])
def test_fronts_and_backs_printed_apart_are_those_of_a_duplex_run(size):
    def boxes(backs):
        pages = imposed(deck(11, size), backs=backs, bleed=3)
        return [(at, cut_boxes(fills), cut_boxes(fills, BACK)) for at, fills, _ in read_back(pages)]

    assert (boxes("none"), boxes("only")) == (boxes("duplex")[::2], boxes("duplex")[1::2])


def test_a_gap_lies_between_the_bleeds():
    _, fills, strokes = next(read_back(imposed(deck(4, (50, 60)), gap="0.5cm", bleed=1)))
    cards = cut_boxes(fills)
    assert cards[1].x - cards[0].right == pytest.approx(7, abs=0.01)
    assert cards[3].y - cards[0].bottom == pytest.approx(7, abs=0.01)
    assert all_cuts_are_marked(cards.values(), strokes)


@pytest.mark.parametrize("per_page", [1, 2])
def test_nothing_is_drawn_in_a_wider_margin(per_page):
    poster = Poster("mat", Size(400, 500), rect(Box(0, 0, 400, 500), fill="#010001"), "Mat")
    sheet = Sheet("sheet", lambda area: rect(area, fill="#000000"))
    for page in imposed(deck(9), poster, sheet, margin="1in", backs="duplex", per_page=per_page):
        for _, box, clip, _ in placed(page.content):
            assert contains(page.size.box().inset(25.4), overlap(box, clip) if clip else box)


def test_a_narrower_margin_holds_more_cards():
    assert [len(imposed(deck(9), gap=3, bleed=1, margin=margin)) for margin in (None, 0)] == [2, 1]


@pytest.mark.parametrize("paper", ["4x6in", "101.6x152.4", '6" × 4"', "10,16 x 15,24 cm"])
def test_any_paper_by_its_size(paper):
    pages = pages_of(AMBUSHES, paper=paper, backs="duplex")
    assert pages[0].size == pytest.approx((101.6, 152.4)) and layout_faults(pages) == []


@pytest.mark.parametrize("length", [3.175, "3.175", "3,175 mm", "0.3175CM", "1/8in", ".125in"])
def test_a_length_takes_any_unit(length):
    assert printing_of(bleed=length).bleed == pytest.approx(3.175)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bleed": "3 furlongs"}, "is a length such as"),
        ({"bleed": float("nan")}, "is a length such as"),
        ({"bleed": "1in"}, "from 0 to 10 mm, not 25.4"),
        ({"gap": -1}, "from 0 to 30"),
        ({"paper": "4x6"}, "for inches, write 4x6in"),
        ({"paper": "leter"}, 'did you mean "letter"'),
        ({"card_size": "1x2x3"}, "cannot be"),
        ({"margin": 40, "paper": "4x6in"}, "too little"),
        ({"back": "a.png", "backs": "none"}, "leaves out"),
        ({"tts_url": "a"}, "goes with --tts"),
    ],
)
def test_a_wrong_option_is_named(options, message):
    with pytest.raises(api.Refusal, match=message) as refusal:
        printing_of(**options)
    assert refusal.value.option == next(iter(options))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("backs", "word"),
    [("none", "Sleeve"), ("fold", "Fold"), ("duplex", "long"), ("only", "behind")],
)
def test_the_margin_says_how_to_cut(paper, backs, word):
    assert word in " ".join(texts_of(imposed(deck(9), backs=backs, paper=paper)[0]))


def test_a_sheet_that_stands_alone_is_printed_once_on_a_whole_page():
    alone = Sheet("sheet", lambda area: rect(area, fill="#000000"), alone=True)
    pages = imposed(alone._replace(alone=False), alone, per_page=4, copies=4)
    assert len(pages) == 2 and next(placed(pages[1].content))[1].width == 192


def test_a_picture_back_fills_the_card_and_its_bleed():
    Image.new("RGB", (600, 600), "#0000ff").save("back.webp", lossless=True)
    back = api.draw(AMBUSHES, "png", back="back.webp", singles=True, bleed=3, dpi=40)[-1]
    assert image_of(back).getcolors() == [(109 * 148, (0, 0, 255))]
    pages = pages_of(EXAMPLES / "adania" / "thornwood.yaml", back="back.webp")
    shown = [
        box for page in pages for node, box, *_ in placed(page.content) if isinstance(node, Picture)
    ]
    assert sum(sorted(box.size) == pytest.approx([63, 88]) for box in shown) == 12


def test_a_back_that_is_no_good(cli):
    Image.new("RGB", (20, 20)).save("small.png")
    assert (
        "art-low-resolution" in cli("render", AMBUSHES, "--back", "small.png", "-f", "pdf").stderr
    )
    assert "no such file" in cli("render", AMBUSHES, "--back", "gone.png", code=1).stderr
    assert "not a PNG" in cli("render", AMBUSHES, "--back", AMBUSHES, code=1).stderr


def test_the_footers_command_draws_the_same_pages_again(cli):
    options = {"with_deck": True, "chart": True, "spoilers": True}
    words = " ".join(texts_of(pages_of(api.adamastor.setup("a"), **options)[0]))
    assert all(f"--{name.replace('_', '-')}" in words for name in options)
    plain = " ".join(texts_of(*pages_of(api.armadas.grid("a"), **options)))
    assert "--seed a" in plain and "--spoilers" not in plain and "--chart" not in plain

from layout import house_style, placed

from tablesetter.render import Box, Group, Page, Size, rect
from tablesetter.render.pdf import pdf_bytes
from tablesetter.render.svg import svg_bytes
from tablesetter.templates.kit.reuse import movable, stamped


def test_a_stamp_is_drawn_once_for_each_style_and_size():
    draw = stamped(lambda side, style: rect(Box(0, 0, side, side), fill=style.wash("red")))
    ink, color = house_style("ink"), house_style("color")
    assert draw(2, ink) is draw(2, ink)
    assert len({draw(2, ink), draw(3, ink), draw(2, color)}) == 3


def test_only_so_many_stamps_are_kept():
    draw = stamped(lambda side: rect(Box(0, 0, side, side)))
    first = draw(0)
    assert len(set(map(draw, range(1000)))) == 1000
    assert draw(0) is not first


def test_a_movable_drawing_lands_in_its_box():
    draw, boxes = movable(rect), [Box(1, 2, 3, 4), Box(10, 20, 3, 4)]
    here, there = map(draw, boxes)
    assert here.children == there.children
    assert [box for node in (here, there) for _, box, *_ in placed(node)] == boxes


def test_a_file_is_the_same_whether_or_not_a_stamp_was_still_kept():
    draw = stamped(lambda side: rect(Box(0, 0, side, side), fill="#000000"))
    first = draw(1)
    list(map(draw, range(2, 1000)))
    pages = [Page(Size(9, 9), Group(first, other)) for other in (first, draw(1))]
    assert svg_bytes(pages[0]) == svg_bytes(pages[1])
    assert pdf_bytes(pages[:1]) == pdf_bytes(pages[1:])

"""What is drawn on the sea. Each icon fills a square box."""

from ...render import BLACK, WHITE, Box, Group, Matrix, Pen, circle, hatch, sketch
from ..kit.reuse import movable
from ..style import Style

CLOUD_SHAPE = "M22 72 C4 72 2 48 20 46 C18 28 38 22 47 33 C54 14 84 22 80 45 C99 45 98 72 78 72 Z"
_BOLT = "M52 62 L38 84 L49 83 L43 102 L65 76 L54 77 L62 62 Z"


def pen_for(box: Box, share: float, color: str = BLACK) -> Pen:
    return Pen(max(0.1, box.width * share), color)


@movable
def current(box: Box, heading: int, style: Style) -> Group:
    """A bold arrow between lines of flow. It points up before it is turned."""
    ink = style.shade("blue")
    shaft = "M50 2 L69 36 L55 30 C61 50 46 66 51 98 C39 68 50 52 45 30 L31 36 Z"
    flows = "M33 45 C37 60 26 72 31 92 M67 45 C71 60 62 72 67 92"
    outer = "M19 36 C23 50 13 60 17 76 M81 36 C85 50 77 60 81 76"
    return Group(
        sketch(box, flows, pen_for(box, 0.02, ink)),
        sketch(box, outer, pen_for(box, 0.012, ink)),
        sketch(box, shaft, pen_for(box, 0.012, ink), ink),
        transform=Matrix.turn(60 * heading, box.center),
    )


@movable
def fog(box: Box, style: Style) -> Group:
    """Layers of mist."""
    wisps = (
        "M30 24 H62 M71 24 H76 M10 37 H17 M26 37 H86 M4 50 H60 M69 50 H96 "
        "M14 63 H34 M43 63 H90 M26 76 H66 M75 76 H78"
    )
    return Group(
        sketch(box, wisps, pen_for(box, 0.13, style.wash("grey"))),
        sketch(box, wisps, pen_for(box, 0.045, style.shade("grey"))),
    )


@movable
def black_cloud(box: Box, halo: str = WHITE) -> Group:
    return Group(
        sketch(box, CLOUD_SHAPE, pen_for(box, 0.12, halo)),
        sketch(box, CLOUD_SHAPE, fill=BLACK),
        sketch(
            box,
            "M20 46 C26 45 31 48 33 53 M47 33 C51 37 52 42 51 46 M80 45 C75 45 71 48 70 52",
            pen_for(box, 0.025, WHITE),
        ),
        sketch(box, _BOLT, pen_for(box, 0.08, halo)),
        sketch(box, _BOLT, fill=BLACK),
    )


@movable
def waves(box: Box, style: Style) -> Group:
    crests = "M0 50 Q16 56 25 36 Q37 64 50 36 Q62 64 75 36 Q84 56 100 50"
    return Group(sketch(box, crests, Pen(0.13, style.shade("sea"))))


@movable
def palm(box: Box, style: Style) -> Group:
    ink = style.shade("green")
    fronds = (
        "M52 34 Q26 12 4 42 Q28 28 52 34 Z M52 34 Q40 2 16 8 Q38 14 52 34 Z "
        "M52 34 Q58 0 84 6 Q64 14 52 34 Z M52 34 Q80 12 98 42 Q76 28 52 34 Z "
        "M52 34 Q28 36 24 62 Q36 42 52 34 Z M52 34 Q76 38 78 62 Q68 44 52 34 Z"
    )
    return Group(
        sketch(box, "M52 34 Q40 66 42 100 L50 100 Q46 66 52 34 Z", pen_for(box, 0.02, ink), ink),
        sketch(box, fronds, pen_for(box, 0.02, ink), ink),
    )


@movable
def hills(box: Box, style: Style) -> Group:
    ink = style.shade("sand")
    shading = "M40 34 L38 48 M46 42 L43 58 M52 50 L49 66 M58 59 L56 70 M78 52 L76 62 M84 59 L82 69"
    slopes = "M2 72 Q20 56 30 34 Q35 24 40 34 L56 54 L69 45 Q73 41 78 51 Q86 62 98 70 Z"
    return Group(
        sketch(box, slopes, pen_for(box, 0.16, style.wash("sand")), style.wash("sand")),
        sketch(
            box,
            "M2 72 Q20 56 30 34 Q35 24 40 34 Q52 52 68 72 "
            "M56 54 Q64 52 69 45 Q73 41 78 51 Q86 62 98 70",
            Pen(0.18, ink),
        ),
        sketch(box, shading, Pen(0.11, ink)),
    )


@movable
def anchor(box: Box, style: Style) -> Group:
    """A landing space."""
    ink, mark = style.shade("red"), box.inset(box.width * 0.17)
    flukes = "M6 50 L26 64 L8 72 Z M94 50 L74 64 L92 72 Z M50 102 L41 90 H59 Z"
    return Group(
        circle(box.center, box.width / 2, pen_for(box, 0.04, ink), style.wash("gold")),
        circle(box.center, box.width * 0.44, pen_for(box, 0.012, ink)),
        sketch(mark, "M50 20 V90 M30 33 H70 M14 64 C24 98 76 98 86 64", pen_for(mark, 0.085, ink)),
        sketch(mark, flukes, fill=ink),
        circle(mark.at(0.5, 0.11), mark.width * 0.09, pen_for(mark, 0.055, ink)),
    )


@movable
def fort(box: Box, style: Style) -> Group:
    walls = (
        "M8 96 V62 H16 V68 H24 V62 H34 V36 H42 V42 H47 V36 H53 V42 H58 V36 H66 V62 H76 V68 H84 "
        "V62 H92 V96 Z"
    )
    pen = Pen(min(0.45, box.width * 0.03))
    return Group(
        sketch(box, walls, pen, style.wash("paper")),
        sketch(box, "M34 62 V96 M66 62 V96 M50 36 V2 M50 52 V60 M21 78 V84 M79 78 V84", pen),
        hatch(sketch(box, "M58 42 H66 V96 H58 Z M84 68 H92 V96 H84 Z"), Pen(0.1), 0.5),
        sketch(box, "M42 96 V82 C42 71 58 71 58 82 V96 Z", fill=BLACK),
        sketch(box, "M50 3 H80 L71 12 L80 21 H50 Z", fill=style.shade("red")),
    )


@movable
def ship(box: Box, style: Style) -> Group:
    """A carrack that sails to the right."""
    pen, fine = Pen(min(0.35, max(0.15, box.width * 0.014))), Pen(0.11)
    canvas, red = style.wash("paper"), style.shade("red")
    hull = "M8 58 L26 60 L29 68 Q50 73 70 67 L73 62 L90 59 Q84 80 72 87 H24 Q12 78 8 58 Z"
    sails = (
        "M37 29 H62 Q72 44 63 61 Q50 56 37 62 Q45 45 37 29 Z",
        "M42 13 H57 Q61 19 58 25 Q50 23 41 25 Q45 19 42 13 Z",
        "M71 36 H84 Q90 45 85 54 Q78 52 71 55 Q76 45 71 36 Z",
        "M31 28 L5 54 Q18 49 30 56 Q35 42 31 28 Z",
    )
    cross = "M52 35 H58 L56 42 L63 40 V47 L56 45 L58 53 H52 L54 45 L47 47 V40 L54 42 Z"
    swell = "M2 88 Q10 92 18 86 Q26 93 34 86 Q42 93 50 86 Q58 93 66 86 Q74 93 82 86 Q90 92 98 88"
    return Group(
        sketch(box, "M49 10 L77 29 L99 52 M49 10 L23 32", fine),
        sketch(box, "M49 70 V1 M77 62 V27 M22 60 V30 M84 62 L99 52", pen),
        *(sketch(box, sail, pen, canvas) for sail in sails),
        sketch(box, cross, fill=red),
        sketch(box, "M49 1 Q56 0 60 3 Q64 5 69 4 Q60 9 49 7 Z M77 26 L88 29 L77 32 Z", fill=red),
        sketch(box, hull, pen, style.shade("sand")),
        sketch(box, "M13 68 Q48 86 85 68 M18 77 Q48 88 79 77", Pen(pen.width * 0.7, WHITE)),
        sketch(box, swell, Pen(pen.width * 3, WHITE)),
        sketch(box, swell, pen._replace(color=style.shade("blue"))),
    )

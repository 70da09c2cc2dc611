"""Our own drawings of the symbols that card texts use and our fonts lack."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from .fonts import Face, Shaped
from .geometry import Box, Matrix, Point, toward
from .paths import Path, Segment, circle, parse_outline, polygon, rect

# Each is drawn on a square of 100. A part is solid or a hole by the way round that it is traced.
_Shape = tuple[Segment, ...]
_CENTER = (50, 50)
_ON_THE_LINE = Matrix(0.008, 0, 0, 0.008, 0.05, -0.73)
_ADVANCE = 0.9


def _traced(shape: _Shape | Path | str, is_solid: bool = True) -> _Shape:
    """One closed outline, clockwise if it is solid."""
    if isinstance(shape, str):
        shape = parse_outline(shape)
    steps = [step for step in (shape.segments if isinstance(shape, Path) else shape) if step[1]]
    points = [point for _, part in steps for point in part]
    area = sum(
        a[0] * b[1] - b[0] * a[1] for a, b in zip(points, [*points[1:], points[0]], strict=True)
    )
    if (area > 0) != is_solid:
        back = iter(reversed(points))
        first: Segment = ("M", (next(back),))
        steps = [first, *((verb, tuple(next(back) for _ in part)) for verb, part in steps[:0:-1])]
    return (*steps, ("Z", ()))


def _solid(*parts: _Shape | Path | str) -> _Shape:
    return tuple(step for part in parts for step in _traced(part))


def _holes(*parts: _Shape | Path | str) -> _Shape:
    return tuple(step for part in parts for step in _traced(part, is_solid=False))


def _moved(shape: _Shape, matrix: Matrix) -> _Shape:
    return Path(shape).transformed(matrix).segments


def _turned(shape: _Shape, degrees: Iterable[float]) -> _Shape:
    return tuple(step for turn in degrees for step in _moved(shape, Matrix.turn(turn, _CENTER)))


def _hollow(shape: _Shape | Path | str, inner: float = 0.72, middle: float = 50) -> _Shape:
    smaller = Matrix(inner, 0, 0, inner, 50 * (1 - inner), middle * (1 - inner))
    return _solid(shape) + _holes(_moved(_solid(shape), smaller))


def _star(points: int, waist: float, reach: float = 50, center: Point = _CENTER) -> Path:
    turns = range(2 * points)
    return polygon([toward(center, n * 180 / points, waist if n % 2 else reach) for n in turns])


def _die(pips: Sequence[int]) -> _Shape:
    spots = (circle((28 + 22 * (n % 3), 28 + 22 * (n // 3)), 8.5) for n in pips)
    return _hollow(rect(Box(2, 2, 96, 96), radius=16), 0.86) + _solid(*spots)


def _swords() -> _Shape:
    blade = "M50 -16 L57 -2 V72 H70 V80 H54 V98 H58 V108 H42 V98 H46 V80 H30 V72 H43 V-2 Z"
    return _turned(_solid(blade), (45, -45))


def _skull() -> _Shape:
    head = "M50 0 C70 0 80 13 80 29 C80 40 75 46 67 50 V62 H33 V50 C25 46 20 40 20 29 C20 13 30 0 50 0 Z"  # noqa: E501
    bone = _solid(
        rect(Box(10, 46, 80, 8)), *(circle((x, y), 5.5) for x in (9, 91) for y in (46, 54))
    )
    bones = _moved(_turned(bone, (17, -17)), Matrix.move(0, 30))
    face = _holes(circle((37, 30), 8.5), circle((63, 30), 8.5), "M50 39 L55 50 H45 Z")
    return _solid(head) + face + bones


def _anchor() -> _Shape:
    arms = "M50 100 C30 92 14 86 9 70 L2 73 L6 50 L25 63 L18 66 C24 78 34 83 45 84 V42 H28 V33 H45 V22 H55 V33 H72 V42 H55 V84 C66 83 76 78 82 66 L75 63 L94 50 L98 73 L91 70 C86 86 70 92 50 100 Z"  # noqa: E501
    return _solid(arms, circle((50, 13), 13)) + _holes(circle((50, 13), 6))


def _gear() -> _Shape:
    tooth = ((-17, 36), (-10, 50), (10, 50), (17, 36))
    rim = [toward(_CENTER, turn + side, out) for turn in range(0, 360, 45) for side, out in tooth]
    return _solid(polygon(rim)) + _holes(circle(_CENTER, 16))


def _round_arrow(is_clockwise: bool) -> _Shape:
    outer = [toward(_CENTER, degrees, 42) for degrees in range(70, 361, 10)]
    inner = [toward(_CENTER, degrees, 30) for degrees in range(360, 69, -10)]
    arrow = polygon([*outer, (50, -4), (78, 14), (50, 32), *inner])
    return _solid(arrow if is_clockwise else arrow.transformed(Matrix(-1, 0, 0, 1, 100, 0)))


_FIVE_POINTS = partial(_star, 5, 21, 53, (50, 55))
_HEART = "M50 94 C34 74 4 56 4 31 C4 4 42 0 50 28 C58 0 96 4 96 31 C96 56 66 74 50 94 Z"
_DIAMOND = "M50 0 Q66 28 88 50 Q66 72 50 100 Q34 72 12 50 Q34 28 50 0 Z"
_LOZENGE = "M50 4 L96 50 L50 96 L4 50 Z"
_SPADE = "M50 0 C64 22 93 36 93 58 C93 80 64 85 54 67 Q55 88 68 98 H32 Q45 88 46 67 C36 85 7 80 7 58 C7 36 36 22 50 0 Z"  # noqa: E501
_CLUB = "M44 42 C16 24 32 2 50 2 C68 2 84 24 56 42 C76 26 96 40 96 56 C96 80 64 86 54 62 Q54 88 68 98 H32 Q46 88 46 62 C36 86 4 80 4 56 C4 40 24 26 44 42 Z"  # noqa: E501
_SHIELD = "M50 2 Q70 13 90 13 C90 56 82 82 50 99 C18 82 10 56 10 13 Q30 13 50 2 Z"
_DROP = "M50 0 C60 24 83 44 83 66 C83 86 68 99 50 99 C32 99 17 86 17 66 C17 44 40 24 50 0 Z"
_FLAME = "M46 0 C66 14 68 32 66 44 Q74 40 77 30 C98 62 84 99 50 99 C16 99 4 68 24 40 Q26 50 32 54 C28 32 50 22 46 0 Z"  # noqa: E501
_MOON = "M72 6 C38 -6 10 18 10 50 C10 82 38 106 72 94 C28 80 28 20 72 6 Z"
_BAR = rect(Box(-2, 42, 104, 16))
_DRAWINGS: dict[str, Callable[[], _Shape]] = {
    "★⭐": lambda: _solid(_FIVE_POINTS()),
    "☆": lambda: _hollow(_FIVE_POINTS(), 0.62, 55),
    "✦": lambda: _solid(_star(4, 17)),
    "✧": lambda: _hollow(_star(4, 19), 0.58),
    "♥❤": lambda: _solid(_HEART),
    "♡": lambda: _solid(_HEART) + _holes(_HEART_WITHIN),
    "♦": lambda: _solid(_DIAMOND),
    "♢": lambda: _hollow(_DIAMOND),
    "♠": lambda: _solid(_SPADE),
    "♣": lambda: _solid(_CLUB),
    "◇": lambda: _hollow(_LOZENGE, 0.76),
    "●⚫⬤": lambda: _solid(circle(_CENTER, 42)),
    "○⚪◯": lambda: _hollow(circle(_CENTER, 42), 0.8),
    "□": lambda: _hollow(rect(Box(10, 10, 80, 80)), 0.8),
    "⬢": lambda: _solid(_star(3, 50)),
    "⬡": lambda: _hollow(_star(3, 50), 0.8),
    "⚔": _swords,
    "☠💀": _skull,
    "⚓": _anchor,
    "⚙": _gear,
    "🛡⛨": lambda: _solid(_SHIELD),
    "💧": lambda: _solid(_DROP),
    "🔥": lambda: _solid(_FLAME),
    "⚡": lambda: _solid("M66 0 L16 57 H45 L33 100 L84 40 H55 Z"),
    "☀": lambda: (
        _solid(circle(_CENTER, 24)) + _turned(_solid("M50 -2 L57 20 H43 Z"), range(0, 360, 45))
    ),
    "☾🌙": lambda: _solid(_MOON),
    "☽": lambda: _turned(_solid(_MOON), [180]),
    "⚑": lambda: _solid("M14 2 H23 V6 L92 32 L23 58 V98 H14 Z"),
    "♛👑": lambda: _solid("M2 24 L29 50 L50 10 L71 50 L98 24 L86 88 H14 Z"),
    "✔✅": lambda: _solid("M2 56 L16 43 L37 66 L85 8 L99 20 L38 94 Z"),
    "✗✘✕✖❌": lambda: _turned(_solid(_BAR), (45, -45)),
    "✚": lambda: _solid("M37 6 H63 V37 H94 V63 H63 V94 H37 V63 H6 V37 H37 Z"),
    "►": lambda: _solid("M10 14 L94 50 L10 86 Z"),
    "◄": lambda: _solid("M90 14 L6 50 L90 86 Z"),
    "➔➜➡⇒": lambda: _solid("M2 41 H56 V18 L98 50 L56 82 V59 H2 Z"),
    "↔": lambda: _solid("M0 50 L28 26 V45 H72 V26 L100 50 L72 74 V55 H28 V74 Z"),
    "↕": lambda: _solid("M50 0 L26 28 H45 V72 H26 L50 100 L74 72 H55 V28 H74 Z"),
    "↻⟳": partial(_round_arrow, is_clockwise=True),
    "↺⟲": partial(_round_arrow, is_clockwise=False),
    "⚀": partial(_die, [4]),
    "⚁": partial(_die, [2, 6]),
    "⚂": partial(_die, [2, 4, 6]),
    "⚃": partial(_die, [0, 2, 6, 8]),
    "⚄🎲": partial(_die, [0, 2, 4, 6, 8]),
    "⚅": partial(_die, [0, 2, 3, 5, 6, 8]),
}
_HEART_WITHIN = (
    "M50 81 C36 65 12 51 12 31 C12 10 40 10 50 44 C60 10 88 10 88 31 C88 51 64 65 50 81 Z"
)


class SymbolFace(Face):
    """It has no file, so a PDF holds its letters as outlines."""

    def __init__(self) -> None:
        super().__init__(bytes)
        self._drawings = {c: draw for letters, draw in _DRAWINGS.items() for c in letters}
        self.embedded = None
        self.letters = frozenset(self._drawings)

    def shape(self, text: str, right_to_left: bool = False) -> Shaped:
        order = tuple(range(len(text)))[:: -1 if right_to_left else 1]
        return Shaped(
            glyphs=tuple(ord(text[index]) for index in order),
            starts=tuple(_ADVANCE * place for place in range(len(text))),
            rises=(0,) * len(text),
            clusters=order,
            advances=(_ADVANCE,) * len(text),
            is_spelt=not right_to_left,
        )

    def outline(self, glyph: int) -> Path:
        if glyph not in self._outlines:
            self._outlines[glyph] = Path(_moved(self._drawings[chr(glyph)](), _ON_THE_LINE))
        return self._outlines[glyph]

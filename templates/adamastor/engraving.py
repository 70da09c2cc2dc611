"""An engraver's plate: strokes, hatching, skies and seas on a square of 100 × 100."""

from ...render import WHITE, Box, Group, Matrix, Node, Pen, Point, circle, hatch, lines, sketch
from ...render.geometry import toward
from ...rules.adamastor.cards import BLACK_CLOUD, SUN
from ..style import Style
from . import sea_icons
from .hexes import wobble

_USUAL_SIDE = 42


class Plate:
    """Each call draws over the ones before it. Outlines are SVG path data."""

    def __init__(self, box: Box, weather: str, key: int, style: Style) -> None:
        self.box: Box = box
        self.weather, self.key, self.style = weather, key, style
        self.parts: list[Node] = []
        self._weight = max(0.65, min(1.3, box.width / _USUAL_SIDE))

    def pen(self, width: float, hue: str = "paper") -> Pen:
        return Pen(width * self._weight, self.style.shade(hue))

    def at(self, x: float, y: float) -> Point:
        return self.box.at(x / 100, y / 100)

    def line(self, outline: str, width: float = 0.28) -> None:
        self.parts.append(sketch(self.box, outline, self.pen(width)))

    def fine(self, outline: str, hue: str = "paper") -> None:
        self.parts.append(sketch(self.box, outline, self.pen(0.12, hue)))

    def light(self, outline: str, width: float = 0.2) -> None:
        """A white line, on something solid."""
        self.parts.append(sketch(self.box, outline, Pen(width * self._weight, WHITE)))

    def spar(self, outline: str, width: float = 1.1) -> None:
        """A pole or a rope: a pale stroke inside a dark one."""
        self.line(outline, width)
        pale = Pen((width - 0.44) * self._weight, self.style.wash("sand"))
        self.parts.append(sketch(self.box, outline, pale))

    def shape(self, outline: str, hue: str = "paper") -> None:
        self.parts.append(sketch(self.box, outline, self.pen(0.28), self.style.wash(hue)))

    def solid(self, outline: str, hue: str = "paper") -> None:
        self.parts.append(sketch(self.box, outline, self.pen(0.1, hue), self.style.shade(hue)))

    def shade(self, outline: str, degrees: float = -55, spacing: float = 0.55) -> None:
        region = sketch(self.box, outline)
        self.parts.append(hatch(region, self.pen(0.1), spacing * self._weight, degrees))

    def disc(self, x: float, y: float, radius: float, hue: str = "paper") -> None:
        reach = self.box.width * radius / 100
        self.parts.append(circle(self.at(x, y), reach, self.pen(0.24), self.style.wash(hue)))

    def dots(self, radius: float, *spots: Point, color: str = "") -> None:
        reach, ink = self.box.width * radius / 100, color or self.style.shade("paper")
        self.parts += [circle(self.at(*spot), reach, fill=ink) for spot in spots]

    def rays(self, x: float, y: float, near: float, far: float, count: int = 36) -> None:
        center, unit = self.at(x, y), self.box.width / 100
        angles = (360 * n / count for n in range(count))
        pairs = ((toward(center, a, near * unit), toward(center, a, far * unit)) for a in angles)
        self.parts.append(lines(pairs, self.pen(0.09, "gold")))

    def ground(self, hue: str, top: float = 0) -> None:
        self.parts.append(sketch(self.box, f"M0 {top} H100 V100 H0 Z", fill=self.style.wash(hue)))

    def stars(self, *spots: Point, reach: float = 3) -> None:
        for x, y in spots:
            tips = (f"{x + dx * reach} {y + dy * reach}" for dx, dy in ((1, 0), (0, 1), (-1, 0)))
            curves = "".join(f"Q{x} {y} {tip} " for tip in (*tips, f"{x} {y - reach}"))
            self.dots(reach * 1.1, (x, y), color=self.style.wash("blue"))
            self.solid(f"M{x} {y - reach} {curves}Z", "blue")

    def sky(self) -> None:
        """In the card's weather, but with no sun or cloud that could be counted as an icon."""
        if self.weather == SUN:
            self.ground("gold")
            self.rays(108, -8, 0, 170, 110)
            return
        self.ground("grey")
        slant, length, count = (205, 7, 130) if self.weather == BLACK_CLOUD else (90, 20, 44)
        starts = (
            self.at(45 + 62 * wobble(self.key, n), 80 * (n / count) ** 1.3 - 3)
            for n in range(count)
        )
        streaks = ((at, toward(at, slant, self.box.width * length / 100)) for at in starts)
        self.parts.append(lines(streaks, self.pen(0.1, "grey")))

    def night(self) -> None:
        self.ground("blue")
        self.shade("M0 0 H100 V100 H0 Z", 0, 0.6)

    def sea(self, level: float, swell: float = 1) -> None:
        """The nearer a line of waves is, the longer they are."""
        self.ground("blue", level)
        self.fine(f"M0 {level} H100", "sea")
        row, y = 0, level + 2.5
        while y < 100:
            length = 6 + 2.2 * row
            x, rise = -length * (1 + wobble(self.key, row)), (1.4 + 0.4 * row) * swell
            troughs = (x + (n + 0.5) * length for n in range(int(100 / length) + 3))
            crests = (f"Q{t:.1f} {y + rise:.1f} {t + length / 2:.1f} {y:.1f}" for t in troughs)
            self.fine(f"M{x:.1f} {y:.1f} {' '.join(crests)}", "sea")
            row, y = row + 1, y + 3.6 + 0.7 * row

    def hold(self, floor: float = 76) -> None:
        """Below deck: planks, two ribs, and boards underfoot."""
        self.ground("paper")
        self.fine(" ".join(f"M0 {y} Q50 {y + 4} 100 {y}" for y in range(4, int(floor), 9)))
        for rib in (
            "M4 0 H13 Q5 40 12 90 H3 Q-4 40 4 0 Z",
            "M96 0 H87 Q95 40 88 90 H97 Q104 40 96 0 Z",
        ):
            self.shape(rib, "sand")
            self.shade(rib, 80)
        self.boards(floor)

    def boards(self, level: float) -> None:
        self.shape(f"M-2 {level} H102 V102 H-2 Z", "sand")
        self.fine(" ".join(f"M{50 + 13 * n} {level} L{50 + 21 * n} 100" for n in range(-4, 5)))

    def table(self, level: float) -> None:
        """A table's top, before a shadowed wall."""
        self.ground("paper")
        self.shade(f"M0 0 H100 V{level} H0 Z", 90, 0.9)
        self.shape(f"M-2 {level} H102 V102 H-2 Z", "sand")
        rows = range(int(level) + 7, 100, 8)
        self.fine(" ".join(f"M0 {y} C30 {y - 3} 60 {y + 3} 100 {y - 1}" for y in rows))

    def barrel(self, x: float, y: float, width: float, height: float) -> None:
        whole = self.box
        self.box = Box(*self.at(x, y), whole.width * width / 100, whole.height * height / 100)
        self.shape("M12 6 Q-10 50 12 94 Q50 104 88 94 Q110 50 88 6 Z", "sand")
        self.fine("M30 10 Q18 50 30 98 M50 10 V99 M70 10 Q82 50 70 98")
        self.shade("M76 10 Q90 50 76 97 L88 94 Q110 50 88 6 Z")
        self.line(
            "M6 22 Q50 33 94 22 M3 31 Q50 42 97 31 M3 68 Q50 79 97 68 M6 78 Q50 89 94 78", 0.4
        )
        self.shape("M12 6 C20 -3 80 -3 88 6 C80 15 20 15 12 6 Z")
        self.box = whole

    def ship(self, x: float, y: float, size: float, lean: float = 0, mirror: bool = False) -> None:
        """`x` and `y` are the middle of its waterline."""
        (across, down), side = self.at(x, y), self.box.width * size / 100
        box = Box(across - side / 2, down - 0.88 * side, side, side)
        facing = Matrix(-1, 0, 0, 1, 2 * across, 0) if mirror else Matrix()
        placing = facing.then(Matrix.turn(lean, (across, down)))
        self.parts.append(Group(sea_icons.ship(box, self.style), transform=placing))

    def palm(self, x: float, y: float, size: float) -> None:
        (across, down), side = self.at(x, y), self.box.width * size / 100
        self.parts.append(
            sea_icons.palm(Box(across - side / 2, down - side, side, side), self.style)
        )

"""A player card's picture: an SVG file, under the card's own sky and on its own sea."""

from collections.abc import Mapping

from ....render import Box, Group, Node, Pen, lines, rect, sketch
from ....render.geometry import toward
from ....rules.adamastor.cards import BLACK_CLOUD, SUN, PlayerCard
from ...kit.drawings import Stock, drawing
from ...style import Style
from ..charts import sea_icons
from ..charts.hexes import wobble

_USUAL_SIDE = 42


def engraving(box: Box, scene: str, card: PlayerCard, style: Style) -> Node:
    """`box` is square."""
    weight = max(0.65, min(1.3, box.width / _USUAL_SIDE))

    def sky(place: Box, _: object) -> Node:
        """In the card's weather, but with no sun or cloud that could be counted as an icon."""
        if card.weather == SUN:
            sun = box.at(1.08, -0.08)
            strokes = [(sun, toward(sun, 360 * n / 110, box.width * 1.7)) for n in range(110)]
            hue, width = "gold", 0.09
        else:
            slant, length, count = (205, 7, 130) if card.weather == BLACK_CLOUD else (90, 20, 44)
            starts = (
                box.at(0.45 + 0.62 * wobble(card.number, n), 0.8 * (n / count) ** 1.3 - 0.03)
                for n in range(count)
            )
            strokes = [(at, toward(at, slant, box.width * length / 100)) for at in starts]
            hue, width = "grey", 0.1
        pen = Pen(width * weight, style.shade(hue))
        return Group(rect(place, fill=style.wash(hue)), lines(strokes, pen))

    def sea(place: Box, looks: Mapping[str, str]) -> Node:
        waves = _waves(float(looks["y"]), float(looks["data-swell"]), card.number)
        pen = Pen(0.12 * weight, style.shade("sea"))
        return Group(rect(place, fill=style.wash("blue")), sketch(box, waves, pen))

    stock: dict[str, Stock] = {
        "sky": sky,
        "sea": sea,
        "ship": lambda place, _: sea_icons.ship(place, style),
        "palm": lambda place, _: sea_icons.palm(place, style),
    }
    return drawing(box, f"adamastor/{scene}", style, weight=weight, stock=stock)


def _waves(level: float, swell: float, key: int) -> str:
    """The nearer a line of waves is, the longer they are."""
    rows, y = [f"M0 {level} H100"], level + 2.5
    while y < 100:
        row = len(rows) - 1
        length = 6 + 2.2 * row
        x, rise = -length * (1 + wobble(key, row)), (1.4 + 0.4 * row) * swell
        troughs = (x + (n + 0.5) * length for n in range(int(100 / length) + 3))
        crests = (f"Q{t:.1f} {y + rise:.1f} {t + length / 2:.1f} {y:.1f}" for t in troughs)
        rows.append(f"M{x:.1f} {y:.1f} {' '.join(crests)}")
        y += 3.6 + 0.7 * row
    return " ".join(rows)

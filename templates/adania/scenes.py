"""The engraving that stands in a card's window when it has no art.

The card's subject stands in front. The emblem decides what stands on the hills, and the card's name
the small things, so that no two cards of a set look the same.
"""

from collections.abc import Callable
from hashlib import sha256

from ...render import (
    Box,
    Group,
    Matrix,
    Node,
    Pen,
    circle,
    hatch,
    lines,
    polygon,
    rect,
    sketch,
)
from ...render.geometry import toward
from ...rules.adania.cards import Faction, GameCard
from ..kit.drawings import Stock, artwork, drawing
from ..kit.reuse import stamped
from ..style import FINE, HAIR, MEDIUM
from . import icons
from .palette import Palette
from .subjects import SCROLL, SHIELD, subject_of

Emblem = Callable[[Box], Node]
_LANDMARKS = {
    "leaf": "fir", "crown": "tower", "axe": "tent", "toadstool": "fungus", "anvil": "peak",
    "flame": "peak", "wave": "tower", "moon": "fir",
}  # fmt: skip
_USUAL_SIDE = 30
_SPARK = "M50 0 Q54 46 100 50 Q54 54 50 100 Q46 54 0 50 Q46 46 50 0 Z"


def scene(
    box: Box,
    stage: Box,
    card: GameCard,
    faction: Faction,
    colors: Palette,
    emblem: Emblem,
) -> Node:
    """The figure stands on the `stage`."""
    luck = sha256(card.name.encode(errors="replace")).digest()
    stage = Box.around(stage.at(0.5, 0.51), min(stage.height * 0.8, stage.width * 0.66))
    subject = subject_of(card)
    if subject == SHIELD:
        figure = _arms(stage, luck, colors, emblem)
    elif subject == SCROLL:
        figure = _scroll(stage, luck, colors)
    else:
        place, name = stage.inset(-stage.width * 0.05), f"adania/{subject}"
        bears_emblem = any(one.looks.get("class") == "emblem" for one in artwork(name).shapes)
        figure = (
            _figure(place, name, colors, emblem)
            if bears_emblem
            else _kept_figure(place, name, colors)
        )
    return Group(_sky(box, stage, colors), _land(box, luck, faction.emblem, colors), figure)


def _figure(box: Box, name: str, colors: Palette, emblem: Emblem | None = None) -> Node:
    stock: dict[str, Stock] = {"emblem": lambda place, _: emblem and emblem(place)}
    weight = max(0.7, min(1.4, box.width / _USUAL_SIDE))
    return drawing(box, name, colors=colors.for_drawings, weight=weight, stock=stock)


_kept_figure = stamped(_figure)
"""For those without the emblem, which may be a user's picture."""


@stamped
def _sky(box: Box, stage: Box, colors: Palette) -> Node:
    center, halo, reach = stage.center, stage.width * 0.56, max(box.size)
    rays = (
        (toward(center, n * 5, halo + 0.9 + n % 2 * 2.2), toward(center, n * 5, reach))
        for n in range(72)
    )
    pen = Pen(0.1, colors.shade)
    return Group(
        rect(box, fill=colors.wash), lines(rays, pen), circle(center, halo, pen, colors.paper)
    )


@stamped
def _land(box: Box, luck: bytes, emblem: str | None, colors: Palette) -> Node:
    fine, hair = FINE._replace(color=colors.shade), HAIR._replace(color=colors.shade)
    left, right, swell = (byte % 8 for byte in luck[:3])
    far = f"M0 {72 + left} Q20 {68 + swell} 50 80 Q80 {75 - swell} 100 {72 + right} V100 H0 Z"
    near = sketch(
        box,
        f"M0 {93 - right} Q30 {80 + swell} 56 88 Q80 94 100 {91 - left} V100 H0 Z",
        fine,
        colors.tint,
    )
    landmark = f"adania/landmarks/{_LANDMARKS.get(emblem or '', 'stones')}"
    landmarks: list[Node] = []
    for place, byte in zip((0.27, 0.86, 0.1, 0.96), luck[3:], strict=False):
        is_outer = abs(place - 0.5) > 0.4
        side = box.height * ((0.36 if is_outer else 0.22) + byte % 6 * 0.025)
        x, y = box.at(place, 0.81)
        spot = Box(x - side / 2, y - side, side, side)
        landmarks.append(drawing(spot, landmark, colors=colors.for_drawings))
    return Group(*landmarks, sketch(box, far, fine, colors.paper), near, hatch(near, hair, 0.6, -8))


def _arms(stage: Box, luck: bytes, colors: Palette, emblem: Emblem) -> Node:
    pen = MEDIUM._replace(color=colors.shade)
    shield = Box.around(stage.at(0.5, 0.54), stage.width * 0.68, stage.height * 0.76)
    field = shield.inset(stage.width * 0.04)
    angles = ((-42, 42), (-58, 58, -122, 122), (-138, 138), (-32, 32, -60, 60))[luck[7] % 4]
    blade = icons.sword(stage.inset(-stage.width * 0.13), colors)
    device = Box.around(shield.at(0.5, 0.47), shield.width * 0.56)
    return Group(
        *(Group(blade, transform=Matrix.turn(angle, stage.center)) for angle in angles),
        sketch(shield, icons.SHIELD, pen, colors.metal),
        sketch(field, icons.SHIELD, HAIR._replace(color=colors.shade), colors.wash),
        emblem(device),
    )


@stamped
def _scroll(stage: Box, luck: bytes, colors: Palette) -> Node:
    pen, hair = MEDIUM._replace(color=colors.shade), HAIR._replace(color=colors.shade)
    rolls = " ".join(
        f"M16 {y} H84 Q91 {y + 5.5} 84 {y + 11} H16 Q9 {y + 5.5} 16 {y} Z" for y in (3, 86)
    )
    center, radius = stage.at(0.5, 0.46), stage.width * 0.23
    points, stride = ((5, 2), (7, 3), (8, 3), (7, 2), (9, 4), (9, 2))[luck[8] % 6]
    star = [toward(center, 360 * n * stride / points, radius * 0.86) for n in range(points)]
    sparks = zip(((0.02, 0.3), (0.98, 0.24), (0.06, 0.62), (0.95, 0.58)), luck[10:], strict=False)
    return Group(
        sketch(stage, "M20 10 Q25 50 19 90 H81 Q77 50 80 10 Z", pen, colors.paper),
        sketch(stage, rolls, pen, colors.metal),
        sketch(stage, "M17 3 Q23 8.5 17 14 M17 86 Q23 91.5 17 97 M26 11 H80 M26 94 H80", hair),
        circle(center, radius, pen, colors.tint),
        circle(center, radius * 0.86, hair, colors.wash),
        polygon(star, FINE._replace(color=colors.shade)),
        sketch(stage, _runes(luck[14:20]), FINE._replace(color=colors.shade)),
        *(
            sketch(
                Box.around(stage.at(*at), stage.width * (0.1 + byte % 4 * 0.025)),
                _SPARK,
                fill=colors.shade,
            )
            for at, byte in sparks
        ),
    )


def _runes(luck: bytes) -> str:
    """A stave for each byte, with the twigs that its bits choose."""
    strokes: list[str] = []
    for place, byte in enumerate(luck):
        x = 29 + place * 7.6
        twigs = (f"M{x} 74 L{x + 4} 77", f"M{x} 79 L{x + 4} 76", f"M{x} 78 L{x + 4} 82")
        strokes += [f"M{x} 74 V82", *(t for n, t in enumerate(twigs) if (byte % 7 + 1) >> n & 1)]
    return " ".join(strokes)

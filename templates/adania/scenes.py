"""The engraving that stands in a card's window when it has no art.

The type decides what stands in front, the emblem what stands on the hills, and the card's name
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
from ..kit.reuse import stamped
from ..style import FINE, HAIR, MEDIUM
from . import icons
from .palette import Palette

Emblem = Callable[[Box], Node]
_FIR = (
    "M50 4 L64 32 H57 L71 56 H61 L77 82 H53 V104 H47 V82 H23 L39 56 H29 L43 32 H36 Z",
    "M50 30 V80 M50 50 L42 56 M50 50 L58 56 M50 68 L38 77 M50 68 L62 77",
)
_TOWER = (
    "M32 104 L35 42 L28 36 V20 H37 V27 H45 V20 H55 V27 H63 V20 H72 V36 L65 42 L68 104 Z",
    "M35 42 H65 M46 66 V56 Q50 48 54 56 V66 Z M50 20 V2 L64 7 L50 12",
)
_TENT = ("M8 104 L50 34 L92 104 Z", "M38 104 L50 66 L62 104 M50 34 L40 14 M50 34 L60 14")
_FUNGUS = (
    "M43 56 L39 104 H61 L57 56 Z M14 56 C16 12 84 12 86 56 Q50 62 14 56 Z",
    "M34 42 H38 M50 33 H54 M63 45 H67",
)
_STONES = (
    "M20 104 L25 50 H41 L42 104 Z M59 104 V50 H76 L81 104 Z M16 50 L18 36 L83 33 L85 50 Z",
    "M32 60 L34 78 M68 66 L69 86",
)
_PEAK = ("M-5 104 L28 44 L36 52 L54 14 L105 104 Z", "M54 14 L50 50 L60 66 L56 100 M28 44 L26 72")
_LANDMARKS = {
    "leaf": _FIR, "crown": _TOWER, "axe": _TENT, "toadstool": _FUNGUS, "anvil": _PEAK,
    "flame": _PEAK, "wave": _TOWER, "moon": _FIR,
}  # fmt: skip
# For each: its body, its metal parts, its fine lines, and where it bears the emblem.
_TREASURES = (
    (
        "M42 16 H58 V36 C98 50 88 98 50 98 C12 98 2 50 42 36 Z",
        "M44 2 H56 L55 14 H45 Z M38 13 H62 V19 H38 Z M40 31 H60 V36 H40 Z",
        "M24 54 Q37 48 50 53 Q63 58 77 54 M25 64 Q23 76 31 85",
        Box(35, 60, 30, 30),
    ),
    (
        "M8 94 V52 Q8 24 28 24 H72 Q92 24 92 52 V94 Z",
        "M19 26 L28 24 V94 H19 Z M72 24 L81 26 V94 H72 Z M6 48 H94 V54 H6 Z M6 90 H94 V96 H6 Z",
        "M28 32 H72 M28 40 H72 M10 40 H19 M81 40 H90 M8 66 H19 M8 78 H19 M81 66 H92 M81 78 H92",
        Box(35, 57, 30, 30),
    ),
    (
        "M20 8 H80 Q82 56 55 64 V84 H45 V64 Q18 56 20 8 Z",
        "M17 4 H83 V12 H17 Z M40 68 H60 V75 H40 Z M28 97 Q30 86 45 84 H55 Q70 86 72 97 Z",
        "M21 17 H79 M27 24 Q28 42 36 51",
        Box(35, 22, 30, 30),
    ),
    (
        "M28 30 H72 L78 84 H22 Z",
        "M24 32 L42 14 H58 L76 32 Z M18 84 H82 L76 96 H24 Z",
        "M42 14 C36 -2 64 -2 58 14 M34 32 L30 84 M66 32 L70 84",
        Box(35, 43, 30, 30),
    ),
)
_SPARK = "M50 0 Q54 46 100 50 Q54 54 50 100 Q46 54 0 50 Q46 46 50 0 Z"


def scene(
    box: Box,
    stage: Box,
    card: GameCard,
    rank: int,
    faction: Faction,
    colors: Palette,
    emblem: Emblem,
) -> Node:
    """The figure stands on the `stage`. `rank` counts the earlier cards of the same type."""
    luck = sha256(card.name.encode(errors="replace")).digest()
    stage = Box.around(stage.at(0.5, 0.51), min(stage.height * 0.8, stage.width * 0.66))
    if card.type == "unit":
        figure = _arms(stage, rank, colors, emblem)
    elif card.type == "spell":
        figure = _scroll(stage, luck, colors)
    else:
        figure = _treasure(stage, rank, colors, emblem)
    return Group(_sky(box, stage, colors), _land(box, luck, faction.emblem, colors), figure)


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
    outline, details = _LANDMARKS.get(emblem or "", _STONES)
    landmarks: list[Node] = []
    for place, byte in zip((0.27, 0.86, 0.1, 0.96), luck[3:], strict=False):
        is_outer = abs(place - 0.5) > 0.4
        side = box.height * ((0.36 if is_outer else 0.22) + byte % 6 * 0.025)
        x, y = box.at(place, 0.81)
        spot = Box(x - side / 2, y - side, side, side)
        landmarks += [sketch(spot, outline, fine, colors.tint), sketch(spot, details, hair)]
    return Group(*landmarks, sketch(box, far, fine, colors.paper), near, hatch(near, hair, 0.6, -8))


def _arms(stage: Box, rank: int, colors: Palette, emblem: Emblem) -> Node:
    pen = MEDIUM._replace(color=colors.shade)
    shield = Box.around(stage.at(0.5, 0.54), stage.width * 0.68, stage.height * 0.76)
    field = shield.inset(stage.width * 0.04)
    angles = ((-42, 42), (-58, 58, -122, 122), (-138, 138), (-32, 32, -60, 60))[rank % 4]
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


def _treasure(stage: Box, rank: int, colors: Palette, emblem: Emblem) -> Node:
    pen = MEDIUM._replace(color=colors.shade)
    body, metal, details, spot = _TREASURES[rank % len(_TREASURES)]
    device = Box(*stage.at(spot.x / 100, spot.y / 100), *(stage.width * n / 100 for n in spot.size))
    return Group(
        sketch(stage, body, pen, colors.wash),
        sketch(stage, details, FINE._replace(color=colors.shade)),
        *(sketch(stage, f"M{part}", pen, colors.metal) for part in metal.split("M")[1:]),
        emblem(device),
    )

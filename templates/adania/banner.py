"""The banner down a card's left edge, which is all that shows of it in a fanned hand."""

from ...render import FILL, WHITE, Box, Group, Matrix, Node, bold, polygon, rect, serif_bold, sketch
from ...render.typesetting import SMALLEST_TYPE
from ...rules.adania.cards import GameCard
from ..style import FINE, MEDIUM, Style
from . import icons
from .card_layout import CardLayout
from .palette import Palette
from .words import type_name

_LABEL = 2.3


def banner_width(at: CardLayout) -> float:
    return max(7, 10 * at.scale)


def banner_drop(at: CardLayout, card: GameCard) -> float:
    """How much of the window's height it needs."""
    if card.type == "unit":
        return min(at.window.height, 2 * (8.4 * at.scale + _LABEL) + 6.4 * at.scale)
    return min(at.window.height, max(17, 21 * at.scale))


def banner(at: CardLayout, card: GameCard, colors: Palette, style: Style) -> Node:
    """The type's icon, and below it a unit's two figures or another card's type in words."""
    width, tail = banner_width(at), 2.2 * at.scale
    head = at.title._replace(width=width)
    cloth = Box(head.x, head.bottom, width, banner_drop(at, card) - 1.2 * at.scale)
    notch = (cloth.center[0], cloth.bottom - tail)
    outline = [head.at(0, 0), head.at(1, 0), cloth.at(1, 1), notch, cloth.at(0, 1)]
    ground, letters = (colors.shade, WHITE) if style.colored else (WHITE, colors.shade)
    field = cloth.split_rows(0.5 * at.scale, FILL, tail + 0.3)[1]
    icon = head.square().inset(1.2 * at.scale)
    return Group(
        polygon(outline, MEDIUM._replace(color=colors.shade), ground),
        rect(head, fill=colors.shade),
        icons.type_icon(icon, str(card.type), WHITE, colors.shade),
        _figures(field, card, letters, colors, style)
        if card.type == "unit"
        else _downwards(field, type_name(card.type, style).upper(), letters, style),
    )


def _downwards(box: Box, word: str, color: str, style: Style) -> Node:
    level = Box.around(box.center, box.height, box.width)
    font = bold(box.width * 1.1, color, 0.12 if len(word) < 7 else 0)
    words = style.fit(word, level, font, "center", max_lines=1)
    return Group(words, transform=Matrix.turn(90, box.center))


def _figures(box: Box, card: GameCard, letters: str, colors: Palette, style: Style) -> Node:
    figures = (
        (card.strength, icons.SHIELD, style.tr("STR"), (0.5, 0.46)),
        (card.speed, icons.DART, style.tr("SPD"), (0.52, 0.5)),
    )
    label = bold(max(SMALLEST_TYPE, box.width * 0.6), letters, 0.08)
    parts: list[Node] = []
    for (figure, shape, name, middle), slot in zip(figures, box.rows(2, gap=0.3), strict=True):
        above, below = slot.split_rows(FILL, max(_LABEL, box.width * 0.23))
        badge = Box.around(above.center, min(above.height, above.width * 0.86))
        parts += [
            sketch(badge, shape, FINE._replace(color=colors.shade), colors.metal),
            _figure(Box.around(badge.at(*middle), badge.width), figure, style),
            style.fit(name, below, label, "center", max_lines=1),
        ]
    return Group(*parts)


def _figure(box: Box, figure: int | None, style: Style) -> Node:
    text, font = "?" if figure is None else str(figure), serif_bold(box.height * 1.9)
    size = font.size * min(1, box.width * 0.66 / style.width(text, font))
    if size < SMALLEST_TYPE:
        return style.fit(text, box.inset(box.width * 0.1), serif_bold(SMALLEST_TYPE), "center")
    return style.centered(text, box.center, font._replace(size=size))

"""A fan set's cards."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from ...render import (
    FILL,
    WHITE,
    Box,
    Card,
    Deck,
    Font,
    Group,
    Matrix,
    Node,
    Pen,
    Picture,
    Piece,
    bold,
    circle,
    hatch,
    italic,
    line,
    polygon,
    rect,
    sans,
    serif_bold,
    sketch,
)
from ...render.typesetting import SMALLEST_TYPE
from ...rules.adania.cards import TOP_SPEED, TYPES, CardSet, Faction, GameCard
from ...rules.adania.factions import COLORS
from ..job import Job
from ..kit.ornaments import card_ground
from ..kit.shrink import largest_that_fits, type_sizes
from ..style import BOLD, FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from . import icons
from .card_layout import card_layout
from .palette import Palette, palette_of
from .scenes import scene

_LONGEST_TEXT = 4000
"""More than any card holds, so the rest need not be measured."""
_CHEVRON = "M0 0 H45 L100 50 L45 100 H0 L55 50 Z"


class _SetStyle(NamedTuple):
    """What the cards of one set share."""

    faction: Faction
    colors: Palette
    style: Style

    def pen(self, weight: Pen) -> Pen:
        return weight._replace(color=self.colors.shade)


def set_pieces(card_set: CardSet, job: Job, pictures: Mapping[str, bytes]) -> list[Piece]:
    faction = card_set.faction
    look = _SetStyle(faction, palette_of(faction.color, job.style), job.style)
    back = partial(_back, style=job.style)
    ranks: Counter[str | None] = Counter()
    cards: list[Card] = []
    for number, card in enumerate(card_set.cards, 1):
        face = partial(
            _face, card=card, rank=ranks[card.type], art=pictures.get(card.art), look=look,
            number=f"{number}/{len(card_set.cards)}",
        )  # fmt: skip
        cards.append(Card(card.name, job.card_size, face, back))
        ranks[card.type] += 1
    return [Deck("cards", cards, job.caption(job.name or f"Adania: {faction.name}"))]


def _face(
    box: Box,
    bleed: float,
    card: GameCard,
    rank: int,
    art: bytes | None,
    number: str,
    look: _SetStyle,
) -> Node:
    faction, colors, style = look
    at = card_layout(box)
    picture = (
        Picture(at.window, art) if art else scene(at.window, card, rank, faction, colors, style)
    )
    return Group(
        _ground(box, bleed, colors, gap=0.7 * at.scale),
        Group(picture, clip=rect(at.window)),
        rect(at.window, look.pen(MEDIUM)),
        _title(at.title, card.name, at.scale, look),
        _ribbon(at.ribbon, card, at.scale, look),
        _rules_text(at.text.inset(1.4 * at.scale, 0.9 * at.scale), card, at.scale, style)
        if card.text or card.flavor
        else _watermark(at.text, look),
        _foot(at.foot, card, number, at.scale, look),
    )


def _ground(box: Box, bleed: float, colors: Palette, gap: float) -> Node:
    at, pen = card_layout(box), BOLD._replace(color=colors.shade)
    margin, radius = at.frame.x - box.x, 1.8 * at.scale
    return card_ground(
        box, bleed, colors.tint, colors.paper, pen=pen, margin=margin, gap=gap, radius=radius
    )


def _title(box: Box, name: str, scale: float, look: _SetStyle) -> Node:
    faction, colors, style = look
    badge, words = box.split_rows(FILL, 0.8 * scale)[0].split_columns(
        box.height - 0.8 * scale, FILL, gap=1.4 * scale
    )
    radius = badge.height / 2
    font = serif_bold(13 * scale)
    # One line that is a little smaller looks better than two.
    fits_one_line = style.width(name, font) * 0.75 <= words.width
    return Group(
        circle(badge.center, radius - 0.1, fill=colors.shade),
        circle(badge.center, radius * 0.87, Pen(HAIR.width, WHITE)),
        icons.emblem(Box.around(badge.center, radius * 1.25), faction, WHITE, colors.shade, style),
        style.fit(name, words, font, max_lines=1 if fits_one_line and scale > 0.65 else None),
    )


def _ribbon(box: Box, card: GameCard, scale: float, look: _SetStyle) -> Node:
    faction, colors, style = look
    ground, letters = (colors.shade, WHITE) if style.colored else (WHITE, colors.shade)
    label, font = str(card.type).upper(), bold(max(SMALLEST_TYPE, 7.5 * scale), letters, 0.18)
    inner = box.inset(1.4 * scale, box.height * 0.13)
    icon, word, side = inner.split_columns(
        inner.height, style.width(label, font) + 0.1, FILL, gap=1.2 * scale
    )
    return Group(
        rect(box, look.pen(MEDIUM), ground),
        icons.type_icon(icon, str(card.type), letters, ground),
        style.fit(label, word, font),
        style.fit(faction.name, side, serif_bold(8 * scale, letters), "right", max_lines=1),
    )


def _rules_text(box: Box, card: GameCard, scale: float, style: Style) -> Node:
    """The text and the flavour shrink alike, and are centred together."""

    def heights(size: float) -> list[float]:
        fonts = (sans(size), italic(max(SMALLEST_TYPE, size * 0.9)))
        texts = zip((card.text, card.flavor), fonts, strict=True)
        return [style.height(text[:_LONGEST_TEXT], box.width, font) for text, font in texts]

    gap = 1.6 * scale if card.text and card.flavor else 0
    sizes = type_sizes(9.5 * scale)
    size = largest_that_fits(sizes, lambda size: sum(heights(size)) + gap <= box.height) or sizes[0]
    rules, flavor = heights(size)
    if rules + gap + flavor > box.height:
        # What the card does matters more than its story, which keeps one line at least.
        flavor = max(box.height - gap - rules, min(flavor, 2.2))
        rules = box.height - gap - flavor
    block = Box.around(box.center, box.width, rules + gap + flavor)
    above, _, below = block.split_rows(rules, gap, flavor)
    return Group(
        _balanced(card.text, above, sans(size), style),
        _balanced(card.flavor, below, italic(max(SMALLEST_TYPE, size * 0.9), QUIET), style),
    )


def _balanced(text: str, box: Box, font: Font, style: Style) -> Node:
    """A short text is narrowed until its lines are about even, so that no word stands alone."""
    rows = len(style.wrap(text[:_LONGEST_TEXT], box.width, font))
    if 1 < rows <= 3:
        longest_word = max(style.width(word, font) for word in text.split())
        while (narrower := box.inset(1, 0)).width > longest_word:
            if len(style.wrap(text, narrower.width, font)) > rows:
                break
            box = narrower
    return style.fit(text, box, font, "center")


def _watermark(box: Box, look: _SetStyle) -> Node:
    faction, colors, style = look
    tone = colors.tint if style.colored else "#d0d0d0"
    return icons.emblem(box.square().inset(box.height * 0.12), faction, tone, colors.paper, style)


def _foot(box: Box, card: GameCard, number: str, scale: float, look: _SetStyle) -> Node:
    style, small = look.style, sans(SMALLEST_TYPE, QUIET)
    if card.type != "unit":
        rule, words = box.split_rows(FILL, 2.4)
        return Group(
            _flourish(rule, scale, look),
            style.fit(f"Unofficial fan card · {number}", words, small, "center"),
        )
    strength, middle, speed = box.inset(0.3, 0).split_columns(
        box.width * 0.36, FILL, box.width * 0.36
    )
    return Group(
        _strength(strength, card.strength, scale, look),
        style.fit(f"{number}\nUnofficial", middle, small, "center", "bottom"),
        _speed(speed, card.speed, scale, look),
    )


def _flourish(box: Box, scale: float, look: _SetStyle) -> Node:
    gem = Box.around(box.center, 3 * scale, 1.6 * scale)
    corners = [gem.at(0.5, 0), gem.at(1, 0.5), gem.at(0.5, 1), gem.at(0, 0.5)]
    return Group(
        line(box.at(0.2, 0.5), box.at(0.8, 0.5), look.pen(HAIR)),
        polygon(corners, look.pen(FINE), look.colors.metal),
    )


def _figure(box: Box, figure: int | None, style: Style) -> Node:
    text, font = "?" if figure is None else str(figure), serif_bold(box.height * 1.9)
    size = font.size * min(1, box.width * 0.66 / style.width(text, font))
    if size < SMALLEST_TYPE:
        return style.fit(text, box.inset(box.width * 0.1), serif_bold(SMALLEST_TYPE), "center")
    return style.centered(text, box.center, font._replace(size=size))


def _strength(box: Box, strength: int | None, scale: float, look: _SetStyle) -> Node:
    _, colors, style = look
    shield, words = box.split_columns(box.height, FILL, gap=0.5 * scale)
    label = bold(max(SMALLEST_TYPE, 6.5 * scale), colors.shade, 0.08)
    return Group(
        sketch(shield, icons.SHIELD, look.pen(MEDIUM), colors.metal),
        _figure(shield.moved(0, -0.3 * scale), strength, style),
        style.fit("STR", words, label),
    )


def _speed(box: Box, speed: int | None, scale: float, look: _SetStyle) -> Node:
    _, colors, style = look
    side, disc = box.split_columns(FILL, box.height, gap=0.8 * scale)
    label = bold(max(SMALLEST_TYPE, 6.5 * scale), colors.shade, 0.08 if scale > 0.85 else 0)
    width = min(side.width, style.width("SPEED", label) + 0.1)
    words, marks = side.split_columns(FILL, width)[1].inset(0, box.height * 0.14).rows(2, gap=0.3)
    chevrons = enumerate(marks.inset(0.2).columns(TOP_SPEED, gap=0.3))
    return Group(
        circle(disc.center, disc.height / 2 - 0.2, look.pen(MEDIUM), colors.metal),
        _figure(disc, speed, style),
        style.fit("SPEED" if width < side.width else "SPD", words, label, "center"),
        *(
            sketch(mark, _CHEVRON, look.pen(HAIR), colors.shade if n < (speed or 0) else WHITE)
            for n, mark in chevrons
        ),
    )


def _back(box: Box, bleed: float, style: Style) -> Node:
    """The same for every faction, since a face-down deck mixes two sets."""
    colors, at = palette_of(COLORS["brown"], style), card_layout(box)
    field, radius = at.frame.inset(1.6 * at.scale), min(box.size) * 0.33
    lattice = Pen(HAIR.width, colors.tint if style.colored else FAINT)
    blade = icons.sword(Box.around(box.center, radius * 3.05), colors)
    ring = Box.around(box.center, radius * 1.5)
    name, types = ring.inset(0, radius * 0.32).split_rows(FILL, radius * 0.3)
    marks = Box.around(types.center, types.height * 4, types.height).columns(3, types.height / 2)
    return Group(
        _ground(box, bleed, colors, gap=0),
        *(hatch(rect(field), lattice, 3.2, degrees) for degrees in (60, -60)),
        rect(field, HAIR),
        *(Group(blade, transform=Matrix.turn(degrees, box.center)) for degrees in (-32, 32)),
        circle(box.center, radius * 0.9, MEDIUM, colors.metal),
        circle(box.center, radius * 0.83, HAIR, colors.paper),
        style.fit("Adania", name, serif_bold(radius * 1.1, colors.shade), "center", max_lines=1),
        *(
            icons.type_icon(m, t, colors.shade, colors.paper)
            for m, t in zip(marks, TYPES, strict=True)
        ),
    )

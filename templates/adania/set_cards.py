"""A fan set's cards. All that a fanned hand needs hangs on a banner at the left edge."""

from collections.abc import Sequence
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
    Piece,
    as_name,
    bold,
    circle,
    hatch,
    line,
    polygon,
    rect,
    sans,
    serif_bold,
)
from ...render.typesetting import SMALLEST_TYPE
from ...rules.adania.cards import TYPES, CardSet, Faction, GameCard
from ...rules.adania.factions import COLORS
from ..job import Job
from ..kit.art import cropped_picture, whole_picture
from ..kit.card_text import CardText
from ..kit.ornaments import card_ground
from ..style import BOLD, FAINT, FINE, HAIR, MEDIUM, QUIET, Style
from . import icons
from .banner import banner, banner_drop, banner_width
from .card_layout import CardLayout, card_layout
from .palette import Palette, palette_of
from .scenes import scene
from .words import set_name, type_name

_SMALL_PRINT = sans(SMALLEST_TYPE, QUIET)
_LONGEST_CREDITS = 7.3


class Printing(NamedTuple):
    """One card of a set, with the job that finds that set's pictures."""

    card_set: CardSet
    place: int
    job: Job


class _Look(NamedTuple):
    """What the cards of one set share."""

    faction: Faction
    colors: Palette
    job: Job

    def pen(self, weight: Pen) -> Pen:
        return weight._replace(color=self.colors.shade)

    def emblem(self, box: Box, dark: str, light: str) -> Node:
        own = whole_picture(box, self.faction.emblem_art, self.job)
        return own or icons.emblem(box, self.faction, dark, light, self.job.style)


def set_pieces(card_set: CardSet, job: Job) -> list[Piece]:
    subject = job.name or f"Adania: {set_name(card_set.faction.name, job.style)}"
    printings = [Printing(card_set, place, job) for place in range(len(card_set.cards))]
    return [card_deck("cards", subject, printings, job)]


def card_deck(part: str, subject: str, printings: Sequence[Printing], job: Job) -> Deck:
    back = partial(_back, style=job.style)
    cards = [
        Card(
            _card_name(one),
            job.card_size,
            partial(_face, printing=one),
            back,
            edition=one.job.edition,
        )
        for one in printings
    ]
    return Deck(part, cards, job.caption(subject))


def _card_name(printing: Printing) -> str:
    return " ".join(printing.card_set.cards[printing.place].name.split())


def _face(box: Box, bleed: float, printing: Printing) -> Node:
    (faction, cards), place, job = printing
    card, style = cards[place], job.style
    colors, usual = palette_of(faction.color, style), card_layout(box)
    look, scale = _Look(faction, colors, job), usual.scale
    marks = icons.text_icons(colors.shade)
    words = CardText(style, job.rich(card.text, marks), job.rich(card.flavor, marks), 9.5 * scale)
    ribbon_names_set = _spare_ribbon(usual.ribbon, card, scale, look) >= 0
    credits = [] if ribbon_names_set else [set_name(faction.name, style)]
    if card.artist:
        credits.append(style.tr("Art: {artist}", artist=as_name(card.artist)))
    notice = style.tr("Unofficial · {number}/{count}", number=place + 1, count=len(cards))
    body, foot = _foot(usual.text, " · ".join(credits), notice, scale, style)
    art = cropped_picture(usual.window, card.art, job, card.focus)
    # Our engraving gives way to a long text, as far as the banner lets it. A designer's does not.
    may_give = 0 if art else max(0, usual.window.height - banner_drop(usual, card))
    given_up = min(may_give, max(0, words.height(body.width) + 0.01 - body.height))
    at = card_layout(box, given_up)
    body = Box(body.x, body.y - given_up, body.width, body.height + given_up)
    return Group(
        _ground(box, bleed, colors, gap=0.7 * scale),
        Group(art or _engraving(at, card, look), clip=rect(at.window)),
        rect(at.window, look.pen(MEDIUM)),
        _title(at, card.name, style),
        _ribbon(at.ribbon, card, ribbon_names_set, scale, look),
        banner(at, card, colors, style),
        _text(body, words, scale, look),
        foot,
    )


def _ground(box: Box, bleed: float, colors: Palette, gap: float) -> Node:
    at, pen = card_layout(box), BOLD._replace(color=colors.shade)
    margin, radius = at.frame.x - box.x, 1.8 * at.scale
    return card_ground(
        box, bleed, colors.tint, colors.paper, pen=pen, margin=margin, gap=gap, radius=radius
    )


def _engraving(at: CardLayout, card: GameCard, look: _Look) -> Node:
    stage = at.window.split_columns(banner_width(at) * 0.8, FILL)[1]
    emblem = partial(look.emblem, dark=look.colors.shade, light=look.colors.wash)
    return scene(at.window, stage, card, look.faction, look.colors, emblem)


def _title(at: CardLayout, name: str, style: Style) -> Node:
    room = at.title.split_rows(FILL, 0.6 * at.scale)[0]
    words = room.split_columns(banner_width(at), FILL, gap=1.8 * at.scale)[1]
    title, font = as_name(name), serif_bold(13.5 * at.scale)
    # One line that is a little smaller looks better than two.
    fits_one_line = style.width(title[:200], font) * 0.75 <= words.width
    return style.fit(title, words, font, max_lines=1 if fits_one_line and at.scale > 0.65 else None)


def _ribbon_words(box: Box, scale: float, faction: Faction) -> Box:
    """What the type's icon and any emblem leave of the ribbon."""
    medal = box.height * 1.75 if faction.emblem or faction.emblem_art else 0
    return box.inset(1.2 * scale, 0).split_columns(box.height * 0.74 + scale, FILL, medal)[1]


def _type_line(card: GameCard, style: Style) -> str:
    name = type_name(card.type, style).upper()
    return f"{name} · {as_name(card.subtype)}" if card.subtype else name


def _ribbon_fonts(scale: float, color: str) -> tuple[Font, Font]:
    sizes = (max(SMALLEST_TYPE, size * scale) for size in (7.5, 8))
    return bold(next(sizes), color, 0.06), serif_bold(next(sizes), color)


def _spare_ribbon(box: Box, card: GameCard, scale: float, look: _Look) -> float:
    style, (left, right) = look.job.style, _ribbon_fonts(scale, WHITE)
    needed = style.width(_type_line(card, style)[:200], left) + 2
    needed += style.width(set_name(look.faction.name, style)[:200], right)
    return _ribbon_words(box, scale, look.faction).width - needed


def _ribbon(box: Box, card: GameCard, names_set: bool, scale: float, look: _Look) -> Node:
    faction, colors, style = look.faction, look.colors, look.job.style
    ground, letters = (colors.shade, WHITE) if style.colored else (WHITE, colors.shade)
    (left, right), words = _ribbon_fonts(scale, letters), _ribbon_words(box, scale, faction)
    icon = box.inset(1.2 * scale, box.height * 0.13)._replace(width=box.height * 0.74)
    name = set_name(faction.name, style) if names_set else ""
    return Group(
        rect(box, look.pen(MEDIUM), ground),
        icons.type_icon(icon, str(card.type), letters, ground),
        style.fit(_type_line(card, style), words, left, max_lines=1),
        style.fit(name, words, right, "right", max_lines=1),
        _medal(box, look) if faction.emblem or faction.emblem_art else None,
    )


def _medal(ribbon: Box, look: _Look) -> Node:
    """A faction with no emblem has none: a lone letter would be read as a type or a figure."""
    colors, radius = look.colors, ribbon.height * 0.8
    center = (ribbon.right - radius * 1.15, ribbon.bottom - radius * 0.9)
    side = radius * (1.36 if look.faction.emblem_art else 1.25)
    return Group(
        circle(center, radius, look.pen(MEDIUM), colors.metal),
        circle(center, radius * 0.85, look.pen(HAIR), colors.paper),
        look.emblem(Box.around(center, side), colors.shade, colors.paper),
    )


def _text(box: Box, words: CardText, scale: float, look: _Look) -> Node:
    colors = look.colors
    if not words.rules and not words.flavor:
        if look.faction.emblem_art or not look.faction.emblem:
            return _flourish(box, scale, look)
        tone = colors.tint if look.job.style.colored else "#d0d0d0"
        return look.emblem(box.square().inset(box.height * 0.15), tone, colors.paper)
    if words.room_for_ornament(box, 6 * scale) < 6 * scale:
        return words.draw(box)
    above, below = box.split_rows(FILL, 3 * scale)
    return Group(words.draw(above), _flourish(below, scale, look))


def _foot(box: Box, credits: str, notice: str, scale: float, style: Style) -> tuple[Box, Node]:
    """The room that is left for the text, and the small print."""
    inner = box.inset(1.2 * scale, 0)
    beside = inner.width - style.width(notice, _SMALL_PRINT) - 2
    if not credits or style.width(credits[:200], _SMALL_PRINT) > beside:
        credits, notice, beside = "\n".join(filter(None, (credits, notice))), "", inner.width
    height = min(_LONGEST_CREDITS, style.height(credits[:400], beside, _SMALL_PRINT) + 0.01)
    _, body, foot = inner.split_rows(0.6 * scale, FILL, height, gap=0.6 * scale)
    return body, Group(
        style.fit(credits, foot, _SMALL_PRINT, "left" if notice else "center"),
        style.fit(notice, foot, _SMALL_PRINT, "right"),
    )


def _flourish(box: Box, scale: float, look: _Look) -> Node:
    gem = Box.around(box.center, 3 * scale, 1.6 * scale)
    corners = [gem.at(0.5, 0), gem.at(1, 0.5), gem.at(0.5, 1), gem.at(0, 0.5)]
    return Group(
        line(box.at(0.2, 0.5), box.at(0.8, 0.5), look.pen(HAIR)),
        polygon(corners, look.pen(FINE), look.colors.metal),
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

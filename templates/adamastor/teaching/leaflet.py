"""How to play: all that a newcomer needs beside the setup sheet."""

from collections.abc import Sequence
from functools import partial

from ....render import FILL, Box, Group, Node, Point, Sheet, Size, circle, line, rect
from ....rules.adamastor.cards import PlayerCard, PlayerDeck
from ....rules.adamastor.deck_checks import check_deck
from ....rules.adamastor.lesson import CHART
from ....rules.adamastor.sea import Sea
from ....rules.adamastor.setup import Setup
from ...job import Job
from ...kit.column import Column
from ...kit.flow import Band, Draw, Strip, height_of, joined, stack, together
from ...kit.pages import SQUEEZABLE, PageKit
from ...language import msg
from ...style import FINE, MEDIUM, Style
from .. import rules_text as rules
from ..charts.hexes import USUAL_CARD, Hexes, radius_for
from ..charts.legend import badge
from ..charts.map_marks import space_names, start_marks
from ..charts.sea_chart import SeaChart
from ..deck.card_icons import text_icons
from ..deck.player_cards import anatomy, card_face, card_strip
from .worked_round import worked_round

_SHOWN = Size(46, 64)
_MAP = Size(54, 54 * USUAL_CARD.height / USUAL_CARD.width)
_CALLOUT = 6
_CUTTING = (
    msg(
        "Cut out the map cards, the 40 player cards and the reference cards. Where a card has its "
        "back beside it, cut the pair as one piece, fold it on the dotted line, and glue it."
    ),
    msg(
        "Cut the card of markers into its squares, after any gluing. The fleet marker is your "
        "playing piece. Lay the reference cards out so that the weather and the events both show."
    ),
    msg("Only the first map card should be seen. If you can, let someone else fold the others."),
)
_PLAYER_CARD = (
    msg("**Number.** It sorts the adventure row, the line of 3 face-up cards."),
    msg(
        "**Navigation value**, in the wheel: the sailing points that you get for discarding the "
        "card."
    ),
    msg("**Weather:** {sun} sun, {cloud} plain cloud or {black-cloud} black cloud."),
    msg(
        "**Icons** that count while the card is in the row: the three threats, "
        "{unrest}\u00a0unrest, {disease}\u00a0disease and {fatigue}\u00a0fatigue, and "
        "{motivation}\u00a0motivation."
    ),
    msg("**Land bonus.** You get it only if you draw and keep the card at an island."),
    msg(
        "**A dark strip is a trauma.** Its icon is not counted in the row. Once the card has "
        "become a trauma, this one icon counts, and nothing else on it."
    ),
    msg(
        "**A light strip is a skill.** To learn it from your hand, the row must show at least as "
        "many {motivation} as the strip does; none are spent. It then works for the rest of the "
        "game, from the very next event. Neither its flags nor its card’s icons are counted."
    ),
)
_MAP_CARD = (
    msg("**Starts**, on the first card. Starting is free."),
    msg(
        "**A current** costs 1 if you sail into it the way that it points, and otherwise 4. You "
        "may leave it in any direction, paying for the next space as usual."
    ),
    msg("**Open sea** costs 2 to enter. B3 is this space’s name; 1-B3 says that it is on card 1."),
    msg("**An island** costs 3. Its numeral is the number of cards that you draw there."),
    msg("**Fog** costs 3."),
    msg("**A black cloud** adds no cost, but worsens the weather if you are under it at sunrise."),
    msg("**Land** is never entered, and nor is the ruled border."),
    msg(
        "**The right edge.** Sail onto it to turn up the next card. The last card has the "
        "anchors, which cost 3."
    ),
)
_MAP_SPOTS = ((0, 0), (1, 1), (2, 1), (3, 1), (2, 2), (1, 3), (2, 0), (4, 2))
_FINE_POINTS = (
    msg(
        "**Ignore 1 icon** takes 1 off that threat’s count in every event, the riot too. Ignoring "
        "disease also makes that event remove 1 card fewer."
    ),
    msg(
        "**1 black cloud counts as plain** works on the row’s clouds, and on the one over your "
        "fleet."
    ),
    msg("**Sail on:** add these points to any that you have left. It takes no action."),
    msg("**Draw 2, keep 1:** put the other card under the deck."),
    msg("**Discard 1 trauma:** one of your choice goes to the discards."),
)
_ROUND = (
    (
        msg("Sunrise"),
        msg(
            "Refill the row to 3 cards (in round 1 it is full), and sort it. Find the row’s "
            "weather on the reference card, point the weather marker at that line, and take an "
            "action marker for each action. The weather then stays, even if the row changes."
        ),
    ),
    (
        msg("Actions"),
        msg(
            "Spend a marker to **draw** a card, to **swap** a card in your hand with one in the "
            "row, or to **navigate**: discard any cards from your hand, and sail as far as their "
            "points pay for. Repeat any action, or stop early. Points last for that action only; "
            "an island does not end it. Your hand is refilled only by drawing."
        ),
    ),
    (
        msg("Events"),
        msg(
            "Count the icons in the row and on your traumas’ strips; your hand never counts. Go "
            "down the five events on the reference card. Icons are not spent."
        ),
    ),
    (
        msg("Sunset"),
        msg(
            "The row’s lowest card leaves. If it has a trauma, tuck it under your other traumas "
            "so that only its strip shows. If it has a skill, it goes to the discards. Then "
            "discard down to 3 cards in hand."
        ),
    ),
)


def leaflet(setup: Setup, deck: PlayerDeck, job: Job) -> Sheet:
    page = PageKit(job, "Adamastor", job.style.tr("How to play"), least_type=7.5)
    is_sound = all(fault.severity != "error" for fault in check_deck(deck))
    return page.sheet("leaflet", partial(_content, setup, deck, is_sound, job), SQUEEZABLE)


def _content(setup: Setup, deck: PlayerDeck, is_sound: bool, job: Job, wide: Column) -> list[Band]:
    style, tr, column = job.style, job.style.tr, wide.divided()
    rich = partial(job.rich, icons=text_icons(style))
    morale = tr("The deck is your crew’s morale, so every card that you draw brings defeat nearer.")
    riot = tr(
        "If the row and your traumas show 3 or more each of {unrest}, {disease} and {fatigue} at "
        "the last event, you lose. **The opening row can already be a riot**, so count it before "
        "you act. Swap a card in so that at least one threat is under 3. If no card in your hand "
        "will do, draw first, and keep an action for the swap."
    )
    example = worked_round(column, deck) if is_sound else []
    aside = tr("This is not your deal. The cards are simplified; a heavy frame marks what is new.")
    players = wide.paragraph(tr(rules.TWO_PLAYERS)) if setup.deal.hands[1:] else []
    return [
        column.band(
            column.section(tr("The goal"), column.paragraph(f"{tr(rules.GOAL)} {morale}")),
            column.section(tr("What to cut"), joined(column.paragraph(tr(t)) for t in _CUTTING)),
        ),
        wide.band(
            wide.section(tr("A player card"), _player_card(wide, deck, job)),
            wide.section(tr("A map card"), _map_card(wide, job)),
            wide.section(
                tr("Skills and bonuses"), joined(wide.paragraph(rich(tr(t))) for t in _FINE_POINTS)
            ),
        ),
        wide.band(
            together(
                wide.section(
                    tr("Each round"),
                    wide.facts([(tr(name), rich(tr(text))) for name, text in _ROUND]),
                    wide.remark(tr("The setup sheet has the weather, the costs and the events.")),
                )
            ),
            wide.section(tr("Beware the riot"), wide.paragraph(rich(riot))),
            wide.section(tr("Two players"), players),
        ),
        wide.band(
            wide.section(
                tr("A round, worked through"), wide.remark(aside), column.abreast(example, gap=2.5)
            )
            if example
            else []
        ),
    ]


def _labelled(wide: Column, size: Size, draw: Draw, notes: Sequence[str], job: Job) -> list[Strip]:
    """A picture beside its numbered notes, or above them on a narrow page."""
    style = job.style
    texts = [job.rich(style.tr(note), text_icons(style)) for note in notes]
    width = wide.width - size.width - 4
    if width < 60:
        return wide.picture(
            size.height, lambda box: draw(Box.around(box.center, *size))
        ) + wide.steps(texts)
    steps = Column(style, width, wide.size).steps(texts)

    def both(box: Box) -> Node:
        left, right = box.split_columns(size.width, FILL, gap=4)
        down = (box.height - height_of(steps)) / 2
        return Group(draw(Box.around(left.center, *size)), stack(steps, right.moved(0, down)))

    return wide.picture(max(size.height, height_of(steps)), both)


def _callout(number: int, at: Point, to: Point, style: Style) -> Group:
    ink = style.shade("blue")
    return Group(line(at, to, FINE), circle(to, 0.4, fill=ink), badge(at, number, 2.1, ink, style))


def _player_card(wide: Column, deck: PlayerDeck, job: Job) -> list[Strip]:
    style = job.style

    def variety(card: PlayerCard) -> int:
        return sum(map(bool, (*card.threats, card.motivation)))

    trauma = max(deck.cards, key=lambda card: (not card.skill, variety(card)))
    skill = max(deck.cards, key=lambda card: bool(card.skill))

    def draw(box: Box) -> Node:
        """The skill is tucked under the other card, as cards lie on the table."""
        top = Box(box.x + _CALLOUT, box.y, *_SHOWN)
        under, at = top.moved(0, box.height - top.height), anatomy(top)
        strip = anatomy(under).strip
        first_icon = at.icons._replace(height=min(6, at.icons.height))
        parts = (at.number, at.wheel, at.weather, first_icon, None, at.strip, strip)
        bonus = (at.middle.right - 1, at.middle.bottom - 3)
        callouts = (
            _callout(n, (box.x + 2.3, part.center[1]), (top.x + 2.4, part.center[1]), style)
            if part
            else _callout(n, (box.right - 2.3, bonus[1]), bonus, style)
            for n, part in enumerate(parts, 1)
        )
        return Group(
            rect(under, MEDIUM, style.wash("gold"), 1),
            card_strip(anatomy(under), skill, style),
            card_face(top, 0, trauma, deck, job),
            rect(top, MEDIUM, radius=1),
            *callouts,
        )

    size = Size(_SHOWN.width + 2 * _CALLOUT, _SHOWN.height + 14)
    return _labelled(wide, size, draw, _PLAYER_CARD, job)


def _map_card(wide: Column, job: Job) -> list[Strip]:
    style = job.style

    def draw(box: Box) -> Node:
        card = Box.around(box.center, *_MAP)
        chart = SeaChart(Sea([CHART]), Hexes.within(card, CHART.height, radius_for(_MAP)), style)
        spots = (chart.spot(cell) for cell in _MAP_SPOTS)
        marks = (
            badge(
                (x - 1.5 if n in (1, 8) else x + 2.2, y - 5.2), n, 2.1, style.shade("blue"), style
            )
            for n, (x, y) in enumerate(spots, 1)
        )
        return Group(chart.framed(), space_names(chart), start_marks(chart), *marks)

    return _labelled(wide, Size(_SHOWN.width + 2 * _CALLOUT, _MAP.height - 2), draw, _MAP_CARD, job)

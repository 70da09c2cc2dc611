"""One round in pictures. The engine plays it, so every card and figure is right."""

from collections.abc import Iterator, Sequence
from functools import partial

from ....render import FILL, WHITE, Box, Group, Node, bold, circle, line, rect, serif_bold
from ....rules.adamastor.cards import THREATS, PlayerCard, PlayerDeck
from ....rules.adamastor.game import Event, Game
from ....rules.adamastor.lesson import CHART, lesson, would_riot
from ....rules.adamastor.sea import Sea
from ...kit.column import Column
from ...kit.flow import Strip
from ...style import BOLD, FINE, HAIR, Style
from ..charts.hexes import Hexes, grid_height
from ..charts.map_marks import track
from ..charts.sea_chart import SeaChart
from ..deck.card_icons import ICONS, counted_icons, icon_grid, wheel
from ..deck.player_cards import trauma_ground
from .narration import told

_Pile = tuple[str, Sequence[int]]
_HEIGHT = 25
_CARD = 13.4


def worked_round(column: Column, deck: PlayerDeck) -> list[list[Strip]]:
    """A block for each step: its name, a picture of the cards after it, and what happened."""
    return [
        column.subheading(title) + picture + column.paragraph(" ".join(sentences))
        for title, picture, sentences in _steps(column, lesson(deck).events)
    ]


def _steps(column: Column, events: list[Event]) -> Iterator[tuple[str, list[Strip], list[str]]]:
    style, tr = column.style, column.style.tr
    row, hand = tr("Adventure row"), tr("Your hand")
    dawn, *later = events[1:]

    def of(*kinds: str) -> list[Event]:
        return [event for event in later if event.kind in kinds]

    def cards(game: Game, *piles: _Pile, new: Sequence[int] = ()) -> list[Strip]:
        shown = [pile for pile in piles if pile[1]]
        return column.picture(_HEIGHT, partial(_piles, game, shown, new, style), gap=1)

    def telling(some: Sequence[Event]) -> list[str]:
        return [told(event, style) for event in some]

    game = dawn.game
    picture = cards(game, (row, game.row), (hand, game.held))
    yield tr("The round begins"), picture, [told(dawn, style), *_count(game, style)]
    sailing = of("navigate")[:1]
    acts = of("swap", "draw")
    if sailing:
        acts = [event for event in acts if later.index(event) < later.index(sailing[0])]
    if acts:
        game = acts[-1].game
        # A draw is told as the card comes off the deck, before it is in the hand.
        drawn = acts[-1].facts.get("cards", ())
        new = [*drawn, *set(game.row).symmetric_difference(dawn.game.row)]
        picture = cards(game, (row, game.row), (hand, (*game.held, *drawn)), new=new)
        yield tr("Swap and draw: one action each"), picture, telling(acts) + _count(game, style)
    if steps := of("sail"):
        picture = column.picture(_HEIGHT, partial(_voyage, dawn, sailing[0], steps, style), gap=1)
        yield tr("Navigate: one action"), picture, telling(sailing + steps)
    if ashore := of("land", "keep", "bonus"):
        game, drawn = ashore[-1].game, ashore[0].facts["cards"]
        picture = cards(game, (tr("Drawn"), drawn), (hand, game.held), new=game.held[-1:])
        rest = [tr("What you do not keep goes under the deck.")] if drawn[1:] else []
        yield tr("The island"), picture, telling(ashore[:2]) + rest + telling(ashore[2:])
    happened = of("learn", "unrest", "refill", "disease", "fatigue")
    game = (happened or [*ashore] or steps or acts or [dawn])[-1].game
    piles = (row, game.row), (tr("Skills"), game.learnt), (tr("Traumas"), game.traumas)
    new = [*game.learnt, *game.traumas, *(event.facts["card"] for event in of("refill"))]
    sentences = telling(of("learn"))
    if unrest := of("unrest", "refill"):
        sentences += [tr("Unrest has reached 5."), *telling(unrest)]
        sentences.append(tr("Unrest is not checked again until the next round."))
    sentences += telling(of("disease", "fatigue")) + _count(game, style)
    calm = [] if of("unrest", "disease", "fatigue") else [tr("No threat has reached 5.")]
    yield tr("Events"), cards(game, *piles, new=new), sentences + calm
    earlier = game.traumas
    if dusk := of("sunset", "discard", "sunrise"):
        game = dusk[-1].game
        new = [card for card in game.traumas if card not in earlier]
        picture = cards(game, (row, game.row), (tr("Traumas"), game.traumas), new=new)
        yield tr("Sunset, and the next sunrise"), picture, telling(dusk) + _count(game, style)


def _count(game: Game, style: Style) -> list[str]:
    figures = dict(zip(THREATS, (max(0, n) for n in game.threats), strict=True))
    if game.traumas:
        count = style.trn(
            "With the trauma, you count {unrest} unrest, {disease} disease and {fatigue} fatigue.",
            "With the traumas, you count {unrest} unrest, {disease} disease and {fatigue} fatigue.",
            len(game.traumas),
            **figures,
        )
    else:
        count = style.tr(
            "You count {unrest} unrest, {disease} disease and {fatigue} fatigue.", **figures
        )
    if would_riot(game):
        return [count, style.tr("Left like this, the events would bring a riot.")]
    return [count, style.tr("One threat is under 3, so there is no riot.")]


def _piles(game: Game, piles: Sequence[_Pile], new: Sequence[int], style: Style, box: Box) -> Node:
    count = sum(len(numbers) for _, numbers in piles)
    step = min(_CARD + 0.8, (box.width - 3 * (len(piles) - 1)) / max(1, count))
    widths = [step * len(numbers) for _, numbers in piles]
    parts: list[Node] = []
    for (name, numbers), slot in zip(piles, box.split_columns(*widths, gap=3), strict=True):
        label, line_up = slot.split_rows(3, FILL, gap=0.4)
        parts.append(style.fit(name, label, bold(7, style.shade("paper")), max_lines=1))
        for number, place in zip(numbers, line_up.columns(len(numbers)), strict=True):
            card, place = game.rules.cards[number], place._replace(width=step - 0.8)
            parts.append(_small_card(place, card, number in new, number in game.traumas, style))
    return Group(*parts)


def _small_card(box: Box, card: PlayerCard, is_new: bool, is_trauma: bool, style: Style) -> Group:
    """Only what counts. Of a trauma, that is its strip."""
    head, icons, strip = box.split_rows(box.width * 0.52, FILL, 4.8)
    number, helm = head.inset(0.4).columns(2)
    shown = [] if is_trauma else [card.weather, *counted_icons(card)]
    if card.trauma is None:
        cost = icon_grid(strip.inset(0.6), ["motivation"] * card.skill_cost, 3.6, style)
        foot = Group(rect(strip, FINE, style.wash("green")), cost)
    else:
        foot = Group(
            trauma_ground(strip, style),
            circle(strip.center, 2.2, HAIR, WHITE),
            ICONS[THREATS[card.trauma]](Box.around(strip.center, 3.2), style),
        )
    return Group(
        rect(box, fill=style.wash("paper")),
        style.centered(str(card.number), number.center, serif_bold(max(6, box.width * 0.85))),
        None if is_trauma else wheel(helm.square(), card.navigation, style),
        line(icons.at(0, 0), icons.at(1, 0), HAIR),
        icon_grid(icons.inset(0.5), shown, 4.2, style),
        foot,
        rect(box, BOLD._replace(width=0.8) if is_new else FINE),
    )


def _voyage(dawn: Event, paid: Event, steps: Sequence[Event], style: Style, box: Box) -> Node:
    whole, sea = dawn.game.sea, Sea([CHART._replace(rows=CHART.rows[:2])])
    radius = (box.height - 2) / grid_height(sea.rows, 1)
    spent, chart_box = box.split_columns(FILL, 6 * radius, gap=2)
    chart = SeaChart(sea, Hexes.within(chart_box, sea.rows, radius), style)
    sailed = [dawn.game.fleet, *(step.facts["space"] for step in steps)]
    spaces = [sea.space(whole.cell(space)) for space in sailed]
    return Group(
        _piles(paid.game, [(style.tr("Discards"), paid.facts["cards"])], (), style, spent),
        chart.framed(),
        track(chart, spaces, [step.facts["cost"] for step in steps]),
    )

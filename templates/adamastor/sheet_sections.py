"""The setup sheet's sections on stacking the deck and on the rules."""

from functools import partial

from ...render import FILL, Box, Group, Node, bold, line, rect, sans
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.setup import Deal, stacking_recipe
from ..kit.column import Column
from ..kit.flow import Strip, joined
from ..kit.table import Cell, table
from ..style import FAINT, FINE, HAIR, QUIET
from .card_icons import event_icons
from .legend import cost_legend
from .rules_text import AT_SEA, EVENTS, ROUND, event_trigger, weather_condition, weather_effect


def stacking(column: Column, order: tuple[int, ...]) -> list[Strip]:
    tr = column.style.tr
    first, second = (
        column.picture(column.size * 2.2, partial(_letters, column, piles), gap=1)
        for piles in stacking_recipe(order)
    )
    sorting = tr(
        "Sort the cards and hold them face down, 1 on top. Deal them one at a time onto "
        "piles A to G, reading along each line:"
    )
    return column.section(
        tr("Stack the deck without learning it"),
        column.paragraph(sorting),
        first,
        column.paragraph(tr("Gather the piles with A on top, then B, and so on. Deal again:")),
        second,
        column.paragraph(tr("Gather them the same way. The row’s cards are now on top.")),
    )


def _letters(column: Column, piles: str, box: Box) -> Group:
    """Four lines of ten, in fives, each after the count of cards that it starts with."""
    style, size = column.style, column.size
    parts: list[Node] = []
    for index, row in enumerate(box.rows(4)):
        count, *fives = row.split_columns(size * 1.3, FILL, FILL, gap=2.5)
        cells = (cell for five in fives for cell in five.columns(5))
        letters = zip(piles[10 * index :], cells, strict=False)
        parts += [
            rect(row, fill=style.wash("paper")),
            line(row.at(0, 0), row.at(1, 0), HAIR._replace(color=FAINT)),
            style.fit(f"{10 * index + 1}–{10 * index + 10}", count, sans(size - 1, QUIET), "right"),
            *(style.centered(pile, cell.center, bold(size + 1)) for pile, cell in letters),
            *(line((five.x - 1.25, row.y), (five.x - 1.25, row.bottom), HAIR) for five in fives),
        ]
    return Group(*parts, rect(box, FINE))


def costs(column: Column) -> list[Strip]:
    style, radius = column.style, column.size * 0.56
    draw = partial(cost_legend, columns=2, radius=radius, size=column.size, style=style)
    return column.section(
        style.tr("The cost of entering a space"),
        column.picture(radius * 6.3, draw),
        column.paragraph(style.tr("Bad weather can add 1 to every space.")),
    )


def each_round(column: Column, deal: Deal) -> list[Strip]:
    new = "the preview card (and turn up another)" if deal.preview else "the deck’s top card"
    phases = {name: text.format(new=new) for name, text in ROUND}
    if len(deal.hands) > 1:
        phases["Sunrise"] += " " + column.style.tr("Pass the captain’s token, from round 2.")
        phases["Actions"] += " " + column.style.tr("Take turns, captain first.")
    return column.section(column.style.tr("Each round"), column.facts(list(phases.items())))


def events(column: Column) -> list[Strip]:
    entries = joined(
        column.entry(
            (f"{name}: {event_trigger(least, icons)}", column.bold),
            (text, column.font),
            icon=lambda box, icons=icons: event_icons(box, icons, column.style),
            side=column.size * 0.78,
        )
        for name, least, icons, text in EVENTS
    )
    return column.section(column.style.tr("The five events"), entries)


def at_sea(column: Column) -> list[Strip]:
    return column.section(column.style.tr("At sea"), column.facts(AT_SEA))


def weather(column: Column, deck: PlayerDeck) -> list[Strip]:
    rows = [
        [Cell(each.name, "bold"), Cell(weather_condition(each)), Cell(weather_effect(each))]
        for each in deck.weather
    ]
    title = column.style.tr("Weather: the first line that applies")
    return column.section(title, table(column, ("", "", ""), rows, [1, 2]))

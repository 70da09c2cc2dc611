"""The setup sheet's sections on the round and on stacking the deck."""

from functools import partial

from ...render import FILL, Box, Group, Node, bold, line, rect, sans
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.setup import Deal, stacking_recipe
from ..kit.column import Column
from ..kit.flow import Band, Strip, spaced, together
from ..style import FAINT, FINE, HAIR, QUIET
from . import rules_text as rules
from .charts import legend


def whole_round(
    column: Column, deal: Deal, deck: PlayerDeck | None, is_crowded: bool
) -> list[list[Strip]]:
    tr = column.style.tr
    return [
        column.section(tr("The goal"), column.paragraph(tr(rules.GOAL))),
        two_players(column, deal),
        sunrise(column, deal, deck),
        actions(column),
        sailing(column, with_headings=not is_crowded),
        events(column),
        sunset(column),
    ]


def tables(column: Column, deal: Deal, deck: PlayerDeck | None) -> list[list[Strip]]:
    """What is looked up during a round, and the few rules that the leaflet leaves to the sheet."""
    tr = column.style.tr
    preview = tr("At sunrise, the preview card joins the row, and you turn up a new preview.")
    weather = column.paragraph(f"{tr(rules.CLOUDED_SPACE)} {tr(rules.FIRST_LINE)}")
    weather += spaced(0.6, legend.weather_lines(column, deck)) if deck else []
    return [
        column.section(tr("Less Luck"), column.paragraph(preview) if deal.preview else []),
        column.section(tr("Weather"), weather),
        sailing(column, with_headings=True),
        together(column.section(tr("Events"), legend.events(column)), most=110),
    ]


def sunrise(column: Column, deal: Deal, deck: PlayerDeck | None) -> list[Strip]:
    tr = column.style.tr
    first = tr(rules.SUNRISE_WITH_PREVIEW if deal.preview else rules.SUNRISE)
    last = tr(rules.FIRST_LINE) if deck else tr(rules.NO_WEATHER)
    return column.section(
        tr("1. Sunrise"),
        column.paragraph(f"{first} {tr(rules.CLOUDED_SPACE)} {last}"),
        spaced(0.6, legend.weather_lines(column, deck)) if deck else [],
    )


def actions(column: Column) -> list[Strip]:
    tr = column.style.tr
    return column.section(
        tr("2. Actions"),
        column.paragraph(tr(rules.ANY_ACTIONS)),
        column.facts([(tr(name), tr(text)) for name, text in rules.ACTIONS]),
    )


def sailing(column: Column, with_headings: bool) -> list[Strip]:
    tr = column.style.tr
    costs = legend.costs(column, 2, column.size * 0.5)
    facts = column.facts([(tr(name), tr(text)) for name, text in rules.AT_SEA])
    if not with_headings:
        return spaced(1.6, costs) + spaced(1.6, facts)
    return column.section(tr("What a space costs"), costs) + column.section(tr("At sea"), facts)


def events(column: Column) -> list[Strip]:
    tr = column.style.tr
    counting = tr(rules.COUNTING)
    return column.section(tr("3. Events"), column.paragraph(counting), legend.events(column))


def sunset(column: Column) -> list[Strip]:
    tr = column.style.tr
    return column.section(tr("4. Sunset"), column.paragraph(tr(rules.SUNSET)))


def two_players(column: Column, deal: Deal) -> list[Strip]:
    tr = column.style.tr
    words = column.paragraph(tr(rules.TWO_PLAYERS)) if deal.hands[1:] else []
    return column.section(tr("Two players"), words)


def stacking(wide: Column, column: Column, order: tuple[int, ...]) -> Band:
    tr = column.style.tr
    first, second = (
        column.picture(column.size * 1.8, partial(_letters, column, piles), gap=1)
        for piles in stacking_recipe(order)
    )
    sorting = tr(rules.FIRST_DEAL)
    again = tr(rules.SECOND_DEAL)
    deals = [column.paragraph(sorting) + first, column.paragraph(again) + second]
    title = tr("Stack the deck without learning it")
    return wide.band(together(wide.section(title, column.abreast(deals, gap=1.5))))


def _letters(column: Column, piles: str, box: Box) -> Group:
    """Four lines of ten, in fives, each after which cards of the deal it is for."""
    style, size = column.style, column.size
    parts: list[Node] = []
    for index, row in enumerate(box.rows(4)):
        count, *fives = row.split_columns(size * 1.7, FILL, FILL, gap=2.5)
        cells = (cell for five in fives for cell in five.columns(5))
        letters = zip(piles[10 * index :], cells, strict=False)
        parts += [
            rect(row, fill=style.wash("paper")),
            line(row.at(0, 0), row.at(1, 0), HAIR._replace(color=FAINT)),
            style.fit(style.tr(rules.DEALT[index]), count, sans(size - 1, QUIET), "right"),
            *(style.centered(pile, cell.center, bold(size + 1)) for pile, cell in letters),
            *(line((five.x - 1.25, row.y), (five.x - 1.25, row.bottom), HAIR) for five in fives),
        ]
    return Group(*parts, rect(box, FINE))

"""What the players may see of an adventure. The table aid and the booklet share it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from ...render import serif
from ...rules.skull_tales.adventure import Adventure, BoardEvent
from ...rules.skull_tales.piles import PilePlan
from ...rules.skull_tales.reach import Reach
from ...rules.skull_tales.setups import Deal
from ...rules.skull_tales.tiles import TILES
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Draw, Strip, joined, spaced
from ..style import Style
from . import icons, phrases
from .book import charts
from .book.effects import effect_sentences
from .pictures import flag_track, plate, tile_row, token_row
from .symbols import icon_key, rich


def overview(
    wide: Column,
    adventure: Adventure,
    job: Job,
    *,
    story: str = "",
    with_rules: bool = True,
    deal: Deal | None = None,
) -> list[Band]:
    """With a deal, its order is shown."""
    narrow, plan, tr = wide.divided(), PilePlan(adventure), wide.style.tr
    steps = phrases.pile_steps(adventure.steps, wide.style)
    tokens = _dealt(narrow, plan, deal) if deal else narrow.steps(steps)
    return [
        wide.band(wide.paragraph(rich(story, job), serif(wide.size * 1.12))),
        narrow.band(
            _summary(narrow, adventure, plan, job),
            _starting_tiles(narrow, adventure),
            narrow.section(tr("Tile Tokens"), tokens),
            *(plate(narrow, picture, job) for picture in adventure.pictures),
        ),
        wide.band(
            wide.section(tr("Adventure board"), _board(wide, adventure, plan, deal, job)),
            *(
                charts.enemy_chart(wide, c, bool(adventure.book), job)
                for c in adventure.enemy_charts
            ),
        ),
        narrow.band(
            charts.narrative_chart(narrow, adventure),
            charts.goal_chart(narrow, adventure, job),
            charts.success_chart(narrow, adventure),
            narrow.section(tr("Special rules"), _rules(narrow, adventure, with_rules, job)),
            *(
                narrow.section(c.title, charts.chart_table(narrow, c, job))
                for c in adventure.charts
            ),
        ),
        wide.band(wide.remark(icon_key(_open_texts(adventure), job))),
    ]


def _open_texts(adventure: Adventure) -> Iterator[str]:
    yield from (adventure.objective, adventure.voyage)
    yield from (part.text for part in (*adventure.board, *adventure.rules))
    yield from (cell.text for chart in adventure.open_charts() for cell in chart.cells())


def _summary(column: Column, adventure: Adventure, plan: PilePlan, job: Job) -> list[Strip]:
    style, tr, reach = column.style, column.style.tr, Reach(adventure, plan)
    needed = phrases.tiles_by_terrain((tile for tile in TILES if reach.has("tile", tile)), style)
    enemies = phrases.cast(adventure, job.spoilers, style)
    place = phrases.place(adventure._replace(campaign=None), style)
    facts = [
        (tr("Objective"), rich(adventure.objective, job)),
        (tr("Voyage"), rich(adventure.voyage, job)),
        (tr("Tiles"), needed),
        *charts.cast_facts(enemies, adventure.lost_enemy, style),
        (tr("In the book"), place and tr("{place}: story, pictures and rules", place=place)),
    ]
    return column.section(tr("Summary"), column.facts(facts))


def _starting_tiles(column: Column, adventure: Adventure) -> list[Strip]:
    start, tr = adventure.start, column.style.tr
    enemies = start.effects.enemies
    facts = [
        (tr("Characters"), phrases.capital(start.characters)),
        (tr("In play"), phrases.goals(start.effects.gives, column.style)),
        (tr("Enemies"), enemies.text if enemies else ""),
    ]
    words = spaced(1.4 * column.scale, column.facts(facts))
    return column.section(tr("Starting tiles"), tile_row(column, start.tiles), words)


def _dealt(column: Column, plan: PilePlan, deal: Deal) -> list[Strip]:
    style, tr = column.style, column.style.tr
    rows: list[tuple[str, Sequence[str]]] = []
    for name, tokens in deal.piles.items():
        pile = plan.piles.get(name)
        uses = phrases.pile_uses(pile.markers, pile.later, style) if pile else []
        title = tr("The {pile}, from the top down.", pile=phrases.pile(name, style))
        rows.append((" ".join([title, *uses]), tokens))
    for (step, _), tokens in zip(plan.scattered, deal.scattered, strict=False):
        if step.verb == "board":
            rows.append((tr("Face down on the board’s marked spaces, in this order."), tokens))
        elif step.where:
            rows.append((tr("Face down, in this order ({where}).", where=step.where), tokens))
        else:
            rows.append((tr("Face down on the table, in this order."), tokens))
    if plan.aside:
        rows.append((tr("These are set aside."), plan.aside))
    return [s for title, tokens in rows for s in column.remark(title) + token_row(column, tokens)]


def _board(
    column: Column, adventure: Adventure, plan: PilePlan, deal: Deal | None, job: Job
) -> list[Strip]:
    style = column.style
    marks: defaultdict[int, list[Draw]] = defaultdict(list)
    for space, heap in plan.board.items():
        no_secret = min(heap.candidates) if len(heap.candidates) == 1 else ""
        name = deal.board.get(space, "") if deal else no_secret
        marks[space].append(partial(icons.token, name=name, style=style))
    rises = [event for event in adventure.board if event.effects.harder]
    others = [event for event in adventure.board if _does_more_than_rise(event, style)]
    for icon, events in ((icons.harder, rises), (icons.event, others)):
        for space in {space for event in events for space in event.spaces}:
            marks[space].append(partial(icon, style=style))
    joining = {space for event in adventure.board if event.joins for space in event.spaces}
    strips = flag_track(column, adventure.flag, marks)
    strips += _at_spaces(column, plan.board.keys() - joining, style.tr("Reveal the token."), job)
    for event in adventure.board:
        strips += _at_spaces(column, event.spaces, _event_words(event, style), job)
        strips += charts.chart_table(column, event.effects.rolls, job)
    for heap in (heap for step, heap in plan.scattered if step.verb == "board"):
        strips += column.remark(
            style.trn(
                "{n} token lies on the space that is pictured.",
                "{n} tokens lie on the spaces that are pictured.",
                heap.size,
            )
        )
    return strips


def _at_spaces(column: Column, spaces: Collection[int], words: str, job: Job) -> list[Strip]:
    if not spaces or not words:
        return []
    which = phrases.spaces(sorted(spaces, reverse=True), column.style)
    where = column.style.trn("Space {which}:", "Spaces {which}:", len(spaces), which=which)
    return column.paragraph(rich(f"<b>{where}</b> {words}", job))


def _does_more_than_rise(event: BoardEvent, style: Style) -> bool:
    effects = event.effects._replace(harder=0)
    return bool(event.text or effects.rolls or effect_sentences(effects, "", style))


def _event_words(event: BoardEvent, style: Style) -> str:
    pile = phrases.pile(event.joins, style)
    joins = style.tr("Add the token to the {pile}.", pile=pile) if event.joins else ""
    effects = effect_sentences(event.effects, event.text, style)
    roll = style.tr("Roll 1d6.") if event.effects.rolls else ""
    text = event.text.strip() + "." if event.text.strip()[-1:].isalnum() else event.text
    return " ".join(filter(None, (joins, text, *effects, roll)))


def _rules(column: Column, adventure: Adventure, in_full: bool, job: Job) -> list[Strip]:
    tr = column.style.tr
    strips: list[Strip] = []
    elsewhere: list[str] = []
    for rule in adventure.rules:
        effects = " ".join(effect_sentences(rule.effects, rule.text, column.style))
        if not in_full or not (rule.text or effects or rule.effects.rolls):
            elsewhere.append(rule.name)
            continue
        strips += column.subheading(rule.name)
        strips += joined(column.paragraph(rich(text, job)) for text in (rule.text, effects))
        strips += charts.chart_table(column, rule.effects.rolls, job)
    strips += [strip for name in elsewhere if name for strip in column.paragraph(f"• {name}")]
    if elsewhere and adventure.book:
        strips += column.remark(tr("See the book for these."))
    elif elsewhere and not in_full:
        strips += column.remark(tr("See the booklet for these."))
    return strips

"""What the players may see of an adventure. The table aid and the booklet share it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial

from ...render import serif
from ...rules import counted, listed
from ...rules.skull_tales.adventure import Adventure, BoardEvent
from ...rules.skull_tales.piles import PilePlan
from ...rules.skull_tales.setups import Deal
from ..kit.column import Column
from ..kit.flow import Band, Draw, Strip, spaced
from . import charts, icons, phrases
from .pictures import flag_track, tile_row, token_row


def overview(
    wide: Column,
    adventure: Adventure,
    *,
    with_story: bool = False,
    with_rules: bool = True,
    deal: Deal | None = None,
) -> list[Band]:
    """With a deal, its order is shown."""
    narrow, plan, tr = wide.divided(), PilePlan(adventure), wide.style.tr
    story = adventure.premise if with_story else ""
    steps = phrases.pile_steps(adventure.steps)
    tokens = _dealt(narrow, plan, deal) if deal else narrow.steps(steps)
    return [
        wide.band(wide.paragraph(story, serif(wide.size * 1.12))),
        narrow.band(
            _summary(narrow, adventure),
            _starting_tiles(narrow, adventure),
            narrow.section(tr("Tile Tokens"), tokens),
        ),
        wide.band(
            wide.section(tr("Adventure board"), _board(wide, adventure, plan, deal)),
            *(charts.enemy_chart(wide, c, bool(adventure.book)) for c in adventure.enemy_charts),
        ),
        narrow.band(
            charts.goal_chart(narrow, adventure),
            charts.success_chart(narrow, adventure),
            narrow.section(tr("Special rules"), _rules(narrow, adventure, with_rules)),
            *(narrow.section(c.title, charts.chart_table(narrow, c)) for c in adventure.charts),
            charts.narrative_chart(narrow, adventure),
        ),
    ]


def _summary(column: Column, adventure: Adventure) -> list[Strip]:
    place = phrases.place_in_book(adventure)
    facts = [
        ("Objective", adventure.objective),
        ("Voyage", adventure.voyage),
        ("Terrain", phrases.capital(listed(adventure.terrain, most=20))),
        ("Enemies", listed(adventure.enemies, most=60)),
        ("Lost Enemy", charts.lost_enemy(adventure.lost_enemy)),
        ("In the book", f"{place}: story, pictures and rules" if place else ""),
    ]
    return column.section("Summary", column.facts(facts))


def _starting_tiles(column: Column, adventure: Adventure) -> list[Strip]:
    start = adventure.start
    enemies = start.effects.enemies
    facts = [
        ("Characters", phrases.capital(start.characters)),
        ("In play", phrases.goals(start.effects.gives)),
        ("Enemies", enemies.text if enemies else ""),
    ]
    words = spaced(1.4 * column.scale, column.facts(facts))
    return column.section("Starting tiles", tile_row(column, start.tiles), words)


def _dealt(column: Column, plan: PilePlan, deal: Deal) -> list[Strip]:
    rows: list[tuple[str, Sequence[str]]] = []
    for name, tokens in deal.piles.items():
        pile = plan.piles.get(name)
        uses = phrases.uses("markers", pile.markers, pile.later) if pile else ""
        rows.append((f"The {name} pile, top first{uses}", tokens))
    for (step, _), tokens in zip(plan.scattered, deal.scattered, strict=False):
        where = "on the board's marked spaces" if step.verb == "board" else step.where
        rows.append((f"Face down {where or 'on the table'}, in order", tokens))
    if plan.aside:
        rows.append(("Set aside", plan.aside))
    return [s for title, tokens in rows for s in column.remark(title) + token_row(column, tokens)]


def _board(column: Column, adventure: Adventure, plan: PilePlan, deal: Deal | None) -> list[Strip]:
    style = column.style
    marks: defaultdict[int, list[Draw]] = defaultdict(list)
    for space, heap in plan.board.items():
        no_secret = min(heap.candidates) if len(heap.candidates) == 1 else ""
        name = deal.board.get(space, "") if deal else no_secret
        marks[space].append(partial(icons.token, name=name, style=style))
    rises = [event for event in adventure.board if event.effects.harder]
    others = [event for event in adventure.board if _does_more_than_rise(event)]
    for icon, events in ((icons.harder, rises), (icons.event, others)):
        for space in {space for event in events for space in event.spaces}:
            marks[space].append(partial(icon, style=style))
    joining = {space for event in adventure.board if event.joins for space in event.spaces}
    strips = flag_track(column, adventure.flag, marks)
    strips += _at_spaces(column, plan.board.keys() - joining, "Reveal the token")
    for event in adventure.board:
        strips += _at_spaces(column, event.spaces, _event_words(event))
        strips += charts.chart_table(column, event.effects.rolls) if event.effects.rolls else []
    for step, heap in plan.scattered:
        if step.verb == "board":
            strips += column.remark(f"{counted(heap.size, 'token')} lie on the spaces as pictured.")
    return strips


def _at_spaces(column: Column, spaces: Collection[int], words: str) -> list[Strip]:
    where = phrases.capital(phrases.spaces(sorted(spaces, reverse=True)))
    return column.paragraph(f"{where}: {words}") if spaces and words else []


def _does_more_than_rise(event: BoardEvent) -> bool:
    effects = event.effects._replace(harder=0)
    return bool(event.text or effects.rolls or phrases.effect_facts(effects))


def _event_words(event: BoardEvent) -> str:
    joins = f"The token joins the {event.joins} pile" if event.joins else ""
    effects = phrases.effect_line(event.effects).replace("Leads to", "Read")
    roll = "Roll 1d6" if event.effects.rolls else ""
    return " · ".join(filter(None, (joins, event.text, effects, roll)))


def _rules(column: Column, adventure: Adventure, in_full: bool) -> list[Strip]:
    strips: list[Strip] = []
    elsewhere: list[str] = []
    for rule in adventure.rules:
        effects = phrases.effect_line(rule.effects)
        if not in_full or not (rule.text or effects or rule.effects.rolls):
            elsewhere.append(rule.name)
            continue
        strips += column.subheading(rule.name) + column.paragraph(rule.text)
        strips += column.remark(effects) if rule.text else column.paragraph(effects)
        strips += charts.chart_table(column, rule.effects.rolls) if rule.effects.rolls else []
    strips += [strip for name in elsewhere if name for strip in column.paragraph(f"• {name}")]
    if elsewhere and (adventure.book or not in_full):
        strips += column.remark(f"See the {'book' if adventure.book else 'booklet'} for these.")
    return strips

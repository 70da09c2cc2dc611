"""What the players may see of an adventure. The table aid and the booklet share it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial

from ...render import serif
from ...rules import counted, listed
from ...rules.skull_tales.adventure import Adventure, BoardEvent
from ...rules.skull_tales.piles import PilePlan
from ...rules.skull_tales.setups import Deal
from ..style import Style
from . import charts, icons, wording
from .compositor import Compositor
from .flow import Band, Strip, spaced
from .pages import compositors
from .pictures import Mark, tile_row, token_row, track


def overview(
    width: float,
    scale: float,
    adventure: Adventure,
    style: Style,
    *,
    with_story: bool = False,
    with_rules: bool = True,
    deal: Deal | None = None,
) -> list[Band]:
    """With a deal, its order is shown."""
    wide, narrow, columns = compositors(style, width, scale)
    plan = PilePlan(adventure)
    story = wide.paragraph(adventure.premise * with_story, serif(wide.size * 1.12))
    steps = wording.pile_steps(adventure.steps)
    opening = [
        *_summary(narrow, adventure),
        *_starting_tiles(narrow, adventure),
        *narrow.section("Tile Tokens", _dealt(narrow, plan, deal) if deal else narrow.steps(steps)),
    ]
    others = (narrow.section(c.title, charts.chart_table(narrow, c)) for c in adventure.charts)
    details = [
        *charts.goal_chart(narrow, adventure),
        *charts.success_chart(narrow, adventure),
        *narrow.section("Special rules", _rules(narrow, adventure, with_rules)),
        *(strip for chart in others for strip in chart),
        *charts.narrative_chart(narrow, adventure),
    ]
    return [
        Band(story),
        Band(opening, columns),
        Band(wide.section("Adventure board", _board(wide, adventure, plan, deal))),
        *(Band(charts.enemy_chart(wide, c, bool(adventure.book))) for c in adventure.enemy_charts),
        Band(details, columns),
    ]


def _summary(setter: Compositor, adventure: Adventure) -> list[Strip]:
    place = wording.place_in_book(adventure)
    facts = [
        ("Objective", adventure.objective),
        ("Voyage", adventure.voyage),
        ("Terrain", wording.capital(listed(adventure.terrain, most=20))),
        ("Enemies", listed(adventure.enemies, most=60)),
        ("Lost Enemy", charts.lost_enemy(adventure.lost_enemy)),
        ("In the book", f"{place}: story, pictures and rules" * bool(place)),
    ]
    return setter.section("Summary", setter.facts(facts))


def _starting_tiles(setter: Compositor, adventure: Adventure) -> list[Strip]:
    start = adventure.start
    enemies = start.effects.enemies
    facts = [
        ("Characters", wording.capital(start.characters)),
        ("In play", wording.goals(start.effects.gives)),
        ("Enemies", enemies.text if enemies else ""),
    ]
    words = spaced(1.4 * setter.scale, setter.facts(facts))
    return setter.section("Starting tiles", tile_row(setter, start.tiles), words)


def _dealt(setter: Compositor, plan: PilePlan, deal: Deal) -> list[Strip]:
    rows: list[tuple[str, Sequence[str]]] = []
    for name, tokens in deal.piles.items():
        pile = plan.piles.get(name)
        uses = ["markers"] * pile.markers + ["for later"] * pile.later if pile else []
        rows.append((f"The {name} pile, top first" + f" ({'; '.join(uses)})" * bool(uses), tokens))
    for (step, _), tokens in zip(plan.scattered, deal.scattered, strict=False):
        where = "on the board's marked spaces" if step.verb == "board" else step.where
        rows.append((f"Face down {where or 'on the table'}, in order", tokens))
    rows += [("Set aside", plan.aside)] * bool(plan.aside)
    return [s for title, tokens in rows for s in setter.remark(title) + token_row(setter, tokens)]


def _board(
    setter: Compositor, adventure: Adventure, plan: PilePlan, deal: Deal | None
) -> list[Strip]:
    style = setter.style
    marks: defaultdict[int, list[Mark]] = defaultdict(list)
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
    strips = track(setter, adventure.flag, marks)
    strips += _at_spaces(setter, plan.board.keys() - joining, "Reveal the token")
    for event in adventure.board:
        strips += _at_spaces(setter, event.spaces, _event_words(event))
        strips += charts.chart_table(setter, event.effects.rolls) if event.effects.rolls else []
    for step, heap in plan.scattered:
        if step.verb == "board":
            strips += setter.remark(f"{counted(heap.size, 'token')} lie on the spaces as pictured.")
    return strips


def _at_spaces(setter: Compositor, spaces: Collection[int], words: str) -> list[Strip]:
    where = wording.capital(wording.spaces(sorted(spaces, reverse=True)))
    return setter.paragraph(f"{where}: {words}") if spaces and words else []


def _does_more_than_rise(event: BoardEvent) -> bool:
    effects = event.effects._replace(harder=0)
    return bool(event.text or effects.rolls or wording.effect_facts(effects))


def _event_words(event: BoardEvent) -> str:
    joins = f"The token joins the {event.joins} pile" * bool(event.joins)
    effects = wording.effect_line(event.effects).replace("Leads to", "Read")
    return " · ".join(
        filter(None, (joins, event.text, effects, "Roll 1d6" * bool(event.effects.rolls)))
    )


def _rules(setter: Compositor, adventure: Adventure, in_full: bool) -> list[Strip]:
    strips: list[Strip] = []
    elsewhere: list[str] = []
    for rule in adventure.rules:
        effects = wording.effect_line(rule.effects)
        if not in_full or not (rule.text or effects or rule.effects.rolls):
            elsewhere.append(rule.name)
            continue
        strips += setter.subheading(rule.name) + setter.paragraph(rule.text)
        strips += setter.remark(effects) if rule.text else setter.paragraph(effects)
        strips += charts.chart_table(setter, rule.effects.rolls) if rule.effects.rolls else []
    strips += [strip for name in elsewhere if name for strip in setter.paragraph(f"• {name}")]
    if elsewhere and (adventure.book or not in_full):
        strips += setter.remark(f"See the {'book' if adventure.book else 'booklet'} for these.")
    return strips

"""Pillage and Plunder: the scenario with its score sheet, and the hands of the draft."""

from functools import partial

from ...render import Box, Group, Node, Piece, lines
from ...render.marks import CUT_LINE
from ...rules import fold
from ...rules.skull_tales import duel as rules
from ...rules.skull_tales.book import NUMERALS
from ...rules.skull_tales.duel import Duel, Pirate
from ..job import Job
from ..kit.column import Column
from ..kit.flow import GUTTER, Band, Strip, blank, spaced, together
from ..kit.pages import SQUEEZABLE
from ..kit.table import Cell, table, tickable
from ..language import msg
from ..style import Style
from .pages import page_kit
from .pictures import flag_track, tile_row

_AIMS = {
    1: msg("Carry the Goal token out through your own area to win outright."),
    2: msg("Bring the most Goal tokens home to your own area."),
    3: msg("Be the last party with a pirate standing."),
}
_REMINDERS = {
    1: msg(
        "One Goal token starts as pictured. Taking it costs an action; a fallen bearer drops it."
    ),
    2: msg(
        "A Goal token starts on each area. A pirate carries two at most, and drops them on falling."
    ),
    3: msg(
        "A fallen pirate may return to your area for 1 Destiny Point, paid to the victor (or lost, "
        "if that is an enemy). Enemies on i7 and s3 wait for the first attack on v2."
    ),
}
_REINFORCEMENTS = {
    1: msg("1 Bounty Hunter on each red X"),
    2: msg("1 Darkclaw on each red X, and 1 Longshade on the green X"),
    3: msg("1 Bounty Hunter on each red X"),
}
_PRIZES = {1: msg("Goal token × {n}"), 2: msg("Goal tokens × {n}"), 3: msg("Destiny Points × {n}")}
_PLACES = (msg("First"), msg("Second"), msg("Third"), msg("Fourth"))
_ROUND = (
    msg("Pirates act from the highest Initiative down. In a tie, the cheaper party goes first."),
    msg(
        "Each takes two actions, alike or not: Move, Attack, Jump or Climb, Break Away, handle an "
        "item, Insult or Push."
    ),
    msg(
        "Enemies act by their cards. Of several targets they pick the lowest Initiative, then the "
        "costliest pirate, then the costliest party. Only Skeletons leave a Fallen Enemy token, "
        "which an action removes."
    ),
    msg("Move the Pirate Flag one space. At 0, the highest score wins."),
)


def duel_pieces(duel: Duel, job: Job) -> list[Piece]:
    tr, name = job.style.tr, duel.scenario.name
    aside = tr("Pillage and Plunder, scenario {numeral}", numeral=NUMERALS[duel.number - 1])
    scenario, draft = partial(_scenario, duel=duel), partial(_draft, duel=duel)
    pieces: list[Piece] = [page_kit(job, name, aside).sheet("scenario", scenario, SQUEEZABLE)]
    if duel.hands:
        pieces.append(page_kit(job, name, tr("The draft")).sheet("draft", draft))
    return pieces


def _scenario(wide: Column, duel: Duel) -> list[Band]:
    narrow, style, tr = wide.divided(), wide.style, wide.style.tr
    scenario = duel.scenario
    rounds = style.trn("{n} round", "{n} rounds", scenario.rounds)
    return [
        wide.band(wide.facts(_facts(duel, style))),
        narrow.band(
            narrow.section(tr("Tiles"), tile_row(narrow, scenario.tiles)),
            narrow.section(tr("The draft"), narrow.steps(_draft_steps(style))),
            narrow.section(tr("A round"), narrow.steps([tr(step) for step in _ROUND])),
            narrow.section(tr("Good to know"), _good_to_know(narrow)),
        ),
        wide.band(wide.section(rounds, flag_track(wide, scenario.rounds, {}))),
        wide.band(wide.section(tr("Parties"), _parties(wide, duel))),
        wide.band(wide.section(tr("Score"), _score(wide, duel))),
    ]


def _facts(duel: Duel, style: Style) -> list[tuple[str, str]]:
    tr, destiny = style.tr, duel.scenario.destiny
    areas = style.listed(range(1, duel.players + 1))
    extra = tr(_REINFORCEMENTS[duel.number]) if duel.extra_enemies else tr("None with two players")
    stronger = tr("Use the values for 4–5 characters") if duel.stronger_enemies else ""
    bonus = style.trn("{n} more point for each party", "{n} more points for each party", destiny)
    return [
        (tr("Aim"), tr(_AIMS[duel.number])),
        (tr("Remember"), tr(_REMINDERS[duel.number])),
        (tr("Deployment"), tr("Areas {numbers}", numbers=areas)),
        (tr("Extra enemies"), extra),
        (tr("Enemy cards"), stronger),
        (tr("Destiny"), bonus if destiny else ""),
        (
            tr("In the book"),
            tr("Chapter II: the picture of the tiles, areas and enemies, and the full rules"),
        ),
    ]


def _draft_steps(style: Style) -> list[str]:
    tr = style.tr
    return [
        tr("Deal equal hands of pirates, without Roger and Ember. Any left over stay unseen."),
        tr("Keep one and pass the rest to your right, until everyone has {n}.", n=rules.PARTY_SIZE),
        tr(
            "Total your costs: each full 2 under {par} is a Destiny Point, {most} at most.",
            par=rules.PAR_COST,
            most=rules.MOST_DESTINY,
        ),
        tr("Deploy from the cheapest party up, each in an area of its choice."),
    ]


def _good_to_know(column: Column) -> list[Strip]:
    tr = column.style.tr
    destiny = tr(
        "Defeating a pirate earns a Destiny Point. Spend one at any time for an extra action, for "
        "+1 on every die of a roll just made, or to discard a Trait icon."
    )
    pairs = tr(
        "Anne and Ember share two actions, and Ember leaves if she falls. Jolly and Roger share "
        "three, at most two each."
    )
    return column.paragraph(destiny) + column.paragraph(pairs)


def _seat_table(
    column: Column, duel: Duel, rows: list[tuple[Cell, list[str]]], height: float
) -> list[Strip]:
    seats = range(1, duel.players + 1)
    cells = [
        [label, *map(Cell, (given + [""] * len(seats))[: len(seats)])] for label, given in rows
    ]
    headings = ["", *(column.style.tr("Player {number}", number=seat) for seat in seats)]
    return table(column, headings, cells, range(duel.players + 1), height * column.scale)


def _parties(column: Column, duel: Duel) -> list[Strip]:
    tr = column.style.tr
    places = dict(zip(duel.order(), _PLACES, strict=False))
    rows: list[tuple[str, list[str]]] = [
        (tr("Name"), []),
        *((tr("Pirate {n} and Initiative", n=n), []) for n in range(1, rules.PARTY_SIZE + 1)),
        (tr("Party cost"), [str(cost) for cost in duel.costs]),
        (tr("Destiny Points"), [str(points) for points in duel.destiny()]),
        (tr("Deploys"), [tr(places[player]) for player in sorted(places)]),
    ]
    tied = tr("Equal costs were settled by lot.") if duel.tie_break else ""
    labelled = [(Cell(label), given) for label, given in rows]
    return _seat_table(column, duel, labelled, 6.4) + column.remark(tied)


def _score(column: Column, duel: Duel) -> list[Strip]:
    tr = column.style.tr
    labels = (
        Cell(tr("Enemies × {n}", n=rules.ENEMY_POINTS)),
        Cell(tr("Pirates × {n}", n=rules.PIRATE_POINTS)),
        Cell(tr(_PRIZES[duel.number], n=duel.scenario.prize_points)),
        Cell(tr("Total"), "bold"),
    )
    return _seat_table(column, duel, [(label, []) for label in labels], 7)


def _draft(wide: Column, duel: Duel) -> list[Band]:
    narrow = wide.divided()
    advice = wide.style.tr(
        "Cut the hands apart unread. Tick the pirate that you keep, and pass the slip right."
    )
    slips = [_slip(narrow, seat, hand) for seat, hand in enumerate(duel.hands, 1)]
    rows = (slips[n : n + narrow.count] for n in range(0, len(slips), narrow.count))
    return [wide.band(wide.paragraph(advice)), *(narrow.band(*row) for row in rows)]


def _slip(outer: Column, seat: int, hand: tuple[Pirate, ...]) -> list[Strip]:
    """A hand inside a line to cut along."""
    margin = 4.5 * outer.scale
    inner = Column(outer.style, outer.width - 2 * margin, outer.size)
    pirates = pirate_table(inner, hand, max(6, min(12, 60 / max(1, len(hand)))) * outer.scale)

    def framed(strip: Strip, *edges: float) -> Strip:
        def draw(box: Box) -> Node:
            cut = box.inset(0.1, 0)
            cuts = [(cut.at(x, 0), cut.at(x, 1)) for x in (0, 1)]
            cuts += [(cut.at(0, y), cut.at(1, y)) for y in edges]
            within = Box(box.x + margin, box.y + strip.gap, inner.width, strip.height)
            return Group(strip.draw(within), lines(cuts, CUT_LINE))

        return Strip(strip.gap + strip.height, draw)

    title = outer.style.tr("Player {number}’s hand", number=seat)
    body = [framed(strip) for strip in spaced(0, inner.section(title, pirates))]
    rim = Strip(margin, blank)
    return spaced(GUTTER, together([framed(rim, 0)], body, [framed(rim, 1)], most=150))


def pirate_table(column: Column, pirates: tuple[Pirate, ...], height: float = 0) -> list[Strip]:
    tr = column.style.tr
    companions = {fold(name): companion for name, companion in rules.COMPANIONS.items()}

    def row(pirate: Pirate) -> list[Cell]:
        companion = companions.get(fold(pirate.name))
        name = pirate.name
        if companion:
            name = tr("{pirate} (with {companion})", pirate=name, companion=companion)
        figures = ("" if figure is None else str(figure) for figure in pirate[1:])
        return [tickable(column, name), *map(Cell, figures)]

    headings = (tr("Pirate"), tr("Cost"), tr("Initiative"))
    return table(column, headings, [*map(row, pirates)], [0], height)

"""Pillage and Plunder: the scenario with its score sheet, and the hands of the draft."""

from functools import partial

from ...render import Box, Group, Node, Piece, lines
from ...render.marks import CUT_LINE
from ...rules import counted, fold, listed
from ...rules.skull_tales import duel as rules
from ...rules.skull_tales.book import NUMERALS
from ...rules.skull_tales.duel import Duel, Pirate
from ..job import Job
from ..kit.column import Column
from ..kit.flow import GUTTER, Band, Strip, blank, spaced, together
from ..kit.pages import SQUEEZABLE
from ..kit.table import Cell, table, tickable
from .pages import page_kit
from .pictures import flag_track, tile_row

_AIMS = {
    1: "Carry the Goal token out through your own area to win outright.",
    2: "Bring the most Goal tokens home to your own area.",
    3: "Be the last party with a pirate standing.",
}
_REMINDERS = {
    1: "One Goal token starts as pictured. Taking it costs an action; a fallen bearer drops it.",
    2: "A Goal token starts on each area. A pirate carries two at most, and drops them on falling.",
    3: "A fallen pirate may return to your area for 1 Destiny Point, paid to the victor "
    "(or lost, if that is an enemy). Enemies on i7 and s3 wait for the first attack on v2.",
}
_DRAFT = (
    "Deal equal hands from the pirate cards, without Roger and Ember. Any left over stay unseen.",
    f"Keep one and pass the rest to your right, until everyone has {rules.PARTY_SIZE}.",
    f"Total your costs: each full 2 under {rules.PAR_COST} is a Destiny Point, "
    f"{rules.MOST_DESTINY} at most.",
    "The cheapest party chooses the scenario. Deploy from the cheapest up.",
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
    narrow = wide.divided()
    scenario = duel.scenario
    facts = [
        ("Aim", _AIMS[duel.number]),
        ("Remember", f"{_REMINDERS[duel.number]} Defeating a pirate earns a Destiny Point."),
        ("Deployment", f"Areas {listed(range(1, duel.players + 1))}"),
        ("Extra enemies", duel.extra_enemies or "None with two players"),
        ("Enemy cards", "Use the values for 4-5 characters" if duel.stronger_enemies else ""),
        ("Destiny", f"{scenario.destiny} more points for each party" if scenario.destiny else ""),
        (
            "In the book",
            "Chapter II: the picture of the tiles, areas and enemies, and the full rules",
        ),
    ]
    tiles = narrow.section("Tiles", tile_row(narrow, scenario.tiles))
    return [
        wide.band(wide.facts(facts)),
        narrow.band(tiles, narrow.section("The draft", narrow.steps(_DRAFT))),
        wide.band(
            wide.section(counted(scenario.rounds, "round"), flag_track(wide, scenario.rounds, {}))
        ),
        wide.band(wide.section("Parties", _parties(wide, duel))),
        wide.band(wide.section("Score", _score(wide, duel))),
    ]


def _seat_table(
    column: Column, duel: Duel, rows: list[tuple[str, list[str]]], height: float
) -> list[Strip]:
    seats = range(1, duel.players + 1)
    cells = [
        [
            Cell(label, "bold" if label == "Total" else "sans"),
            *map(Cell, (given + [""] * len(seats))[: len(seats)]),
        ]
        for label, given in rows
    ]
    headings = ["", *(f"Player {seat}" for seat in seats)]
    return table(column, headings, cells, range(duel.players + 1), height * column.scale)


def _parties(column: Column, duel: Duel) -> list[Strip]:
    places = {player: place for place, player in enumerate(duel.order(), 1)}
    turns = [("First; chooses", "Second", "Third", "Fourth")[places[p] - 1] for p in sorted(places)]
    rows: list[tuple[str, list[str]]] = [
        ("Name", []),
        *((f"Pirate {number}", []) for number in range(1, rules.PARTY_SIZE + 1)),
        ("Party cost", [str(cost) for cost in duel.costs]),
        ("Destiny Points", [str(points) for points in duel.destiny()]),
        ("Deploys", turns),
    ]
    tied = "Equal costs were settled by lot." if duel.tie_break else ""
    return _seat_table(column, duel, rows, 6.6) + column.remark(tied)


def _score(column: Column, duel: Duel) -> list[Strip]:
    labels = (
        f"Enemies × {rules.ENEMY_POINTS}",
        f"Pirates × {rules.PIRATE_POINTS}",
        f"{duel.scenario.prize} × {duel.scenario.prize_points}",
        "Total",
    )
    return _seat_table(column, duel, [(label, []) for label in labels], 9)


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
    companions = {fold(name): companion for name, companion in rules.COMPANIONS.items()}

    def row(pirate: Pirate) -> list[Cell]:
        companion = companions.get(fold(pirate.name))
        name = pirate.name + (f" (with {companion})" if companion else "")
        figures = ("" if figure is None else str(figure) for figure in pirate[1:])
        return [tickable(column, name), *map(Cell, figures)]

    return table(column, ("Pirate", "Cost", "Initiative"), [*map(row, pirates)], [0], height)

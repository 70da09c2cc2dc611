"""Pillage and Plunder: the scenario with its score sheet, and the hands of the draft."""

from functools import partial

from ...render import Box, Group, Matrix, Node, Piece, Sheet, lines
from ...render.marks import CUT_LINE
from ...rules import counted, fold, listed
from ...rules.skull_tales import duel as rules
from ...rules.skull_tales.book import NUMERALS
from ...rules.skull_tales.duel import Duel, Pirate
from ..job import Job
from ..style import Style
from .compositor import Compositor, Entry
from .flow import GUTTER, Band, Strip, spaced, together
from .pages import READABLE, SQUEEZABLE, Leaves, compositors
from .pictures import tile_row, track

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
    pieces: list[Piece] = [Sheet("scenario", partial(_scenario_page, duel=duel, job=job))]
    if duel.hands:
        pieces.append(Sheet("draft", partial(_draft_pages, duel=duel, job=job)))
    return pieces


def _scenario_page(area: Box, duel: Duel, job: Job) -> list[Node]:
    aside = f"Pillage and Plunder, scenario {NUMERALS[duel.number - 1]}"
    leaves = Leaves(area, job, job.name or duel.scenario.name, aside)
    return leaves.pages(leaves.poured(partial(_scenario, duel=duel, style=job.style), SQUEEZABLE))


def _scenario(width: float, scale: float, duel: Duel, style: Style) -> list[Band]:
    wide, narrow, columns = compositors(style, width, scale)
    scenario = duel.scenario
    facts = [
        ("Aim", _AIMS[duel.number]),
        ("Remember", f"{_REMINDERS[duel.number]} Defeating a pirate earns a Destiny Point."),
        ("Deployment", f"Areas {listed(range(1, duel.players + 1))}"),
        ("Extra enemies", duel.extra_enemies or "None with two players"),
        ("Enemy cards", "Use the values for 4-5 characters" * duel.stronger_enemies),
        ("Destiny", f"{scenario.destiny} more points for each party" * bool(scenario.destiny)),
        (
            "In the book",
            "Chapter II: the picture of the tiles, areas and enemies, and the full rules",
        ),
    ]
    tiles = narrow.section("Tiles", tile_row(narrow, scenario.tiles))
    return [
        Band(wide.facts(facts)),
        Band(tiles + narrow.section("The draft", narrow.steps(_DRAFT)), columns),
        Band(wide.section(counted(scenario.rounds, "round"), track(wide, scenario.rounds, {}))),
        Band(wide.section("Parties", _parties(wide, duel))),
        Band(wide.section("Score", _score(wide, duel))),
    ]


def _seat_table(
    setter: Compositor, duel: Duel, rows: list[tuple[str, list[str]]], height: float
) -> list[Strip]:
    seats = range(1, duel.players + 1)
    blank = [""] * duel.players
    cells = [
        [
            Entry(label, "bold" if label == "Total" else "sans"),
            *map(Entry, (given + blank)[: len(blank)]),
        ]
        for label, given in rows
    ]
    headings = ["", *(f"Player {seat}" for seat in seats)]
    return setter.table(headings, cells, range(duel.players + 1), height * setter.scale)


def _parties(setter: Compositor, duel: Duel) -> list[Strip]:
    places = {player: place for place, player in enumerate(duel.order(), 1)}
    turns = [("First; chooses", "Second", "Third", "Fourth")[places[p] - 1] for p in sorted(places)]
    rows: list[tuple[str, list[str]]] = [
        ("Name", []),
        *((f"Pirate {number}", []) for number in range(1, rules.PARTY_SIZE + 1)),
        ("Party cost", [str(cost) for cost in duel.costs]),
        ("Destiny Points", [str(points) for points in duel.destiny()]),
        ("Deploys", turns),
    ]
    tied = "Equal costs were settled by lot." * bool(duel.tie_break)
    return _seat_table(setter, duel, rows, 6.6) + setter.remark(tied)


def _score(setter: Compositor, duel: Duel) -> list[Strip]:
    labels = (
        f"Enemies × {rules.ENEMY_POINTS}",
        f"Pirates × {rules.PIRATE_POINTS}",
        f"{duel.scenario.prize} × {duel.scenario.prize_points}",
        "Total",
    )
    return _seat_table(setter, duel, [(label, []) for label in labels], 9)


def _draft_pages(area: Box, duel: Duel, job: Job) -> list[Node]:
    leaves = Leaves(area, job, job.name or duel.scenario.name, "The draft")
    poured = leaves.poured(partial(_draft, duel=duel, style=job.style), READABLE)
    return leaves.pages(poured)


def _draft(width: float, scale: float, duel: Duel, style: Style) -> list[Band]:
    wide, narrow, columns = compositors(style, width, scale)
    advice = "Cut the hands apart unread. Tick the pirate that you keep, and pass the slip right."
    slips = [_slip(narrow, seat, hand) for seat, hand in enumerate(duel.hands, 1)]
    pairs = (slips[start : start + columns] for start in range(0, len(slips), columns))
    bands = (Band([strip for slip in pair for strip in slip], columns) for pair in pairs)
    return [Band(wide.paragraph(advice)), *bands]


def _slip(outer: Compositor, seat: int, hand: tuple[Pirate, ...]) -> list[Strip]:
    """A hand inside a line to cut along."""
    margin, width = 4.5 * outer.scale, outer.width
    inner = Compositor(outer.style, width - 2 * margin, outer.scale)
    table = pirate_table(inner, hand, max(6, min(12, 60 / max(1, len(hand)))) * outer.scale)

    def framed(strip: Strip, *edges: float) -> Strip:
        height = strip.gap + strip.height
        cuts = [((x, 0.0), (x, height)) for x in (0.1, width - 0.1)]
        cuts += [((0.1, y), (width - 0.1, y)) for y in edges]
        content = Group(strip.node, transform=Matrix.move(margin, strip.gap))
        return Strip(height, Group(content, lines(cuts, CUT_LINE)))

    body = [framed(strip) for strip in spaced(0, inner.section(f"Player {seat}’s hand", table))]
    rim = Strip(margin, None)
    slip = together([framed(rim, 0)], body, [framed(rim, margin)], most=150)
    return spaced(GUTTER, slip)


def pirate_table(setter: Compositor, pirates: tuple[Pirate, ...], height: float = 0) -> list[Strip]:
    companions = {fold(name): companion for name, companion in rules.COMPANIONS.items()}

    def row(pirate: Pirate) -> list[Entry]:
        companion = companions.get(fold(pirate.name))
        name = pirate.name + (f" (with {companion})" if companion else "")
        figures = ("" if figure is None else str(figure) for figure in pirate[1:])
        return [setter.tickable(name), *map(Entry, figures)]

    return setter.table(("Pirate", "Cost", "Initiative"), [*map(row, pirates)], [0], height)

"""One page on the expansion's terrain, tiles and enemy abilities, in our own words."""

from collections.abc import Sequence
from functools import partial

from ...render import Piece, serif_bold
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Draw, Strip, joined, together
from ..kit.pages import SQUEEZABLE
from ..kit.table import Cell, table
from ..language import msg
from ..style import Style
from . import icons
from .pages import page_kit

_SPACES = (
    (msg("Open"), msg("1 AP a space. An edge with no line, or a thick black one, is a wall.")),
    (msg("Water"), msg("Blue edges. Entering from land costs 1 AP, and leaving a water space 2.")),
    (msg("Current"), msg("Water. To leave, pass a † 4 roll, or drift one space downstream.")),
    (msg("Piranhas"), msg("Water. Leaving the space costs 1 wound.")),
    (msg("Slope"), msg("1 AP the way that the triangle points, and 2 AP against it.")),
    (
        msg("Chasm"),
        msg(
            "Jump, rolling the attribute and difficulty shown; with vines, Strength will do. Pass: "
            "land anywhere across. Fail: Knocked Out where you stood."
        ),
    ),
    (
        msg("Roof"),
        msg(
            "One space; Climb up or down. A Jump to another roof goes 1 space for each success. "
            "Short: Stunned, 1 wound, and down beside where you jumped."
        ),
    ),
    (msg("Elevated"), msg("Like a roof, but each space is separate, with no Jump between them.")),
    (
        msg("Swamp"),
        msg(
            "Wade it as water, or Jump as over lava. Short: you land in it, and your firearms are "
            "unloaded."
        ),
    ),
    (
        msg("Lava"),
        msg(
            "No entry. Jump from land to land with a Strength 2 roll, 1 space for each success. "
            "Short: Knocked Out where you stood."
        ),
    ),
)
_HAZARD_SPACES = {"g5": ("Lava",), "g7": ("Current", "Piranhas", "Slope")}
_TILES = (
    (
        "g1",
        msg("Suspension bridge"),
        msg(
            "If you start a move here, 2 AP a space is safe. At 1 AP a space, first roll Strength "
            "2; to Run, Strength 4. Fail, and you are Knocked Out."
        ),
    ),
    (
        "g2",
        msg("Quicksand"),
        msg(
            "On entering or stopping here, roll Strength against a † roll, or be Stunned. If you "
            "start a turn here Stunned, roll again."
        ),
    ),
    (
        "g3",
        msg("Fog"),
        msg(
            "No Search, no Run, and no shooting in or out. The first to enter puts a Fallen Enemy "
            "token on each other exit. Turn it up when a character is beside it: coins bring a "
            "Lost Enemy there, and all else is nothing. Discard it."
        ),
    ),
    (
        "g4",
        msg("Geysers"),
        msg(
            "If anyone is here in the Incident Round, roll 1d6. On 1 all erupt; on 2, 3 or 4, the "
            "one of that number. Everyone beside it, enemies too, takes 1 †."
        ),
    ),
    (
        "g6",
        msg("Fight pit"),
        msg(
            "On entering, roll Strength 4 or take 1 wound. Nobody leaves while an enemy is in it. "
            "Then, from an exit, Jump (Strength 4; 1 wound on a failure) or give up a whole turn; "
            "a Rope or Grappling Hook also gets you out. There is no line of sight out, and none "
            "in except from beside its exits."
        ),
    ),
    (
        "t7",
        msg("Great temple"),
        msg(
            "Roll 1d6 each Incident Round. On 1–4, that wall turns a quarter clockwise and pushes "
            "nobody; from beside a wall, 2 AP and a † 4 roll turn it too. On 5–6 the boulder "
            "enters or, if it is in play, acts twice. After each such roll it moves 1d6 spaces, "
            "turns right at corners, and deals 8 wounds to all in its path. A moving wall removes "
            "it. Nobody under it can be Revived."
        ),
    ),
    (
        "t7",
        msg("Its traps"),
        msg(
            "Crossing a trap token takes a † 5 roll, or it is turned up and strikes every "
            "character on the trap spaces, but no enemy. Darts: Poisoned. Blades: a Strength roll "
            "or 2 wounds. Scorpions: 1 wound, Poisoned, and Climb out. Spikes: Strength 4 or a "
            "Permanent Wound."
        ),
    ),
)
_KEY = msg(
    "AP is Action Points. † stands for an icon that our source does not name: see chapters III "
    "and IV of your book, which has the last word."
)
_OTHER_TILES = msg(
    "Tile g5 has lava, p1–p6 swamp, m1–m3 slopes, and g7 slopes, currents and piranhas. The fort’s "
    "rules come with each adventure."
)
_ABILITIES = (
    (
        "spectral",
        msg("Spectral"),
        msg(
            "Unstoppable, and leaves no Fallen Enemy token. It has 0 in Strength and in †, and "
            "wins every confronted roll of those. It attacks and defends with a third attribute †."
        ),
    ),
    (
        "antagonist",
        msg("Antagonist"),
        msg(
            "Rolls for Behavior even when beside a character. The adventure, not the size of the "
            "party, may say which of its values to use."
        ),
    ),
    (
        "large",
        msg("Large"),
        msg(
            "Cannot be Pushed or Knocked Down. It squeezes in, even over obstacles, wherever a "
            "quarter of its base is on an empty space. It sets off from a normal space, and moves "
            "through characters without stopping on one. Only spaces that it occupies normally "
            "count for adjacency and line of sight."
        ),
    ),
    (
        "frenzied",
        msg("Frenzied (a character’s condition)"),
        msg(
            "At once, attack an adjacent pirate or ally in melee, unarmed if need be; failing "
            "that, the nearest character in sight and range; failing that, take 1 wound. The "
            "Captain sets the order if several are Frenzied."
        ),
    ),
)


def tile_rules(tile: str, style: Style) -> list[str]:
    """Those of a hazard or of the great temple, with markup."""
    tr = style.tr
    named = [(name, rule) for own, name, rule in _TILES if own == tile]
    named += [(name, rule) for name, rule in _SPACES if name in _HAZARD_SPACES.get(tile, ())]
    rules = [f"**{tr(name)}.** {tr(rule)}" for name, rule in named]
    return [*rules, tr(_KEY)] if rules else []


def reference_pieces(job: Job) -> list[Piece]:
    tr = job.style.tr
    page = page_kit(job, tr("Tiles, terrain and enemies"), tr("Mega-Expansion reference"))
    return [page.sheet("reference", _reference, SQUEEZABLE)]


def _reference(wide: Column) -> list[Band]:
    narrow, style, tr = wide.divided(), wide.style, wide.style.tr
    spaces = [[Cell(tr(name), "bold"), Cell(tr(rule))] for name, rule in _SPACES]
    tiles = [
        (partial(icons.tile, name=tile, style=style), name, rule) for tile, name, rule in _TILES
    ]
    abilities = [
        (partial(icons.ability, name=icon, style=style), name, rule)
        for icon, name, rule in _ABILITIES
    ]
    return [
        wide.band(wide.remark(tr(_KEY))),
        narrow.band(
            narrow.section(tr("Spaces"), table(narrow, ("", ""), spaces, [1])),
            together(
                narrow.section(tr("Enemy abilities"), _entries(narrow, abilities, 7 * wide.scale)),
                most=130,
            ),
            narrow.section(
                tr("Tiles"),
                _entries(narrow, tiles, max(9.5, 11 * wide.scale)),
                narrow.remark(tr(_OTHER_TILES)),
            ),
        ),
    ]


def _entries(column: Column, entries: Sequence[tuple[Draw, str, str]], side: float) -> list[Strip]:
    tr, head = column.style.tr, serif_bold(column.size)
    return joined(
        column.entry((tr(name), head), (tr(rule), column.font), icon=icon, side=side)
        for icon, name, rule in entries
    )

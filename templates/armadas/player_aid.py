"""The player aid: the four warship types, and the rules that Armadas adds to the game."""

from typing import NamedTuple

from ...render import italic, sans, serif_bold
from ...rules.armadas.sea import WARSHIPS, Warship
from ..kit.column import Column
from ..kit.flow import Band, Strip
from ..language import msg
from . import icons
from .words import REEF_RULE, ship_name

_TALENTS = {
    "carrier": msg("Begins with a provision in the Captain’s Quarters."),
    "runner": msg("The only type that may also step diagonally."),
    "leviathan": msg("Pays 1 less for each cannon shot, never below 0."),
    "breacher": msg("Its breach deals 2 wounds in place of 1."),
}


class _Rule(NamedTuple):
    icon: icons.Icon
    title: str
    text: str


_START = msg(
    "Show captains, shuffle and offer the cut. Reveal possessions and crew, and draw up to "
    "your captain’s Sanity. Broken traits are available in Sanity Tests."
)
_ROUND = msg(
    "Take character turns clockwise, with no passing. When all are used they reset, and the "
    "initiative moves one seat clockwise."
)
_SAIL = msg("Move up to your ship’s range. You may pass other ships.")
_PREPARE = msg("Draw a card, or rearm and reload one of your weapons.")
_FIRE = msg(
    "Spot a loaded cannon. Pay 1 for each knot to the target, counted along rows and columns."
)
_BREACH = msg(
    "Stop on another warship’s knot: it takes 1 wound, and you may attack its crew with "
    "cards from your hand. Attacks of both sorts can be deflected."
)
_SINKING = msg(
    "Whoever sank it heals their warship 2. When the turn comes back to the first to sink "
    "one, a new travel starts and sinking damage is dealt."
)
_WINNING = msg(
    "The healthiest warship; if tied, the least stress. If still tied, the kraken sinks "
    "every ship and the game is drawn."
)
_REEFS = _Rule(icons.reef, msg("House rule: reefs"), REEF_RULE)
_SECTIONS = {
    msg("The game"): (
        _Rule(icons.anchor, msg("To begin"), _START),
        _Rule(icons.bell, msg("Each round"), _ROUND),
    ),
    msg("Once a round"): (
        _Rule(icons.helm, msg("Sail"), _SAIL),
        _Rule(icons.cards, msg("Prepare"), _PREPARE),
        _Rule(icons.tide, msg("Raise the Tides"), msg("Every other warship is exerted 1.")),
    ),
    msg("Attacks"): (
        _Rule(icons.cannon, msg("Fire a cannon"), _FIRE),
        _Rule(icons.cutlasses, msg("Breach"), _BREACH),
    ),
    msg("The game’s end"): (
        _Rule(icons.hourglass, msg("Time limit"), msg("One game of 50 minutes.")),
        _Rule(icons.wreck, msg("A warship sinks"), _SINKING),
        _Rule(icons.pennant, msg("Who wins"), _WINNING),
    ),
}
_LEADS = {"Once a round": msg("One crewmember may spend their character turn on one of these.")}


def wide_aid(column: Column, has_reefs: bool) -> list[Strip]:
    """The ships in a row, over the rules in four columns."""
    narrow = column.divided(len(_SECTIONS))
    sections = [_section(narrow, title, has_reefs) for title in _SECTIONS]
    return _warships(column, 4) + narrow.abreast(sections, 2.5 * column.scale)


def tall_aid(column: Column, has_reefs: bool) -> list[Band]:
    half = column.divided()
    sections = (_section(half, title, has_reefs) for title in _SECTIONS)
    return [column.band(_warships(column, 2)), half.band(*sections)]


def _warships(column: Column, across: int) -> list[Strip]:
    slot = column.divided(across)
    ships = slot.abreast([_warship(slot, ship) for ship in WARSHIPS.values()], column.scale)
    return column.section(column.style.tr("Warships"), ships)


def _warship(column: Column, ship: Warship) -> list[Strip]:
    style, size = column.style, column.size
    return column.entry(
        (ship_name(ship.type, style), serif_bold(size * 1.2)),
        (style.trn("Sails {n} knot", "Sails {n} knots", ship.speed), column.bold),
        (style.tr(_TALENTS[ship.type]), sans(max(6, size * 0.95))),
        icon=lambda box: icons.warship(box, ship.type, style),
        side=min(size * 1.8, column.width * 0.34),
    )


def _section(column: Column, title: str, has_reefs: bool) -> list[Strip]:
    style, tr = column.style, column.style.tr
    house_rules = [_REEFS] if has_reefs and title == "Once a round" else []
    rules = (
        column.entry(
            (tr(rule.title), column.bold),
            (tr(rule.text), column.font),
            icon=lambda box, rule=rule: rule.icon(box, style),
            side=column.size * 0.74,
        )
        for rule in (*_SECTIONS[title], *house_rules)
    )
    lead = tr(_LEADS[title]) if title in _LEADS else ""
    return column.section(tr(title), column.paragraph(lead, italic(column.size)), *rules)

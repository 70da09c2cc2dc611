"""The player aid: the four warship types, and the rules that Armadas adds to the game."""

from typing import NamedTuple

from ...render import FILL, Box, DoesNotFit, Group, Node, bold, italic, sans, serif_bold
from ...rules.armadas.sea import WARSHIPS, Warship
from ..furniture import heading
from ..style import Style
from . import icons

_TALENTS = {
    "carrier": "Begins with a provision in the Captain’s Quarters.",
    "runner": "The only type that may also step diagonally.",
    "leviathan": "Pays 1 less for each cannon shot, never below 0.",
    "breacher": "Its breach deals 2 wounds in place of 1.",
}


class _Rule(NamedTuple):
    icon: icons.Icon
    title: str
    text: str


_SECTIONS = {
    "Once a round": (
        _Rule(icons.helm, "Sail", "Move up to your ship’s range. You may pass other ships."),
        _Rule(icons.cards, "Prepare", "Draw a card, or rearm and reload one of your weapons."),
        _Rule(icons.tide, "Raise the Tides", "Every other warship is exerted 1."),
    ),
    "Attacks": (
        _Rule(
            icons.cannon,
            "Fire a cannon",
            "Spot a loaded cannon. Pay 1 for each knot to the target, counted along rows and "
            "columns.",
        ),
        _Rule(
            icons.cutlasses,
            "Breach",
            "Stop on another warship’s knot: it takes 1 wound, and you may attack its crew with "
            "cards from your hand. Attacks of both sorts can be deflected.",
        ),
    ),
    "The game’s end": (
        _Rule(
            icons.anchor,
            "A warship sinks",
            "Whoever sank it heals their warship 2. When the turn comes back to the first to sink "
            "one, a new travel starts and sinking damage is dealt.",
        ),
        _Rule(
            icons.pennant,
            "Who wins",
            "The healthiest warship; if tied, the least stress. If still tied, the kraken sinks "
            "every ship and the game is drawn.",
        ),
    ),
}
_LEADS = {"Once a round": "One crewmember may spend their character turn on one of these."}
_LEAST_TYPE, _LARGEST_TYPE = 6.0, 16.0


def warship_types(box: Box, style: Style, size: float, columns: int = 4) -> Group:
    title, body = box.split_rows(size * 0.62, FILL, gap=size * 0.2)
    cells = [c for row in body.rows(4 // columns, 1.5) for c in row.columns(columns, size * 0.35)]
    ships = zip(cells, WARSHIPS.values(), strict=True)
    return Group(heading(title, "Warships", style), *(_warship(*s, style, size) for s in ships))


def _warship(box: Box, ship: Warship, style: Style, size: float) -> Group:
    picture, words = box.split_columns(min(box.height, box.width * 0.4), FILL, gap=size * 0.15)
    name, speed, talent = words.split_rows(size * 0.52, size * 0.43, FILL)
    return Group(
        icons.warship(picture.square(), ship.type, style),
        style.fit(ship.type.capitalize(), name, serif_bold(size * 1.25), valign="top"),
        style.fit(f"Sails {ship.speed} knots", speed, bold(size), valign="top"),
        style.fit(_TALENTS[ship.type], talent, sans(size * 0.95), valign="top"),
    )


def rules_across(box: Box, style: Style, size: float) -> Group:
    columns = box.columns(len(_SECTIONS), gap=size * 0.55)
    sections = zip(columns, _SECTIONS, strict=True)
    return Group(*(_section(column, title, style, size) for column, title in sections))


def rules_across_height(width: float, style: Style, size: float) -> float:
    column = Box(0, 0, width, 0).columns(len(_SECTIONS), gap=size * 0.55)[0]
    return max(_section_height(column.width, title, style, size) for title in _SECTIONS)


def aid_page(box: Box, style: Style) -> Group:
    """The whole aid in one column, in the largest type that fits."""
    size = _LARGEST_TYPE
    while size >= _LEAST_TYPE:
        heights = [size * 5.2, *(_section_height(box.width, t, style, size) for t in _SECTIONS)]
        if sum(heights) + 3 * size * 0.15 <= box.height:
            ships, *rows = box.split_rows(*heights, gap=min(4, (box.height - sum(heights)) / 3))
            sections = zip(rows, _SECTIONS, strict=True)
            return Group(
                warship_types(ships, style, size, columns=2),
                *(_section(row, title, style, size) for row, title in sections),
            )
        size -= 0.25
    raise DoesNotFit("the player aid would need type under 6 pt")


def _rule_heights(width: float, title: str, style: Style, size: float) -> list[float]:
    return [
        size * 0.43 + style.height(rule.text, width - size, sans(size)) + size * 0.24
        for rule in _SECTIONS[title]
    ]


def _lead_height(width: float, title: str, style: Style, size: float) -> float:
    return style.height(_LEADS[title], width, italic(size)) + size * 0.18 if title in _LEADS else 0


def _section_height(width: float, title: str, style: Style, size: float) -> float:
    return (
        size * 0.82
        + _lead_height(width, title, style, size)
        + sum(_rule_heights(width, title, style, size))
    )


def _section(box: Box, title: str, style: Style, size: float) -> Group:
    top, body = box.split_rows(size * 0.62, FILL, gap=size * 0.2)
    lead, *rows = body.split_rows(
        _lead_height(box.width, title, style, size), *_rule_heights(box.width, title, style, size)
    )
    parts: list[Node] = [
        heading(top, title, style),
        style.fit(_LEADS.get(title, ""), lead, italic(size), valign="top"),
    ]
    for row, rule in zip(rows, _SECTIONS[title], strict=True):
        margin, words = row.split_columns(size * 0.82, FILL, gap=size * 0.18)
        name, text = words.split_rows(size * 0.43, FILL)
        parts += [
            rule.icon(margin._replace(height=margin.width), style),
            style.fit(rule.title, name, bold(size), valign="top"),
            style.fit(rule.text, text, sans(size), valign="top"),
        ]
    return Group(*parts)

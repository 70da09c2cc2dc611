"""The small icons of an enemy's card, which an author's text can name too."""

from collections.abc import Iterable
from functools import partial

from ...render import BLACK, Box, Group, Node, Prose, sketch
from ..job import Icons, Job
from ..language import msg
from ..style import FINE, HAIR, Style
from . import icons

MEANINGS = {
    "action": msg("Action Point"),
    "agility": msg("Agility"),
    "attack": msg("Attack"),
    "coin": msg("Coins"),
    "damage": msg("Damage"),
    "defense": msg("Defense"),
    "fame": msg("Fame"),
    "flag": msg("Pirate Flag"),
    "goal": msg("Goal"),
    "health": msg("Health"),
    "intelligence": msg("Intelligence"),
    "movement": msg("Movement"),
    "range": msg("Range"),
    "strength": msg("Strength"),
    "turns": msg("Turns"),
    "wound": msg("Wound"),
}
# Each one's hue (or none, for solid black), its filled outline and its details.
_SYMBOLS = {
    "action": ("", "M62 2 L18 56 H44 L36 98 L82 40 H55 Z", ""),
    "agility": (
        "green",
        "M92 6 Q30 10 24 76 Q86 70 92 6 Z",
        "M8 94 Q40 54 76 22 M46 50 H72 M58 38 V20",
    ),
    "attack": (
        "",
        "M96 4 Q92 44 44 70 L32 58 Q72 36 96 4 Z M18 54 L24 48 L52 76 L46 82 Z "
        "M28 64 L36 72 L14 96 L4 86 Z",
        "",
    ),
    "coin": (
        "gold",
        "M50 6 C109 6 109 94 50 94 C-9 94 -9 6 50 6 Z",
        "M50 24 V76 M24 50 H76 M42 24 H58 M42 76 H58 M24 42 V58 M76 42 V58",
    ),
    "damage": (
        "orange",
        "M50 2 L60 30 L86 14 L72 42 L98 52 L70 60 L84 88 L56 72 L46 98 L38 70 L10 84 L26 56 L2 44 "
        "L30 38 L18 10 L42 28 Z",
        "",
    ),
    "defense": ("blue", "M50 4 Q68 16 88 14 Q92 74 50 97 Q8 74 12 14 Q32 16 50 4 Z", "M50 4 V97"),
    "fame": ("gold", "M6 26 L30 50 L50 14 L70 50 L94 26 L84 86 H16 Z", "M14 72 H86"),
    "goal": ("gold", "M50 4 L94 50 L50 96 L6 50 Z", "M38 38 L62 62 M62 38 L38 62"),
    "health": ("red", "M50 92 C-24 40 18 -14 50 28 C82 -14 124 40 50 92 Z", ""),
    "intelligence": (
        "paper",
        "M50 26 Q28 10 4 18 V80 Q28 72 50 88 Q72 72 96 80 V18 Q72 10 50 26 Z",
        "M50 26 V88 M16 38 Q28 36 40 42 M16 56 Q28 54 40 60 M84 38 Q72 36 60 42 "
        "M84 56 Q72 54 60 60",
    ),
    "movement": ("", "M14 6 H58 L54 54 Q66 68 88 72 Q98 78 96 92 H46 L38 84 V92 H16 L22 50 Z", ""),
    "range": (
        "",
        "M97 22 V38 H56 Q54 56 38 54 Q30 66 32 84 Q14 92 4 80 Q6 40 30 26 L26 12 L36 10 L42 22 Z",
        "",
    ),
    "strength": (
        "",
        "M2 26 H30 V20 H96 V40 Q72 44 70 58 Q72 70 88 74 V86 H26 V74 Q42 70 42 56 Q14 52 2 26 Z",
        "",
    ),
    "turns": (
        "sand",
        "M20 6 H80 Q80 36 56 50 Q80 64 80 94 H20 Q20 64 44 50 Q20 36 20 6 Z",
        "M10 6 H90 M10 94 H90",
    ),
    "wound": ("", "M50 2 Q58 28 76 50 C104 110 -4 110 24 50 Q42 28 50 2 Z", ""),
}


def symbol(box: Box, name: str, style: Style) -> Node:
    hue, outline, details = _SYMBOLS[name]
    if not hue:
        return sketch(box, outline, fill=BLACK)
    inner = sketch(box, details, HAIR) if details else None
    return Group(sketch(box, outline, FINE, style.wash(hue)), inner)


def inline_icons(style: Style) -> Icons:
    drawn = {name: partial(symbol, name=name, style=style) for name in _SYMBOLS}
    return {**drawn, "flag": icons.flag, "skull": icons.skull}


def rich(text: str, job: Job) -> Prose:
    """An author's text, with its markup and this game's icons."""
    return job.rich(text, inline_icons(job.style))


def icon_key(texts: Iterable[str], job: Job) -> Prose:
    """One line that explains those of our icons which the texts use."""
    whole = " ".join(texts).lower()
    used = [name for name in MEANINGS if f"{{{name}}}" in whole or f":{name}:" in whole]
    entries = (f"{{{name}}}\u00a0{job.style.tr(MEANINGS[name])}" for name in used)
    return rich(" · ".join(entries), job)

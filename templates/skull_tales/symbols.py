"""The small icons of an enemy's card, which an author's text can name too."""

from collections.abc import Iterable
from functools import partial

from ...render import Box, Node, Prose
from ..job import Icons, Job
from ..kit.drawings import drawing
from ..language import msg
from ..style import Style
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


def symbol(box: Box, name: str, style: Style) -> Node:
    return drawing(box, f"skull_tales/symbols/{name}", style)


def inline_icons(style: Style) -> Icons:
    drawn = {name: partial(symbol, name=name, style=style) for name in MEANINGS}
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

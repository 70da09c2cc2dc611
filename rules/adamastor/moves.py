"""What a player can do, and how it is written down."""

import re
from typing import NamedTuple

from .. import did_you_mean, phrase, quoted
from .sea import Sea

FORMS = {
    "start": "start 1-B1",
    "draw": "draw",
    "swap": "swap 12 30",
    "navigate": "navigate 7 12",
    "sail": "sail 1-B2",
    "land": "land 2",
    "keep": "keep 12",
    "claim": "claim 2",
    "heal": "heal 9",
    "wait": "wait",
    "end": "end",
    "learn": "learn 14",
    "decline": "decline",
    "discard": "discard 3",
}
"""An example of each verb."""
_ON_SPACES = ("start", "sail")


class Move(NamedTuple):
    verb: str
    what: tuple[int, ...] = ()
    """Card numbers, a space or an amount."""
    player: int | None = None
    """Who takes a card that is kept, from 0, if not the player who acted."""


DRAW, WAIT, END, DECLINE = Move("draw"), Move("wait"), Move("end"), Move("decline")


class IllegalMove(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def written(move: Move, sea: Sea) -> str:
    words = map(sea.name if move.verb in _ON_SPACES else str, move.what)
    return " ".join(
        (move.verb, *words, *([] if move.player is None else [f"for {move.player + 1}"]))
    )


def read_move(text: str, sea: Sea) -> Move:
    verb, *words = text.lower().split() or [""]
    if verb not in FORMS:
        raise IllegalMove(
            phrase(
                "there is no move {verb}{guess}", verb=quoted(verb), guess=did_you_mean(verb, FORMS)
            )
        )
    player = None
    if verb == "keep" and words[1:] in (["for", "1"], ["for", "2"]):
        words, player = words[:1], int(words[2]) - 1
    wanted = max(1, len(words)) if verb == "navigate" else FORMS[verb].count(" ")
    is_numbers = all(re.fullmatch(r"[0-9]{1,3}", word) for word in words)
    if len(words) != wanted or not (is_numbers or verb in _ON_SPACES):
        raise IllegalMove(phrase('it should be written like "{form}"', form=FORMS[verb]))
    if verb not in _ON_SPACES:
        return Move(verb, tuple(map(int, words)), player)
    space = sea.named(words[0])
    if space is None:
        raise IllegalMove(phrase("the voyage has no space {space}", space=quoted(words[0].upper())))
    return Move(verb, (space,))

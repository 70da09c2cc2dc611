"""Plays a setup's stored moves."""

from ...rules import Refusal, counted
from ...rules.adamastor.replay import replay as play_through
from ...rules.adamastor.setup import Setup
from ...schemas import Document
from ..checking import open_document
from .decks import Given, deck_for

_ENDINGS = {
    "won": "The fleet reaches its destination in round {round}, with {morale} morale left.",
    "riot": "The game is lost in round {round}: the crew riots.",
    "morale": "The game is lost in round {round}: morale runs out.",
    "unfinished": "The moves end in round {round}, before the voyage does.",
}


def replay(source: Given, *, deck: Given | None = None) -> Document:
    """What `tablesetter adamastor replay -f json` prints."""
    setup: Setup = open_document(source, "adamastor-setup").model
    if setup.proof is None:
        raise Refusal("this setup has no stored moves; make one with `adamastor setup --winnable`")
    cards = deck_for(setup, deck)
    story = play_through(setup, cards, setup.proof.moves)
    illegal = (
        {"number": story.played + 1, "move": setup.proof.moves[story.played], "reason": story.fault}
        if story.fault
        else None
    )
    return {
        "won": story.is_won,
        "outcome": "illegal" if illegal else story.outcome.value if story.outcome else "unfinished",
        "deck": cards.name,
        "moves_played": story.played,
        "morale": story.morale,
        "illegal_move": illegal,
        "rounds": story.rounds,
    }


def replay_text(story: Document) -> str:
    lines = [f"Played with the deck {story['deck']}."]
    for number, sentences in enumerate(story["rounds"], 1):
        lines += [f"Round {number}", *(f"  {sentence}" for sentence in sentences)]
    if illegal := story["illegal_move"]:
        lines.append('Move {number}, "{move}", is illegal: {reason}.'.format_map(illegal))
    else:
        ending = _ENDINGS[story["outcome"]].format(
            round=max(1, len(story["rounds"])), morale=story["morale"]
        )
        lines.append(f"{ending} ({counted(story['moves_played'], 'move')})")
    return "\n".join(lines)

"""The small draws: a duel's scenario, ties and draft, and the next annex."""

from collections.abc import Sequence

from ...rules import Refusal, phrase, phrase_n
from ...rules.skull_tales.duel import PARTY_SIZE, SCENARIOS, Duel, Pirate, is_companion
from ..dice import Dice


def draw_duel(
    seed: str,
    players: int,
    scenario: int | None,
    costs: tuple[int, ...],
    pirates: Sequence[Pirate] | None,
) -> Duel:
    number = scenario or Dice(seed, "skull-tales", "scenario").pick(tuple(SCENARIOS))
    tie_break = Dice(seed, "skull-tales", "ties").shuffled(range(1, players + 1))
    has_tie = len(set(costs)) < len(costs)
    hands = () if pirates is None else _hands(seed, players, pirates)
    return Duel(number, players, costs, tuple(tie_break) if has_tie else (), hands)


def _hands(seed: str, players: int, pirates: Sequence[Pirate]) -> tuple[tuple[Pirate, ...], ...]:
    # Sorted, so that the order of the rows in the file changes nothing.
    deck = sorted((p for p in pirates if not is_companion(p)), key=lambda pirate: pirate.name)
    size = len(deck) // players
    if size < PARTY_SIZE:
        raise Refusal(
            phrase(
                "{players} players need at least {least} pirates, and the list has {pirates} "
                "(Roger and Ember are never dealt)",
                players=players,
                least=players * PARTY_SIZE,
                pirates=phrase_n("{n} pirate", "{n} pirates", len(deck)),
            ),
            "pirates",
        )
    deck = Dice(seed, "skull-tales", "draft").shuffled(deck)
    return tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(players))


def draw_annex(seed: str, choices: Sequence[int]) -> int:
    return Dice(seed, "skull-tales", "annex").pick(choices)

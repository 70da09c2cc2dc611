"""An adventure whose pile steps have been carried out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..findings import Finding, Location, error
from ..phrases import in_terminal, phrase, phrase_n
from ..wording import listed, quoted
from .adventure import Adventure
from .piles import Heap, PilePlan


class Deal(NamedTuple):
    piles: Mapping[str, tuple[str, ...]]
    """Top token first."""
    board: Mapping[int, str]
    scattered: tuple[tuple[str, ...], ...]
    """For each step that deals to the table, or to board spaces that only a picture shows."""


class Setup(NamedTuple):
    adventure: Adventure
    deal: Deal


def check_deal(setup: Setup) -> Iterator[Finding]:
    """An edited deal must still put as many tokens, and such tokens, as the steps do."""
    plan, deal = PilePlan(setup.adventure), setup.deal
    places: list[tuple[str, Heap | None, tuple[str, ...], Location]] = []
    for name in dict.fromkeys([*plan.piles, *deal.piles]):
        place = phrase("pile {name}", name=quoted(name))
        places.append((place, plan.piles.get(name), deal.piles.get(name, ()), ("piles",)))
    for space in dict.fromkeys([*plan.board, *deal.board]):
        lying = (deal.board[space],) if space in deal.board else ()
        places.append(
            (phrase("space {space}", space=space), plan.board.get(space), lying, ("board",))
        )
    for index in range(max(len(plan.scattered), len(deal.scattered))):
        heap = plan.scattered[index][1] if index < len(plan.scattered) else None
        tokens = deal.scattered[index] if index < len(deal.scattered) else ()
        places.append((phrase("the table"), heap, tokens, ("table",)))
    hint = in_terminal(
        in_terminal(
            "Run `tablesetter skull-tales setup` again for a fresh deal.",
            phrase("Make the table aid again for a fresh deal."),
        ),
        phrase("Make the table aid again for a fresh deal."),
    )
    for place, heap, tokens, at in places:
        heap = heap or Heap()
        if len(tokens) != heap.size:
            message = phrase_n(
                "{place} has {n} token, and the steps deal {dealt}",
                "{place} has {n} tokens, and the steps deal {dealt}",
                len(tokens),
                place=place,
                dealt=heap.size,
            )
            yield error("deal-mismatch", message, at, hint)
        elif strays := [token for token in tokens if token not in heap.candidates]:
            yield error(
                "deal-mismatch",
                phrase("no step deals {tokens} to {place}", tokens=listed(strays), place=place),
                at,
                hint,
            )
    for token, times in Counter(token for _, _, tokens, _ in places for token in tokens).items():
        if times > 1:
            yield error(
                "token-twice", phrase("token {token} is used twice", token=token), ("piles",), hint
            )

"""Carries out an adventure's pile steps."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.skull_tales.adventure import Adventure, Step
from ...rules.skull_tales.setups import Deal
from ...rules.skull_tales.tiles import TILES, in_box_order
from ..dice import Dice


def deal(adventure: Adventure, seed: str) -> Deal:
    """The steps must have passed the checks."""
    dealer = _Dealer(adventure)
    for index, step in enumerate(adventure.steps):
        dealer.follow(step, Dice(seed, "skull-tales", "pile", index))
    board = dict(sorted(dealer.board.items(), reverse=True))
    return Deal(dealer.piles, board, tuple(dealer.scattered))


class SeededDealer(NamedTuple):
    """For the narrator. The first try at an adventure is dealt as `setup` deals it."""

    seed: str

    def deal(self, adventure: Adventure, attempt: int) -> Deal:
        return deal(adventure, self.seed if attempt == 1 else f"{self.seed}-{attempt}")

    def shuffled(self, tokens: Sequence[str], occasion: int) -> list[str]:
        return Dice(self.seed, "skull-tales", "narrator", occasion).shuffled(tokens)


class _Dealer:
    def __init__(self, adventure: Adventure) -> None:
        self.piles: dict[str, tuple[str, ...]] = {}
        self.board: dict[int, str] = {}
        self.scattered: list[tuple[str, ...]] = []
        self._hand: list[str] = []
        self._gone: set[str] = set()
        self._passed_over: set[str] = set()
        self._blanks = set(TILES) - adventure.named_tokens()

    def follow(self, step: Step, dice: Dice) -> None:
        if step.verb == "take":
            self._take(list(step.tokens))
        elif step.verb == "take-rest":
            self._take(list(in_box_order(self._passed_over - self._gone)))
        elif step.verb == "set-aside":
            self._hand = [token for token in self._hand if token not in step.tokens]
            self._gone.update(step.tokens)
        elif step.verb == "pick":
            self._take(dice.sample(in_box_order(self._pool(step) - self._gone), step.number))
        elif step.verb == "shuffle":
            self._hand = dice.shuffled(self._hand)
        else:
            self._put_down(step, tuple(self._hand))
            self._hand = []

    def _take(self, tokens: list[str]) -> None:
        self._hand += tokens
        self._gone.update(tokens)

    def _pool(self, step: Step) -> set[str]:
        if step.source == "any":
            return self._blanks
        if step.source == "rest":
            return self._passed_over
        pool = set(step.tokens)
        if step.source == "hand":
            pool, self._hand = set(self._hand), []
            self._gone -= pool
        self._passed_over |= pool
        return pool

    def _put_down(self, step: Step, hand: tuple[str, ...]) -> None:
        if step.verb == "stack":
            pile = self.piles.get(step.pile, ())
            self.piles[step.pile] = pile + hand if step.underneath else hand + pile
        elif step.spaces:
            self.board.update(zip(step.spaces, hand, strict=True))
        else:
            self.scattered.append(hand)

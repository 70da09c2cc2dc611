"""The Fame and Coins that are owed, and to whom they may go."""

from collections.abc import Iterator
from typing import NamedTuple

from ..adventure import Goal, Outcome
from .state import Narrator


class Reward(NamedTuple):
    name: str
    """Such as "goal-2", or "row-0" for the Success Chart."""
    cause: Goal | Outcome
    fame: int
    coins: int
    seats: list[int]


def rewards(narrator: Narrator) -> Iterator[Reward]:
    """A goal pays one character. Each character is paid by one row of the Success Chart."""
    telling, seats = narrator.telling, range(len(narrator.crew))
    paid = {name for name, _ in telling.paid}
    for goal in telling.adventure.goals:
        name = f"goal-{goal.number}"
        if telling.has("goal", goal.number) and name not in paid and (goal.fame or goal.coins):
            yield Reward(name, goal, goal.fame, goal.coins, [*seats])
    served = {seat for name, seat in telling.paid if name.startswith("row")}
    waiting = [seat for seat in seats if seat not in served]
    if not telling.ending or narrator.is_unrewarded or not waiting:
        return
    for index, row in enumerate(telling.adventure.success):
        applies = row is telling.outcome or (telling.ending == "won" and not is_a_loss(row))
        if applies and (row.fame or row.coins):
            coins = row.coins // len(seats) if row.shared else row.coins
            yield Reward(f"row-{index}", row, row.fame, coins, waiting)


def is_a_loss(row: Outcome) -> bool:
    """A row in the author's own words is one if it says what to play next."""
    return row.when.form == "failed" or bool(row.then and not row.when.form)

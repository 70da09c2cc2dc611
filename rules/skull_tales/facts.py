"""What sets a trigger off, and what an effect brings about.

The linter follows these for every deal at once, and the narrator for one deal, a step at a time.
"""

from collections.abc import Iterable

from .adventure import Condition, Effects

Fact = tuple[str, str | int] | tuple[str, str | int, str]
"""A sort and a name: ("goal", 2), ("sent", 3640), or ("in", "main", "i8") for a pile's token."""
AFTER_THE_END = ("success", "advance", "completed", "others-completed", "failed")


def facts(sort: str, names: Iterable[str | int]) -> list[Fact]:
    return [(sort, name) for name in names]


def causes(when: Condition) -> list[Fact]:
    """What must hold before it can happen."""
    goals = when.goals if when.form == "goals" else ()
    return facts("tile", when.tiles) + facts("token", when.tokens) + facts("goal", goals)


def ways_to_earn(when: Condition) -> list[list[Fact]]:
    """Its causes, with each set of goals that its words seem to ask for."""
    return [causes(when) + facts("goal", goals) for goals in when.goal_choices or [()]]


def results(effects: Effects) -> list[Fact]:
    return [
        *facts("goal", effects.gives),
        *facts("tile", effects.places),
        *facts("token", effects.lays),
        *facts("pile", [effects.opens] if effects.opens else []),
        *facts("sent", (code for code, _ in effects.leads_to)),
        *(("in", effects.adds_to, token) for token in effects.adds),
    ]


def drawn(token: str, is_marker: bool) -> list[Fact]:
    return [(sort, token) for sort in (("token",) if is_marker else ("token", "tile", "drawn"))]

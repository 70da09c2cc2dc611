"""What a warship can reach: as data, and as two small charts side by side."""

from ...formats.readings import Document
from ...rules import listed
from ...rules.armadas.sea import KNOTS, Knot, Warship, cannon_cost, sailing_range
from .grid_codec import REEF, chart_lines


def reach_data(warship: Warship, knot: Knot, reefs: tuple[Knot, ...]) -> Document:
    targets = (target for target in KNOTS.values() if target != knot)
    return {
        "sail": [str(end) for end in sailing_range(warship, knot, reefs)],
        "cannon": {str(target): cannon_cost(warship, knot, target) for target in targets},
    }


def reach_text(warship: Warship, here: Knot, reefs: tuple[Knot, ...]) -> str:
    ends = sailing_range(warship, here, reefs)
    marks = dict.fromkeys(ends, "o") | dict.fromkeys(reefs, REEF) | {here: "@"}
    sail = chart_lines(lambda knot: marks.get(knot, "."))
    cannon = chart_lines(lambda k: "@" if k == here else str(cannon_cost(warship, here, k)))
    sides = zip(["Sail", *sail], ["Cannon cost", *cannon], strict=True)
    diagonally = ", diagonally too" if warship.sails_diagonally else ""
    return "\n".join(
        [
            f"A {warship.type} at {here} sails up to {warship.speed} knots{diagonally}.\n",
            *(f"{left:<20}{right}" for left, right in sides),
            "\n@ the ship   o in reach   . out of reach" + (f"   {REEF} reef" if reefs else ""),
            f"It can sail to {listed(ends, most=len(KNOTS))}.",
        ]
    )

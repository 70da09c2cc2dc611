"""What a warship can reach, as the data that `-f json` prints."""

from ...formats.readings import Document
from ...rules.armadas.sea import KNOTS, Knot, Warship, cannon_cost, sailing_range


def reach_data(warship: Warship, knot: Knot, reefs: tuple[Knot, ...]) -> Document:
    targets = (target for target in KNOTS.values() if target != knot)
    return {
        "sail": [str(end) for end in sailing_range(warship, knot, reefs)],
        "cannon": {str(target): cannon_cost(warship, knot, target) for target in targets},
    }

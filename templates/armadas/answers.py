"""What `reach` says."""

from ...rules import in_a_row, listed, msg, phrase
from ...rules.answers import GAP, Block, Chart, Charts
from ...rules.armadas.sea import KNOTS, REEF, Knot, Warship, cannon_cost, chart_lines, sailing_range


def reach_answer(warship: Warship, here: Knot, reefs: tuple[Knot, ...]) -> list[Block]:
    ends = sailing_range(warship, here, reefs)
    marks = dict.fromkeys(ends, "o") | dict.fromkeys(reefs, REEF) | {here: "@"}
    sail = chart_lines(lambda knot: marks.get(knot, "."))
    cannon = chart_lines(lambda k: "@" if k == here else str(cannon_cost(warship, here, k)))
    if warship.sails_diagonally:
        sails = msg("A {ship} at {knot} sails up to {speed} knots, diagonally too.")
    else:
        sails = msg("A {ship} at {knot} sails up to {speed} knots.")
    key = [phrase("@ the ship"), phrase("o in reach"), phrase(". out of reach")]
    if reefs:
        key.append(phrase("{mark} reef", mark=REEF))
    return [
        phrase(sails, ship=warship.type, knot=str(here), speed=warship.speed),
        GAP,
        Charts([Chart(sail, phrase("Sail")), Chart(cannon, phrase("Cannon cost"))]),
        GAP,
        in_a_row(key, "   "),
        phrase("It can sail to {knots}.", knots=listed(ends, most=len(KNOTS))),
    ]

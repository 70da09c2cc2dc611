"""A rule that counts single spaces, judged for the whole map at once."""

from collections.abc import Iterator
from typing import NamedTuple

from .....rules.cartographers.boards import Bits, Board
from .....rules.cartographers.packs.matching import any_of
from .....rules.cartographers.packs.rule import EDGE, TERRAINS, Amount, Rule
from .....rules.cartographers.solo_cards import DRAWN_TERRAINS
from ..view import Hint, Measures, View, pair_count
from .terrains import Terrains, drawn_as, other_than


class Within(NamedTuple):
    """The spaces that meet a condition after drawing on at most so many of their neighbours."""

    none: Bits
    one: Bits
    two: Bits
    four: Bits

    def both(self, other: "Within") -> "Within":
        return Within(
            none=self.none & other.none,
            one=self.one & other.none | self.none & other.one,
            two=self.two & other.none | self.one & other.one | self.none & other.two,
            four=self.four & other.four,
        )


def is_plain(rule: Rule) -> bool:
    """Whether `SpaceRule` can judge it. Any other rule is judged group by group."""
    counts = (*rule.having, *rule.touching)
    return (
        rule.each == "space"
        and not (rule.size or rule.shape or rule.via or rule.only or rule.per_touching)
        and rule.per != "row-or-column"
        and not any(name == TERRAINS or amount.same_as for name, amount in counts)
    )


class SpaceRule:
    def __init__(self, rule: Rule) -> None:
        self.rule, self.own = rule, drawn_as(*rule.of)
        wanted = [name for name, amount in rule.touching if amount.least]
        if any(name == "empty" and amount.most is not None for name, amount in rule.touching):
            wanted.append("filled")
        self.neighbours: Terrains = drawn_as(*wanted, *rule.surrounded_by)
        """What helps, when it is drawn beside a space that does not count yet."""
        self.unwanted = drawn_as(*(n for n, amount in rule.touching if amount.most is not None))
        if rule.of == ("empty",):
            self.group = "rule: empty spaces"
        elif self.neighbours == DRAWN_TERRAINS:
            self.group = "rule: enclosed spaces"
        elif rule.surrounded_by:
            self.group = "rule: surrounded spaces"
        else:
            self.group = "rule: spaces"

    def _standing(self, board: Board, view: View) -> tuple[Bits, Bits, Within]:
        """The spaces of the right kind, the empty ones that may become so, and what each lacks."""
        rule, layers = self.rule, view.layers
        fitting = board.whole
        within = Within(fitting, fitting, fitting, fitting)
        for name, amount in rule.having:
            fitting &= _holding(board.ring if name == EDGE else layers[name], amount)
        for name, amount in rule.touching:
            if name == EDGE:
                fitting &= _holding(board.ring, amount)
            else:
                within = within.both(_touching(board, view, name, amount))
        if rule.surrounded_by:
            within = within.both(_surrounded(board, view, rule.surrounded_by))
        placed = fitting & any_of(layers, rule.of) if rule.of else fitting
        return placed, fitting & view.roomy & ~placed if self.own else 0, within

    def measures(self, board: Board, view: View) -> Measures:
        placed, sites, within = self._standing(board, view)
        scoring, ready = placed & within.none, sites & within.none
        nearly = (placed & within.one & ~scoring).bit_count()
        room, points = ready.bit_count(), self.rule.points
        hindered = placed & within.four & ~scoring & board.beside(view.cramped)
        counts = {
            "points": scoring.bit_count(),
            "open to harm": (scoring & view.open1).bit_count() if self.unwanted else 0,
            "lack 1": nearly,
            "lack 1, up to 3": min(nearly, 3),
            "lack 2": (placed & within.two & ~within.one).bit_count(),
            "lack more": (placed & within.four & ~within.two).bit_count(),
            "hindered": hindered.bit_count(),
            "sites": room,
            "sites, up to 4": min(room, 4),
            "sites, up to 10": min(room, 10),
            "open sites": (ready & view.open3).bit_count(),
            "pairs of sites, up to 8": min(pair_count(board, ready), 8),
            "sites that lack 1, up to 10": min((sites & within.one & ~ready).bit_count(), 10),
        }
        return {name: points * count for name, count in counts.items()}

    def hints(self, board: Board, view: View) -> Iterator[Hint]:
        placed, sites, within = self._standing(board, view)
        scoring, ready, points = placed & within.none, sites & within.none, self.rule.points
        nearly, waiting = placed & within.one & ~scoring, placed & within.four & ~within.one
        yield Hint("anywhere", view.empty, self.own, points)
        yield Hint("scores", ready, self.own, points)
        yield Hint("nearly scores", sites & within.one & ~ready, self.own, points)
        yield Hint("wastes a site", ready, other_than(self.own), points)
        yield Hint("completes", board.beside(nearly), self.neighbours, points)
        yield Hint("helps", board.beside(waiting), self.neighbours, points)
        yield Hint("blocks", board.beside(nearly | waiting), other_than(self.neighbours), points)
        yield Hint("makes a site", board.beside(sites & within.one), self.neighbours, points)
        yield Hint("spoils", board.beside(scoring), self.unwanted, points)
        if "empty" in self.rule.of:
            yield Hint("spoils", scoring, other_than(self.own), points)
            yield Hint("wastes a site", nearly, other_than(self.own), points)


def _holding(spaces: Bits, amount: Amount) -> Bits:
    """A single space holds one of something, or none."""
    with_one = spaces if amount.least <= 1 and amount.most != 0 else 0
    return with_one | ~spaces if amount.least == 0 else with_one


class _Neighbours:
    """Counts, for every space at once, its neighbours among some spaces."""

    def __init__(self, board: Board, spaces: Bits) -> None:
        west, east = spaces << 1, spaces >> 1
        north, south = spaces << board.stride, spaces >> board.stride
        across, both_across = west | east, west & east
        upright, both_upright = north | south, north & south
        self._at_least = (
            board.whole,
            across | upright,
            across & upright | both_across | both_upright,
            both_across & upright | both_upright & across,
            both_across & both_upright,
        )

    def at_least(self, count: int) -> Bits:
        return self._at_least[max(0, count)] if count <= 4 else 0


def _touching(board: Board, view: View, name: str, amount: Amount) -> Within:
    least, most = amount.least, 4 if amount.most is None else amount.most
    at_least = _Neighbours(board, view.layers[name]).at_least
    met = at_least(least) & ~at_least(most + 1)
    if name == "empty":
        enough = at_least(least)
        return Within(met, enough & ~at_least(most + 2), enough & ~at_least(most + 3), enough)
    if not (least and drawn_as(name)):
        return Within(met, met, met, met)
    some_day = _Neighbours(board, view.layers[name] | view.roomy).at_least(least)
    some_day &= ~at_least(most + 1)
    return Within(met, some_day & at_least(least - 1), some_day & at_least(least - 2), some_day)


def _surrounded(board: Board, view: View, names: tuple[str, ...]) -> Within:
    others = board.whole & ~any_of(view.layers, names)
    some_day = ~board.beside(others & ~view.empty if drawn_as(*names) else others)
    at_least = _Neighbours(board, others).at_least
    return Within(~at_least(1), some_day & ~at_least(2), some_day & ~at_least(3), some_day)

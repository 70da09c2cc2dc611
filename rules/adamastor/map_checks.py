"""What must hold for map cards, in a pack that is shuffled and in a voyage that is laid out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .. import (
    Finding,
    Location,
    error,
    fold,
    note,
    phrase,
    phrase_n,
    quoted,
    repeats,
    warning,
)
from .maps import (
    COLUMNS,
    DESTINATION,
    LAND,
    OPEN_WATER,
    ROWS,
    START,
    TERRAIN_NAMES,
    Cell,
    MapCard,
    cell_name,
    terrain_of,
)
from .routes import reachable
from .sea import Sea


class _Placed(NamedTuple):
    """A card, its place in the file, and which of its edges can meet another card."""

    card: MapCard
    place: int
    joins_left: bool
    joins_right: bool
    may_be_first: bool

    @property
    def called(self) -> str:
        return quoted(self.card.id)

    def at(self, cell: Cell | None = None) -> Location:
        return ("cards", self.place, "rows", *(cell[::-1] if cell else ()))


def check_pack(cards: tuple[MapCard, ...]) -> Iterator[Finding]:
    shuffled = [
        _Placed(
            card,
            n,
            joins_left=True,
            joins_right=card.type == "regular",
            may_be_first=card.type == "regular",
        )
        for n, card in enumerate(cards)
        if card.type != "historical" or card.blank
    ]
    historical = _in_line(
        [(n, card) for n, card in enumerate(cards) if card.type == "historical" and not card.blank]
    )
    yield from _repeated_ids(cards)
    yield from _heights(shuffled)
    for placed in shuffled:
        yield from _card_faults(placed)
    yield from _edge_conflicts([placed for placed in shuffled if placed.joins_right], shuffled)
    yield from _line_faults(historical)
    if {placed.card.type for placed in shuffled if not placed.card.blank} == {"regular"}:
        hint = phrase(
            "That is fine for use with the box. To set up a game from this file alone, add one."
        )
        yield warning(
            "no-destination-card", phrase("the pack has no destination card"), ("cards",), hint
        )


def check_voyage(cards: tuple[MapCard, ...]) -> Iterator[Finding]:
    yield from _repeated_ids(cards)
    yield from _line_faults(_in_line(list(enumerate(cards))))
    for index, card in enumerate(cards):
        is_last = index == len(cards) - 1
        if card.type == ("regular" if is_last else "destination"):
            message = (
                phrase("the voyage ends with the regular card {id}", id=quoted(card.id))
                if is_last
                else phrase(
                    "the voyage goes on after the destination card {id}", id=quoted(card.id)
                )
            )
            hint = phrase("List the cards from left to right, with one destination card last.")
            yield error("destination-not-last", message, ("cards", index, "type"), hint)


def _in_line(cards: Sequence[tuple[int, MapCard]]) -> list[_Placed]:
    return [
        _Placed(
            card,
            index,
            joins_left=n > 0,
            joins_right=n < len(cards) - 1 and card.type != "destination",
            may_be_first=n == 0,
        )
        for n, (index, card) in enumerate(cards)
    ]


def _line_faults(line: Sequence[_Placed]) -> Iterator[Finding]:
    yield from _heights(line)
    for placed in line:
        yield from _card_faults(placed)
    for left, right in pairwise(line):
        yield from _edge_conflicts([left], [right])
    if line[1:] and not any(f.severity == "error" for f in _card_faults(line[-1])):
        yield from _covered_landings(*line[-2:])


def _covered_landings(before: _Placed, last: _Placed) -> Iterator[Finding]:
    """A D on the left edge is lost under any terrain of the card before."""
    sea, landings = Sea([before.card, last.card]), last.card.cells_of(DESTINATION)
    entrances = [sea.space((sea.edges[0], row)) for row in range(sea.rows)]
    covered = [cell for cell in landings if cell[0] == 0]
    if covered and reachable(sea, entrances).isdisjoint(sea.destinations):
        message = phrase(
            "card {card} covers every D that a fleet could reach on card {last}",
            card=before.called,
            last=last.called,
        )
        at = last.at(covered[0])
        yield error("unreachable-destination", message, at, phrase("Move a D off the edge."))


def _repeated_ids(cards: Sequence[MapCard]) -> Iterator[Finding]:
    for index in sorted(repeats(fold(card.id) for card in cards)):
        message = phrase("two cards have the id {id}", id=quoted(cards[index].id))
        yield error("duplicate-id", message, ("cards", index, "id"), phrase("Give each its own."))


def _heights(cards: Sequence[_Placed]) -> Iterator[Finding]:
    heights = [placed.card.height for placed in cards]
    usual = max(dict.fromkeys(heights), key=heights.count, default=0)
    for placed in cards:
        if placed.card.height != usual:
            message = phrase_n(
                "card {card} has {n:,} row, but the cards that it joins have {usual}",
                "card {card} has {n:,} rows, but the cards that it joins have {usual}",
                placed.card.height,
                card=placed.called,
                usual=usual,
            )
            at = (*placed.at(), min(usual, placed.card.height - 1))
            yield error(
                "card-heights", message, at, phrase("Give them all the same number of rows.")
            )


def _card_faults(placed: _Placed) -> Iterator[Finding]:
    card = placed.card
    if card.width % 2 == 0:
        message = phrase(
            "card {card} has {width} columns, an even number", card=placed.called, width=card.width
        )
        hint = phrase("Add or remove a column: the first and the last must sit at the same height.")
        yield error("even-columns", message, placed.at((card.width - 1, 0)), hint)
    elif card.width == 1:
        hint = phrase("A card needs at least 3 columns. Put a space between the tokens of a row.")
        yield error(
            "card-too-narrow",
            phrase("card {card} has one column", card=placed.called),
            placed.at((0, 0)),
            hint,
        )
    elif card.width > COLUMNS or card.height > ROWS:
        message = phrase(
            "card {card} has {width} × {height} spaces, so it prints larger",
            card=placed.called,
            width=card.width,
            height=card.height,
        )
        hint = phrase(
            "The hexagons keep their size, and {columns} × {rows} of them fill a usual card.",
            columns=COLUMNS,
            rows=ROWS,
        )
        yield note("large-card", message, placed.at(), hint)
    yield from _misplaced_tokens(placed)
    if not card.blank:
        yield from _blocked_ways(placed)
    for index, label in enumerate(card.labels):
        if label.cell[0] >= card.width or label.cell[1] >= card.height:
            message = phrase(
                "card {card} has no space {space}", card=placed.called, space=cell_name(label.cell)
            )
            hint = phrase(
                "Its spaces run from A1 to {space}.",
                space=cell_name((card.width - 1, card.height - 1)),
            )
            at = ("cards", placed.place, "labels", index, "at")
            yield error("label-off-card", message, at, hint)


def _misplaced_tokens(placed: _Placed) -> Iterator[Finding]:
    card, last = placed.card, placed.card.width - 1
    for cell in card.cells_of(LAND):
        if (placed.joins_left and cell[0] == 0) or (placed.joins_right and cell[0] == last):
            message = phrase(
                "card {card} has land at {space}, on an edge that joins",
                card=placed.called,
                space=cell_name(cell),
            )
            hint = phrase("The next card's half of that space is sea. Move the land inwards.")
            yield error("land-on-edge", message, placed.at(cell), hint)
    for cell in card.cells_of(DESTINATION) if card.type == "regular" else ():
        message = phrase(
            "card {card} is a regular card, but has a destination at {space}",
            card=placed.called,
            space=cell_name(cell),
        )
        hint = phrase('Remove the D, or set "type: destination".')
        yield error("stray-destination", message, placed.at(cell), hint)
    for cell in () if placed.may_be_first else card.cells_of(START):
        message = phrase(
            "card {card} is never the first card, so its S counts as open sea", card=placed.called
        )
        yield warning("start-ignored", message, placed.at(cell), phrase("Write . instead."))


def _blocked_ways(placed: _Placed) -> Iterator[Finding]:
    card, sea = placed.card, Sea([placed.card])
    entrances: list[Sequence[int]] = [sea.starts] if placed.may_be_first else []
    if placed.joins_left:
        entrances.append(range(sea.rows))
    reached = set[int].intersection(*(reachable(sea, spaces) for spaces in entrances))
    if placed.joins_right or card.type == "regular":
        if reached.isdisjoint(sea.right_edge):
            wall = next((cell for cell in card.cells_of(LAND) if cell[0]), None)
            message = phrase(
                "card {card} cannot be crossed: land bars the way to its right edge",
                card=placed.called,
            )
            yield error(
                "card-blocked", message, placed.at(wall), phrase("Open a channel through it.")
            )
    elif not sea.destinations:
        hint = phrase("Write D on each space where the fleet may land to win.")
        message = phrase("card {card} ends the voyage, but has no D", card=placed.called)
        yield error("no-destination", message, ("cards", placed.place, "type"), hint)
    elif cut_off := [sea.cell(space) for space in sea.destinations if space not in reached]:
        message = phrase(
            "no fleet can reach {space} on card {card}",
            space=cell_name(cut_off[0]),
            card=placed.called,
        )
        at, hint = placed.at(cut_off[0]), phrase("Open a channel through the land.")
        if len(cut_off) == len(sea.destinations):
            yield error("unreachable-destination", message, at, hint)
        else:
            yield warning("unreachable-landing", message, at, hint)


def _edge_conflicts(lefts: Sequence[_Placed], rights: Sequence[_Placed]) -> Iterator[Finding]:
    """Left edges whose terrain another card's right edge would overrule."""
    # Two owners of each half are enough, since a card cannot meet itself.
    halves: dict[int, dict[str, list[_Placed]]] = {}
    for left in lefts:
        for row, tokens in enumerate(left.card.rows):
            owners = halves.setdefault(row, {}).setdefault(terrain_of(tokens[-1]), [])
            if len(owners) < 2:
                owners.append(left)
    for right in rights:
        for row, tokens in enumerate(right.card.rows):
            own = terrain_of(tokens[0])
            rivals = [
                (terrain, left)
                for terrain, owners in halves.get(row, {}).items()
                for left in owners
                if left is not right and own != terrain and not {own, terrain} & {*OPEN_WATER, LAND}
            ]
            for terrain, left in rivals[:1]:
                message = phrase(
                    "{terrain} at {space} of card {card} can meet {rival} on card {other}",
                    terrain=TERRAIN_NAMES[own],
                    space=cell_name((0, row)),
                    card=right.called,
                    rival=TERRAIN_NAMES[terrain],
                    other=left.called,
                )
                hint = phrase(
                    "The left card's half would count. Make them alike, or one of them open sea."
                )
                yield warning("edge-clash", message, right.at((0, row)), hint)

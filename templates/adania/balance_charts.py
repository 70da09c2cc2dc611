"""The balance report's two drawings: strength against speed, and who beats whom."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ...render import FILL, WHITE, Box, Group, Node, Pen, as_name, bold, hatch, line, rect, sans
from ...rules.adania.balance import Unit
from ...rules.adania.cards import DAMAGE_A_STRENGTH, LIFE, TOP_SPEED
from ..kit.column import Column
from ..kit.flow import Strip, joined
from ..style import FAINT, FINE, HAIR, MEDIUM, QUIET, Style

_ONE_HIT = LIFE // DAMAGE_A_STRENGTH
_FAINT_LINE = Pen(HAIR.width, FAINT)


class Tag(NamedTuple):
    """What stands for a set or a unit in the charts: its set's letter, then its own number."""

    text: str
    hue: str

    def draw(self, box: Box, column: Column) -> Node:
        pill, style = Box.around(box.center, *tag_size(column)), column.style
        return Group(
            rect(pill, FINE, style.wash(self.hue), radius=pill.height / 2),
            style.centered(self.text, pill.center, bold(column.small)),
        )


def tag_size(column: Column) -> tuple[float, float]:
    return column.small * 0.8, column.small * 0.46


def scatter(column: Column, tags: Mapping[Unit, Tag]) -> list[Strip]:
    """Each whole strength has a column, up to the first that wins at once; then only those used."""
    style, (width, height) = column.style, tag_size(column)
    margin = style.width(style.tr("Speed {n}", n=TOP_SPEED), column.font) + 2
    room = int((column.width - margin) / (width + 0.6))
    used = sorted({unit.strength for unit in tags})
    steps = sorted({*range(_ONE_HIT + 1), *used})
    # The strongest share the last column, if there are more strengths than there is room for.
    steps = (steps if len(steps) <= room else used)[:room]
    piles: dict[tuple[int, int], list[Tag]] = defaultdict(list)
    for unit, tag in tags.items():
        piles[unit.speed, min(unit.strength, steps[-1])].append(tag)
    abreast = max(1, room // len(steps))

    def cells(box: Box) -> list[tuple[int, Box]]:
        field = box.split_columns(margin, FILL)[1]
        return list(zip(steps, field.columns(len(steps)), strict=True))

    def row(speed: int, box: Box) -> Node:
        label = box._replace(width=margin - 1)
        parts: list[Node] = [style.fit(style.tr("Speed {n}", n=speed), label, column.font)]
        for strength, cell in cells(box):
            if speed and strength >= _ONE_HIT:
                parts += [rect(cell, fill=style.wash("red")), hatch(rect(cell), _FAINT_LINE)]
            parts.append(rect(cell, _FAINT_LINE))
            pile = piles[speed, strength]
            layers = [pile[n : n + abreast] for n in range(0, len(pile), abreast)]
            block = Box.around(cell.center, cell.width, len(layers) * (height + 0.5))
            for layer, band in zip(layers, block.rows(len(layers)), strict=True):
                places = Box.around(band.center, len(layer) * (width + 0.5), height)
                for tag, place in zip(layer, places.columns(len(layer)), strict=True):
                    parts.append(tag.draw(place, column))
        return Group(*parts, line((box.x + margin, box.y), (box.x + margin, box.bottom), MEDIUM))

    def axis(box: Box) -> Node:
        figures, title = box.split_rows(column.leading, FILL)
        labels = (
            style.fit(_step(n, n == steps[-1] < used[-1]), cell, column.font, "center", max_lines=1)
            for n, cell in cells(figures)
        )
        return Group(
            line((box.x + margin, box.y), box.at(1, 0), MEDIUM),
            *labels,
            style.fit(
                style.tr("Strength"),
                title.moved(margin / 2, 0).inset(margin / 2, 0),
                column.font,
                "center",
            ),
        )

    def strip(speed: int) -> Strip:
        layers = max(-(-len(piles[speed, strength]) // abreast) for strength in steps)
        tall = max(1.4, layers) * (height + 0.5) + 1.2
        return Strip(tall, partial(row, speed), glued=True)

    return [*map(strip, range(TOP_SPEED, -1, -1)), Strip(column.leading * 2, axis)]


def _step(strength: int, is_open: bool) -> str:
    return f"{strength}+" if is_open else str(strength)


def fight_grid(column: Column, tags: Mapping[Unit, Tag]) -> list[Strip]:
    """The strongest first. Too many units for the width go on in a second grid below."""
    style, (width, height) = column.style, tag_size(column)
    units = sorted(tags, key=lambda unit: -unit.strength)
    longest = max(style.width(as_name(unit.name[:200]), column.font) for unit in units)
    names = min(column.width * 0.42, longest + width + 3)
    grids = -(-len(units) // max(1, int((column.width - names) / (width + 0.3))))
    across = -(-len(units) // grids)
    side = min((column.width - names) / across, width * 1.7)

    def slots(box: Box, foes: Sequence[Unit]) -> list[tuple[Unit, Box]]:
        return [
            (f, Box(box.x + names + n * side, box.y, side, box.height)) for n, f in enumerate(foes)
        ]

    def head(foes: Sequence[Unit], box: Box) -> Node:
        return Group(*(tags[foe].draw(cell, column) for foe, cell in slots(box, foes)))

    def row(unit: Unit, foes: Sequence[Unit], box: Box) -> Node:
        tag, name = box._replace(width=names - 1).split_columns(width, FILL, gap=1.5)
        return Group(
            tags[unit].draw(tag, column),
            style.fit(as_name(unit.name), name, column.font),
            *(_fight(cell, unit, foe, column.small, style) for foe, cell in slots(box, foes)),
        )

    def grid(foes: Sequence[Unit]) -> list[Strip]:
        top = Strip(height + 1.4, partial(head, foes), 1.6, glued=True)
        return [top, *(Strip(tall(unit), partial(row, unit, foes), header=top) for unit in units)]

    def tall(unit: Unit) -> float:
        needed = style.height(as_name(unit.name[:200]), names - width - 2.5, sans(6))
        return max(height + 0.8, min(needed, 12) + 0.4)

    return joined(grid(units[n : n + across]) for n in range(0, len(units), across))


def _fight(cell: Box, unit: Unit, foe: Unit, size: float, style: Style) -> Node:
    ground = rect(cell, _FAINT_LINE, WHITE)
    if not unit.meets(foe):
        return Group(ground, line(cell.at(0, 0), cell.at(1, 1), _FAINT_LINE))
    if left := unit.left_after(foe):
        kept = style.fit(str(left), cell, bold(size), "center", max_lines=1)
        return Group(rect(cell, _FAINT_LINE, style.wash("green")), kept)
    is_tie = unit.strength == foe.strength
    return Group(ground, style.centered("=", cell.center, sans(size, QUIET)) if is_tie else None)

"""A drawn map in small, with a heavy line round the spaces that scored."""

from collections.abc import Sequence

from ...render import Box, Group, Node, Path, Pen, rect
from ...rules.cartographers.drawn_map import DrawnMap
from ...rules.cartographers.edicts import Scored
from ...rules.cartographers.spaces import Space
from ...rules.cartographers.world import Map, Terrain
from ..kit.reuse import stamped
from ..style import FAINT, FINE, HAIR, Style, mixed
from . import icons
from .terrain_grid import icon_stamp, region_outline, rulings, space_box


def small_map(
    box: Box, side: float, land: DrawnMap, scored: Scored | None, style: Style, faint: bool = True
) -> Node:
    """What scored is in full ink, and the rest is `faint`."""
    chart = Box(box.x + 0.3, box.y, side * land.extent.columns, side * land.extent.rows)
    groups: Sequence[frozenset[Space]] = scored.groups if scored else ()
    marked = {space for group in groups for space in group}
    outlines = [region_outline(sorted(group), (chart.x, chart.y), side) for group in groups]
    shown = dict.fromkeys(land.ruins, icons.ruins) | dict.fromkeys(land.mountains, icons.peak)
    shown |= dict.fromkeys(Map(land.grid).spaces(Terrain.WASTELAND), icons.wasteland)
    shown |= {space: icons.MARKS[name] for space, name in land.drawings.items()}

    def placed(space: Space) -> Node:
        stamp = icon_stamp if space in marked or not faint else _faint_stamp
        return stamp(shown[space], side, style, 0.1).at(*space_box(chart, side, space)[:2])

    tint = mixed(style.wash("gold"), "#ffffff", 0.45)
    return Group(
        *(outline._replace(fill=tint) for outline in outlines if style.colored),
        rulings(chart, land.extent, HAIR._replace(color="#c4c4c4")),
        rect(chart, FINE),
        *(
            _faint_stamp(icons.ruins, side, style, 0).at(*space_box(chart, side, one)[:2])
            for one in sorted(land.ruins & {*land.drawings})
            if not faint
        ),
        *map(placed, sorted(shown)),
        *(outline._replace(pen=Pen(0.45)) for outline in outlines),
    )


@stamped
def _faint_stamp(icon: icons.Icon, side: float, style: Style, margin: float) -> Group:
    return Group(_faint(icon_stamp(icon, side, style, margin).content))


def _faint(node: Node) -> Node:
    if isinstance(node, Path) and node.pen:
        return node._replace(pen=HAIR._replace(color=FAINT))
    if isinstance(node, Group):
        return Group(*map(_faint, node.children), transform=node.transform, clip=node.clip)
    return node

"""A whole voyage lying open as one strip, at the size of its cards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...render import (
    FILL,
    WHITE,
    Box,
    Group,
    Node,
    Pen,
    Poster,
    Size,
    bold,
    circle,
    line,
    polyline,
    sans,
)
from ...rules.adamastor.maps import OPEN_SEA, MapCard, cell_name
from ...rules.adamastor.routes import Route, cheapest_route
from ...rules.adamastor.sea import Sea
from ..job import Job
from ..kit.pages import PageKit
from ..style import FINE, QUIET
from .hexes import Hexes, grid_height, radius_for
from .legend import cost_legend
from .map_cards import cartouches
from .sea_chart import BORDER, SeaChart

_GUTTER = 4
_NARROWEST = 189


def voyage_chart(cards: Sequence[MapCard], title: str, job: Job) -> Poster:
    sea, style, radius = Sea(cards), job.style, radius_for(job.card_size)
    strip = Size((sea.columns - 1) * 1.5 * radius, grid_height(sea.rows, radius) + 11)
    size = Size(max(_NARROWEST, strip.width + _GUTTER), strip.height + 50)
    route = cheapest_route(sea) if job.spoilers else None
    aside = style.tr("The cheapest route costs {cost}", cost=route.cost) if route else ""
    body, frame = PageKit(job, "Adamastor", job.name or title, aside).frame(size.box(), 15, 2.5)
    middle, legend = body.split_rows(FILL, 12, gap=2.5)
    hexes = Hexes.within(Box.around(middle.center, *strip).moved(_GUTTER / 2, 0), sea.rows, radius)
    chart = SeaChart(sea, hexes, style)
    content = Group(
        frame,
        chart.framed(),
        *cartouches(sea, hexes, style),
        *_coordinates(chart),
        _route(chart, route) if route else None,
        cost_legend(legend, 6, 5.5, 8, style),
    )
    return Poster("chart", size, content, job.caption(job.name or "Adamastor voyage"))


def _coordinates(chart: SeaChart) -> Iterator[Node]:
    """What is needed to find a space such as 2-B3."""
    sea, hexes, style = chart.sea, chart.hexes, chart.style
    frame = chart.field.inset(0, -BORDER * chart.unit)
    for row in range(sea.rows):
        at = (frame.x - 2.4, hexes.center((0, row))[1])
        yield style.centered(cell_name((0, row))[0], at, bold(8))
    for column in range(sea.columns):
        number = sea.on_card(sea.space((column, 0)))[1][0] + 1
        align = "left" if column == 0 else "right" if column == sea.columns - 1 else "center"
        at = (hexes.center((column, 0))[0], frame.y - 1)
        yield style.label(str(number), at, sans(7, QUIET), align)
    for index, edge in enumerate(sea.edges):
        left, right = (hexes.center((column, 0))[0] for column in (sea.first_column(index), edge))
        yield style.label(
            f"Card {index + 1}", ((left + right) / 2, frame.bottom + 3.2), bold(7.5), "center"
        )
        yield from (line((x, frame.bottom), (x, frame.bottom + 3.2), FINE) for x in (left, right))


def _route(chart: SeaChart, route: Route) -> Group:
    """The track breaks off at each icon. A step's cost stands on the side that it crosses."""
    style, ink, sea = chart.style, chart.style.shade("red"), chart.sea
    track = [chart.spot(sea.cell(space)) for space in route.spaces]
    gaps = [0.3 if sea.terrain[s] != OPEN_SEA or sea.clouded[s] else 0 for s in route.spaces]
    legs = [
        [(x1 + (x2 - x1) * share, y1 + (y2 - y1) * share) for share in (before, 0.5, 1 - after)]
        for ((x1, y1), (x2, y2)), (before, after) in zip(
            pairwise(track), pairwise(gaps), strict=True
        )
    ]
    return Group(
        *(polyline(leg, pen) for pen in (Pen(1.8, WHITE), Pen(0.8, ink)) for leg in legs),
        *(circle(leg[1], 2.1, Pen(0.35, WHITE), ink) for leg in legs),
        *(
            style.centered(str(cost), leg[1], bold(8.5, WHITE))
            for leg, cost in zip(legs, route.costs[1:], strict=True)
        ),
        None if gaps[0] else circle(track[0], 1.6, Pen(0.6, ink), WHITE),
    )

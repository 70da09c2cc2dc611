"""A whole voyage lying open as one strip."""

from collections.abc import Iterator, Sequence

from ....render import FILL, Box, Group, Node, Poster, Size, as_name, bold, italic, line, sans
from ....rules.adamastor.maps import MapCard, cell_name
from ....rules.adamastor.routes import cheapest_route
from ....rules.adamastor.sea import Sea
from ...job import Job
from ...kit.column import fit_in
from ...kit.frame import masthead
from ...style import FINE, QUIET
from . import legend
from .hexes import Hexes, grid_height, radius_for
from .map_marks import space_names, start_marks, track
from .sea_chart import BORDER, SeaChart

GUTTER = 4
LETTERING = 14
"""The height that the columns' numbers and the cards' names take."""
_NARROWEST = 189
_FULL_PAGE = Size(252, 112)


def voyage_chart(cards: Sequence[MapCard], title: str, job: Job) -> Poster:
    """At the size of the cards; a short voyage is enlarged to the length of four."""
    sea, style, radius = Sea(cards), job.style, radius_for(job.card_size)
    across, down = max(1, sea.columns - 1) * 1.5, grid_height(sea.rows, 1)
    filling = min(_FULL_PAGE.width / across, _FULL_PAGE.height / down)
    radius = max(radius, min(filling, radius * 4 / 3))
    strip = Size(across * radius + GUTTER, down * radius + LETTERING)
    size = Size(max(_NARROWEST, strip.width), strip.height + 44)
    route = cheapest_route(sea) if job.spoilers else None
    aside = style.tr("The cheapest route costs {cost}", cost=route.cost) if route else ""
    head, middle, key = size.box().split_rows(15, FILL, 23, gap=3)
    chart, drawn = lettered_chart(Box.around(middle.center, *strip), sea, radius, job)
    content = Group(
        masthead(head, "Adamastor", job.name or title, style, aside),
        drawn,
        track(chart, route.spaces, route.costs[1:]) if route else None,
        fit_in(key, style, 9, lambda column: legend.costs(column, 4, 5.8)),
    )
    caption = job.caption(job.name or style.tr("Adamastor voyage"))
    return Poster("chart", size, content, caption, title=style.tr("Chart"))


def lettered_chart(box: Box, sea: Sea, radius: float, job: Job) -> tuple[SeaChart, Group]:
    chart = SeaChart(sea, Hexes(box.x + GUTTER, box.y + 5, radius), job.style)
    names = space_names(chart) if chart.unit > 0.85 else None
    return chart, Group(chart.framed(), start_marks(chart), names, *_coordinates(chart))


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
    for index, (card, edge) in enumerate(zip(sea.cards, sea.edges, strict=True)):
        left, right = (hexes.center((column, 0))[0] for column in (sea.first_column(index), edge))
        place, name = Box(left, frame.bottom + 0.6, right - left, 6.2).inset(0.5, 0).rows(2)
        number = style.tr("Card {number}", number=index + 1)
        yield style.fit(number, place, bold(7.5), "center", max_lines=1)
        yield style.fit(as_name(card.name or card.id), name, italic(8), "center", max_lines=1)
        yield from (line((x, frame.bottom), (x, frame.bottom + 3.2), FINE) for x in (left, right))

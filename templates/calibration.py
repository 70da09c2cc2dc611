"""The two-sided page from which a user reads the printer's scale and its back offset."""

from functools import partial

from ..render import FILL, Box, DoesNotFit, Group, Pen, Point, Sheet, bold, line, lines, rect, sans
from .job import Job
from .kit.column import fit_in
from .kit.frame import footer, heading
from .kit.ornaments import write_in_line
from .kit.pages import PageKit
from .language import msg
from .style import BOLD, FAINT, FINE, HAIR, Style

_RULER = 100
_REACH = 10
_SCALE_STEPS = (
    msg(
        "Print both sides of this page on one leaf, at 100% or “actual size”, turned on the edge "
        "that you will use for cards."
    ),
    msg(
        "Measure the two rulers. Each must be 100 mm long. If one is not, turn off “fit to page” "
        "and check that the printer has the paper that you chose."
    ),
)
_OFFSET_STEPS = (
    msg("Hold this side towards you, upright, against a light. The front’s cross shows through."),
    msg("Read where it falls on the grid: across first, then down. Left and up are negative."),
    msg(
        "Print your cards with those two numbers, such as 1.5,-0.5, as “Shift the backs” (in a "
        "terminal, --back-offset). Print this page with them too: the cross should fall on 0,0."
    ),
)


def calibration_pieces(job: Job, offset: Point) -> list[Sheet]:
    back = partial(_back, job=job, offset=offset)
    return [Sheet("calibration", partial(_front, job=job), back=back)]


def _instructions(area: Box, job: Job, side: str, topic: str, steps: tuple[str, ...]) -> Group:
    if area.width < _RULER + 20 or area.height < _RULER + 80:
        raise DoesNotFit("the page would be too small for its rulers")
    tr = job.style.tr
    body, frame = PageKit(job, "Tablesetter", tr("Printer check"), tr(side)).frame(area, 16, gap=2)
    topic, steps = tr(topic), tuple(map(tr, steps))
    above_rulers = body._replace(height=min(33, (area.height - _RULER) / 2 - 20))
    words = fit_in(above_rulers, job.style, 9.5, lambda c: c.section(topic, c.steps(steps)))
    return Group(frame, words)


def _front(area: Box, job: Job) -> Group:
    tr = job.style.tr
    square = Box.around(area.center, _RULER)
    cross = Box.around(area.center, 50)
    return Group(
        _instructions(area, job, msg("Front"), msg("Is it true to size?"), _SCALE_STEPS),
        rect(square, FINE),
        _ruler(square.at(0, 1), (1, 0), job.style),
        _ruler(square.at(0, 1), (0, -1), job.style),
        line(cross.at(0, 0.5), cross.at(1, 0.5), BOLD),
        line(cross.at(0.5, 0), cross.at(0.5, 1), BOLD),
        _record(area, job, (tr("Across, mm"), tr("Down, mm")), tr("What the rulers measure")),
    )


def _record(area: Box, job: Job, labels: tuple[str, ...], topic: str) -> Group:
    """Lines for the readings, so that the leaf can be kept beside the printer."""
    _, title, entries = footer(area, job)[0].split_rows(FILL, 6, 10, gap=1)
    cells = entries.inset(0, 1).columns(len(labels), gap=6)
    return Group(
        heading(title, topic, job.style),
        *(write_in_line(cell, label, job.style) for cell, label in zip(cells, labels, strict=True)),
    )


def _ruler(start: Point, along: Point, style: Style) -> Group:
    def at(distance: float, out: float) -> Point:
        x, y = start
        return x + along[0] * distance + along[1] * out, y + along[1] * distance + along[0] * out

    ticks = [(at(n, 0), at(n, 4 if n % 10 == 0 else 3 if n % 5 == 0 else 2)) for n in range(101)]
    return Group(
        lines(ticks, HAIR),
        *(style.centered(str(n), at(n, 7.5), sans(8)) for n in range(10, _RULER + 1, 10)),
    )


def _back(area: Box, job: Job, offset: Point) -> Group:
    style = job.style
    grid = Box.around(area.center, 2 * _REACH).moved(*offset)
    x, y = grid.center

    def rulings(every: int, pen: Pen) -> Group:
        steps = range(-_REACH, _REACH + 1, every)
        return Group(
            lines((((x + n, grid.y), (x + n, grid.bottom)) for n in steps), pen),
            lines((((grid.x, y + n), (grid.right, y + n)) for n in steps), pen),
        )

    marks = range(-_REACH, _REACH + 1, 5)
    return Group(
        _instructions(area, job, msg("Back"), msg("Do the backs meet the fronts?"), _OFFSET_STEPS),
        _record(
            area,
            job,
            (style.tr("Printer"), style.tr("Turning edge"), style.tr("Shift the backs")),
            style.tr("Keep this for next time"),
        ),
        rulings(1, Pen(0.1, FAINT)),
        rulings(5, HAIR),
        rulings(_REACH, FINE),
        rect(grid, FINE),
        *(style.centered(str(n), (x + n, grid.y - 2.5), sans(7)) for n in marks),
        *(style.label(str(n), (grid.x - 1.5, y + n + 0.8), sans(7), "right") for n in marks),
        style.centered(style.tr("across, mm"), (x, grid.y - 7), bold(8)),
        style.label(style.tr("down, mm"), (grid.x - 7, y + 0.9), bold(8), "right"),
    )

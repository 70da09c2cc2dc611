"""A playtest's pages: any pack's cards, the map, its scores, and each edict against side A."""

from collections.abc import Sequence
from functools import partial

from ...render import (
    WHITE,
    Box,
    Group,
    Node,
    Piece,
    circle,
    line,
    serif_bold,
)
from ...rules.cartographers.packs.trials import Trial
from ...rules.cartographers.solo_tally import (
    FEWEST_FOR_AN_INTERVAL,
    Compared,
    EdictResult,
    Playtest,
)
from ..job import Job
from ..kit.chart import Shading, histogram
from ..kit.column import Column
from ..kit.flow import Band, Strip
from ..kit.pages import SQUEEZABLE, PageKit
from ..kit.table import Cell, table
from ..style import FINE, HAIR, MEDIUM, Style
from .terrain_grid import chart_in, features, ruled_grid
from .trials import trial_sections


def report_pieces(playtest: Playtest, trials: Sequence[Trial], job: Job) -> list[Piece]:
    style = job.style
    games = style.trn("{n:,} game", "{n:,} games", playtest.games)
    page = PageKit(job, "Cartographers", style.tr("Playtest report"), games)
    return [page.sheet("report", partial(_content, playtest, trials), SQUEEZABLE)]


def _content(playtest: Playtest, trials: Sequence[Trial], column: Column) -> list[Band]:
    style, half = column.style, column.divided(2)
    chart = half.picture(66 * column.scale, partial(_map, playtest, style))
    the_map = half.section(style.tr("The map"), chart)
    scores = half.section(style.tr("The bot's solo scores"), _scores(playtest, half))
    edicts = column.section(
        style.tr("In an average game"), _table(playtest, column), _remarks(playtest, column)
    )
    cards = trial_sections(trials, playtest.world, column) if trials else ()
    return [column.band(*cards, half.abreast([the_map, scores], gap=5), edicts)]


def _map(playtest: Playtest, style: Style, box: Box) -> Node:
    world = playtest.world
    chart = chart_in(box, world.extent)
    return Group(ruled_grid(chart, world.extent, style), features(chart, world, style))


def _figure(style: Style, value: float, sign: str = "") -> str:
    return style.figure(value, f"{sign}z.1f").replace("-", "−")


def _scores(playtest: Playtest, column: Column) -> list[Strip]:
    style, totals, difference = column.style, playtest.total.here, playtest.total.difference
    mean = style.tr("{points} on average", points=_figure(style, totals.mean))
    strips = column.paragraph(mean, serif_bold(column.size * 2))
    if interval := totals.interval():
        low, high = (_figure(style, end) for end in interval)
        strips += column.paragraph(
            style.tr("The 95% interval is {low} to {high}.", low=low, high=high)
        )
        low, high = totals.percentile(10), totals.percentile(90)
        strips += column.paragraph(
            style.tr("Eight games in ten score {low} to {high}.", low=low, high=high)
        )
    if not playtest.is_side_a and (interval := difference.interval()):
        points, low, high = (_figure(style, value, "+") for value in (difference.mean, *interval))
        strips += column.paragraph(
            style.tr(
                "Against side A: {points} ({low} to {high}).", points=points, low=low, high=high
            )
        )
    spread = partial(histogram, column, {Shading("blue"): totals.counts})
    return strips + column.picture(40 * column.scale, spread, gap=3)


def _table(playtest: Playtest, column: Column) -> list[Strip]:
    style, edicts = column.style, list(playtest.edict_results())
    verdicts = {"favoured": style.tr("Favoured"), "starved": style.tr("Starved"), None: ""}
    ends = [end for edict in edicts for end in edict.interval or ()]
    reach = max([1, *map(abs, ends)])

    def figures(label: str, figure: Compared, bold: bool = False) -> list[Cell]:
        means = (figure.here.mean, figure.side_a.mean)
        texts = (
            style.figure(figure.here.size),
            *(_figure(style, mean) for mean in means),
            _figure(style, figure.difference.mean, "+"),
        )
        return [Cell(label, "bold" if bold else "sans"), *map(Cell, texts)]

    def edict_row(edict: EdictResult) -> list[Cell]:
        mark = partial(_whisker, edict, reach, style)
        return [
            *figures(edict.name, edict.points, bool(edict.verdict)),
            Cell(mark=mark, mark_width=column.width * 0.24),
            Cell(verdicts[edict.verdict], "bold"),
        ]

    others = {
        style.tr("Points from coins"): playtest.coins,
        style.tr("Lost to monsters"): playtest.monsters,
        style.tr("Cards with no room"): playtest.no_room,
    }
    rows: Sequence[list[Cell]] = [
        *map(edict_row, edicts),
        *([*figures(label, figure), Cell(), Cell()] for label, figure in others.items()),
    ]
    headings = [
        "", style.tr("Games"), style.tr("This map"), style.tr("Side A"), style.tr("Difference"),
        style.tr("Its interval"), "",
    ]  # fmt: skip
    # The last two columns are left out when they would be empty.
    compared = 5 + any(edict.interval for edict in edicts) + any(edict.verdict for edict in edicts)
    shown = 3 if playtest.is_side_a else compared
    return table(column, headings[:shown], [row[:shown] for row in rows], stretch=[0])


def _whisker(edict: EdictResult, reach: float, style: Style, box: Box) -> Node:
    x, y = box.center

    def at(points: float) -> tuple[float, float]:
        return x + points / reach * (box.width / 2 - 1), y

    hue = "green" if edict.verdict == "favoured" else "red"
    fill = style.shade(hue) if edict.verdict else WHITE
    zero = line(box.at(0.5, 0), box.at(0.5, 1), HAIR._replace(dash=(0.5, 0.7)))
    if edict.interval is None:
        return zero
    low, high = map(at, edict.interval)
    dot = circle(at(edict.points.difference.mean), 0.9, FINE, fill)
    return Group(zero, line(low, high, MEDIUM), dot)


def _remarks(playtest: Playtest, column: Column) -> list[Strip]:
    style = column.style
    remarks = [
        style.tr(
            "The bot sees only what a player sees, so people will score differently. An edict's "
            "points are those of both its seasons. A card has no room when its shapes do not fit."
        )
    ]
    if not playtest.is_side_a:
        remarks.append(
            style.tr(
                "Each game was played again on side A with the same cards. The dashed line marks "
                "no difference, and a filled dot an edict whose interval lies to one side of it. "
                "The intervals are wide enough for all to hold together, at 95%."
            )
        )
        if not all(edict.interval for edict in playtest.edict_results()):
            fewest = FEWEST_FOR_AN_INTERVAL
            remarks.append(style.tr("An edict needs {count} games to be judged.", count=fewest))
    if playtest.world.special_rule:
        remarks.append(style.tr("The map's special rule was not played."))
    return [strip for remark in remarks for strip in column.remark(remark)]

"""The standings of a night or of a league, to pin up."""

from collections.abc import Sequence
from functools import partial

from ....render import Piece, as_name, serif_bold
from ....render.typesetting import SMALLEST_TYPE
from ....rules.cartographers.club.standings import Outing, Standing, Standings
from ....rules.phrases import retold
from ...job import Job
from ...kit.chart import Runner, Shading, bar_cell, place_chart
from ...kit.column import Column
from ...kit.flow import Band, Strip, joined, together
from ...kit.pages import READABLE, PageKit
from ...kit.table import Cell, table
from ..words import signed
from .answers import headline

_FROM_ACROSS_A_ROOM = (*READABLE, 1.25, 1.35, 1.5)
_ROUNDS_BESIDE_TOTALS = 6
_ROOM_FOR_A_FIGURE = 14
_ROUNDS_SHARE, _NIGHTS_SHARE = 0.4, 0.68
_MOST_CHARTED = 10
_BARS_FROM_WIDTH = 110
_NOT_PLAYED = Cell("–", quiet=True)


def standings_pieces(standings: Standings, title: str, job: Job) -> list[Piece]:
    style, nights = job.style, standings.nights
    aside = style.trn("{n} round", "{n} rounds", nights[0].rounds)
    if standings.is_league:
        aside = style.trn("{n} night", "{n} nights", len(nights))
    if title:
        aside = style.tr("Standings · {extent}", extent=aside)
    page = PageKit(job, "Cartographers", as_name(title) or style.tr("Standings"), aside)
    return [page.sheet("standings", partial(_content, standings), _FROM_ACROSS_A_ROOM)]


def _content(standings: Standings, page: Column) -> list[Band]:
    style, tr = page.style, page.style.tr
    parts = [
        page.paragraph(retold(headline(standings), style.language), serif_bold(page.size * 1.3))
    ]
    if standings.places:
        parts += _league(standings, page) if standings.is_league else _night(standings, page)
    if standings.waiting:
        names = style.listed(map(as_name, standings.waiting), most=len(standings.waiting))
        parts.append(page.remark(tr("No score yet: {names}.", names=names)))
    return [page.band(*parts)]


def _totals(
    standings: Standings, page: Column, headings: Sequence[str], cells: Sequence[Sequence[Cell]]
) -> list[Strip]:
    """Each player's place and total, with these columns between."""
    tr, top = page.style.tr, max(1, standings.places[0][1].total)
    bar = page.width * (0.2 if len(headings) <= 2 else 0.09 if len(headings) <= 4 else 0)
    bar = bar if page.width >= _BARS_FROM_WIDTH * page.scale else 0
    rows = [
        [
            Cell(str(place), "bold"),
            Cell(as_name(one.name), "bold" if place == 1 else "sans"),
            *own,
            bar_cell(
                page, signed(one.total), bar and one.total / top, Shading("gold"), bar
            )._replace(face="bold"),
            Cell(str(one.monsters), quiet=True),
        ]
        for (place, one), own in zip(standings.places, cells, strict=True)
    ]
    head = [tr("Place"), tr("Cartographer"), *headings, tr("Total"), tr("Monsters")]
    rule = tr("The highest total comes first. In a tie, the smaller loss to monsters does.")
    # On a small page the table takes smaller type, so that no heading breaks within a word.
    needed = bar + sum(page.style.width(f"{text}0", page.bold) + 3.2 * page.scale for text in head)
    size = max(SMALLEST_TYPE, page.size * min(1, page.width / needed))
    fitted = Column(page.style, page.width, size)
    return table(fitted, head, rows, stretch=[1]) + page.remark(rule)


def _in_parts(
    standings: Standings, page: Column, headings: Sequence[str], cells: Sequence[Sequence[Cell]]
) -> list[Strip]:
    """A table of the players, in as many parts as its columns need."""
    most = max(1, int(page.width * _NIGHTS_SHARE / (_ROOM_FOR_A_FIGURE * page.scale)))
    step = -(-len(headings) // -(-len(headings) // most))
    names = [Cell(as_name(one.name)) for _, one in standings.places]
    return joined(
        table(
            page,
            [page.style.tr("Cartographer"), *headings[start : start + step]],
            [[name, *own[start : start + step]] for name, own in zip(names, cells, strict=True)],
            stretch=range(1 + len(headings[start : start + step])),
        )
        for start in range(0, len(headings), step)
    )


def _or_numbers(page: Column, headings: Sequence[str], room: float) -> Sequence[str]:
    """Numbers take the place of headings that are too wide to stand side by side."""
    widest = max(page.style.width(heading[:200], page.bold) for heading in headings)
    fits = (widest + 3.2 * page.scale) * len(headings) <= room
    return headings if fits else [str(n) for n in range(1, len(headings) + 1)]


def _night(standings: Standings, page: Column) -> list[list[Strip]]:
    tr, numbers = page.style.tr, range(1, standings.nights[0].rounds + 1)
    played = [one.nights[0].entrant.by_round() for _, one in standings.places]
    cells = [
        [Cell(signed(own[n].score)) if n in own else _NOT_PLAYED for n in numbers] for own in played
    ]
    has_gaps = any(len(own) < len(numbers) for own in played)
    key = page.remark(tr("A dash is a round that was not played.")) if has_gaps else []
    if len(numbers) <= _ROUNDS_BESIDE_TOTALS:
        headings = [tr("Round {number}", number=n) for n in numbers]
        headings = _or_numbers(page, headings, page.width * _ROUNDS_SHARE)
        return [_totals(standings, page, headings, cells), key]
    rounds = _in_parts(standings, page, list(map(str, numbers)), cells)
    return [
        _totals(standings, page, [], [()] * len(cells)),
        page.section(tr("Round by round"), rounds, key),
    ]


def _league(standings: Standings, page: Column) -> list[list[Strip]]:
    style, tr = page.style, page.style.tr
    players = [one for _, one in standings.places]
    titles = [as_name(night.name) for night in standings.nights]
    headings = _or_numbers(page, titles, page.width * _NIGHTS_SHARE)
    nights = [[Cell(_nights_played(one, page))] for one in players]
    parts = [_totals(standings, page, [tr("Nights")], nights)]
    key = [tr("Each night gives a player’s place, and their total in brackets.")]
    if any(len(one.counted) < len(one.nights) for one in players):
        best = standings.best or 0
        rule = style.trn(
            "Each player’s best night counts.", "Each player’s best {n} nights count.", best
        )
        parts.append(page.remark(rule))
        key.append(tr("A night with a × does not count."))
    named = (f"{n}: {title}" for n, title in zip(headings, titles, strict=True) if n != title)
    cells = [[_outing(one.nights.get(n)) for n in range(len(titles))] for one in players]
    by_night = _in_parts(standings, page, headings, cells)
    runners = [Runner(as_name(name), own) for name, own in standings.history().items()]
    runners = runners[:_MOST_CHARTED]
    height = (len(runners) + 1.5) * page.leading * 1.45
    chart = page.picture(height, partial(place_chart, page, runners, headings))
    aside = tr("the first {count}", count=len(runners)) if len(runners) < len(players) else ""
    return [
        *parts,
        together(page.section(tr("The standings after each night"), chart, aside=aside)),
        page.section(
            tr("Night by night"),
            by_night,
            page.remark(" ".join(key)),
            page.remark(" · ".join(named)),
        ),
    ]


def _nights_played(player: Standing, page: Column) -> str:
    counted, played = len(player.counted), len(player.nights)
    if counted == played:
        return str(played)
    return page.style.tr("{counted} of {played}", counted=counted, played=played)


def _outing(outing: Outing | None) -> Cell:
    if outing is None:
        return _NOT_PLAYED
    text = f"{outing.place} ({signed(outing.entrant.total)})"
    if not outing.counts:
        return Cell(f"{text}\N{NO-BREAK SPACE}×", quiet=True)
    return Cell(text, "bold" if outing.place == 1 else "sans")

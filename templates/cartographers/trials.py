"""What a playtest says about a pack's scoring cards: in the answer, and in the report."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...render import WHITE, Box, Group, Node, circle, line
from ...rules import figure, in_a_row, msg, option_name, phrase, phrase_n
from ...rules.answers import GAP, Block, Items, Table
from ...rules.cartographers.packs.trials import Published, Trial, usual_miss
from ...rules.cartographers.solo_tally import FEWEST_FOR_AN_INTERVAL
from ...rules.cartographers.world import Map
from ..kit.column import Column
from ..kit.flow import Strip
from ..kit.table import Cell, table
from ..style import FINE, HAIR, MEDIUM, Style
from .words import signed

_STACKS = {
    "forest": phrase("Forest edicts"),
    "farm and water": phrase("Farm and water edicts"),
    "village": phrase("Village edicts"),
    "space": phrase("Space edicts"),
}
_VERDICTS = {
    "too rich": phrase("too rich"),
    "too poor": phrase("too poor"),
    "all luck": phrase("all luck"),
}
_FAULTS = {
    "too rich": msg(
        "{card} is too rich: it earns {mean}, and the richest published card of its stack "
        "{most}. Give it fewer points, or ask for more."
    ),
    "too poor": msg(
        "{card} is too poor: it earns {mean}, and the poorest published card of its stack "
        "{least}. Give it more points, or ask for less."
    ),
    "unaimed": msg(
        "{card} is all luck: it earns {unaimed} when nobody plays for it, and {mean} when the bot "
        "does. Ask for something that a player must plan."
    ),
    "thwarted": msg(
        "{card} earns less in play ({mean}) than when nobody plays for it ({unaimed}). Another "
        "card of the pack may work against it: try it without the others."
    ),
    "erratic": msg(
        "{card} is all luck: 8 games in 10 bring anything from {low} to {high}, a wider spread "
        "for its mean than any published card has. Give smaller rewards more often."
    ),
}
_UNKNOWN = "–"


def _figure(value: float | None) -> str:
    return _UNKNOWN if value is None else figure(value, "z.1f")


def _whole(value: int | None) -> str:
    return _UNKNOWN if value is None else str(value)


def _mean(trial: Trial) -> float | None:
    return trial.points.mean if trial.points.size else None


def _verdict(trial: Trial) -> str:
    if not trial.is_judged:
        return phrase("too few games")
    return in_a_row((_VERDICTS[one] for one in trial.verdicts), ", ") or phrase("in range")


def _findings(trials: Sequence[Trial]) -> Iterator[str]:
    for trial in trials:
        for fault in trial.faults:
            yield phrase(
                _FAULTS[fault],
                card=trial.card.name,
                mean=_figure(trial.points.mean),
                unaimed=_figure(trial.unaimed),
                least=_figure(trial.peers[0].mean),
                most=_figure(trial.peers[-1].mean),
                low=trial.points.percentile(10),
                high=trial.points.percentile(90),
            )


def _notes(trials: Sequence[Trial], world: Map) -> Iterator[str]:
    published = trials[0].published
    yield phrase(
        "Points are those of both a card’s seasons, and the spread is their standard deviation. "
        "Unaimed is what a card earns when nobody plays for it."
    )
    yield phrase(
        "Fair stars are a rough guide: on the {count} published cards, the same estimate misses "
        "the printed stars by {miss:.0f} on average.",
        count=len(published),
        miss=usual_miss(published),
    )
    if world.pack.explore_cards or world.pack.ambushes or world.pack.season_times:
        yield phrase(
            "The published cards were played with the box’s deck and their own seasons, so the "
            "rest of the pack may be the cause of a difference."
        )


def trials_answer(trials: Sequence[Trial], world: Map) -> Iterator[Block]:
    def row(trial: Trial) -> list[str]:
        poorest, *_, richest = trial.peers
        spreads = [one.deviation for one in trial.peers]
        return [
            trial.card.name,
            figure(trial.points.size),
            _figure(_mean(trial)),
            f"({poorest.mean:.0f}–{richest.mean:.0f})",
            _figure(trial.points.deviation),
            f"({min(spreads):.0f}–{max(spreads):.0f})",
            _figure(trial.unaimed),
            _whole(trial.card.stars),
            _whole(trial.fair_stars),
            _verdict(trial),
        ]

    head = [
        phrase("Card"), phrase("games"), phrase("mean"), "", phrase("spread"), "",
        phrase("unaimed"), phrase("stars"), phrase("fair stars"), "",
    ]  # fmt: skip
    caption = phrase("The pack on side A, with the published cards of each stack in brackets:")
    yield from (GAP, Table(head, [row(trial) for trial in trials], "<>><><>>><", caption))
    if findings := list(_findings(trials)):
        yield from (GAP, Items(phrase("To look at:"), findings))
    yield from (GAP, *_notes(trials, world))
    if unjudged := sum(not trial.is_judged for trial in trials):
        yield phrase_n(
            "{n} card was in fewer than the {fewest} games that a verdict needs. Try {option}.",
            "{n} cards were in fewer than the {fewest} games that a verdict needs. Try {option}.",
            unjudged,
            fewest=FEWEST_FOR_AN_INTERVAL,
            option=option_name("random_edicts")
            if world.edicts
            else phrase("more {games}", games=option_name("games")),
        )


def trial_sections(trials: Sequence[Trial], world: Map, column: Column) -> Iterator[list[Strip]]:
    """The findings, and then each stack with the pack's cards ranked among the published ones."""
    style = column.style
    findings = list(_findings(trials))
    if not findings and all(trial.is_judged for trial in trials):
        findings = [phrase("No card is too rich, too poor or all luck, beside the published ones.")]
    said = [strip for one in findings for strip in column.paragraph(style.retold(one))]
    key = phrase(
        "The pack’s cards are in bold. A dot is a mean, and its bar the spread each way. Dashed "
        "lines mark the poorest and the richest published card."
    )
    notes = in_a_row([key, *_notes(trials, world)])
    yield column.section(style.tr("The pack on side A"), said, column.remark(style.retold(notes)))
    for stack, title in _STACKS.items():
        if own := [trial for trial in trials if trial.card.stack == stack]:
            yield column.section(style.retold(title), _ranking(own, column))


def _ranking(trials: Sequence[Trial], column: Column) -> list[Strip]:
    style, peers = column.style, trials[0].peers
    cards = [(one.mean, one.deviation) for one in peers]
    cards += [(one.points.mean, one.points.deviation or 0) for one in trials if one.points.size]
    ends = [0, *(mean + way * spread for mean, spread in cards for way in (-1, 1))]
    axis = (min(ends), max(ends))

    def bar(mean: float | None, spread: float | None, is_own: bool) -> Cell:
        usual = (peers[0].mean, peers[-1].mean)
        mark = partial(_bar, style, axis, usual, mean, spread or 0, is_own)
        return Cell(mark=mark, mark_width=column.width * 0.22)

    def own_row(trial: Trial) -> list[Cell]:
        mean, spread = _mean(trial), trial.points.deviation
        figures = (_figure(mean), _figure(spread), _figure(trial.unaimed))
        stars = (_whole(trial.card.stars), _whole(trial.fair_stars))
        texts = [style.retold(text).replace("-", "−") for text in (*figures, *stars)]
        return [
            Cell(trial.card.name, "bold"),
            bar(mean, spread, True),
            *(Cell(text, "bold") for text in (*texts, style.retold(_verdict(trial)))),
        ]

    def published_row(card: Published) -> list[Cell]:
        texts = (*map(_figure, (card.mean, card.deviation, card.unaimed)), str(card.stars), "", "")
        return [
            Cell(card.name),
            bar(card.mean, card.deviation, False),
            *(Cell(style.retold(text)) for text in texts),
        ]

    rows = [(_mean(trial) or 0, own_row(trial)) for trial in trials]
    rows += [(card.mean, published_row(card)) for card in peers]
    rows.sort(key=lambda row: -row[0])
    low, high = (signed(round(end)) for end in axis)
    headings = [
        "", style.tr("Points, from {low} to {high}", low=low, high=high),
        style.tr("Mean"), style.tr("Spread"), style.tr("Unaimed"), style.tr("Stars"),
        style.tr("Fair stars"), style.tr("Verdict"),
    ]  # fmt: skip
    return table(column, headings, [cells for _, cells in rows], stretch=[0, 1])


def _bar(
    style: Style,
    axis: tuple[float, float],
    usual: tuple[float, float],
    mean: float | None,
    spread: float,
    is_own: bool,
    box: Box,
) -> Node:
    def across(points: float) -> float:
        return box.x + 1 + (points - axis[0]) / (axis[1] - axis[0]) * (box.width - 2)

    dashed, y = HAIR._replace(dash=(0.5, 0.7)), box.center[1]
    bounds = [line((across(one), box.y), (across(one), box.bottom), dashed) for one in usual]
    if mean is None:
        return Group(*bounds)
    reach = line((across(mean - spread), y), (across(mean + spread), y), MEDIUM if is_own else HAIR)
    fill = style.shade("blue") if is_own else WHITE
    return Group(*bounds, reach, circle((across(mean), y), 1.1 if is_own else 0.8, FINE, fill))

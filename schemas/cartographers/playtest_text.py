"""A playtest's figures as plain text, and as the data that `-f json` prints."""

from ...formats.readings import Document
from ...rules import counted, listed
from ...rules.cartographers.solo_tally import (
    FEWEST_FOR_AN_INTERVAL,
    Compared,
    EdictResult,
    Interval,
    Playtest,
)


def _rounded(value: float) -> float:
    return round(value, 2) + 0.0  # Never -0.0.


def _ends(interval: Interval | None) -> list[float] | None:
    return None if interval is None else [_rounded(end) for end in interval]


def _compared(figure: Compared) -> Document:
    return {"mean": _rounded(figure.here.mean), "side_a": _rounded(figure.side_a.mean)}


def _named(playtest: Playtest, verdict: str) -> list[str]:
    """The greatest difference first."""
    found = [edict for edict in playtest.edict_results() if edict.verdict == verdict]
    found.sort(key=lambda edict: -abs(edict.points.difference.mean))
    return [edict.name for edict in found]


def playtest_data(playtest: Playtest) -> Document:
    totals, difference = playtest.total.here, playtest.total.difference
    return {
        "games": playtest.games,
        "mean": _rounded(totals.mean),
        "interval": _ends(totals.interval()),
        "deviation": totals.deviation and _rounded(totals.deviation),
        "percentiles": {str(share): totals.percentile(share) for share in (0, 10, 50, 90, 100)},
        "side_a": {
            "mean": _rounded(playtest.total.side_a.mean),
            "difference": _rounded(difference.mean),
            "interval": _ends(difference.interval()),
        },
        "coins": _compared(playtest.coins),
        "monsters": _compared(playtest.monsters),
        "no_room": _compared(playtest.no_room),
        "edicts": {
            edict.name: {
                "games": edict.points.here.size,
                **_compared(edict.points),
                "difference": _rounded(edict.points.difference.mean),
                "interval": _ends(edict.interval),
            }
            for edict in playtest.edict_results()
        },
        "favoured": _named(playtest, "favoured"),
        "starved": _named(playtest, "starved"),
        "seed": playtest.seed,
        "grid": list(playtest.world.grid),
    }


def playtest_text(playtest: Playtest) -> str:
    totals, world = playtest.total.here, playtest.world
    edicts = "its own edicts" if world.edicts else "random edicts"
    lines = [
        f"{counted(playtest.games, 'solo game')} by the bot on {playtest.name}, with {edicts}.",
        f"Mean score: {totals.mean:.1f}{_aside(totals.interval(), '.1f')}",
    ]
    if totals.deviation is not None:
        least, low, high, most = map(totals.percentile, (0, 10, 90, 100))
        lines.append(
            f"Spread: standard deviation {totals.deviation:.1f}; "
            f"8 games in 10 score {low} to {high}, and all {least} to {most}"
        )
    if not playtest.is_side_a:
        difference = playtest.total.difference
        lines.append(
            f"Against side A with the same cards: {difference.mean:+.1f}"
            f"{_aside(difference.interval(), '+.1f')}"
        )
    return "\n".join([*lines, "", *_table(playtest), *_verdicts(playtest)])


def _span(interval: Interval, style: str) -> str:
    return f"{interval[0]:{style}} to {interval[1]:{style}}"


def _aside(interval: Interval | None, style: str) -> str:
    return f" (95% interval {_span(interval, style)})" if interval else ""


def _table(playtest: Playtest) -> list[str]:
    def row(label: str, figure: Compared, edict: EdictResult | None = None) -> str:
        text = f"{label:<20}{figure.here.size:>7,}{figure.here.mean:>7.1f}"
        if playtest.is_side_a:
            return text
        text += f"{figure.side_a.mean:>8.1f}{figure.difference.mean:>+12.1f}"
        if edict and edict.interval:
            text += f"{_span(edict.interval, '+.1f'):>16}  {edict.verdict or ''}"
        return text.rstrip()

    head = f"{'In a game':<20}{'games':>7}{'mean':>7}"
    if not playtest.is_side_a:
        head += f"{'side A':>8}{'difference':>12}{'interval':>16}"
    return [
        head,
        *(row(edict.name, edict.points, edict) for edict in playtest.edict_results()),
        row("Points from coins", playtest.coins),
        row("Lost to monsters", playtest.monsters),
        row("Cards with no room", playtest.no_room),
    ]


def _verdicts(playtest: Playtest) -> list[str]:
    if playtest.is_side_a:
        return []
    lines = [""]
    for verdict, verb in (("favoured", "favours"), ("starved", "starves")):
        if names := _named(playtest, verdict):
            lines.append(f"This map {verb} {listed(names, most=len(names))}.")
    if any(edict.interval is None for edict in playtest.edict_results()):
        lines.append(f"An edict needs {FEWEST_FOR_AN_INTERVAL} games to be judged; raise --games.")
    elif len(lines) == 1:
        lines.append("No edict differs clearly from side A. More --games show smaller differences.")
    else:
        lines.append("The edicts' intervals are wide enough for all to hold together, at 95%.")
    return lines

"""Checks on the charts and on the enemies that they bring."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from ...findings import Finding, Location, error, note, warning
from ...phrases import in_a_row, phrase, phrase_n
from ...wording import did_you_mean, fold, listed, nearest, quoted
from ..adventure import ROLLED, Adventure, Cell, Chart
from ..duel import repeated_names
from ..enemies import BOOK_NAMES, KNOWN_ENEMIES, MINIATURES, enemy_key
from ..reach import Reach
from ..tiles import TERRAIN_OF, TILES

MOST_SUGGESTIONS = 1000
"""Finding a near word is slow, so only this many faults of one sort are reported."""


def missed_rolls(chart: Chart) -> list[int]:
    covered = {roll for row in chart.rows for roll in row.rolls}
    return [roll for roll in reversed(chart.faces) if roll not in covered]


def check_rows(chart: Chart) -> Iterator[Finding]:
    """Each result of the dice has one row, and each row fills the columns."""
    covered: set[int] = set()
    for row in chart.rows:
        if len(row.cells) != len(chart.columns):
            has = phrase_n("{n} entry", "{n} entries", len(row.cells))
            message = phrase_n(
                "row {row} has {entries} for {n} column",
                "row {row} has {entries} for {n} columns",
                len(chart.columns),
                row=row.label,
                entries=has,
            )
            hint = phrase('Put | between the entries, and write "nothing" where nothing happens.')
            yield error("ragged-rows", message, row.at, hint)
        for roll in row.rolls:
            if roll not in chart.faces:
                hint = phrase(
                    "The dice of this chart show {least} to {most}.",
                    least=chart.faces[0],
                    most=chart.faces[-1],
                )
                yield error(
                    "roll-impossible", phrase("roll {roll} cannot come up", roll=roll), row.at, hint
                )
                break
            if roll in covered:
                message = phrase(
                    "roll {roll} is covered twice in {chart}", roll=roll, chart=chart.name
                )
                yield error("roll-twice", message, row.at, phrase("Give each result one row."))
            covered.add(roll)
    for roll in missed_rolls(chart):
        hint = phrase("Add a row for it, or widen the range of another.")
        yield error(
            "roll-missing",
            phrase("roll {roll} has no row in {chart}", roll=roll, chart=chart.name),
            chart.at,
            hint,
        )


def check_columns(chart: Chart, reach: Reach, top_difficulty: int) -> Iterator[Finding]:
    """An Enemy Chart has a column for whatever difficulty or tile it is rolled on."""
    at = (*chart.at[:-1], "columns")
    for label, times in Counter(column.label for column in chart.columns).items():
        if times > 1:
            message = phrase("two columns are headed {label}", label=quoted(label))
            yield error("duplicate-name", message, at, phrase("Change one."))
    if spans := {column.difficulties for column in chart.columns if column.difficulties}:
        levels = range(1, top_difficulty + 1)
        if lacking := [level for level in levels if not any(level in span for span in spans)]:
            up_to = phrase("(it can rise to {level})", level=top_difficulty)
            message = phrase(
                "difficulty {level} can be reached and has no column in {chart}",
                level=lacking[0],
                chart=chart.name,
            )
            hint = phrase('Add the column, head the last one such as "3+", or remove a "harder".')
            message = in_a_row([message, up_to]) if lacking[1:] else message
            yield error("difficulty-no-column", message, at, hint)
    elif len(chart.columns) > 1:
        if vague := [quoted(c.label) for c in chart.columns if not c.tiles and not c.terrains]:
            message = phrase(
                "which tiles use {columns} is not given, so that was not checked",
                columns=listed(vague),
            )
            hint = phrase("A column that names tiles or terrains is checked.")
            yield note("columns-not-checked", message, at, hint)
            return
        named = {name for c in chart.columns for name in (*c.tiles, *c.terrains)}
        for tile in TILES:
            if reach.has("drawn", tile) and not named & {tile, TERRAIN_OF[tile]}:
                message = phrase(
                    "tile {tile} can be explored and has no column in {chart}",
                    tile=tile,
                    chart=chart.name,
                )
                hint = phrase(
                    'Add "{terrain}" or "{tile}" to the heading of a column.',
                    terrain=TERRAIN_OF[tile],
                    tile=tile,
                )
                yield warning("tile-no-column", message, at, hint)


def arrivals(adventure: Adventure) -> Iterator[Cell]:
    """Each set of enemies that comes onto the table at once."""
    for chart in adventure.open_charts():
        yield from chart.cells()
    for effects in adventure.all_effects():
        certain = effects.enemies.squads if effects.enemies else ()
        yield from filter(None, [effects.enemies])
        rolled = effects.rolls.cells() if effects.rolls else ()
        yield from (cell._replace(squads=cell.squads + certain) for cell in rolled if cell.squads)


def _summary(adventure: Adventure) -> Iterator[tuple[str, Location]]:
    parts = [((), adventure), *((c.chart.at[:-1], c) for c in adventure.enemy_charts)]
    for at, part in parts:
        yield from ((name, (*at, "enemies", n)) for n, name in enumerate(part.enemies))
        if part.lost_enemy not in ("", ROLLED):
            yield part.lost_enemy, (*at, "lost_enemy")
    yield from ((name, ("secret_enemies", n)) for n, name in enumerate(adventure.secret_enemies))


def check_secrets(adventure: Adventure) -> Iterator[Finding]:
    """The charts and the start lie open on the table."""
    cells = [cell for chart in adventure.open_charts() for cell in chart.cells()]
    cells += filter(None, (part.effects.enemies for part in (adventure.start, *adventure.board)))
    names = [squad.name for cell in cells for squad in cell.squads]
    names += [
        name for story in adventure.enemy_charts for name in (*story.enemies, story.lost_enemy)
    ]
    shown = set(map(enemy_key, [*names, adventure.lost_enemy]))
    for index, name in enumerate(adventure.secret_enemies):
        if enemy_key(name) in shown:
            message = phrase(
                "the secret enemy {name} is named on the setup page", name=quoted(name)
            )
            hint = phrase("Let only moments bring it, and not a chart, the start or the board.")
            yield note("secret-shown", message, ("secret_enemies", index), hint)


def check_summary(adventure: Adventure) -> Iterator[Finding]:
    summary = list(_summary(adventure))
    counts = [(name, ("miniatures", name)) for name in adventure.miniatures]
    figures = [
        (e.figure, ("own_enemies", n, "figure")) for n, e in enumerate(adventure.own_enemies)
    ]
    known = {*BOOK_NAMES, *(enemy_key(enemy.name) for enemy in adventure.own_enemies)}
    for name, at in islice(summary + counts + figures, MOST_SUGGESTIONS):
        if enemy_key(name) not in known and (meant := nearest(name, KNOWN_ENEMIES, 0.85)):
            message = phrase(
                'the book has no enemy {name}; did you mean "{meant}"?',
                name=quoted(name),
                meant=meant,
            )
            yield warning(
                "unknown-enemy", message, at, phrase("An enemy of your own is fine otherwise.")
            )
    # "1 Champion" sends the players to the Champions Chart.
    charted = [fold(chart.title).removesuffix("-chart") for chart in adventure.charts]
    own = [enemy.name for enemy in adventure.own_enemies]
    yield from _check_listed(arrivals(adventure), [*(name for name, _ in summary), *charted, *own])
    yield from repeated_names((name, ("own_enemies", n, "name")) for n, name in enumerate(own))
    everyone = {enemy_key(name) for name, _ in summary}
    for story in adventure.enemy_charts:
        if story.enemies:
            # Whoever is in no summary at all has been reported above.
            cells = (
                cell._replace(squads=tuple(s for s in cell.squads if enemy_key(s.name) in everyone))
                for cell in story.chart.cells()
            )
            yield from _check_listed(cells, [*story.enemies, story.lost_enemy, *adventure.enemies])


def _check_listed(cells: Iterable[Cell], summary: list[str]) -> Iterator[Finding]:
    keys = set(map(enemy_key, summary))
    unlisted = (
        (name, cell.at)
        for cell in cells
        for name in dict.fromkeys(squad.name for squad in cell.squads)
        if enemy_key(name) not in keys
    )
    hint = phrase('List it under "enemies". If it is a remark and no enemy, put it in brackets.')
    for name, at in islice(unlisted, MOST_SUGGESTIONS):
        message = phrase(
            "enemy {name} isn't in the summary{suggestion}",
            name=quoted(name),
            suggestion=did_you_mean(name, summary),
        )
        yield warning("enemy-not-in-summary", message, at, hint)


def owned_miniatures(adventure: Adventure) -> dict[str, int]:
    """By `enemy_key`."""
    return {enemy_key(name): n for name, n in (*MINIATURES.items(), *adventure.miniatures.items())}


def check_miniatures(adventure: Adventure) -> Iterator[Finding]:
    owned = owned_miniatures(adventure)
    figures = {enemy_key(e.name): e.figure for e in adventure.own_enemies if e.figure}
    uncounted: dict[str, str] = {}
    pictured: dict[str, str] = {}
    for cell in arrivals(adventure):
        wanted = Counter[str]()
        names: dict[str, str] = {}
        for squad in cell.squads:
            figure = figures.get(enemy_key(squad.name), squad.name)
            key = enemy_key(figure)
            wanted[key] += squad.size or 1
            names[key] = BOOK_NAMES.get(key, figure)
            if key not in owned and squad.size != 1:
                uncounted.setdefault(key, names[key])
            elif squad.size is None:
                pictured.setdefault(key, names[key])
        for key, number in wanted.items():
            if number > owned.get(key, number):
                message = phrase(
                    "this needs {number} {names} miniatures, and the box holds {owned}",
                    number=number,
                    names=names[key],
                    owned=owned[key],
                )
                hint = phrase('Place fewer, or say how many you own under "miniatures".')
                yield warning("too-many-miniatures", message, cell.at, hint)
    for names, reason, hint in (
        (
            uncounted,
            phrase("our source lacks the box's count"),
            phrase('Give yours under "miniatures".'),
        ),
        (
            pictured,
            phrase("some are placed without a number"),
            phrase('Write it, as in "2 Ghosts".'),
        ),
    ):
        if names:
            message = phrase(
                "the miniatures were not checked for {names}: {reason}",
                names=listed(names.values()),
                reason=reason,
            )
            yield note("miniatures-not-checked", message, ("enemies",), hint)

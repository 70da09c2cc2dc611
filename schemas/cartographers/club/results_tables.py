"""A night's results in a spreadsheet: a column for each round, or a row for each game."""

import re
from collections.abc import Iterable
from typing import Any

from ....formats.names.headers import joined_name
from ....formats.names.lists import has_address, tidy_name
from ....formats.readings import Document, Place, Reading, Rows, Rule
from ....formats.settings import settings_in, settings_rows, take_title
from ....formats.table_rows import label_of, number_in
from ....formats.tables import column_name
from ....rules import Location, error, note, phrase, quoted, warning
from ....rules.cartographers.club.results import better_spelling, person
from ...codec import TableForm
from .headers import Header, Heading, find_header, heading_of

_NOT_PLAYED = re.compile(r"[-–—/]*|dnp|n/?a|absent", re.I)
_SUMMARIES = ("average", "mean", "best", "summe", "gesamt", "moyenne", "media", "média")


def _signed(cell: str) -> str:
    return re.sub(r"^[-−–] ?(?=\d)", "-", cell)


class _Table:
    def __init__(self, rows: Rows, header: Header, reading: Reading) -> None:
        self._rows, self._header, self._reading = rows, header, reading
        self._players: list[Document] = reading.data.setdefault("players", [])
        self._known: dict[str, int] = {}
        self._columns: dict[Heading, int] = {}
        self._is_literal = "kind" in reading.data
        """We wrote it, so a row is a player even if their name is "Total" or starts with "#"."""

    def read(self) -> None:
        reading, header = self._reading, self._header
        reading.places["players",] = (header.rows[0], header.names[0])
        body = range(header.rows.stop, len(self._rows))
        self._read_header(body)
        for n in body:
            if self._rows[n] == self._rows[header.rows[0]]:
                reading.excuse_row(Rule.LABEL, n)
            elif any(self._rows[n]) and (self._is_literal or not _is_comment(self._rows[n])):
                self._read_row(n)

    def _cell(self, place: Place) -> str:
        row, column = self._rows[place[0]], place[1]
        return row[column] if column < len(row) else ""

    def _read_header(self, body: range) -> None:
        reading, header, top = self._reading, self._header, self._header.rows[0]
        for column in range(min(200, max(len(self._rows[n]) for n in header.rows))):
            titles, cells = [(n, column) for n in header.rows], [(n, column) for n in body]
            title, heading = " ".join(map(self._cell, titles)).strip(), header.columns.get(column)
            if heading == Heading("own"):
                reading.excuse(Rule.OWN, titles + cells)
            elif heading and self._columns.setdefault(heading, column) != column:
                message = phrase(
                    "the column {title} means the same as column {other}",
                    title=quoted(title),
                    other=column_name(self._columns[heading]),
                )
                hint = phrase("Give each round a number of its own.")
                reading.report(error("duplicate-key", message, hint=hint), (top, column))
                reading.excuse(Rule.REPORTED, titles + cells)
            elif heading or column in header.names:
                reading.excuse(Rule.LABEL, titles)
            elif title:
                self._report_column(title, titles, cells)
        if header.is_wide:
            column, last = max(header.of("score").items(), key=lambda one: one[1] or 0)
            reading.data["rounds"], reading.places["rounds",] = last, (top, column)

    def _report_column(self, title: str, titles: list[Place], cells: list[Place]) -> None:
        """One with figures in it may have been meant to count."""
        message = phrase("the column {title} is not read", title=quoted(title))
        hint = phrase('If it holds scores, head it "Round" and a number.')
        has_figures = any(number_in(_signed(self._cell(place))) is not None for place in cells)
        finding = (
            warning("not-read", message, hint=hint) if has_figures else note("not-read", message)
        )
        self._reading.report(finding, titles[0])
        self._reading.excuse(Rule.REPORTED, titles + cells)

    def _read_row(self, n: int) -> None:
        reading, names = self._reading, [(n, column) for column in self._header.names]
        name = joined_name(self._rows[n], self._header.names)
        name = name if self._is_literal and not has_address(name) else tidy_name(name)
        if not self._is_literal and label_of([name], _SUMMARIES):
            message = phrase(
                "{text} is taken for a heading or a total, and left out", text=quoted(name)
            )
            hint = phrase("If it is a player, add an initial.")
            reading.report(note("row-left-out", message, hint=hint), names[0])
            reading.excuse_row(Rule.REPORTED, n)
        elif not name:
            self._report_nameless(n)
        else:
            reading.excuse(Rule.FOLDED, names)
            index = self._player(name, names[0])
            (self._read_rounds if self._header.is_wide else self._read_game)(index, n)

    def _report_nameless(self, n: int) -> None:
        """A row that is ready for one more player has only its formulas' zeros."""
        sums = [
            (n, c) for one, c in self._columns.items() if one.holds != "score" and not one.round
        ]
        self._reading.excuse(Rule.FOLDED, (place for place in sums if self._cell(place) == "0"))
        scores = (self._cell((n, column)) for column in self._header.of("score"))
        if any(number_in(_signed(cell)) is not None for cell in scores):
            message = phrase("row {number} has a score, but no name", number=n + 1)
            hint = phrase('Write the player’s name. If the row is a sum, call it "Total".')
            self._reading.report(error("no-name", message, hint=hint), (n, self._header.names[0]))
            self._reading.excuse_row(Rule.REPORTED, n)

    def _player(self, name: str, place: Place) -> int:
        """With a column for each round, a second row for one name is for the check to find."""
        if self._header.is_wide or person(name) not in self._known:
            index = self._known[person(name)] = len(self._players)
            self._players.append({"name": name, "results": []})
            self._reading.places |= {("players", index): place, ("players", index, "name"): place}
        player = self._players[self._known[person(name)]]
        player["name"] = better_spelling(player["name"], name)
        return self._known[person(name)]

    def _figure(self, n: int, heading: Heading) -> tuple[str, Place] | None:
        """None for an empty cell, or one that says in another way that there was no game."""
        if heading not in self._columns:
            return None
        place = (n, self._columns[heading])
        if _NOT_PLAYED.fullmatch(cell := self._cell(place)):
            self._reading.excuse(Rule.FOLDED, [place])
            return None
        # The sheet has a minus before its monsters' box, so people write it or not.
        return (
            _signed(cell).removeprefix("-") if heading.holds == "monsters" else _signed(cell)
        ), place

    def _put(self, holder: Document, at: Location, figure: tuple[Any, Place]) -> None:
        holder[str(at[-1])], self._reading.places[at] = figure

    def _add_result(self, index: int, n: int, number: int | None, round: tuple[Any, Place]) -> None:
        score, monsters = (
            self._figure(n, Heading("score", number)),
            self._figure(n, Heading("monsters", number)),
        )
        if score is None:
            if monsters and number_in(monsters[0]) != 0:
                message = phrase("a loss to monsters is given for a round that has no score")
                hint = phrase("Write the score, even if it is 0. The round counts as not played.")
                self._reading.report(warning("no-score", message, hint=hint), monsters[1])
            self._reading.excuse(Rule.FOLDED, [round[1], *(monsters[1:] if monsters else ())])
            return
        results: list[Document] = self._players[index]["results"]
        at = ("players", index, "results", len(results))
        results.append({})
        self._reading.places[at] = score[1]
        for key, figure in {"round": round, "score": score, "monsters": monsters}.items():
            if figure:
                self._put(results[-1], (*at, key), figure)

    def _read_game(self, index: int, n: int) -> None:
        number: int | str = 1
        place = (n, self._columns.get(Heading("round"), self._header.names[0]))
        if Heading("round") in self._columns:
            number = ((heading := heading_of(self._cell(place))) and heading.round) or self._cell(
                place
            )
        self._add_result(index, n, None, (number, place))

    def _read_rounds(self, index: int, n: int) -> None:
        for heading, column in self._columns.items():
            if heading.holds == "score":
                self._add_result(
                    index, n, heading.round, (heading.round, (self._header.rows[0], column))
                )
        player = self._players[index]
        self._compare(n, "total", (result["score"] for result in player["results"]))
        if any(self._header.of("monsters").values()) and any(
            "monsters" in one for one in player["results"]
        ):
            self._compare(n, "monsters", (one.get("monsters", "0") for one in player["results"]))
        elif figure := self._figure(n, Heading("monsters")):
            self._put(player, ("players", index, "monsters"), figure)

    def _compare(self, n: int, holds: Any, cells: Iterable[str]) -> None:
        """The organiser's own sum is not used, but one that differs shows a slip."""
        if not (figure := self._figure(n, Heading(holds))):
            return
        parts, given = list(map(number_in, cells)), number_in(figure[0])
        ours = sum(part or 0 for part in parts)
        if given is not None and None not in parts and given != ours:
            message = phrase(
                "this sum is {given}, but the rounds add up to {ours}",
                given=figure[0],
                ours=format(ours, "g"),
            )
            hint = phrase("The rounds are what counts. Look for a slip in them.")
            self._reading.report(warning("sum-differs", message, hint=hint), figure[1])
        elif given is not None or figure[0].startswith("="):
            self._reading.excuse(Rule.FOLDED, [figure[1]])


def _is_comment(row: list[str]) -> bool:
    """A first column may give the place as "#1"."""
    return bool(re.match(r"#(?!\d+$)|//", next(filter(None, row))))


def _read(rows: Rows, name: str) -> Reading:
    header = find_header(rows)
    if header is None:
        message = phrase("no row heads both names and scores")
        hint = phrase(
            'Head the columns "Name", "Round 1", "Round 2" and so on; '
            'or "Name", "Round" and "Score".'
        )
        return Reading(
            {}, {("players",): (0, 0)}, [error("no-header", message, ("players",), hint)]
        )
    above = rows[: header.rows[0]]
    reading = settings_in(above, ())
    take_title(above, reading)
    reading.data.setdefault("name", name[:1].upper() + name[1:])
    reading.vital = r"\d"
    _Table(rows, header, reading).read()
    return reading


def _recognises(rows: Rows) -> bool:
    """A list of cards may have points too, or columns that are merely numbered."""
    if not (header := find_header(rows)):
        return False
    titles = [rows[header.rows[0]][n : n + 1] for n in header.of("score")]
    is_numbered = all("".join(title).isdigit() for title in titles)
    return bool(header.of("round") or header.of("monsters")) or (header.is_wide and not is_numbered)


def blank_results(names: Iterable[str], rounds: int) -> Rows:
    numbers = range(1, rounds + 1)
    head = ["Name", *(f"Round {n}" for n in numbers), *(f"Monsters {n}" for n in numbers)]
    return [head, *([name, *[""] * (2 * rounds)] for name in names)]


def rounds_in(document: Document) -> int:
    played = (one["round"] for player in document["players"] for one in player.get("results", ()))
    return max([document.get("rounds", 1), *played])


def _write(document: Document) -> Rows:
    players, rounds = document["players"], rounds_in(document)
    head, *rows = blank_results((player["name"] for player in players), rounds)
    has_sums = any("monsters" in player for player in players)
    for player, row in zip(players, rows, strict=True):
        for result in player.get("results", ()):
            row[result["round"]] = str(result["score"])
            row[rounds + result["round"]] = str(result.get("monsters", ""))
        row += [str(player.get("monsters", ""))] * has_sums
    settings = settings_rows(document, ())
    return [*(settings if settings[1:] else ()), head + ["Monsters"] * has_sums, *rows]


RESULTS_TABLE = TableForm(_recognises, _read, _write)

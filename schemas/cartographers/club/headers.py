"""What the columns of an organiser's spreadsheet hold, by their headers in our five languages."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ....formats.names.headers import heads_names, name_columns
from ....formats.readings import Rows

Holds = Literal["score", "monsters", "round", "total", "own"]
_SEARCHED = 30


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ROUND = _words(
    "round rd rnd r game g runde spiel partie manche tour ronda partida rodada jogo juego"
)
_SCORE = _words(
    "score scores points pts result results punkte punktzahl ergebnis resultat puntos puntuacion "
    "resultado pontos pontuacao"
)
_MONSTERS = _words("monster monsters m monstre monstres monstruo monstruos monstro monstros")
_TOTAL = _words("total totals sum overall gesamt summe gesamtpunkte somme suma soma")
_OWN = _words(
    "place rank position pos no nr table average mean played notes note comment comments email "
    "spring summer fall autumn winter coins platz rang tisch notizen classement puesto mesa notas "
    "lugar posicao posicion"
)
_FILLERS = _words(
    "st nd rd th er ere e eme a o n no nr number in of to the lost loss penalty de du des la an"
)


class Heading(NamedTuple):
    holds: Holds
    round: int | None = None


class Header(NamedTuple):
    rows: range
    names: list[int]
    columns: dict[int, Heading]

    def of(self, holds: Holds) -> dict[int, int | None]:
        """The columns that hold this, each with its round."""
        return {n: one.round for n, one in self.columns.items() if one.holds == holds}

    @property
    def is_wide(self) -> bool:
        """It has a column for each round, and not a row."""
        return any(self.of("score").values())


def _tokens(text: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:100].casefold()))
    return re.findall(r"[^\W\d_]+|[0-9]{1,4}", plain.replace("e-mail", "email"))


def heading_of(cell: str) -> Heading | None:
    tokens = _tokens(re.sub(r"\([^()]*\)", " ", cell[:100]))
    numbers = [int(token) for token in tokens if token.isdigit()]
    # In brackets stands a remark, unless it is "(monsters)".
    words = {token for token in tokens if not token.isdigit()} | (_MONSTERS & {*_tokens(cell)})
    if cell == "#" or (words and words <= _OWN and not (numbers and ":" in cell)):
        return Heading("own")
    if len(numbers) > 1 or not tokens or words - _ROUND - _SCORE - _MONSTERS - _TOTAL - _FILLERS:
        return None
    if tokens == ["m"]:  # Only "M 1" is plain enough. Alone, it may be a player's initial.
        return None
    if words & _MONSTERS:
        return Heading("monsters", *numbers)
    if numbers:
        return Heading("score", numbers[0])
    meanings: dict[Holds, frozenset[str]] = {"total": _TOTAL, "score": _SCORE, "round": _ROUND}
    return next((Heading(holds) for holds, known in meanings.items() if words & known), None)


def find_header(rows: Rows) -> Header | None:
    """The first row that heads both names and scores. Above it, "Name | Game 3" names the night."""
    found = list(_headers(rows))
    return next((one for one in found if len(one.columns) > 1), next(iter(found), None))


def _headers(rows: Rows) -> Iterator[Header]:
    for index, row in enumerate(rows[:_SEARCHED]):
        if not any(map(heads_names, row[:200])):
            continue
        names, below = name_columns(row), rows[index + 1] if rows[index + 1 :] else []
        is_double = _is_second_row(below, names)
        titles = _joined(row, below) if is_double else row
        found = {
            n: one
            for n, cell in enumerate(titles[:200])
            if n not in names and (one := heading_of(cell))
        }
        header = _settled(Header(range(index, index + 1 + is_double), names, found))
        if header.of("score"):
            yield header


def _is_second_row(row: list[str], names: list[int]) -> bool:
    """Under "Round 1" stand "Score" and "Monsters"."""
    others = [
        cell for n, cell in enumerate(row[:200]) if cell and not (n in names and heads_names(cell))
    ]
    headings = list(map(heading_of, others))
    return Heading("monsters") in headings and all(one and not one.round for one in headings)


def _joined(top: list[str], below: list[str]) -> list[str]:
    titles: list[str] = []
    over = ""
    for n in range(min(200, max(len(top), len(below)))):
        own, under = ("".join(row[n : n + 1]) for row in (top, below))
        over = own or over
        titles.append(f"{over} {under}" if under else own)
    return titles


def _settled(header: Header) -> Header:
    """Gives the headers that leave their meaning to their neighbours theirs."""
    columns = dict(header.columns)
    bare = [n for n, number in header.of("monsters").items() if number is None]
    if header.is_wide:
        for n, one in header.columns.items():
            before = header.columns.get(n - 1)
            if one == Heading("score"):
                columns[n] = Heading("total")
            elif one.holds == "round":
                del columns[n]
            elif n in bare and bare[1:] and before and before.holds == "score":
                columns[n] = Heading("monsters", before.round)
    elif header.of("score"):
        columns |= dict.fromkeys(header.of("total"), Heading("own"))
    else:
        columns |= dict.fromkeys(header.of("total"), Heading("score"))
    return header._replace(columns=columns)

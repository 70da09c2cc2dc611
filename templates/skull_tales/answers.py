"""What `list` and `exchange` say."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...rules import in_a_row, in_terminal, phrase
from ...rules.answers import Block, Table

_EFFECTS = {
    "balanced": phrase("stays balanced"),
    "easier": phrase("gets easier"),
    "harder": phrase("gets harder"),
}


def adventures_answer(adventures: Sequence[Mapping[str, Any]]) -> list[Block]:
    head = [in_terminal("ID", phrase("CHAPTER")), phrase("NAME"), phrase("FLAG"), phrase("TILES")]
    rows = [
        [
            in_terminal(a["id"], "{campaign} {chapter}".format_map(a)),
            a["name"],
            str(a["flag"]),
            ", ".join(a["terrain"]),
        ]
        for a in adventures
    ]
    return [Table(head, rows)]


def exchange_answer(found: Mapping[str, Any]) -> list[Block]:
    head = [phrase("ENEMY"), phrase("NATURE"), phrase("BEHAVIOR"), phrase("THREAT")]
    rows = [["", *_profile(found["enemy"]), phrase("(to be replaced)")]]
    for rank, row in enumerate(found["replacements"], 1):
        rows.append([f"{rank}.", *_profile(row), in_a_row(_verdict(row), "; ")])
    return [Table(["", *head, phrase("THE GAME")], rows)]


def _profile(row: Mapping[str, Any]) -> list[str]:
    return [row["name"], row["nature"], ", ".join(row["behavior"]), str(row["threat"])]


def _verdict(row: Mapping[str, Any]) -> Iterator[str]:
    yield _EFFECTS[row["game"]]
    if not row["same_nature"]:
        yield phrase("may not suit the story")
    if not row["same_behavior"]:
        yield phrase("may not suit the map")

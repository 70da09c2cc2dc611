"""Which enemy can stand in for another, as the data that `-f json` prints."""

from typing import Any

from ...formats.readings import Document
from ...rules import (
    BadOption,
    Refusal,
    did_you_mean,
    in_a_row,
    in_terminal,
    listed,
    option_name,
    phrase,
    quoted,
)
from ...rules.skull_tales.enemies import BOOK_NAMES, enemy_key
from ...rules.skull_tales.exchange import Profile, ranked_swaps, with_book_rows

_ADD_ROWS = in_terminal(
    "`tablesetter new skull-tales-enemies` writes a file to fill in for --enemies.",
    phrase("You can add it with {enemies}.", enemies=option_name("enemies")),
)


def exchange_data(enemy: str, own_rows: tuple[Profile, ...]) -> Document:
    """The enemy's row, its replacements from best to worst, and the enemies that have no row."""
    rows = with_book_rows(own_rows)
    key = enemy_key(enemy)
    if key not in rows and key in BOOK_NAMES:
        lacking = phrase(
            "our source lacks the row for {enemy}; see the chart in your book.",
            enemy=BOOK_NAMES[key],
        )
        raise Refusal(in_a_row([lacking, _ADD_ROWS]), "enemy")
    if key not in rows:
        names = [row.name for row in rows.values()]
        suggestion = did_you_mean(enemy, [*names, *BOOK_NAMES.values()]) or "."
        message = phrase(
            "there is no enemy {enemy}{suggestion} The chart has {names}.",
            enemy=quoted(enemy),
            suggestion=suggestion,
            names=listed(names),
        )
        raise BadOption(message, "enemy")
    return {
        "enemy": _row(rows[key]),
        "replacements": [
            {
                **_row(swap.profile),
                "same_nature": swap.same_nature,
                "same_behavior": swap.same_behavior,
                "game": swap.game,
            }
            for swap in ranked_swaps(rows[key], rows.values())
        ],
        "not_ranked": [name for other, name in BOOK_NAMES.items() if other not in rows],
    }


def _row(profile: Profile) -> dict[str, Any]:
    name, nature, behaviors, threat = profile
    return {"name": name, "nature": nature, "behavior": list(behaviors), "threat": threat}

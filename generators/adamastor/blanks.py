"""Cards of open sea, to draw on or to tally on."""

from ...rules.adamastor.maps import COLUMNS, OPEN_SEA, ROWS, MapCard


def blank_cards(regular: int, destinations: int) -> list[MapCard]:
    empty = ((OPEN_SEA,) * COLUMNS,) * ROWS
    return [
        MapCard(f"{kind[0].upper()}{n + 1}", kind, empty, blank=True)
        for kind, count in (("regular", regular), ("destination", destinations))
        for n in range(count)
    ]

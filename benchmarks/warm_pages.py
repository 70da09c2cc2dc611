"""Prints the seconds for each SVG page in a warm process. It uses the public functions alone, so
that any release can run it."""

import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

api: Any = import_module("tablesetter.api")
WARM_UP, ROUNDS = 3, 12


def edited_set(number: int) -> dict[str, Any]:
    document = api.load(sys.argv[2])
    document["cards"][number % 12]["name"] += f" {number}"
    return document


DOCUMENTS: dict[str, Callable[[int], dict[str, Any]]] = {
    "adamastor": lambda number: api.adamastor.setup(f"bench-{number}"),
    "adania": edited_set,
    "skull-tales": lambda number: api.skull_tales.adventure(f"bench-{number}"),
}

if __name__ == "__main__":
    documents = [DOCUMENTS[sys.argv[1]](number) for number in range(WARM_UP + ROUNDS)]
    for document in documents[:WARM_UP]:
        api.draw(document, "svg")
    start = time.perf_counter()
    pages = sum(len(api.draw(document, "svg")) for document in documents[WARM_UP:])
    print((time.perf_counter() - start) / pages)

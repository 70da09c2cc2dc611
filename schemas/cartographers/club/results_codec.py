"""The kind `cartographers-results`."""

from ....formats.readings import Document
from ....rules.cartographers.club.results import Entrant, Night, Result, check_night
from ...codec import Codec
from .results_tables import RESULTS_TABLE, rounds_in


def _model(document: Document) -> Night:
    entrants = tuple(
        Entrant(
            player["name"],
            tuple(Result(**result) for result in player.get("results", ())),
            player.get("monsters"),
        )
        for player in document["players"]
    )
    return Night(document.get("name", ""), rounds_in(document), entrants)


def _describe(night: Night) -> str:
    return "\n".join(f"{entrant.name}: {entrant.total}" for entrant in night.entrants)


CODEC = Codec(_model, check_night, _describe, table=RESULTS_TABLE)

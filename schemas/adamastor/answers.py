"""A route and a replay, as the data that `-f json` prints."""

from collections.abc import Sequence

from ...formats.readings import Document
from ...rules import Refusal, phrase
from ...rules.adamastor.maps import MapCard, in_file_order
from ...rules.adamastor.replay import Replay
from ...rules.adamastor.routes import cheapest_route
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import Setup


def route_data(model: Setup | tuple[MapCard, ...], storm: bool = False) -> Document:
    cards = model.cards if isinstance(model, Setup) else in_file_order(model)
    if len({card.height for card in cards}) > 1:
        raise Refusal(phrase("the cards have different heights, so they do not join in file order"))
    sea = Sea(cards)
    found = cheapest_route(sea, storm)
    if found is None:
        why = (
            phrase("land bars the way")
            if sea.goals
            else phrase("the card before the last covers every D")
        )
        raise Refusal(phrase("no route leads over the cards in file order: {why}", why=why))
    path: list[Document] = []
    for space, cost in zip(found.spaces, found.costs, strict=True):
        column, row = sea.cell(space)
        path.append(
            {
                "space": sea.name(space),
                "card": cards[sea.on_card(space)[0]].id,
                "column": column,
                "row": row,
                "terrain": sea.terrain[space],
                "cloud": sea.clouded[space],
                "cost": cost,
            }
        )
    return {
        "cost": found.cost,
        "storm": storm,
        "to": "destination" if sea.destinations else "right edge",
        "cards": [card.id for card in cards],
        "path": path,
    }


def replay_data(story: Replay, moves: Sequence[str], deck: str) -> Document:
    illegal = (
        {"number": story.played + 1, "move": moves[story.played], "reason": story.fault}
        if story.fault
        else None
    )
    return {
        "won": story.is_won,
        "outcome": "illegal" if illegal else story.outcome.value if story.outcome else "unfinished",
        "deck": deck,
        "moves_played": story.played,
        "morale": story.morale,
        "illegal_move": illegal,
        "rounds": [[*map(str, told)] for told in story.rounds],
    }

"""A route and a replay, as data and as text."""

from ...formats.readings import Document
from ...rules import Refusal, counted
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.maps import CURRENTS, TERRAIN_NAMES, MapCard, in_file_order
from ...rules.adamastor.replay import replay
from ...rules.adamastor.routes import cheapest_route
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import Setup

_ENDINGS = {
    "won": "The fleet reaches its destination in round {round}, with {morale} morale left.",
    "riot": "The game is lost in round {round}: the crew riots.",
    "morale": "The game is lost in round {round}: morale runs out.",
    "unfinished": "The moves end in round {round}, before the voyage does.",
}


def route_data(model: Setup | tuple[MapCard, ...], storm: bool = False) -> Document:
    cards = model.cards if isinstance(model, Setup) else in_file_order(model)
    if len({card.height for card in cards}) > 1:
        raise Refusal("the cards have different heights, so they do not join in file order")
    sea = Sea(cards)
    found = cheapest_route(sea, storm)
    if found is None:
        why = "land bars the way" if sea.goals else "the card before the last covers every D"
        raise Refusal(f"no route leads over the cards in file order: {why}")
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


def route_text(found: Document) -> str:
    lines = [f"{'Space':<8}{'Terrain':<44}{'Cost':>4}{'Total':>7}"]
    total = 0
    for step in found["path"]:
        total += step["cost"]
        words = [TERRAIN_NAMES[step["terrain"]]]
        if step["terrain"] in CURRENTS and step["cost"]:
            words.append("along the flow" if step["cost"] - found["storm"] == 1 else "not along it")
        words += ["black cloud"] if step["cloud"] else []
        lines.append(f"{step['space']:<8}{', '.join(words):<44}{step['cost'] or '-':>4}{total:>7}")
    cards = f"{counted(len(found['cards']), 'card')} ({', '.join(found['cards'])})"
    weather = " in a storm" if found["storm"] else ""
    lines.append(
        f"The cheapest route to the {found['to']} over {cards} costs {found['cost']}{weather}."
    )
    lines.append("2-B3 is on card 2, in row B from the top and column 3 from the left.")
    return "\n".join(lines)


def replay_data(setup: Setup, cards: PlayerDeck) -> Document:
    if setup.proof is None:
        raise Refusal("this setup has no stored moves; make one with `adamastor setup --winnable`")
    story = replay(setup, cards, setup.proof.moves)
    illegal = (
        {"number": story.played + 1, "move": setup.proof.moves[story.played], "reason": story.fault}
        if story.fault
        else None
    )
    return {
        "won": story.is_won,
        "outcome": "illegal" if illegal else story.outcome.value if story.outcome else "unfinished",
        "deck": cards.name,
        "moves_played": story.played,
        "morale": story.morale,
        "illegal_move": illegal,
        "rounds": story.rounds,
    }


def replay_text(story: Document) -> str:
    lines = [f"Played with the deck {story['deck']}."]
    for number, sentences in enumerate(story["rounds"], 1):
        lines += [f"Round {number}", *(f"  {sentence}" for sentence in sentences)]
    if illegal := story["illegal_move"]:
        lines.append('Move {number}, "{move}", is illegal: {reason}.'.format_map(illegal))
    else:
        ending = _ENDINGS[story["outcome"]].format(
            round=max(1, len(story["rounds"])), morale=story["morale"]
        )
        lines.append(f"{ending} ({counted(story['moves_played'], 'move')})")
    return "\n".join(lines)

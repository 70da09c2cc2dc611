"""The cheapest route over a setup or a pack."""

from ...rules import Refusal, counted
from ...rules.adamastor.maps import CURRENTS, TERRAIN_NAMES, MapCard, in_file_order
from ...rules.adamastor.routes import cheapest_route
from ...rules.adamastor.sea import Sea
from ...rules.adamastor.setup import Setup
from ...schemas import Document
from ..checking import open_document
from ..inputs import PathLike


def route(source: Document | PathLike, *, storm: bool = False) -> Document:
    """What `tablesetter adamastor route -f json` prints."""
    model: Setup | tuple[MapCard, ...] = open_document(
        source, "adamastor-maps", "adamastor-setup"
    ).model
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
        words += ["black cloud"] * step["cloud"]
        lines.append(f"{step['space']:<8}{', '.join(words):<44}{step['cost'] or '-':>4}{total:>7}")
    cards = f"{counted(len(found['cards']), 'card')} ({', '.join(found['cards'])})"
    weather = " in a storm" * found["storm"]
    lines.append(
        f"The cheapest route to the {found['to']} over {cards} costs {found['cost']}{weather}."
    )
    lines.append("2-B3 is on card 2, in row B from the top and column 3 from the left.")
    return "\n".join(lines)

"""Cards as a print service takes them: one side a page, with all text in the safe area."""

from collections.abc import Iterator

from .geometry import POINT, Box, Matrix
from .paths import rect
from .pieces import Card, CardSide, Deck, DoesNotFit, Page
from .services import Service
from .shapes import Group, Node, Stamp, Text

_TRIES = 4
_LEEWAY = 0.5
"""A card whose size follows from its grid may be this far off; no cutter is more exact."""
_UNMOVED = Matrix()


def takes(service: Service, card: Card) -> bool:
    """Whether the card has the service's size, upright or on its side."""
    sides = zip(sorted(card.size), service.card, strict=True)
    return all(abs(own - wanted) < _LEEWAY for own, wanted in sides)


def service_pages(deck: Deck, service: Service, copies: int) -> Iterator[Page]:
    # One inset for all the fronts and one for all the backs, so that their frames stay alike.
    fronts = _safely_drawn({card.face: card for card in deck.cards}, service)
    backs = _safely_drawn({card.back: card for card in deck.cards}, service)
    trim = service.card.box().moved(service.bleed, service.bleed)

    def page(card: Card, side: Node, name: str, turn: float) -> Page:
        corner = Box.around(trim.center, *card.size)
        turning = Matrix.turn(turn if card.size.width > card.size.height else 0, trim.center)
        content = Group(
            side,
            transform=Matrix.move(corner.x, corner.y).then(turning),
            clip=rect(card.size.box().inset(-service.bleed - _LEEWAY)),
            name=f'"{card.name}"',
        )
        size = trim.inset(-service.bleed).size
        return Page(size, content, f"{deck.part}-{name}", trim=trim, is_rgb=True)

    is_pdf = service.format == "pdf"
    cards = list(deck.cards) * (copies if is_pdf else 1)
    for index, card in enumerate(cards, 1):
        name = f"{index:0{max(2, len(str(len(cards))))}}-{card.name}"
        if is_pdf or len(backs) > 1:
            yield page(card, backs[card.back], f"back-{name}", -90)
        yield page(card, fronts[card.face], f"front-{name}", 90)
    if not is_pdf and len(backs) == 1:
        yield page(cards[0], backs[cards[0].back], "back", -90)


def _safely_drawn(sides: dict[CardSide, Card], service: Service) -> dict[CardSide, Node]:
    """A side whose text is too near the edge is laid out afresh, smaller and with more bleed."""
    inset = 0.0
    for _ in range(_TRIES):
        drawn = {side: _inset_side(side, card, inset, service) for side, card in sides.items()}
        excess = {side: _excess(drawn[side], card, service) for side, card in sides.items()}
        worst = max(excess, key=excess.__getitem__)
        if excess[worst] <= 1e-6:
            return drawn
        inset += excess[worst] + 0.1
    raise DoesNotFit("a card has text that cannot be kept within the service's safe area")


def _inset_side(side: CardSide, card: Card, inset: float, service: Service) -> Node:
    box = card.size.box().inset(inset)
    return Group(
        side(box.size.box(), service.bleed + _LEEWAY + inset), transform=Matrix.move(inset, inset)
    )


def _excess(side: Node, card: Card, service: Service) -> float:
    """How far the text reaches out of the safe area."""
    cut = service.card.turned() if card.size.width > card.size.height else service.card
    safe = Box.around(card.size.box().center, *cut).inset(service.safe)
    reaches = (
        max(safe.x - box.x, safe.y - box.y, box.right - safe.right, box.bottom - safe.bottom)
        for box in _text_boxes(side, _UNMOVED)
    )
    return max(reaches, default=0)


def _text_boxes(node: Node, matrix: Matrix) -> Iterator[Box]:
    if isinstance(node, Stamp):
        yield from _text_boxes(node.content, matrix)
    elif isinstance(node, Group):
        inner = node.transform.then(matrix) if node.transform else matrix
        for child in node.children:
            yield from _text_boxes(child, inner)
    elif isinstance(node, Text) and node.content.strip():
        em = node.size * POINT
        letters = Box(node.x, node.y - 0.75 * em, node.width, 0.97 * em)
        yield Box.holding(map(matrix.apply, letters.corners))

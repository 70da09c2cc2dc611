"""A pack's cards, and a sheet for each of its maps."""

from collections.abc import Callable
from functools import partial

from ....render import Box, Card, Deck, Node, Piece, Sheet
from ....rules.cartographers.drawn_map import DrawnMap
from ....rules.cartographers.packs.box import box_of
from ....rules.cartographers.packs.pack import Pack
from ....rules.cartographers.packs.rule import Rule
from ....rules.cartographers.world import Map
from ...job import Job
from ...kit.ornaments import compass_rose
from ..map_sheet import Seat, map_sheet
from .ambushes import ambush_face
from .explore import explore_face
from .frame import back
from .scoring import scoring_card


def pack_pieces(
    pack: Pack, example_of: Callable[[tuple[Rule, ...]], DrawnMap | None], job: Job
) -> list[Piece]:
    def rose(box: Box) -> Node:
        return compass_rose(box.center, box.width * 0.62, job.style)

    # Ambushes are shuffled in among the explore cards, so both have one back.
    deck_back = partial(back, hue="gold", emblem=rose, style=job.style)
    faces = [(card.name, partial(explore_face, card=card, job=job)) for card in pack.explore_cards]
    faces += [(card.name, partial(ambush_face, card=card, job=job)) for card in pack.ambushes]
    scoring = box_of(pack).own_scoring_cards
    cards = [scoring_card(card, partial(example_of, card.rules), job) for card in scoring]
    cards += [Card(name, job.card_size, face, deck_back) for name, face in faces]
    caption = job.caption(job.name or job.style.tr("Cartographers cards"))
    pieces: list[Piece] = [Deck("cards", cards, caption, "fold")] if cards else []
    for number, (name, grid, special_rule) in enumerate(pack.maps, 1):
        world = Map(grid, special_rule=special_rule, pack=pack)
        page = partial(map_sheet, world=world, job=job._replace(name=name), seat=Seat())
        pieces.append(Sheet(f"map-{number}", page))
    return pieces

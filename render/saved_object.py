"""The file from which Tabletop Simulator loads decks and boards, with their names."""

import json
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from .pieces import TableImage

_Object = dict[str, Any]


def saved_object(name: str, images: Iterable[tuple[TableImage, str]]) -> bytes:
    """Each image comes with its address. A sheet of faces is followed by its backs."""
    objects: list[_Object] = []
    cards: list[tuple[TableImage, _Object]] = []
    remaining = iter(images)
    for number, (image, address) in enumerate(remaining, 1):
        if image.role == "board":
            picture = {"ImageURL": address, "ImageSecondaryURL": "", "WidthScale": 0}
            objects.append(_thing("Custom_Board", image.title, CustomImage=picture))
            continue
        back, back_address = next(remaining)
        sheet = {
            "FaceURL": address,
            "BackURL": back_address,
            "NumWidth": image.columns,
            "NumHeight": image.rows,
            "BackIsHidden": False,
            "UniqueBack": back.role == "backs",
            "Type": 0,
        }
        cards += [
            (image, _thing("CardCustom", card, CardID=number * 100 + n, CustomDeck={number: sheet}))
            for n, card in enumerate(image.cards)
        ]
    for (title, _), alike in groupby(cards, lambda pair: (pair[0].title, pair[0].card_size)):
        objects.append(_deck(title, [card for _, card in alike]))
    for is_board, things in groupby(objects, lambda thing: thing["Name"] == "Custom_Board"):
        for place, thing in enumerate(things):
            thing["Transform"] |= {
                "posX": place * (40 if is_board else 4),
                "posY": 1 if is_board else 3,
            }
    save = {"SaveName": name, "GameMode": "", "Table": "", "Sky": "", "ObjectStates": objects}
    return (json.dumps(save, indent=2) + "\n").encode()


def _deck(title: str, cards: list[_Object]) -> _Object:
    """The game has no deck of one card."""
    if len(cards) == 1:
        return cards[0]
    return _thing(
        "DeckCustom",
        title,
        DeckIDs=[card["CardID"] for card in cards],
        CustomDeck={key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        ContainedObjects=[card | {"Name": "Card"} for card in cards],
    )


def _thing(kind: str, name: str, **more: object) -> _Object:
    """Cards lie face down."""
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180}
    place |= {"rotZ": 0 if kind == "Custom_Board" else 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
    return {"Name": kind, "Nickname": name, "Transform": place, **more}

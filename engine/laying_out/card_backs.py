"""Gives cards the picture that --back names."""

import os
from pathlib import Path

from ...render import Box, Deck, Group, Node, Picture
from ...render.pieces import CardSide
from ...rules import Finding, Refusal, in_a_row, option_name, phrase
from ..reading.assets import Assets
from ..reading.inputs import Inputs


class PictureBack:
    """`findings` gathers what is wrong with the picture, as the backs are drawn."""

    def __init__(self, inputs: Inputs, path: str, findings: dict[Finding, None]) -> None:
        if not inputs.exists(path, os.path.isfile):
            raise Refusal(
                phrase("{option}: there is no such file", option=option_name("back", value=path)),
                "back",
            )
        real = Path(os.path.realpath(inputs.locate(path)))
        self._assets, self._name, self._findings = Assets(inputs, real.parent), real.name, findings
        self._side: CardSide = self._draw

    def put_on(self, deck: Deck) -> Deck:
        """A deck that is usually printed without backs now has them beside its fronts."""
        cards = [card if card.keeps_back else card._replace(back=self._side) for card in deck.cards]
        return deck._replace(cards=cards, backs="fold" if deck.backs == "none" else deck.backs)

    def _draw(self, box: Box, bleed: float) -> Node:
        whole = box.inset(-bleed)
        for fault in self._assets.faults(self._name, whole.size, "center"):
            if fault.severity == "error":
                hint = [" ", fault.hint] if fault.hint else []
                raise Refusal(
                    in_a_row([option_name("back"), ": ", fault.message, ".", *hint], ""), "back"
                )
            self._findings[fault] = None
        data = self._assets.picture(self._name, whole.size, "center")
        return Picture(whole, data) if data else Group()

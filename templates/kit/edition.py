"""The small mark that tells one draft's cards from the next one's on the table."""

from functools import partial

from ...render import WHITE, Box, Card, Group, Node, as_name, rect, sans
from ...render.pieces import CardSide
from ...render.typesetting import SMALLEST_TYPE
from ..job import Job
from ..style import HAIR, Style

_HEIGHT = 2.5
_ABOVE_THE_CUT = 2.9


def with_edition(card: Card, job: Job) -> Card:
    edition = as_name(job.edition if card.edition is None else card.edition)
    if not edition:
        return card
    return card._replace(face=partial(_marked, face=card.face, edition=edition, style=job.style))


def _marked(box: Box, bleed: float, face: CardSide, edition: str, style: Style) -> Node:
    """On a tab in the frame's lower edge, where it costs no room. A bare figure gets a word."""
    font = sans(SMALLEST_TYPE)
    words = style.tr("Edition {number}", number=edition) if edition[0].isdigit() else edition
    width = min(box.width * 0.7, style.width(words[:200], font) + 2.6)
    height = _ABOVE_THE_CUT if min(box.size) >= 50 else _ABOVE_THE_CUT - 0.9
    tab = Box.around((box.center[0], box.bottom - height), width, _HEIGHT)
    return Group(
        face(box, bleed),
        rect(tab, HAIR, WHITE, _HEIGHT / 2),
        style.fit(words, tab.inset(1.2, 0), font, "center", max_lines=1),
    )

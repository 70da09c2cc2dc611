"""What the print-on-demand services ask of a poker card's file."""

from typing import Literal, NamedTuple

from .geometry import INCH, Size

ServiceName = Literal["gamecrafter", "mpc", "drivethru"]
SERVICE_DPI = 300
_PIXEL = INCH / SERVICE_DPI


class Service(NamedTuple):
    card: Size
    bleed: float
    safe: float
    """How far inside the cut all text must stay."""
    format: Literal["png", "pdf"]


_POKER = Size(2.5 * INCH, 3.5 * INCH)
SERVICES: dict[ServiceName, Service] = {
    "gamecrafter": Service(_POKER, INCH / 8, INCH / 8, "png"),
    "mpc": Service(Size(744 * _PIXEL, 1038 * _PIXEL), 36 * _PIXEL, 36 * _PIXEL, "png"),
    "drivethru": Service(_POKER, INCH / 8, INCH / 8, "pdf"),
}

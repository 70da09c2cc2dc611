"""Skull Tales for programs."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from .book import adventures, annex, export
    from .duels import pvp
    from .enemies import exchange
    from .tables import adventure, setup

__all__ = ["adventure", "adventures", "annex", "exchange", "export", "pvp", "setup"]
__getattr__ = lazy_names(
    __name__,
    {
        "book": ("adventures", "annex", "export"),
        "duels": ("pvp",),
        "enemies": ("exchange",),
        "tables": ("adventure", "setup"),
    },
)

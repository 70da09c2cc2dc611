"""The turns of phrase that `cli` shares with the messages from below."""

from ..rules import counted, listed

__all__ = ["counted", "listed"]

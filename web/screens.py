"""A game's own screens, such as an editor, as the pages that link to them need to know them."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple

from ..engine.declaring.commands import Command, Generator, Stage


class Screen(NamedTuple):
    """A game lists its own as `SCREENS`, in the module of its name in routes/. Words are `msg`s."""

    endpoint: str
    title: str
    blurb: str
    stage: Stage
    opens: str = ""
    """The kind that it goes on from. The command that makes this kind links to it."""
    onward: str = ""
    """That link's words."""


def own_routes(game: str) -> ModuleType | None:
    name = f"{__package__}.routes.{game.replace('-', '_')}"
    return import_module(name) if game and find_spec(name) else None


def screens_of(game: str) -> list[Screen]:
    return getattr(own_routes(game), "SCREENS", [])


def screens_after(command: Command) -> list[Screen]:
    made = command.kind.name if isinstance(command, Generator) else None
    return [screen for screen in screens_of(command.game) if screen.opens == made]

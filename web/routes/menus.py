"""What the pages that lead to others list: a game's commands, screens and kinds."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from flask import url_for

from ...api.games import GAMES
from ...engine.declaring.commands import Game, Generator, Query, ReportingQuery, Stage
from ...engine.declaring.kinds import Kind
from ...engine.editing.fields import is_editable
from ..commands import place_of
from ..screens import screens_of


class Entry(NamedTuple):
    stage: Stage
    address: str
    title: str
    about: str
    picture: str = ""
    """The address of its first page, if it has pages."""


def _screens(game: Game) -> Iterator[Entry]:
    for screen in screens_of(game.name):
        yield Entry(screen.stage, url_for(screen.endpoint), screen.title, screen.blurb)


def _commands(game: Game) -> Iterator[Entry]:
    for command in game.commands.values():
        place = place_of(command)
        has_pages = isinstance(command, ReportingQuery) or not isinstance(command, Query)
        picture = url_for("make.picture", **place) if has_pages else ""
        page = url_for("make.page", **place)
        yield Entry(command.stage, page, command.title, command.blurb, picture)


def _own_files(game: Game) -> Iterator[Entry]:
    """The kinds that only a player writes."""
    made = [one.kind for one in game.commands.values() if isinstance(one, Generator)]
    for kind in (kind for kind in game.kinds if kind not in made):
        yield _entry_of(kind)


def _entry_of(kind: Kind[Any]) -> Entry:
    if is_editable(kind):
        address = url_for("cards.page", name=kind.name)
    else:
        address = url_for("check.page", starter=kind.name)
    picture = url_for("make.starter_picture", kind=kind.name)
    return Entry("design", address, kind.title, kind.summary, picture)


def card_editors() -> list[tuple[Game, Entry]]:
    games = (listing.load() for listing in GAMES)
    return [(game, _entry_of(kind)) for game in games for kind in game.kinds if is_editable(kind)]


def stages_of(game: Game) -> dict[str, list[Entry]]:
    entries = [*_screens(game), *_own_files(game), *_commands(game)]
    stages = {stage: [one for one in entries if one.stage == stage] for stage in get_args(Stage)}
    return {stage: own for stage, own in stages.items() if own}


def screens_at(stage: Stage) -> list[tuple[Game, Entry]]:
    games = (listing.load() for listing in GAMES)
    return [(game, one) for game in games for one in _screens(game) if one.stage == stage]

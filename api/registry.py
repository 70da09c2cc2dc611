"""The table of document kinds. It holds import strings, so a run imports one game."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any, NamedTuple

from ..rules import BadOption, did_you_mean, fold, listed, quoted
from ..schemas import Codec


class Kind(NamedTuple):
    name: str
    summary: str
    codec: str
    """Where its `Codec` is, as "folder.module:NAME"."""
    pieces: str
    """Where its `(model, Job) -> pieces` function is."""
    complete: str = ""
    """Where its `(document, Surroundings) -> findings` function is, if it uses other files."""
    subject: str = ""
    """Where its `(document) -> str` function is, if a seed alone does not tell results apart."""

    @property
    def game(self) -> str:
        return next(game for game in GAMES if self.name.startswith(f"{game}-"))

    def load_codec(self) -> Codec:
        return imported(self.codec)


GAMES = ("cartographers", "adamastor", "armadas", "adania", "skull-tales")
"""Each has a module `api.GAME.kinds` that lists its KINDS."""


def imported(address: str) -> Any:
    module, _, name = address.partition(":")
    return getattr(import_module(f"..{module}", __package__), name)


def _kinds_of(game: str) -> tuple[Kind, ...]:
    return imported(f"api.{game.replace('-', '_')}.kinds:KINDS")


def all_kinds() -> Iterator[Kind]:
    return (kind for game in GAMES for kind in _kinds_of(game))


def find_kind(name: str) -> Kind | None:
    name = fold(name)
    games = (game for game in GAMES if name.startswith(game))
    return next((kind for game in games for kind in _kinds_of(game) if kind.name == name), None)


def kind_named(name: str) -> Kind:
    kind = find_kind(name)
    if kind is None:
        names = [kind.name for kind in all_kinds()]
        ending_so = [known for known in names if known.endswith(f"-{fold(name)}")]
        guess = f"; did you mean {listed(map(quoted, ending_so), 'or')}?" if ending_so else ""
        suggestion = guess or did_you_mean(name, names) or "."
        raise BadOption(f"unknown kind {quoted(name)}{suggestion} `tablesetter schema` lists them.")
    return kind

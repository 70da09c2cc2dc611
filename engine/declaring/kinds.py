"""A kind of document: its format, and how it is completed, drawn and named."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, Generic, NamedTuple, Protocol, TypeVar

from ...rules import (
    BadOption,
    Finding,
    did_you_mean,
    fold,
    in_a_row,
    in_terminal,
    listed,
    phrase,
    quoted,
)
from ...rules.answers import Block
from ...schemas import Codec, Document
from ...schemas.catalog import Schema, shipped_starter
from ...schemas.checking import Format, Migration
from ..reading.inputs import Inputs
from .game_list import Listing
from .options import Parameter, Source, parameters_of

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job

M = TypeVar("M")


class Opener(Protocol):
    inputs: Inputs
    kinds: "Kinds"
    card_size: tuple[float, float]

    def open(self, source: Source, *kinds: "Kind[M]") -> "Loaded[M]": ...

    def open_all(self, source: Source, *kinds: "Kind[M]") -> "list[Loaded[M]]": ...


class Context(NamedTuple):
    """What a document may draw on while it is checked."""

    files: Opener
    folder: Path | None
    """None for a document that is in no file."""
    is_nested: bool
    """Another document named this one. Opening yet more documents could go round in a circle."""


class Kind(Format[M]):
    """`draw` and `complete` declare the kind's own options as keywords, as a command does."""

    def __init__(
        self,
        name: str,
        summary: str,
        codec: Codec[M],
        draw: "Callable[Concatenate[M, Job, ...], Iterable[Piece]]",
        *,
        title: str,
        complete: Callable[Concatenate[Document, Context, ...], Iterable[Finding]] | None = None,
        compare: Callable[[M, M], tuple[Document, Sequence[Block]]] | None = None,
        subject: Callable[[Document], str] | None = None,
        secrets: Callable[[M], str] | None = None,
        screen: str = "",
        has_cards: bool = False,
        has_markup: bool = False,
        has_labels: bool = False,
        migrations: Sequence[Migration] = (),
        schema: Schema | None = None,
        starter: str = "",
    ) -> None:
        """`schema` and `starter` are the files under `schemas/` unless they are given."""
        super().__init__(name, codec, schema, migrations)
        self.title, self.summary = title, summary
        self.draw = draw
        self.complete = complete
        """Adds and checks what other files supply, before the game's rules run."""
        self.compare = compare
        """What `diff` adds for two drafts: keys for its data, and blocks for its answer."""
        self.subject = subject
        """A part of the file's name, if a seed alone does not tell results apart."""
        self.secrets = secrets
        """What the game hides, as text. A kind that has any takes --spoilers."""
        self.screen = screen
        """The path of the table screen that its game opens in, from a seed and its options."""
        self.has_cards = has_cards
        self.has_markup = has_markup
        """Its texts may hold icons, so it takes the shared `icons` key."""
        self.has_labels = has_labels
        """Its `draw` reads a .json file of labels that --lang names."""
        self._starter = starter

    @cached_property
    def takes(self) -> frozenset[str]:
        """The names of the options that it heeds, and other kinds may not."""
        extras = {"spoilers": self.secrets, "labels": self.has_labels, "link": self.screen}
        own = (option.name for option in (*self.drawing_options, *self.reading_options))
        return frozenset([*own, *(name for name, has in extras.items() if has)])

    @cached_property
    def schema(self) -> Schema:
        """Do not change it."""
        whole = super().schema
        if not self.has_markup:
            del whole["properties"]["icons"]
        return whole

    @property
    def starter(self) -> str:
        """A valid, commented YAML file, which names its schema for editors."""
        text = self._starter or shipped_starter(self.name)
        return f"# yaml-language-server: $schema={self.name}.schema.json\n{text}"

    @property
    def drawing_options(self) -> tuple[Parameter, ...]:
        return parameters_of(self.draw)

    @property
    def reading_options(self) -> tuple[Parameter, ...]:
        return parameters_of(self.complete) if self.complete else ()


class Loaded(NamedTuple, Generic[M]):
    kind: Kind[M]
    document: Document
    model: M
    folder: Path | None = None


class _HasKinds(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def kinds(self) -> Sequence[Kind[Any]]: ...


class Kinds:
    """The kinds of a list of games. Looking one up loads only its own game."""

    def __init__(self, games: Sequence[Listing[_HasKinds]]) -> None:
        self.games = games

    def __iter__(self) -> Iterator[Kind[Any]]:
        return (kind for game in self.games for kind in game.load().kinds)

    def find(self, name: str) -> Kind[Any] | None:
        name = fold(name)
        games = (game.load() for game in self.games if name.startswith(game.name))
        return next((kind for game in games for kind in game.kinds if kind.name == name), None)

    def named(self, name: str) -> Kind[Any]:
        if kind := self.find(name := str(name)):
            return kind
        names = [kind.name for kind in self]
        ending_so = [known for known in names if known.endswith(f"-{fold(name)}")]
        guess = phrase("; did you mean {word}?", word=listed(map(quoted, ending_so), "or"))
        suggestion = guess if ending_so else did_you_mean(name, names) or "."
        unknown = phrase("unknown kind {name}", name=quoted(name))
        message = in_a_row(
            [unknown, suggestion, in_terminal(" `tablesetter schema` lists them.")], ""
        )
        raise BadOption(message, "kind")

    def mention(self, name: str) -> str:
        """For a message: its name in the terminal, and its game and title on a screen."""
        if not (kind := self.find(name)):
            return name
        game = next(game.load() for game in self.games if kind.name.startswith(game.name))
        return in_terminal(name, in_a_row(["“", game.title, ": ", phrase(kind.title), "”"], ""))

    def options(self, drawing: bool) -> list[Parameter]:
        """Every kind's own options for reading, and perhaps for drawing. This loads every game."""
        found = [option for kind in self for option in kind.reading_options]
        if drawing:
            found += [option for kind in self for option in kind.drawing_options]
        return list({option.name: option for option in found}.values())

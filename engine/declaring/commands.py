"""A command is a typed function. These are the three sorts, and the game that owns them."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, TypeAlias

from ...generators.seeds import clean_seed, daily_seeds, day_of, fresh_seed, numbered_seeds
from ...rules import BadOption, option_name, phrase
from ...rules.answers import Block, blocks_as_json, plain_text
from ...rules.option_checks import joined, require_between
from ...schemas import Document
from ...schemas.origin import with_origin
from ..reading.inputs import file_name
from ..run import Run
from .kinds import Kind
from .options import (
    NO_VALUES,
    Option,
    Parameter,
    Values,
    checked_values,
    parameters_of,
    terminal_option,
)

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job
    from .drawing_options import DrawingOptions

Pages: TypeAlias = "Callable[[Job], Iterable[Piece]]"
Workers = Annotated[
    int | None,
    terminal_option("Use N processes (default: one a core).", between=(1, 61), recorded=False),
]
Stage = Literal["prepare", "play", "look up", "design"]
"""What a player is doing. A game's page lists its commands in this order."""
_MOST_DAYS = 36_500


class Made(NamedTuple):
    """A document's content, with those options that the command settled or spelled its own way."""

    content: Document
    settled: Values = NO_VALUES


class Answer(NamedTuple):
    data: Any
    """What `-f json` prints, and what Python is given."""
    said: str | Sequence[Block]
    """What people read: one sentence, or the blocks that the game's templates build."""
    remarks: Sequence[str] = ()
    """Said after the text, but no part of the result."""
    passed: bool = True
    """If not, the exit code is 1."""
    pages: "Pages | None" = None
    """What --report draws."""

    @property
    def blocks(self) -> Sequence[Block]:
        return [self.said] if isinstance(self.said, str) else self.said

    @property
    def text(self) -> str:
        return plain_text(self.blocks)

    def as_json(self, say: Callable[[str], str] = str) -> list[Any]:
        """The blocks, for a screen. `say` puts a phrase into the reader's language."""
        return blocks_as_json(self.blocks, say)


def seed_series(
    seed: str | None,
    *,
    daily: Annotated[
        bool,
        Option(
            "Today’s seed",
            "Use today's date (UTC) as the seed.",
            group="Seed",
            terminal_help="A date as --seed stands for today.",
        ),
    ] = False,
    count: Annotated[
        int,
        Option(
            "Different results",
            "Make this many, each with a seed of its own.",
            between=(1, 10**9),
            group="Seed",
            most_on_screen=100,
            terminal_help="They are seeded S, S-2, S-3 and so on.",
        ),
    ] = 1,
) -> Iterable[str]:
    if not daily:
        return numbered_seeds(fresh_seed() if seed is None else clean_seed(seed), count)
    first = None if seed is None else day_of(clean_seed(seed))
    if seed is not None and first is None:
        message = phrase(
            "{daily} is a seed, so it cannot be used with {seed}",
            daily=option_name("daily"),
            seed=option_name("seed"),
        )
        raise BadOption(message, "daily")
    both = phrase("{count} with {daily}", count=option_name("count"), daily=option_name("daily"))
    require_between("count", count, 1, _MOST_DAYS, both)
    return daily_seeds(count, first)


@dataclass(eq=False, repr=False)
class Command:
    function: Callable[..., Any]
    """Takes a `Run` first."""
    examples: Sequence[str]
    """Each is what follows the command's name."""
    name: str
    title: str
    """What a screen calls it."""
    stage: Stage
    game: str = ""

    @property
    def path(self) -> str:
        """What follows `tablesetter`."""
        return f"{self.game} {self.name}".strip()

    @property
    def help(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def blurb(self) -> str:
        """The help's first line, which a screen shows. The rest is for the terminal."""
        return self.help.partition("\n")[0]

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        """Its own. `engine.orders.all_parameters` adds the shared ones."""
        return parameters_of(self.function)

    @property
    def is_seeded(self) -> bool:
        return any(one.form == "seed" for one in self.parameters)

    def values(self, given: Values) -> dict[str, Any]:
        values = checked_values(self.parameters, given)
        if self.is_seeded:
            values["seed"] = next(iter(seed_series(values["seed"])))
        return values

    def stamped(self, kind: str, version: int, values: Values, made: Made) -> Document:
        """The content as a document that names its seed, and the command that makes it again."""
        options: dict[str, Any] = {}
        for one in self.parameters:
            value: Any = made.settled.get(one.name, values[one.name])
            if value is None or (not value and value == one.default) or not one.option.recorded:
                continue
            files: Any = {"file": [value], "files": value}.get(one.form, ())
            if not all(map(file_name, files)):
                return {"kind": kind, "version": version, "seed": values["seed"], **made.content}
            value = (
                [*files] if one.form == "files" else joined(value) if one.form == "list" else value
            )
            options[f"<{one.name}>" if one.option.argument else one.name] = value
        return with_origin(kind, version, values["seed"], self.path, options, made.content)


@dataclass(eq=False, repr=False, kw_only=True)
class Generator(Command):
    """Makes a document. Its function returns the content, plain or as `Made`."""

    kind: Kind[Any]
    formats: tuple[str, ...] = ()
    """What is written when none is asked for, if not the usual four."""
    stem: Callable[[Values], str] | None = None
    """The files' name, for a result without a seed."""
    usual_seed: Callable[[Values], str | None] | None = None
    """Takes the place of a fresh seed when the options leave nothing to the dice."""
    printing: "Callable[..., DrawingOptions] | None" = None
    """Takes the run, the `DrawingOptions` and options of its own, and gives the one to use."""
    preview: Callable[[Any], str] | None = None
    """What is told of the model, if not all that its kind describes."""

    def document(self, run: Run, given: Values) -> Document:
        values, kind = self.values(given), self.kind
        made = self.function(run, **values)
        made = made if isinstance(made, Made) else Made(made)
        if self.is_seeded:
            return self.stamped(kind.name, kind.version, values, made)
        return {"kind": kind.name, "version": kind.version, **made.content}


class Query(Command):
    """Answers a question. Its function returns an `Answer`."""

    def answer(self, run: Run, given: Values) -> Answer:
        return self.function(run, **self.values(given))


class ReportingQuery(Query):
    """Its answer has pages, which --report draws."""


@dataclass(eq=False, repr=False, kw_only=True)
class Printout(Command):
    """Draws pages that have no document. Its function returns `Pages`."""

    stem: str


class Game:
    def __init__(
        self,
        name: str,
        title: str,
        about: str,
        kinds: Sequence[Kind[Any]],
        commands: Sequence[Callable[..., Any]],
        terminal_help: str = "",
    ) -> None:
        """`commands` are the functions that `api.declaring` has decorated."""
        self.name, self.title, self.about, self.kinds = name, title, about, kinds
        self.terminal_help = terminal_help
        self.commands = {command.name: command for command in map(command_of, commands)}
        for command in self.commands.values():
            command.game = name


def command_of(function: Callable[..., Any]) -> Command:
    return vars(function)["command"]

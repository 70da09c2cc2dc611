"""Options are declared in a function's signature. This reads them there, and checks values."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    Unpack,
    cast,
    get_args,
    get_origin,
)

from ...rules import BadOption, did_you_mean, quoted
from ...rules.option_checks import flag_of, one_of, require_between
from ...rules.phrases import OptionName, in_a_row, option_name, phrase
from ...schemas import Document

T = TypeVar("T")
PathLike = str | os.PathLike[str]
Source = Document | PathLike
"""A document, or a file that holds one."""
Words = str | Iterable[str | int]
"""A list, or its entries in one text with commas."""
Values = Mapping[str, Any]
NO_VALUES: Values = {}
ANY_KIND = ("*",)
Form = Literal[
    "flag", "whole", "number", "length", "choice", "text", "seed", "list", "file", "files"
]

_WANTED: dict[Form, str] = {
    "flag": phrase("True or False"),
    "whole": phrase("a whole number"),
    "number": phrase("a number"),
    "length": phrase("a number of millimetres, or text such as 3mm"),
    "text": phrase("text"),
    "seed": phrase("text"),
    "list": phrase("text or a list"),
    "file": phrase("a path or a document"),
    "files": phrase("a list of paths or documents"),
}


class Option(NamedTuple):
    """What a parameter's name, type and default leave unsaid.

    Its label, help, titles and `unset` are in a player's words, and are translated as they stand.
    """

    label: str
    """Its field's name in a form. Without one it has no field."""
    help: str
    """No flags: a `phrase` names another option with `option_name`."""
    metavar: str = ""
    between: tuple[float, float] | None = None
    group: str = "Options"
    flags: tuple[str, ...] = ()
    """For the terminal, where the name does not give the flag."""
    argument: bool = False
    """In the terminal it is typed without a flag."""
    several: bool = False
    """In the terminal it takes all the words that follow."""
    suggestions: Callable[[], Iterable[str]] | None = None
    """Usual values, for completion and for a form. Others may be valid too."""
    variable: str = ""
    """The environment variable that sets it in the terminal."""
    rare: bool = False
    """A form folds it away."""
    recorded: bool = True
    """It shapes the content, so a document's `origin` holds it."""
    titles: Mapping[str, str] | Callable[[], Mapping[str, str]] = NO_VALUES
    """What a menu calls each value. Those that a function gives are names, and not translated."""
    unset: str = ""
    """What a default of None comes to: one of the values, or words such as "The seed decides"."""
    kinds: tuple[str, ...] = ()
    """The kinds of document that a file may hold, or `ANY_KIND`."""
    or_file: bool = False
    """The list may also be a file with an entry on each line."""
    per_player: bool = False
    """The list has an entry for each player, so its order counts and a value may come twice."""
    in_view: bool = False
    """A form shows it, though the rest of its group is folded away."""
    most_on_screen: int | None = None
    """The web app's bound, where the terminal goes further."""
    titled_only: bool = False
    """A request may give no other value, since the terminal takes any other for a file."""
    terminal_help: str = ""
    """What --help adds, which may speak of flags and commands."""
    terminal_only: bool = False
    """A request may never set it."""
    read: Callable[[Any, Any], Any] | None = None
    """For a kind's own option that may name a file: takes the run and the value, once a run."""

    def titled(self) -> Mapping[str, str]:
        return self.titles() if callable(self.titles) else self.titles

    def suggested(self) -> list[str]:
        return list(self.suggestions() if self.suggestions else self.titled())


def terminal_option(help: str, metavar: str = "", **details: Any) -> Option:
    return Option("", "", metavar, terminal_help=help, terminal_only=True, **details)


class Parameter(NamedTuple):
    name: str
    form: Form
    default: Any
    required: bool
    choices: tuple[str | int, ...]
    option: Option

    @property
    def flags(self) -> tuple[str, ...]:
        return self.option.flags or (flag_of(self.name),)

    @property
    def label(self) -> OptionName:
        """What messages call it."""
        return option_name(self.name, self.name.upper() if self.option.argument else self.flags[-1])

    def but(self, **changes: Any) -> "Parameter":
        """With these parts of its `Option` changed."""
        return self._replace(option=self.option._replace(**changes))

    def checked(self, value: Any) -> Any:
        """The value in its one spelling. None stands for the default."""
        if value is None and self.required:
            raise BadOption(phrase("{option} is needed", option=self.label), self.name)
        if value is None:
            return self.default
        if self.form == "choice":
            return one_of(self.name, value, self.choices, self.label)
        if (clean := _conformed(self.form, value)) is None:
            raise BadOption(
                phrase(
                    "{option} must be {wanted}, not the {type} {value}",
                    option=option_name(self.name, self.label),
                    wanted=_WANTED[self.form],
                    type=type(value).__name__,
                    value=quoted(value),
                ),
                self.name,
            )
        if self.option.between:
            require_between(self.name, clean, *self.option.between, self.label)
        return clean


SEED_OPTION = Option(
    "Seed",
    "Any text. The same seed gives the same result.",
    group="Seed",
    recorded=False,
    in_view=True,
)
Seed = Annotated[str, SEED_OPTION]
FRESH: Any = None
"""The default of a `Seed`. The function is handed a fresh one in its place."""
FullSize = Annotated[bool, Option("Full-size mat", "Print a tiled mat that holds real cards.")]
FromFooter = Annotated[
    bool,
    Option("", "Changes nothing, so that a page's footer can be reused.", group="From a footer"),
]


def signature_of(function: Callable[..., object]) -> inspect.Signature:
    """With `**options: Unpack[SomeTypedDict]` spelt out, which is how commands share options.

    Those have no defaults: a flag is off, and any other is None.
    """
    found: list[inspect.Parameter] = []
    for one in inspect.signature(function).parameters.values():
        if get_origin(one.annotation) is not Unpack:
            found.append(one)
            continue
        for name, annotation in get_args(one.annotation)[0].__annotations__.items():
            default = False if get_args(annotation)[0] is bool else None
            found.append(
                inspect.Parameter(name, one.KEYWORD_ONLY, default=default, annotation=annotation)
            )
    return inspect.Signature(found)


@cache
def parameters_of(function: Callable[..., object]) -> tuple[Parameter, ...]:
    """Those parameters that are `Annotated` with an `Option`."""
    found: list[Parameter] = []
    for name, declared in signature_of(function).parameters.items():
        if get_origin(declared.annotation) is Annotated:
            annotation, option = get_args(declared.annotation)
            form, choices = _form_of(annotation)
            required = declared.default is declared.empty
            default = None if required else declared.default
            form = "seed" if option is SEED_OPTION else form
            found.append(Parameter(name, form, default, required, choices, option))
    return tuple(found)


def checked_values(parameters: Iterable[Parameter], given: Values) -> dict[str, Any]:
    """A value for each of these parameters. Other names are passed over."""
    return {one.name: one.checked(given.get(one.name)) for one in parameters}


def call_with(function: Callable[..., T], given: Values, *arguments: Any) -> T:
    """Hands the function the checked values of those options that it declares."""
    return function(*arguments, **checked_values(parameters_of(function), given))


def refuse_unknown(given: Iterable[str], parameters: Sequence[Parameter]) -> None:
    names = [one.name for one in parameters]
    for name in given:
        if name not in names:
            message = phrase("there is no option {name}", name=quoted(name))
            raise BadOption(in_a_row([message, did_you_mean(name, names)], ""), name)


def _alternatives(annotation: Any) -> list[Any]:
    is_union = get_origin(annotation) in (Union, UnionType)
    members = get_args(annotation) if is_union else (annotation,)
    return [member for member in members if member is not NoneType]


def _form_of(annotation: Any) -> tuple[Form, tuple[str | int, ...]]:
    members = {get_origin(member) or member: member for member in _alternatives(annotation)}
    if Literal in members:
        return "choice", get_args(members[Literal])
    if Iterable in members:
        is_of_files = _form_of(get_args(members[Iterable])[0])[0] == "file"
        return "files" if is_of_files else "list", ()
    if members.keys() == {str, float}:
        return "length", ()
    forms: dict[Any, Form] = {os.PathLike: "file", str: "text", float: "number", int: "whole"}
    matching: list[Form] = [form for kind, form in forms.items() if kind in members]
    return matching[0] if matching else "flag", ()


def _conformed(form: Form, value: Any) -> Any:
    """None if the value is not of this form."""
    if isinstance(value, bool) or form == "flag":
        return bool(value) if form == "flag" and value in (0, 1) else None
    if form == "length":
        return value if isinstance(value, str | int | float) else None
    if form in ("whole", "number"):
        return value if isinstance(value, int if form == "whole" else int | float) else None
    if isinstance(value, os.PathLike):
        value = os.fspath(cast("os.PathLike[str]", value))
    is_text, is_document = isinstance(value, str), isinstance(value, dict)
    is_one = is_text or not hasattr(cast("object", value), "__iter__")
    given: Any = value
    if form == "seed":
        return str(given) if is_one else None
    if form in ("text", "file"):
        return given if is_text or (is_document and form == "file") else None
    entries: list[Any] = [given] if is_one or is_document else list(given)
    if form == "list":
        is_plain = all(type(entry) in (int, float) or isinstance(entry, str) for entry in entries)
        return tuple(map(str, entries)) if is_plain else None
    files = tuple(_conformed("file", entry) for entry in entries)
    return None if None in files else files

"""A form's fields, from declared parameters."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.declaring.options import Parameter
from ..commands import takes_files
from ..labels import declared, titles_of
from ..locales import tr

_MOST_BUTTONS = 5
_MOST_LETTERS_ON_BUTTONS = 28


class Field(NamedTuple):
    name: str
    control: str
    """The macro in fields.html that shows it."""
    label: str
    help: str
    choices: list[tuple[str, str]]
    parameter: Parameter

    @property
    def default(self) -> str:
        one = self.parameter
        if one.default in (None, ()) or one.form == "flag":
            return one.option.unset if one.option.unset in dict(self.choices) else ""
        return str(one.default)

    @property
    def between(self) -> tuple[float, float] | None:
        option = self.parameter.option
        return option.between and (option.between[0], option.most_on_screen or option.between[1])

    @property
    def placeholder(self) -> str:
        return self.default or declared(self.parameter.option.unset)

    @property
    def for_scripts(self) -> dict[str, object]:
        """A `Field` of core/choices.js."""
        one = self.parameter
        return {
            "name": self.name,
            "control": self.control,
            "usual": self.default,
            "flag": "" if one.option.argument else one.flags[-1],
            "required": one.required,
            "offered": [value for value, _ in self.choices if value],
        }


class Form(NamedTuple):
    """It has no values: the script takes those from the address."""

    common: list[Field]
    folded: dict[str, list[Field]]
    """By heading."""
    passed: list[str]
    """Options that have no field, and that an address may hold all the same."""


def form_of(parameters: Sequence[Parameter]) -> Form:
    headings = {"Paper": tr("Printing"), "Cards": tr("Cards")}
    form = Form([], {}, [one.name for one in parameters if not one.option.label])
    labelled = (one for one in parameters if one.option.label)
    for one in sorted(labelled, key=lambda one: (not one.required, one.form != "seed")):
        option = one.option
        choices = _choices(one)
        field = Field(
            one.name, _control(one, choices), tr(option.label), declared(option.help), choices, one
        )
        if one.required or option.in_view or not (option.rare or option.group != "Options"):
            form.common.append(field)
        else:
            form.folded.setdefault(headings.get(option.group, tr("More options")), []).append(field)
    return form


def _titles(one: Parameter) -> dict[str, str]:
    """All that may be chosen, or nothing if a value may be typed."""
    titles, (least, most) = titles_of(one), one.option.between or (0, _MOST_BUTTONS)
    if not titles and one.form == "whole" and most - least < _MOST_BUTTONS - 1:
        return {str(n): str(n) for n in range(int(least), int(most) + 1)}
    return titles


def _choices(one: Parameter) -> list[tuple[str, str]]:
    if not (titles := _titles(one)):
        return [(word, word) for word in one.option.suggested()]
    if one.form != "list" and one.default is None and one.option.unset not in titles:
        titles = {"": declared(one.option.unset) or tr("Choose…"), **titles}
    return list(titles.items())


def _control(one: Parameter, choices: Sequence[tuple[str, str]]) -> str:
    if takes_files(one):
        return "file"
    if _titles(one) and one.form == "list":
        return "turns" if one.option.per_player else "several"
    if _titles(one):
        is_short = sum(len(title) for _, title in choices) <= _MOST_LETTERS_ON_BUTTONS
        return "buttons" if len(choices) <= _MOST_BUTTONS and is_short else "menu"
    controls = {"flag": "tick", "seed": "seed", "whole": "number", "number": "number"}
    return "lines" if one.option.or_file else controls.get(one.form, "text")

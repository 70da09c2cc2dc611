"""A form's fields, from declared parameters."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flask import request

from ...engine.declaring.commands import seed_series
from ...engine.declaring.options import Parameter
from ..commands import takes_files
from ..labels import declared, titles_of
from ..locales import locale_of, tr
from .uploads import YES

_MOST_BUTTONS = 5
_MOST_LETTERS_ON_BUTTONS = 28


class Field(NamedTuple):
    name: str
    control: str
    """The macro in fields.html that shows it."""
    label: str
    help: str
    value: str
    default: str
    choices: list[tuple[str, str]]
    parameter: Parameter
    between: tuple[float, float] | None

    @property
    def pattern(self) -> str:
        """How a list is typed, if the declaration shows that."""
        last = self.parameter.option.metavar.rpartition("|")[2]
        return last if "," in last else ""


class Form(NamedTuple):
    common: list[Field]
    folded: dict[str, list[Field]]
    """By heading."""


def fresh_seed() -> str:
    return next(iter(seed_series(None)))


def form_of(parameters: Sequence[Parameter], given: Mapping[str, str]) -> Form:
    seeds = {one.name: fresh_seed() for one in parameters if one.form == "seed"}
    values = {**seeds, **locale_of(request).first_values(), **given}
    headings = {"Paper": tr("Printing"), "Cards": tr("Cards")}
    form = Form([], {})
    labelled = (one for one in parameters if one.option.label)
    for one in sorted(labelled, key=lambda one: (not one.required, one.form != "seed")):
        field, option = _field(one, values.get(one.name)), one.option
        if one.required or option.in_view or not (option.rare or option.group != "Options"):
            form.common.append(field)
        else:
            form.folded.setdefault(headings.get(option.group, tr("More options")), []).append(field)
    return form


def _field(one: Parameter, given: str | None) -> Field:
    option = one.option
    default = "" if one.default in (None, ()) or one.form == "flag" else str(one.default)
    value = default if given is None or not given.strip() else given
    between = option.between and (option.between[0], option.most_on_screen or option.between[1])
    titles = _titles(one)
    if titles and not takes_files(one):
        value = value.lower() if value.lower() in titles else value
        value = "" if value == option.unset else value
        choices = [("" if word == option.unset else word, title) for word, title in titles.items()]
        if not default and option.unset not in titles:
            choices.insert(0, ("", declared(option.unset) or tr("Choose…")))
        # A wrong value from the address stays in view, beside its refusal.
        choices += [(value, value)] if value and value not in titles else []
        is_short = sum(len(title) for _, title in choices) <= _MOST_LETTERS_ON_BUTTONS
        control = "buttons" if len(choices) <= _MOST_BUTTONS and is_short else "menu"
    else:
        choices = [(word, titles.get(word, word)) for word in option.suggested()]
        control = {"flag": "tick", "seed": "seed", "whole": "number", "number": "number"}.get(
            one.form, "file" if takes_files(one) else "text"
        )
    if control == "tick":
        value = "1" if value.lower() in YES else ""
    label, help = tr(option.label), declared(option.help)
    return Field(one.name, control, label, help, value, default, choices, one, between)


def _titles(one: Parameter) -> dict[str, str]:
    between, titles = one.option.between, titles_of(one)
    if (
        not titles
        and one.form == "whole"
        and between
        and between[1] - between[0] < _MOST_BUTTONS - 1
    ):
        return {str(n): str(n) for n in range(int(between[0]), int(between[1]) + 1)}
    return titles

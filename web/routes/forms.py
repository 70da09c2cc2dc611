"""A form's fields, from declared parameters."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flask import request

from ...engine.declaring.commands import seed_series
from ...engine.declaring.options import Parameter
from .. import limits
from ..commands import suggestions_of, takes_files
from ..labels import choice_label, option_label, unset_label, without_flags
from ..locales import locale_of, tr
from .uploads import YES, choices_of

_ALWAYS_IN_VIEW = ("seed", "paper", "theme")
_SELF_EXPLAINING = ("paper", "theme", "lang")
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
    locale = locale_of(request)
    seeds = {one.name: fresh_seed() for one in parameters if one.form == "seed"}
    values = {**seeds, "paper": locale.paper, "lang": locale.code, **given}
    headings = {"Paper": tr("Printing"), "Cards": tr("Cards")}
    form = Form([], {})
    for one in sorted(parameters, key=lambda one: (not one.required, one.form != "seed")):
        field, group = _field(one, values.get(one.name), parameters), one.option.group
        if (
            one.required
            or one.name in _ALWAYS_IN_VIEW
            or not (one.option.rare or group != "Options")
        ):
            form.common.append(field)
        else:
            form.folded.setdefault(headings.get(group, tr("More options")), []).append(field)
    return form


def _field(one: Parameter, given: str | None, others: Sequence[Parameter]) -> Field:
    default = "" if one.default in (None, ()) or one.form == "flag" else str(one.default)
    value = default if given is None or not given.strip() else given
    between = one.option.between
    if between and one.name in limits.MOST:
        between = between[0], limits.MOST[one.name]
    choices = _closed_choices(one)
    if choices:
        value = value.lower() if value.lower() in choices else value
        # A wrong value from the address stays in view, beside its refusal.
        options = [(c, choice_label(c)) for c in dict.fromkeys((*choices, value)) if c]
        if not default:
            options.insert(0, ("", unset_label(one)))
        is_short = sum(len(label) for _, label in options) <= _MOST_LETTERS_ON_BUTTONS
        control = "buttons" if len(options) <= _MOST_BUTTONS and is_short else "menu"
    else:
        options = [(word, choice_label(word)) for word in suggestions_of(one)]
        control = {"flag": "tick", "seed": "seed", "whole": "number", "number": "number"}.get(
            one.form, "file" if takes_files(one) else "text"
        )
    if control == "tick":
        value = "1" if value.lower() in YES else ""
    help = "" if one.name in _SELF_EXPLAINING else without_flags(one.option.help, others)
    return Field(one.name, control, option_label(one), help, value, default, options, one, between)


def _closed_choices(one: Parameter) -> list[str]:
    between = one.option.between
    if one.form == "whole" and between and between[1] - between[0] < _MOST_BUTTONS - 1:
        return [str(number) for number in range(int(between[0]), int(between[1]) + 1)]
    is_a_name = one.name == "paper" or (one.required and one.form == "text" and one.option.argument)
    return suggestions_of(one) if is_a_name and not one.option.several else choices_of(one)

"""The command in a page's footer, which makes the same pages again."""

import shlex
from collections.abc import Iterator
from typing import Any

from ...rules.option_checks import joined
from ...schemas.origin import regenerating_command
from ..declaring.drawing_options import DrawingOptions
from ..declaring.options import Parameter
from .batches import Result


def footer_command(result: Result, drawing: DrawingOptions) -> str:
    """With the options that choose what is drawn, but not those that suit it to a printer."""
    command = regenerating_command(result.document)
    if not command:
        return ""
    unrecorded = (
        one
        for one in result.options
        if one.option.recorded and one.name not in result.document["origin"]["options"]
    )
    words = [word for one in unrecorded for word in _typed(one, drawing.shown.get(one.name))]
    if drawing.spoilers and "spoilers" in result.takes:
        words.append("--spoilers")
    return " ".join([command, *words])


def _typed(option: Parameter, value: Any) -> Iterator[str]:
    if value is None or value == option.default or isinstance(value, dict):
        return
    for one in value if option.form == "files" else [value]:
        yield option.flags[-1]
        if option.form != "flag":
            yield shlex.quote(joined(one) if option.form == "list" else str(one))

"""Reads a request's options and files. Nothing in it is ever taken for a path on the server."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from werkzeug.datastructures import FileStorage, MultiDict

from ...api.games import GAMES
from ...engine.declaring.kinds import Kinds
from ...engine.declaring.options import Parameter, refuse_unknown
from ...engine.faults import BadOption
from .. import limits
from ..commands import suggestions_of, takes_files

_OUR_OWN = ("key", "page", "_all", "_reveal")
"""In an address, these belong to the web app and to no command."""
_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
YES = ("1", "true", "on", "yes")
_NO = ("0", "false", "off", "no")
_NOT_A_NAME = re.compile(
    r"\.{0,2}|.*[\x00-\x1f:].*|.*[. ]|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.I | re.S
)


class Asked(NamedTuple):
    values: dict[str, Any]
    files: dict[str, bytes]


def safe_path(name: str, option: str | None = None) -> str:
    """A name below the folder of uploads, on every system."""
    parts = name.replace("\\", "/").removeprefix("./").split("/")
    if any(_NOT_A_NAME.fullmatch(part) for part in parts):
        raise BadOption(f'"{name}" cannot be used as a name here; rename the file', option)
    return "/".join(parts)


def keep(uploads: Iterable[FileStorage], files: dict[str, bytes], option: str) -> list[str]:
    """Adds the uploads to `files`, and gives their names."""
    names: list[str] = []
    for upload in uploads:
        if upload.filename:
            name, data = safe_path(upload.filename, option), upload.read()
            if files.setdefault(name, data) != data:
                raise BadOption(f'two different files are called "{name}"; rename one', option)
            names.append(name)
    return list(dict.fromkeys(names))


def choices_of(parameter: Parameter) -> list[str]:
    """All that a browser may choose. In the terminal, `lang` may name a file too."""
    if parameter.name == "lang":
        return suggestions_of(parameter)
    if parameter.name == "kind":
        return [kind.name for kind in Kinds(GAMES)]
    return [str(choice) for choice in parameter.choices]


def asked_of(
    parameters: Sequence[Parameter],
    texts: MultiDict[str, str],
    uploads: MultiDict[str, FileStorage] | None = None,
    besides: Sequence[str] = (),
) -> Asked:
    """`besides` are names that the caller reads itself."""
    uploads = uploads or MultiDict()
    named = [name for name in (*texts, *uploads) if name not in (*_OUR_OWN, *besides)]
    refuse_unknown(named, parameters)
    asked = Asked({}, {})
    for one in parameters:
        words = [word for word in texts.getlist(one.name) if word.strip()]
        if takes_files(one):
            sent = keep(uploads.getlist(one.name), asked.files, one.name)
            # Pictures come along as the art of the files that are meant.
            names = [name for name in sent if not name.lower().endswith(_PICTURES)] or sent
            names = names or [_built_in(one, word, asked.files) for word in words]
            if len(names) > 1 and one.form == "file":
                raise BadOption(f"{one.label} takes one file, not {len(names)}", one.name)
            if names:
                asked.values[one.name] = names if one.form == "files" else names[0]
        elif words:
            asked.values[one.name] = _value(
                one, ",".join(words) if one.form == "list" else words[-1]
            )
    return asked


def _built_in(parameter: Parameter, word: str, files: dict[str, bytes]) -> str:
    """In an address, a file is one of the option's own names, or a kind's starter."""
    if word in suggestions_of(parameter):
        return word
    if kind := Kinds(GAMES).find(word):
        files[f"{kind.name}.yaml"] = kind.starter.encode()
        return f"{kind.name}.yaml"
    raise BadOption(f"{parameter.label} takes a file from your device; choose one", parameter.name)


def _value(parameter: Parameter, word: str) -> Any:
    name, label = parameter.name, parameter.label
    if name == "lang":
        choices = tuple(choices_of(parameter))
        return parameter._replace(form="choice", choices=choices).checked(word)
    if parameter.form == "flag":
        if word.lower() not in (*YES, *_NO):
            raise BadOption(f'{label} is 1 or 0, not "{word}"', name)
        return word.lower() in YES
    if parameter.form not in ("whole", "number"):
        return word
    is_whole = re.fullmatch(r"[-+]?[0-9]{1,18}", word := word.strip())
    if not is_whole and (parameter.form == "whole" or not re.fullmatch(r"[-+]?\d*\.\d+", word)):
        wanted = "a whole number" if parameter.form == "whole" else "a number"
        raise BadOption(f'{label} must be {wanted}, not "{word}"', name)
    number = int(word) if parameter.form == "whole" else float(word)
    if number > limits.MOST.get(name, number):
        raise BadOption(f"{label} is at most {limits.MOST[name]} in the browser", name)
    return number

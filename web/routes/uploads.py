"""Reads a request's options and files. Nothing in it is ever taken for a path on the server."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from werkzeug.datastructures import FileStorage, MultiDict

from ...api.games import GAMES
from ...engine.declaring.kinds import Kinds
from ...engine.declaring.options import Parameter, refuse_unknown
from ...engine.faults import BadOption
from ...engine.laying_out.screens import phrase
from ..commands import takes_files
from ..jobs.sorting import is_picture, only_file

_OUR_OWN = ("key", "page", "_all", "_reveal")
"""In an address, these belong to the web app and to no command."""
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
        raise BadOption(
            phrase('"{name}" cannot be used as a name here; rename the file', name=name), option
        )
    return "/".join(parts)


def keep(uploads: Iterable[FileStorage], files: dict[str, bytes], option: str) -> list[str]:
    """Adds the uploads to `files`, and gives their names.

    Two drafts often share their names, so those of a later field then go in a folder of its name.
    """
    sent: dict[str, bytes] = {}
    for upload in uploads:
        if upload.filename:
            name, data = safe_path(upload.filename, option), upload.read()
            if sent.setdefault(name, data) != data:
                raise BadOption(
                    phrase('two different files are called "{name}"; rename one', name=name), option
                )
    if any(files.get(name, data) != data for name, data in sent.items()):
        sent = {f"{option}/{name}": data for name, data in sent.items()}
    files.update(sent)
    return list(sent)


def asked_of(
    parameters: Sequence[Parameter],
    texts: MultiDict[str, str],
    uploads: MultiDict[str, FileStorage] | None = None,
    besides: Sequence[str] = (),
    unsorted: bool = False,
) -> Asked:
    """`besides` are names that the caller reads itself.

    With `unsorted`, a file option's value is all that was sent for it, for `sorting.sorted_out`.
    """
    uploads = uploads or MultiDict()
    named = [name for name in (*texts, *uploads) if name not in (*_OUR_OWN, *besides)]
    refuse_unknown(named, parameters)
    asked = Asked({}, {})
    for one in parameters:
        words = [word for word in texts.getlist(one.name) if word.strip()]
        takes_any = takes_files(one) or one.option.or_file
        sent = keep(uploads.getlist(one.name), asked.files, one.name) if takes_any else []
        if takes_files(one) and not sent:
            sent = [_built_in(one, word, asked.files) for word in words]
        if sent:
            asked.values[one.name] = sent if unsorted and takes_files(one) else _meant(one, sent)
        elif words:
            asked.values[one.name] = _value(
                one, ",".join(words) if one.form == "list" else words[-1]
            )
    return asked


def _meant(parameter: Parameter, sent: list[str]) -> str | list[str]:
    """Pictures come along as the art of the files that are meant."""
    names = [name for name in sent if not is_picture(name)] or sent
    return names if parameter.form == "files" else only_file(parameter, names)


def _built_in(parameter: Parameter, word: str, files: dict[str, bytes]) -> str:
    """In an address, a file is one of the option's own names, or a kind's starter."""
    if word in parameter.option.suggested():
        return word
    if kind := Kinds(GAMES).find(word):
        files[f"{kind.name}.yaml"] = kind.starter.encode()
        return f"{kind.name}.yaml"
    raise BadOption(
        phrase("{option} takes a file from your device; choose one", option=parameter.label),
        parameter.name,
    )


def _value(parameter: Parameter, word: str) -> Any:
    name, label = parameter.name, parameter.label
    if parameter.option.titled_only:
        choices = tuple(parameter.option.titled())
        return parameter._replace(form="choice", choices=choices).checked(word)
    if parameter.form == "flag":
        if word.lower() not in (*YES, *_NO):
            raise BadOption(
                phrase('{option} is 1 or 0, not "{value}"', option=label, value=word), name
            )
        return word.lower() in YES
    if parameter.form not in ("whole", "number"):
        return word
    is_whole = re.fullmatch(r"[-+]?[0-9]{1,18}", word := word.strip())
    if not is_whole and (parameter.form == "whole" or not re.fullmatch(r"[-+]?\d*\.\d+", word)):
        wanted = phrase("a whole number") if parameter.form == "whole" else phrase("a number")
        raise BadOption(
            phrase(
                '{option} must be {wanted}, not "{value}"', option=label, wanted=wanted, value=word
            ),
            name,
        )
    number = int(word) if parameter.form == "whole" else float(word)
    if number > (most := parameter.option.most_on_screen or number):
        message = phrase("{option} is at most {most} in the browser", option=label, most=most)
        raise BadOption(message, name)
    # A screen that opens a file may use the number without running its command.
    return parameter.checked(number)

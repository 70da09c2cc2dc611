"""A generated document's origin, and the command that makes it again."""

import json
import re
from hashlib import sha256
from typing import Any, cast

from ..formats.readings import Document

_NOT_CONTENT = ("$schema", "version", "name", "author", "edition", "notes", "origin")


def with_origin(
    kind: str, version: int, seed: str, command: str, options: Document, content: Document
) -> Document:
    origin: Document = {"command": command, "options": options}
    document = {"kind": kind, "version": version, "seed": seed, "origin": origin, **content}
    origin["digest"] = _digest(document)
    return document


def regenerating_command(document: Document) -> str:
    """Empty if the document was not generated, or has been edited since."""
    origin = document.get("origin", {})
    if not {"command", "options"} <= origin.keys() or origin.get("digest") != _digest(document):
        return ""
    words = ["tablesetter", origin["command"]]
    for key, value in {"seed": document.get("seed", ""), **origin["options"]}.items():
        values = cast("list[Any]", value) if isinstance(value, list) else [value]
        if not key.startswith("<"):
            words.append(f"--{key.replace('_', '-')}")
        words += [_shell_word(str(one)) for one in values if one is not True]
    return " ".join(words)


def _digest(document: Document) -> str:
    content = {k: v for k, v in document.items() if k not in _NOT_CONTENT and k[:2] != "x-"}
    origin = document["origin"]
    covered = json.dumps([origin["command"], origin["options"], content], sort_keys=True)
    return "sha256:" + sha256(covered.encode()).hexdigest()[:16]


def _shell_word(word: str) -> str:
    if re.fullmatch(r"[\w.,:/+=@-]+", word):
        return word
    # Double quotes work in every shell, unless the word holds something that one would expand.
    return "'" + word.replace("'", "'\\''") + "'" if re.search(r'["$`\\!]', word) else f'"{word}"'

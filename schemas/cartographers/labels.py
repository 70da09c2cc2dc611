"""A sheet's labels in the language that was asked for."""

import json
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import Any

from ...rules import BadOption, Refusal, did_you_mean, listed, quoted
from ..formats.decoding import decode
from ..limits import Unreadable


@cache
def _shipped(folder: Path, code: str) -> dict[str, str]:
    return json.loads((folder / f"{code}.json").read_bytes())


def labels_for(lang: str, folder: Path, read: Callable[[str], bytes]) -> dict[str, str]:
    """Nothing for English, which also stands in for any label that a language leaves out."""
    code = lang.strip().lower().replace("_", "-").partition("-")[0]
    if lang.lower().endswith(".json"):
        return _from_file(lang, _shipped(folder, "en"), read)
    if code == "en":
        return {}
    if code.isalpha() and (folder / f"{code}.json").is_file():
        return _shipped(folder, code)
    codes = ", ".join(sorted(path.stem for path in folder.glob("*.json")))
    message = f"--lang cannot be {quoted(lang)}. Use {codes}, or a .json file of labels."
    raise BadOption(message, "lang")


def _from_file(path: str, known: Collection[str], read: Callable[[str], bytes]) -> dict[str, str]:
    try:
        labels: Any = json.loads(decode(read(path)).text)
        wrong = [key for key, text in labels.items() if not isinstance(text, str)]
    except OSError as fault:
        raise Refusal(f"the labels in {path} cannot be opened: {fault.strerror}") from None
    except (ValueError, AttributeError, RecursionError, Unreadable) as fault:
        where = f" (line {fault.lineno})" if isinstance(fault, json.JSONDecodeError) else ""
        raise Refusal(f'{path} is not a JSON file of "label": "text" pairs{where}') from None
    for key in labels:
        if key not in known:
            raise Refusal(f"{path}: unknown label {quoted(key)}{did_you_mean(key, known)}")
    if wrong:
        raise Refusal(f"{path}: {listed(map(quoted, wrong))} must be text in quotes")
    return labels

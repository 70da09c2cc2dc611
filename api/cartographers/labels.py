"""Loads a sheet's labels in the language that was asked for."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from ...render import Piece
from ...rules import BadOption, Refusal, did_you_mean, listed, quoted
from ...rules.cartographers.world import Map
from ...schemas.formats.decoding import decode
from ...schemas.limits import Unreadable
from ...templates import Job
from ...templates.cartographers import map_sheet
from ..inputs import read_bytes

_FOLDER = Path(map_sheet.__file__).parent / "labels"


def labelled_sheet(world: Map, job: Job) -> list[Piece]:
    return map_sheet.map_pieces(world, job, _labels(job.lang))


@cache
def _shipped(code: str) -> dict[str, str]:
    return json.loads((_FOLDER / f"{code}.json").read_bytes())


def _labels(lang: str) -> map_sheet.Labels:
    """English stands in for any label that a language leaves out."""
    code = lang.strip().lower().replace("_", "-").partition("-")[0]
    if lang.lower().endswith(".json"):
        own = _from_file(lang)
    elif code.isalpha() and (_FOLDER / f"{code}.json").is_file():
        own = _shipped(code)
    else:
        codes = ", ".join(sorted(path.stem for path in _FOLDER.glob("*.json")))
        raise BadOption(f"--lang cannot be {quoted(lang)}. Use {codes}, or a .json file of labels.")
    return map_sheet.Labels(**(_shipped("en") | own))


def _from_file(path: str) -> dict[str, str]:
    try:
        labels: Any = json.loads(decode(read_bytes(path)))
        wrong = [key for key, text in labels.items() if not isinstance(text, str)]
    except OSError as fault:
        raise Refusal(f"the labels in {path} cannot be opened: {fault.strerror}") from None
    except (ValueError, AttributeError, RecursionError, Unreadable) as fault:
        where = f" (line {fault.lineno})" if isinstance(fault, json.JSONDecodeError) else ""
        raise Refusal(f'{path} is not a JSON file of "label": "text" pairs{where}') from None
    for key in labels:
        if key not in _shipped("en"):
            raise Refusal(f"{path}: unknown label {quoted(key)}{did_you_mean(key, _shipped('en'))}")
    if wrong:
        raise Refusal(f"{path}: {listed(map(quoted, wrong))} must be text in quotes")
    return labels

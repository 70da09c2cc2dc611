"""A fan's own file of labels for the map sheet."""

import json
from collections.abc import Callable, Collection
from typing import Any

from ...formats.limits import Unreadable
from ...rules import Refusal, did_you_mean, listed, quoted


def read_labels(path: str, known: Collection[str], read: Callable[[str], str]) -> dict[str, str]:
    try:
        labels: Any = json.loads(read(path))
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

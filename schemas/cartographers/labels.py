"""A fan's own file of labels for the map sheet."""

import json
from collections.abc import Callable, Collection
from typing import Any

from ...formats.limits import Unreadable
from ...rules import Refusal, did_you_mean, listed, phrase, quoted


def read_labels(path: str, known: Collection[str], read: Callable[[str], str]) -> dict[str, str]:
    try:
        labels: Any = json.loads(read(path))
        wrong = [key for key, text in labels.items() if not isinstance(text, str)]
    except OSError as fault:
        raise Refusal(
            phrase(
                "the labels in {path} cannot be opened: {strerror}",
                path=path,
                strerror=fault.strerror,
            )
        ) from None
    except (ValueError, AttributeError, RecursionError, Unreadable) as fault:
        where = (
            phrase(" (line {n})", n=fault.lineno) if isinstance(fault, json.JSONDecodeError) else ""
        )
        raise Refusal(
            phrase(
                '{path} is not a JSON file of "label": "text" pairs{where}', path=path, where=where
            )
        ) from None
    for key in labels:
        if key not in known:
            raise Refusal(
                phrase(
                    "{path}: unknown label {key}{guess}",
                    path=path,
                    key=quoted(key),
                    guess=did_you_mean(key, known),
                )
            )
    if wrong:
        raise Refusal(
            phrase(
                "{path}: {choices} must be text in quotes",
                path=path,
                choices=listed(map(quoted, wrong)),
            )
        )
    return labels

"""Notices when files are saved, by looking: that works the same on every system and drive."""

import os
import time
from collections.abc import Iterator, Sequence

from ...schemas.reading import ENDINGS
from .inputs import Inputs, file_stamp
from .validation import files_under

_PAUSE = 0.2
_State = dict[str, tuple[int, int] | None]


def saves(inputs: Inputs, paths: Sequence[str]) -> Iterator[None]:
    """Yields at once, and then each time that the paths, or files they drew on, have changed."""
    while True:
        before = _state(inputs, paths)
        inputs.clear_cache()
        yield
        # A save made while the last run was working counts too.
        seen = _state(inputs, paths) | before
        while (now := _state(inputs, paths)) == seen:
            time.sleep(_PAUSE)
        # Editors save in several steps; wait until the files lie still.
        while now != seen:
            time.sleep(_PAUSE / 2)
            seen, now = now, _state(inputs, paths)


def _state(inputs: Inputs, paths: Sequence[str]) -> _State:
    found = (
        f for path in paths for f in files_under(inputs, path, []) if f.lower().endswith(ENDINGS)
    )
    named = (path for path in paths if not os.path.isdir(path))
    return {file: file_stamp(file) for file in (*named, *found, *inputs.opened)}

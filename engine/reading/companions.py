"""The files that a document names, which have to go along when it is written elsewhere."""

import os
from pathlib import Path
from typing import Any

from ...formats.json_format import json_text
from ..declaring.kinds import Loaded
from ..run import Run


def companions(run: Run, loaded: Loaded[Any]) -> dict[str, Path]:
    """Each real file by its path from the document's folder, with those that they name in turn."""
    if loaded.folder is None or loaded.kind.complete is None:
        return {}
    loader = run.for_workers()
    loader.inputs = run.inputs.afresh()
    loader.check_bytes(json_text(loaded.document).encode(), "copy.json", None, loaded.folder)
    home = os.path.realpath(run.inputs.locate(loaded.folder))
    return {os.path.relpath(typed, home): real for typed, real in loader.inputs.named.items()}

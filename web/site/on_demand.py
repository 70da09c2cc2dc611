"""Unpacks a library when it is first imported. At the start there is what the main jobs use."""

import importlib
import sys
from collections.abc import Callable, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

STANDARD_LIBRARY = "standard-library"
"""The pack that takes the place of Python's own archive."""
HOME = Path(__file__).parents[3]


class OnDemand:
    """For the head of `sys.meta_path`. It finds nothing itself, but lets the usual finders."""

    def __init__(self, packs: Mapping[str, Sequence[str]], fetch: Callable[[str], bytes]) -> None:
        """`packs` gives the modules in each."""
        self._pack_of = {module: pack for pack, modules in packs.items() for module in modules}
        self._fetch = fetch
        self._unpacked: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        pack = self._pack_of.get(name)
        if pack is None or pack in self._unpacked:
            return
        data = self._fetch(pack)
        if pack == STANDARD_LIBRARY:
            Path(next(place for place in sys.path if place.endswith(".zip"))).write_bytes(data)
        else:
            ZipFile(BytesIO(data)).extractall(HOME)
        self._unpacked.add(pack)
        importlib.invalidate_caches()

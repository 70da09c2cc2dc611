"""Finds the text on a page that could not be set as it was written."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from .pieces import Page
from .shapes import Group, Node, Stamp, Text

# Hebrew, Arabic and the scripts of India need letters joined or reordered, which we do not do.
_NEEDS_SHAPING = re.compile(r"[\u0590-\u0dff]")


class Misprint(NamedTuple):
    fault: Literal["cut", "missing", "unshaped"]
    text: str
    where: str


class Proofreader:
    def __init__(self) -> None:
        self._read: set[Stamp] = set()

    def misprints(self, page: Page) -> Iterator[Misprint]:
        return self._within(page.content, f"the {page.part}" if page.part else "the page")

    def _within(self, node: Node, where: str) -> Iterator[Misprint]:
        if isinstance(node, Group):
            for child in node.children:
                yield from self._within(child, node.name or where)
        elif isinstance(node, Stamp) and node not in self._read:
            self._read.add(node)
            yield from self._within(node.content, where)
        elif isinstance(node, Text):
            if node.cut_from:
                yield Misprint("cut", node.cut_from, where)
            if node.missing:
                yield Misprint("missing", "".join(dict.fromkeys(node.missing)), where)
            elif _NEEDS_SHAPING.search(node.content):
                yield Misprint("unshaped", node.content, where)

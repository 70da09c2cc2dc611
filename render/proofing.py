"""Finds the text on a page that could not be set as it was written."""

from typing import Literal, NamedTuple

from .letters import RIGHT_TO_LEFT
from .pieces import Page
from .shapes import Group, Stamp, Text


class Misprint(NamedTuple):
    fault: Literal["cut", "missing", "unshaped"]
    text: str
    where: str
    """The name of the nearest group that has one."""


class Proofreader:
    def __init__(self) -> None:
        self._read: set[Stamp] = set()

    def misprints(self, page: Page) -> list[Misprint]:
        found: list[Misprint] = []
        self._look(page.content, "", found)
        return found

    def _look(self, group: Group, where: str, found: list[Misprint]) -> None:
        where = group.name or where
        for node in group.children:
            if isinstance(node, Group):
                self._look(node, where, found)
            elif isinstance(node, Text):
                if node.cut_from:
                    found.append(Misprint("cut", node.cut_from, where))
                if node.missing:
                    found.append(Misprint("missing", "".join(dict.fromkeys(node.missing)), where))
                elif RIGHT_TO_LEFT.search(node.content):
                    found.append(Misprint("unshaped", node.content, where))
            elif isinstance(node, Stamp) and node not in self._read:
                self._read.add(node)
                self._look(node.content, where, found)

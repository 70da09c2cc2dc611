"""What a page is made of besides paths: text, pictures, groups and stamps."""

import math
from collections.abc import Hashable
from typing import NamedTuple, TypeAlias

from .fonts import Face
from .geometry import Box, Matrix
from .paths import Path, Pen, lines


class Run(NamedTuple):
    """Glyphs of one face, placed in ems from the start of their line's baseline."""

    face: Face
    letters: str
    glyphs: tuple[int, ...]
    starts: tuple[float, ...]
    rises: tuple[float, ...]
    is_spelt: bool
    """The glyphs are the letters' usual ones, one for one."""


class Text(NamedTuple):
    """One measured line. `y` is its baseline."""

    content: str
    x: float
    y: float
    width: float
    size: float
    color: str
    tracking: float
    runs: tuple[Run, ...]
    missing: str = ""
    """The characters that no font has."""
    cut_from: str = ""
    """The whole text, if this line had to end it early."""
    opacity: float = 1


class Picture(NamedTuple):
    """A PNG or JPEG, stretched over its box."""

    box: Box
    data: bytes


class Group:
    """Children drawn in order; `None` is skipped. The clip is in the children's coordinates.

    A `name` tells the user which card or part a text fault is in.
    """

    __slots__ = ("children", "clip", "name", "transform")

    def __init__(
        self,
        *children: "Node | None",
        transform: Matrix | None = None,
        clip: Path | None = None,
        name: str = "",
    ) -> None:
        self.children = tuple([child for child in children if child is not None])
        self.transform = transform
        self.clip = clip
        self.name = name


class Stamp:
    """A drawing that a file stores once, however often this same object is placed.

    Stamps of one `key` count as the same, so a file does not depend on what a cache still held.
    """

    __slots__ = ("__weakref__", "content", "key")

    def __init__(self, *children: "Node | None", key: Hashable = None) -> None:
        self.content = Group(*children)
        self.key = object() if key is None else key

    def at(self, across: float, down: float) -> Group:
        return Group(self, transform=Matrix.move(across, down))


Node: TypeAlias = Path | Text | Picture | Group | Stamp


def hatch(region: Path, pen: Pen, spacing: float = 1.2, degrees: float = -45) -> Group:
    """Parallel lines inside a region. Those of neighbouring regions line up."""
    reach = region.transformed(Matrix.turn(-degrees)).bounds
    steps = range(math.ceil(reach.y / spacing), math.floor(reach.bottom / spacing) + 1)
    left, right = reach.x, reach.right
    level = lines([((left, n * spacing), (right, n * spacing)) for n in steps], pen)
    return Group(level.transformed(Matrix.turn(degrees)) if degrees else level, clip=region)

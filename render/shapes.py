"""The five things that a page is made of."""

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from .geometry import Box, Matrix, Point

if TYPE_CHECKING:
    from .fonts import Face

BLACK = "#000000"
WHITE = "#ffffff"
Segment = tuple[str, tuple[Point, ...]]
"""M (move), L (line), C (cubic curve) or Z (close), with its points."""


class Pen(NamedTuple):
    width: float
    color: str = BLACK
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    segments: tuple[Segment, ...]
    pen: Pen | None = None
    fill: str | None = None
    sharp: bool = False

    @property
    def bounds(self) -> Box:
        return Box.holding(point for _, points in self.segments for point in points)

    def transformed(self, matrix: Matrix) -> "Path":
        """The same path with its points moved. The pen keeps its width."""
        moved = tuple((verb, tuple(map(matrix.apply, points))) for verb, points in self.segments)
        return self._replace(segments=moved)


class Run(NamedTuple):
    """Letters of one face, `offset` millimetres into their line."""

    face: "Face"
    letters: str
    offset: float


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
        self.children = tuple(child for child in children if child is not None)
        self.transform = transform
        self.clip = clip
        self.name = name


class Stamp:
    """A drawing that a file stores once, however often this same object is placed."""

    __slots__ = ("content",)

    def __init__(self, *children: "Node | None") -> None:
        self.content = Group(*children)

    def at(self, across: float, down: float) -> Group:
        return Group(self, transform=Matrix.move(across, down))


Node: TypeAlias = Path | Text | Picture | Group | Stamp

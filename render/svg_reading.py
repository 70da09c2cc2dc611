"""An artist's SVG file as a list of shapes: the part of SVG that line drawings need."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from xml.etree import ElementTree

from .geometry import Box, Matrix, Size
from .paths import BLACK, Path, Segment, circle, parse_outline, rect

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image"}
_INHERITED = ("fill", "stroke", "stroke-width")
_NUMBER = re.compile(r"-?\d*\.?\d+(?:e[-+]?\d+)?")
_OUR_OWN_PATH = re.compile(r"[MLHVQCZ\d .-]*")


class Shape(NamedTuple):
    path: Path
    placing: Matrix
    looks: Mapping[str, str]
    """Its attributes and its style, with the paint that it inherits."""


class Artwork(NamedTuple):
    size: Size
    shapes: tuple[Shape, ...]
    patterns: Mapping[str, Mapping[str, str]]
    """By id, each with the looks of the line in it."""


def read_svg(data: bytes) -> Artwork:
    root = ElementTree.fromstring(data)
    *_, width, height = _numbers(root.attrib["viewBox"])
    patterns = {
        pattern.attrib["id"]: _looks(pattern[0]) | pattern.attrib
        for pattern in root.iterfind(".//{*}pattern")
    }
    shapes = tuple(_shapes(root, Matrix(), {"fill": BLACK}))
    return Artwork(Size(width, height), shapes, patterns)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _looks(element: ElementTree.Element) -> dict[str, str]:
    rules = (rule.partition(":") for rule in element.get("style", "").split(";"))
    return element.attrib | {name.strip(): value.strip() for name, _, value in rules}


def _shapes(group: ElementTree.Element, outer: Matrix, paint: dict[str, str]) -> Iterator[Shape]:
    for element in group:
        tag, looks = element.tag.rpartition("}")[2], paint | _looks(element)
        placing = _matrix(looks.get("transform", "")).then(outer)
        if looks.get("display") == "none":
            continue
        if tag == "g":
            yield from _shapes(element, placing, {k: looks[k] for k in _INHERITED if k in looks})
        elif tag in _SHAPES:
            yield Shape(_path(tag, element), placing, looks)
        elif tag in ("text", "use"):
            raise ValueError(f"a drawing cannot hold a <{tag}>: convert it to a path")


def _matrix(transform: str) -> Matrix:
    whole = Matrix()
    for verb, figures in re.findall(r"(\w+)\s*\(([^)]*)", transform):
        match verb, _numbers(figures):
            case "matrix", values:
                step = Matrix(*values)
            case "translate", [across, *down]:
                step = Matrix.move(across, sum(down))
            case "scale", values:
                step = Matrix(a=values[0], d=values[-1])
            case "rotate", [degrees, *about]:
                step = Matrix.turn(degrees, (about[0], about[1]) if about else (0, 0))
            case _:
                raise ValueError(f"a drawing cannot use the transform {verb}")
        whole = step.then(whole)
    return whole


def _path(tag: str, element: ElementTree.Element) -> Path:
    def figures(*names: str) -> list[float]:
        return [float(element.get(name, 0)) for name in names]

    if tag in ("rect", "image"):
        return rect(Box(*figures("x", "y", "width", "height")), radius=figures("rx")[0])
    if tag == "circle":
        x, y, radius = figures("cx", "cy", "r")
        return circle((x, y), radius)
    if tag == "path" and _OUR_OWN_PATH.fullmatch(element.attrib["d"]):
        return Path(parse_outline(element.attrib["d"]))
    return Path(tuple(_traced(element)))


def _traced(element: ElementTree.Element) -> Iterator[Segment]:
    """Arcs, relative steps and the other shapes. fontTools is too slow to load for all files."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib import path as svg

    library: Any = svg
    builder, pen = library.PathBuilder(), RecordingPen()
    builder.add_path_from_element(
        ElementTree.Element(element.tag, {**element.attrib, "transform": "matrix(1 0 0 1 0 0)"})
    )
    library.parse_path(builder.paths[0], pen)
    verbs = {"moveTo": "M", "lineTo": "L", "qCurveTo": "Q", "curveTo": "C", "closePath": "Z"}
    steps: list[tuple[str, Any]] = getattr(pen, "value", [])
    yield from parse_outline(
        " ".join(
            verbs[verb] + " ".join(f"{x:f} {y:f}" for x, y in points)
            for verb, points in steps
            if verb in verbs
        )
    )

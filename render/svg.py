"""A page as an SVG that stands alone: letters are outlines, with the text in an aria-label."""

from base64 import b64encode
from typing import Any

import svgwrite

from .fonts import Face
from .geometry import POINT, Matrix, number
from .paths import WHITE, Path
from .pieces import Page
from .shapes import Group, Node, Picture, Stamp, Text

_GLYPH_UNITS = 1000


def svg_bytes(page: Page) -> bytes:
    writer = _Writer(page)
    writer.drawing.add(writer.element(page.content))
    markup: str = writer.drawing.tostring().replace("><", ">\n<")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{markup}\n'.encode()


class _Writer:
    def __init__(self, page: Page) -> None:
        width, height = map(number, page.size)
        self.drawing: Any = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"),
            viewBox=f"0 0 {width} {height}",
            debug=False,
            stroke_linecap="round",
            stroke_linejoin="round",
        )
        self.drawing.add(self.drawing.rect(size=(width, height), fill=WHITE))
        self._ids: dict[object, str] = {}

    def element(self, node: Node) -> Any:
        if isinstance(node, Path):
            return self._path(node)
        if isinstance(node, Group):
            return self._group(node)
        if isinstance(node, Text):
            return self._text(node)
        if isinstance(node, Picture):
            return self._picture(node)
        return self.drawing.use(self._stamp(node))

    def _define(self, key: object, element: Any) -> str:
        element["id"] = f"d{len(self._ids)}"
        self.drawing.defs.add(element)
        self._ids[key] = f"#{element['id']}"
        return self._ids[key]

    def _stamp(self, stamp: Stamp) -> str:
        return self._ids.get(stamp) or self._define(stamp, self._group(stamp.content))

    def _group(self, group: Group) -> Any:
        element = self.drawing.g()
        if group.transform is not None:
            element["transform"] = f"matrix({' '.join(number(n, 6) for n in group.transform)})"
        if group.clip is not None:
            element["clip-path"] = f"url({self._ids.get(group.clip) or self._clip(group.clip)})"
        for child in group.children:
            if not isinstance(child, Path) or child.segments:
                element.add(self.element(child))
        return (
            element.elements[0] if len(element.elements) == 1 and not element.attribs else element
        )

    def _clip(self, region: Path) -> str:
        clip = self.drawing.clipPath()
        clip.add(self.drawing.path(_outline(region)))
        return self._define(region, clip)

    def _path(self, path: Path) -> Any:
        element = self.drawing.path(_outline(path), fill=path.fill or "none")
        if path.pen:
            element.update({"stroke": path.pen.color, "stroke-width": number(path.pen.width)})
            if path.pen.dash:
                element["stroke-dasharray"] = " ".join(map(number, path.pen.dash))
            if path.sharp:
                element.update({"stroke-linejoin": "miter", "stroke-linecap": "butt"})
        return element

    def _text(self, text: Text) -> Any:
        unit = text.size * POINT / _GLYPH_UNITS
        placing = f"translate({number(text.x)} {number(text.y)}) scale({number(unit, 7)})"
        element = self.drawing.g(transform=placing, fill=text.color, aria_label=text.content)
        if text.opacity < 1:
            element["opacity"] = number(text.opacity)
        for run in text.runs:
            x = run.offset / unit
            for letter in run.letters:
                if run.face.outline(letter).segments:
                    element.add(self.drawing.use(self._glyph(run.face, letter), x=number(x, 1)))
                x += (run.face.widths[ord(letter)] + text.tracking) * _GLYPH_UNITS
        return element

    def _glyph(self, face: Face, letter: str) -> str:
        if (face, letter) not in self._ids:
            shape = face.outline(letter).transformed(Matrix(_GLYPH_UNITS, 0, 0, _GLYPH_UNITS))
            self._define((face, letter), self.drawing.path(_outline(shape, 1)))
        return self._ids[face, letter]

    def _picture(self, picture: Picture) -> Any:
        kind = "png" if picture.data.startswith(b"\x89PNG") else "jpeg"
        x, y, width, height = map(number, picture.box)
        address = f"data:image/{kind};base64,{b64encode(picture.data).decode()}"
        return self.drawing.image(address, (x, y), (width, height), preserveAspectRatio="none")


def _outline(path: Path, places: int = 3) -> str:
    return "".join(
        verb + " ".join(f"{number(x, places)} {number(y, places)}" for x, y in points)
        for verb, points in path.segments
    )

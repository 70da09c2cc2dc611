"""A page as an SVG that stands alone: letters are outlines, with the text in an aria-label.

svgwrite writes the document, its definitions, pictures and paints. The thousands of paths and
lines of text are written as ready markup, which is many times quicker.
"""

from base64 import b64encode
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from html import escape
from itertools import chain, compress, groupby
from typing import Any
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element

import svgwrite

from .fonts import Face
from .geometry import POINT, Matrix, number, numbers, shortened
from .paths import WHITE, Path, Pen
from .pieces import Page
from .shapes import Group, Node, Picture, Stamp, Text

_GLYPH_UNITS = 1000
_FINE = {"M": "M%.3f %.3f ", "L": "L%.3f %.3f ", "C": "C" + "%.3f " * 6, "Z": "Z"}
_COARSE = {verb: form.replace("3", "1") for verb, form in _FINE.items()}
_Part = Any
"""An svgwrite element, or a `str` of ready markup."""
_glyph_outlines: WeakKeyDictionary[Face, dict[int, str]] = WeakKeyDictionary()
"""Weak, so that a user's letters go when their font does."""
_stamp_outlines: WeakKeyDictionary[Stamp, dict[int, str]] = WeakKeyDictionary()
"""A stamp that its template keeps is spelled once for all pages."""


def svg_bytes(page: Page) -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{_Writer(page).markup()}\n'.encode()


class _Ready:
    """Keeps the place of ready markup among svgwrite's elements. No text can spell its `TAG`."""

    TAG = "<ready />"

    def __init__(self, markup: str, in_order: list[str]) -> None:
        self._markup, self._in_order = markup, in_order

    def get_xml(self) -> Element:
        self._in_order.append(self._markup)
        return Element("ready")


class _Glyphs(dict[int, str]):
    """The id of each glyph of one face, defined at its first use. A blank has an empty one."""

    def __init__(self, face: Face, define: Callable[[str], str]) -> None:
        self._face, self._define = face, define
        self._outlines = _glyph_outlines.setdefault(face, {})

    def __missing__(self, glyph: int) -> str:
        if glyph not in self._outlines:
            shape = self._face.outline(glyph).transformed(Matrix(_GLYPH_UNITS, 0, 0, _GLYPH_UNITS))
            self._outlines[glyph] = shortened(shape.spelled(_COARSE), 1)
        outline = self._outlines[glyph]
        self[glyph] = outline and self._define(outline)
        return self[glyph]


class _Writer:
    def __init__(self, page: Page) -> None:
        self._page = page
        width, height = map(number, page.size)
        self._drawing: Any = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"),
            viewBox=f"0 0 {width} {height}",
            debug=False,
            stroke_linecap="round",
            stroke_linejoin="round",
        )
        self._drawing.add(self._drawing.rect(size=(width, height), fill=WHITE))
        self._g: Any = self._drawing.g
        self._definitions: list[_Part] = []
        self._ids: dict[Hashable, str] = {}
        self._glyphs: dict[Face, _Glyphs] = {}
        self._ready: list[str] = []
        self._outlines: dict[int, str] = {}
        """By the `id` of their segments, which the page or the stamp being written keeps alive."""

    def markup(self) -> str:
        self._filled(self._drawing, [self._part(self._page.content)])
        self._filled(self._drawing.defs, self._definitions)
        around: list[str] = self._drawing.tostring().replace("><", ">\n<").split(_Ready.TAG)
        return "".join(chain.from_iterable(zip(around, [*self._ready, ""], strict=True)))

    def _filled(self, element: Any, parts: Iterable[_Part]) -> Any:
        for kind, alike in groupby(parts, type):
            run = list(alike)
            element.elements += [_Ready("\n".join(run), self._ready)] if kind is str else run
        return element

    def _part(self, node: Node) -> _Part:
        if isinstance(node, Path):
            return f'<path d="{self._outline(node)}" {_paint(node.pen, node.fill, node.sharp)} />'
        if isinstance(node, Group):
            return self._group(node)
        if isinstance(node, Text):
            return self._text(node)
        if isinstance(node, Picture):
            return self._picture(node)
        return f'<use xlink:href="#{self._ids.get(node.key) or self._stamp(node)}" />'

    def _outline(self, path: Path) -> str:
        key = id(path.segments)
        if key not in self._outlines:
            # Dropping every idle zero would take as long again, for a few bytes in a hundred.
            self._outlines[key] = path.spelled(_FINE).replace(".000", "")
        return self._outlines[key]

    def _children(self, group: Group) -> list[_Part]:
        return [self._part(c) for c in group.children if not isinstance(c, Path) or c.segments]

    def _group(self, group: Group) -> _Part:
        own: dict[str, str] = {}
        if group.clip is not None:
            own["clip-path"] = f"url(#{self._ids.get(group.clip) or self._clip(group.clip)})"
        if group.transform is not None:
            own["transform"] = f"matrix({numbers(group.transform, 6)})"
        parts = self._children(group)
        if len(parts) == 1 and not own:
            return parts[0]
        if all(isinstance(part, str) for part in parts):
            attributes = "".join([f' {name}="{value}"' for name, value in own.items()])
            return "\n".join([f"<g{attributes}>", *parts, "</g>"])
        return self._filled(self._g(**own), parts)

    def _define(self, key: Hashable, element: Any) -> str:
        element["id"] = self._ids[key] = f"d{len(self._definitions)}"
        self._definitions.append(element)
        return self._ids[key]

    def _stamp(self, stamp: Stamp) -> str:
        outer, self._outlines = self._outlines, _stamp_outlines.setdefault(stamp, {})
        parts = self._children(stamp.content)
        self._outlines = outer
        return self._define(stamp.key, self._filled(self._g(), parts))

    def _clip(self, region: Path) -> str:
        shape = f'<path d="{self._outline(region)}" />'
        return self._define(region, self._filled(self._drawing.clipPath(), [shape]))

    def _glyph(self, outline: str) -> str:
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<path d="{outline}" id="{name}" />')
        return name

    def _text(self, text: Text) -> str:
        unit = text.size * POINT / _GLYPH_UNITS
        place = f"translate({number(text.x)} {number(text.y)}) scale({number(unit, 7)})"
        veil = f' opacity="{number(text.opacity)}"' if text.opacity < 1 else ""
        label, fill = escape(text.content), escape(text.color)
        opening = f'<g aria-label="{label}" fill="{fill}"{veil} transform="{place}">'
        uses: list[str] = []
        for face, _, glyphs, starts, rises, _ in text.runs:
            if face not in self._glyphs:
                self._glyphs[face] = _Glyphs(face, self._glyph)
            ids = list(map(self._glyphs[face].__getitem__, glyphs))
            xs = numbers(
                tuple([start * _GLYPH_UNITS for start in compress(starts, ids)]), 1
            ).split()
            if any(rises):
                ys = (number(-rise * _GLYPH_UNITS, 1) for rise in compress(rises, ids))
                xs = [f'{x}" y="{y}' for x, y in zip(xs, ys, strict=True)]
            placed = zip(xs, filter(None, ids), strict=True)
            uses += [f'<use x="{x}" xlink:href="#{name}" />' for x, name in placed]
        return "\n".join([opening, *uses, "</g>"])

    def _picture(self, picture: Picture) -> Any:
        kind = "png" if picture.data.startswith(b"\x89PNG") else "jpeg"
        x, y, width, height = map(number, picture.box)
        address = f"data:image/{kind};base64,{b64encode(picture.data).decode()}"
        return self._drawing.image(address, (x, y), (width, height), preserveAspectRatio="none")


@lru_cache(maxsize=512)
def _paint(pen: Pen | None, fill: str | None, sharp: bool) -> str:
    """A path's attributes besides its outline."""
    drawing: Any = svgwrite.Drawing(debug=False)
    element = drawing.g(fill=fill or "none")
    if pen:
        element.update({"stroke": pen.color, "stroke-width": number(pen.width)})
        if pen.dash:
            element["stroke-dasharray"] = numbers(pen.dash)
        if sharp:
            element.update({"stroke-linejoin": "miter", "stroke-linecap": "butt"})
    return element.tostring().removeprefix("<g ").removesuffix(" />")

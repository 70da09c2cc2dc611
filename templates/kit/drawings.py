"""Our icons and engravings, which are SVG files in each game's `art` folder.

docs/architecture.md tells an artist how they are read.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files

from ...render import BLACK, WHITE, Box, Group, Matrix, Node, Pen, hatch
from ...render.svg_reading import Artwork, Shape, read_svg
from ..style import FAINT, QUIET, THEMES, Style

Stock = Callable[[Box, Mapping[str, str]], Node | None]
"""Draws in place of a shape of its class, given the shape's box and attributes."""
_FINEST = 0.09
_NONE: Mapping[str, str] = {}
_NO_STOCK: Mapping[str, Stock] = {}
_IN_INK = {FAINT: FAINT, QUIET: QUIET, BLACK: BLACK, WHITE: WHITE} | {
    color: ink
    for hue, colors in THEMES["color"].items()
    for color, ink in zip(colors, THEMES["ink"][hue], strict=True)
}


@cache
def artwork(name: str) -> Artwork:
    """`GAME/reef` is `templates/GAME/art/reef.svg`."""
    game, _, rest = name.partition("/")
    templates = __name__.rsplit(".", 2)[0]
    return read_svg(files(templates).joinpath(game, "art", *f"{rest}.svg".split("/")).read_bytes())


def drawing(
    box: Box,
    name: str,
    style: Style | None = None,
    *,
    colors: Mapping[str, str] = _NONE,
    unit: float | None = None,
    weight: float = 1,
    stock: Mapping[str, Stock] = _NO_STOCK,
) -> Group:
    """The file, stretched over the box, in the style's theme and with `colors` exchanged.

    A line's width in mm is multiplied by `weight`. A plain width grows with the box, unless
    `unit` gives the millimetres that 1 stands for.
    """
    art = artwork(name)
    across, down = box.width / art.size.width, box.height / art.size.height
    onto = Matrix(across, 0, 0, down, box.x, box.y)

    def color(own: str) -> str | None:
        if own == "none":
            return None
        own = {"black": BLACK, "white": WHITE}.get(own, own.lower())
        own = own if len(own) > 4 else "#" + "".join(digit * 2 for digit in own[1:])
        if own in colors or style is None or style.colored:
            return colors.get(own, own)
        return _IN_INK.get(own) or (WHITE if sum(bytes.fromhex(own[1:])) > 3 * 128 else BLACK)

    def length(text: str, scale: float) -> float:
        if text.endswith("mm"):
            return float(text[:-2]) * weight
        return max(_FINEST, float(text.removesuffix("px")) * scale)

    def pen(looks: Mapping[str, str]) -> Pen | None:
        ink = color(looks.get("stroke", "none"))
        return Pen(length(looks.get("stroke-width", "1"), unit or across), ink) if ink else None

    def painted(shape: Shape) -> Node | None:
        looks, fill = shape.looks, shape.looks["fill"]
        if supplied := stock.get(looks.get("class", "")):
            back = Matrix(1 / across, 0, 0, 1 / down, -box.x / across, -box.y / down)
            turn = None if shape.placing == Matrix() else back.then(shape.placing).then(onto)
            return Group(supplied(shape.path.transformed(onto).bounds, looks), transform=turn)
        path = shape.path.transformed(shape.placing.then(onto))
        if not fill.startswith("url(#"):
            return path._replace(pen=pen(looks), fill=color(fill))
        lines = art.patterns[fill[5:-1]]
        gap = max(length(lines["height"], across), float(lines.get("data-least-mm", 0)))
        degrees = float(lines.get("patternTransform", "0").removeprefix("rotate(").rstrip(")"))
        outline = path._replace(pen=pen(looks)) if pen(looks) else None
        return Group(hatch(path, pen(lines) or Pen(_FINEST), gap, degrees), outline)

    return Group(*map(painted, art.shapes))


def left_out(box: Box, looks: Mapping[str, str]) -> None:
    """The stock for details that a small drawing does without."""

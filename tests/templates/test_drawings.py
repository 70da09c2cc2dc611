from pathlib import Path

import pytest
from layout import house_style, placed

from tablesetter.render import BLACK, WHITE, Box, Pen
from tablesetter.render.svg_reading import read_svg
from tablesetter.templates.kit import drawings

TEMPLATES = Path(drawings.__file__).parents[1]
FILES = sorted(TEMPLATES.glob("*/art/**/*.svg"))


def drawn(monkeypatch, body, theme="ink", **options):
    text = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'
    monkeypatch.setattr(drawings, "artwork", lambda _: read_svg(text.encode()))
    return drawings.drawing(Box(10, 10, 50, 50), "any", house_style(theme), **options).children


def test_every_file_draws_in_black_white_and_grey_in_the_ink_theme():
    assert len(FILES) > 150
    for file in FILES:
        game, _, *rest = file.relative_to(TEMPLATES).with_suffix("").parts
        picture = drawings.drawing(Box(0, 0, 20, 20), "/".join((game, *rest)), house_style())
        paths = [node for node, *_ in placed(picture)]
        colors = {color for path in paths for color in (path.fill, path.pen and path.pen.color)}
        assert paths and colors <= {None, BLACK, WHITE, "#9a9a9a"}, file


def test_a_file_as_inkscape_saves_it(monkeypatch):
    (path,) = drawn(
        monkeypatch,
        '<g transform="translate(20,10)" style="stroke:#1F5582;stroke-width:2px">'
        '<path style="fill:#fe8" transform="scale(2)" d="m 0,0 h 10 a 10,10 0 0 1 10,10 v 5 z"/>'
        '</g><g style="display:none"><circle r="4"/></g>',
    )
    assert path.bounds == pytest.approx(Box(20, 15, 20, 15), abs=1e-4)
    assert (path.pen, path.fill) == (Pen(1, BLACK), WHITE)


def test_a_width_in_millimetres_does_not_grow(monkeypatch):
    lines = '<path d="M0 0 H9" stroke="#123456" stroke-width="{}"/>'
    fixed, growing = drawn(monkeypatch, lines.format("0.2mm") + lines.format(4), "color")
    assert (fixed.pen, growing.pen) == (Pen(0.2, "#123456"), Pen(2, "#123456"))


@pytest.mark.parametrize("body", ["<text>A</text>", '<circle r="1" transform="skewX(9)"/>'])
def test_what_cannot_be_drawn_is_not_dropped_in_silence(monkeypatch, body):
    with pytest.raises(ValueError, match="a drawing cannot"):
        drawn(monkeypatch, body)

"""The SVG writer's short cuts change nothing that is written."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from layout import house_style

from tablesetter import api
from tablesetter.render import Box, Group, Page, Pen, Size, Stamp, circle, rect, sans
from tablesetter.render.geometry import number, numbers
from tablesetter.render.svg import svg_bytes

SVG, LINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
DRAW = (
    "import sys; from tablesetter import api; "
    "sys.stdout.buffer.writelines(api.draw(api.{}('cold'), 'svg'))"
)


def written(*nodes):
    return ElementTree.fromstring(svg_bytes(Page(Size(50, 50), Group(*nodes))))


@given(
    st.lists(st.floats(-2000, 2000) | st.integers(-2000, 2000) | st.floats(-0.01, 0.01)),
    st.sampled_from([1, 3, 6]),
)
def test_numbers_in_bulk_are_spelled_as_one_by_one(values, places):
    assert numbers(tuple(values), places).split() == [number(n, places) for n in values]


def test_a_path_keeps_its_numbers():
    (path,) = written(rect(Box(100, -0.5, 10.0004, 1000.25))).iter(f"{SVG}path")
    found = [float(figure) for figure in re.findall(r"[-\d.]+", path.get("d"))]
    assert found == [100, -0.5, 110, -0.5, 110, 999.75, 100, 999.75]


def test_no_text_or_colour_can_pass_for_markup():
    words = '<ready /> "><a %s'
    label = house_style().label(words, (0, 9), sans(9, words))
    root = written(circle((5, 5), 2, Pen(1, words), words), label, circle((9, 9), 2))
    first, text, last = root[-1]
    assert {first.get("fill"), first.get("stroke"), text.get("fill"), text.get("aria-label")} == {
        words
    }
    assert len(text) == len(words.replace(" ", "")) and last.get("fill") == "none"


def test_every_page_defines_what_it_uses_once():
    inner = Stamp(house_style().label("to be", (0, 9), sans(9)), circle((1, 1), 1))
    outer = Stamp(inner.at(1, 1), Group(inner, clip=rect(Box(0, 0, 5, 5))))
    for root in (written(outer, outer), written(inner), written(inner, outer)):
        defined = [element.get("id") for element in root.find(f"{SVG}defs")]
        used = {element.get(LINK)[1:] for element in root.iter(f"{SVG}use")}
        used |= {g.get("clip-path")[5:-1] for g in root.iter(f"{SVG}g") if g.get("clip-path")}
        assert sorted(used) == sorted(defined)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["adamastor.setup", "adania.setup", "skull_tales.adventure"])
def test_a_warm_process_writes_the_bytes_of_a_cold_one(command):
    game, name = command.split(".")
    generate = getattr(getattr(api, game), name)
    for seed, theme in (("one", "ink"), ("cold", "color"), ("two", "ink")):
        api.draw(generate(seed), "svg", theme=theme)
    cold = subprocess.run([sys.executable, "-c", DRAW.format(command)], capture_output=True)
    assert cold.stdout == b"".join(api.draw(generate("cold"), "svg")), cold.stderr

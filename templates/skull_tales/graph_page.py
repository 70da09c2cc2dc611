"""For an author: the triggers and moments of an adventure as a graph."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ...render import (
    BLACK,
    FILL,
    WHITE,
    Box,
    Font,
    Group,
    Node,
    Piece,
    Point,
    as_name,
    bold,
    hatch,
    italic,
    line,
    polygon,
    polyline,
    rect,
    serif_bold,
)
from ...rules.skull_tales.adventure import Adventure, BoardEvent, Condition, SpecialRule
from ...rules.skull_tales.graph import Fate, Graph, Link, Scene, story_graph
from ..job import Job
from ..kit.column import Column
from ..kit.flow import Band, Strip, height_of, joined, spaced, stack, together
from ..kit.pages import SQUEEZABLE
from ..language import msg
from ..style import BOLD, FINE, HAIR, MEDIUM, Style
from . import phrases
from .layers import Layer, Place, layered, threads
from .pages import page_kit

_FATES: dict[Fate, tuple[str, str, str]] = {
    "ending": (msg("Ending"), "green", msg("The adventure ends here.")),
    "dead end": (
        msg("Dead end"),
        "orange",
        msg("It gives no goal and leads nowhere. That is fine for a side scene."),
    ),
    "never reached": (msg("Never reached"), "red", msg("No deal and no play can bring it about.")),
    "missing": (msg("Missing"), "red", msg("Its code is named, but there is no such moment.")),
}
"""Each one's label, hue and meaning."""
_LEAST_WIDTH, _MOST_WIDTH, _GAP, _PAD = 33, 50, 3, 2.2
_DASHED = FINE._replace(dash=(1, 0.8))


def graph_pieces(adventures: Sequence[Adventure], job: Job) -> list[Piece]:
    """A campaign has a graph for each chapter."""
    tr, pieces = job.style.tr, list[Piece]()
    for number, adventure in enumerate(adventures, 1):
        page = page_kit(job._replace(name=adventure.name), tr("An adventure"), tr("Story graph"))
        part = f"graph-{number}" if adventures[1:] else "graph"
        pieces.append(page.sheet(part, partial(_content, story_graph(adventure)), SQUEEZABLE[3:9]))
    return pieces


def _content(graph: Graph, wide: Column) -> list[Band]:
    tr, across = wide.style.tr, max(1, int((wide.width - 12) / _LEAST_WIDTH))
    groups = threads(graph.links)
    linked = [_thread(wide, graph, codes, across) for codes in groups]
    narrow = Column(wide.style, (wide.width - 6 * (across - 1)) / across, wide.size, across)
    alone = [scene for code, scene in graph.scenes.items() if all(code not in g for g in groups)]
    boxes = [[_scene(narrow, scene, narrow.width, ())] for scene in alone]
    return [
        wide.band(wide.section(tr("Key"), _key(wide, graph))),
        wide.band(wide.section(tr("What leads to what"), *linked)),
        wide.band(wide.section(tr("Moments that stand alone"), narrow.abreast(boxes, gap=_GAP))),
    ]


def _key(wide: Column, graph: Graph) -> list[Strip]:
    style, tr, half = wide.style, wide.style.tr, wide.divided()

    def arrow(is_direct: bool, box: Box) -> Node:
        x = box.center[0]
        pen = MEDIUM if is_direct else _DASHED
        return Group(line((x, box.y), (x, box.bottom - 1), pen), _head((x, box.bottom)))

    def entry(fate: Fate) -> list[Strip]:
        label, _, meaning = _FATES[fate]
        codes = style.listed((s.code for s in graph.scenes.values() if s.fate == fate), most=8)
        return half.entry(
            (tr("{label}: {codes}", label=tr(label), codes=codes or tr("none")), half.bold),
            (tr(meaning), half.font),
            icon=lambda box: _frame(box._replace(height=box.height * 0.8), fate, style),
            side=7,
        )

    arrows = (
        (True, tr("The players are sent on to this moment.")),
        (False, tr("It brings a goal, a tile or a token that this moment waits for.")),
    )
    entries = [
        half.entry((words, half.font), icon=partial(arrow, d), side=7) for d, words in arrows
    ]
    return half.abreast([*map(entry, _FATES), *entries], gap=1)


def _thread(wide: Column, graph: Graph, codes: set[int], across: int) -> list[Strip]:
    layers, upward = layered(codes, graph.links, across)
    strips: list[Strip] = []
    above: dict[Place, float] = {}
    for layer in layers:
        spans = _spans(layer, wide.width)
        boxes = {
            place: _scene(wide, graph.scenes[place.code], width, upward)
            for place, (_, width) in spans.items()
            if not place.passing
        }
        middles = {place: x + width / 2 for place, (x, width) in spans.items()}
        if above:
            wires = partial(_wires, layer, above, middles)
            strips.append(Strip(7.5 * wide.scale, wires, glued=True))
        height = max(box.height for box in boxes.values())
        onward = {w.above: w.is_direct for later in layers for w in later.wires}
        strips.append(Strip(height, partial(_row, spans, boxes, onward)))
        above = middles
    return spaced(5, together(strips, most=120))


def _spans(layer: Layer, room: float) -> dict[Place, tuple[float, float]]:
    """Where each place starts, and how wide it is."""
    lanes = sum(bool(place.passing) for place in layer.places)
    scenes = len(layer.places) - lanes
    lane = min(_GAP, room / 8 / max(1, lanes))
    width = min(_MOST_WIDTH, (room - lanes * lane + _GAP) / scenes - _GAP)
    x = (room - lanes * lane - scenes * (width + _GAP) + _GAP) / 2 - _GAP / 2
    spans: dict[Place, tuple[float, float]] = {}
    for place in layer.places:
        spans[place] = (x, lane) if place.passing else (x + _GAP / 2, width)
        x += lane if place.passing else width + _GAP
    return spans


def _row(
    spans: Mapping[Place, tuple[float, float]],
    boxes: Mapping[Place, Strip],
    onward: Mapping[Place, bool],
    row: Box,
) -> Node:
    parts: list[Node] = []
    for place, (x, width) in spans.items():
        box = Box(row.x + x, row.y, width, row.height)
        pen = MEDIUM if onward.get(place) else _DASHED
        passing = line(box.at(0.5, 0), box.at(0.5, 1), pen)
        parts.append(passing if place.passing else boxes[place].draw(box))
    return Group(*parts)


def _wires(
    layer: Layer, above: Mapping[Place, float], below: Mapping[Place, float], box: Box
) -> Node:
    parts: list[Node] = []
    for wire in layer.wires:
        start, end = box.x + above[wire.above], box.x + below[wire.below]
        points = [(start, box.y), (start, box.y + 1), (end, box.bottom - 2.4), (end, box.bottom)]
        parts.append(polyline(points, MEDIUM if wire.is_direct else _DASHED))
        parts += [] if wire.below.passing else [_head((end, box.bottom))]
    return Group(*parts)


def _head(tip: Point) -> Node:
    x, y = tip
    return polygon([(x - 0.9, y - 1.8), (x + 0.9, y - 1.8), tip], fill=BLACK)


def _scene(column: Column, scene: Scene, width: float, upward: Sequence[Link]) -> Strip:
    inner = Column(column.style, width - 2 * _PAD, column.size)
    words = joined(
        spaced(0.3, inner.paragraph(text, font)) for text, font in _words(inner, scene, upward)
    )

    def draw(box: Box) -> Node:
        text = Box.around(box.center, inner.width, height_of(words))
        return Group(_frame(box, scene.fate, column.style), stack(words, text))

    return Strip(height_of(words) + 2 * _PAD, draw)


def _words(column: Column, scene: Scene, upward: Sequence[Link]) -> Iterator[tuple[str, Font]]:
    style, tr, moment = column.style, column.style.tr, scene.moment
    small = column.font._replace(size=column.small)
    for opener in scene.openers[:4]:
        yield _opener(opener, style), italic(column.small)
    title = as_name(moment.title) if moment else ""
    yield " · ".join(filter(None, (str(scene.code), title))), serif_bold(column.size)
    if moment and moment.effects.needs:
        yield tr("Needs {goals}", goals=phrases.goals(moment.effects.needs, style)), small
    if moment and moment.effects.gives:
        yield tr("Gives {goals}", goals=phrases.goals(moment.effects.gives, style)), small
    if moment and moment.effects.records:
        yield tr("Ticks “{word}”", word=moment.effects.records), small
    if back := [link.target for link in upward if link.source == scene.code]:
        yield tr("Leads back to {codes}", codes=style.listed(back)), small
    if scene.fate in _FATES:
        label, hue, _ = _FATES[scene.fate]
        yield tr(label), bold(column.small, style.shade(hue))


def _opener(opener: Condition | BoardEvent | SpecialRule | str, style: Style) -> str:
    if isinstance(opener, Condition):
        return phrases.condition(opener, style)
    if isinstance(opener, BoardEvent):
        return style.tr("The flag reaches {space}", space=style.listed(opener.spaces, "or"))
    if isinstance(opener, SpecialRule):
        return opener.name or style.tr("Special rules")
    return opener or style.tr("Enemy Chart")


def _frame(box: Box, fate: Fate, style: Style) -> Node:
    wash = style.wash(_FATES[fate][1] if fate in _FATES else "paper")
    if fate == "ending":
        return Group(rect(box, MEDIUM, wash, 1.6), rect(box.inset(0.7), FINE, radius=1))
    if fate == "dead end":
        _, bar = box.split_rows(FILL, 1.1)
        return Group(rect(box, FINE, wash), rect(bar, FINE, style.shade("orange")))
    if fate == "never reached":
        border = rect(box, MEDIUM, WHITE)
        return Group(border, hatch(border, HAIR, 0.7), rect(box.inset(1.1), HAIR, wash))
    return rect(box, BOLD._replace(dash=(1.4, 1)) if fate == "missing" else FINE, wash)

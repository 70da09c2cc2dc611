"""The jobs behind the card editor. A document comes as a JSON file, in one folder with its art."""

import json
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...engine.declaring.drawing_options import drawing_of
from ...engine.declaring.kinds import Kind, Loaded
from ...engine.declaring.options import Values
from ...engine.editing.comparing import comparison
from ...engine.editing.faces import Face, Place, drawable, faces_of, icons_of
from ...engine.editing.opening import Opened, as_typed, open_for_editing
from ...engine.editing.saving import saved, saved_as
from ...engine.faults import BadOption, Refusal
from ...engine.laying_out.layout import Layout
from ...engine.laying_out.screens import Document, phrase
from ...engine.orders import Order, Rendering
from ...engine.reading.inputs import PICTURE_BYTES
from ...engine.reading.viewing import ENDINGS
from ...engine.run import Run
from ...engine.writing.starters import open_starter
from .check import drawable as checked_for_drawing
from .results import Download, Json, Reporter, Wanted, as_json, download_of


def opened(names: Sequence[str], kind: str | None, run: Run, reporter: Reporter) -> Json:
    """Every list of cards among the files, but for those that another one names."""
    found: list[tuple[str, Opened]] = []
    refusals: list[Refusal] = []
    for name in (name for name in names if name.lower().endswith(ENDINGS)):
        try:
            found += [(name, one) for one in open_for_editing(run, name, kind)]
        except Refusal as fault:
            refusals.append(fault)
    if not found:
        nothing = phrase("There are no cards in that. Choose a spreadsheet, a YAML file or a zip.")
        raise refusals[0] if refusals else Refusal(nothing)
    serving = {Path(name).parent / file for name, one in found for file in one.files}
    return {"found": [_as_json(name, one) for name, one in found if Path(name) not in serving]}


def _as_json(name: str, one: Opened) -> Json:
    return {
        "path": name,
        "title": phrase(one.kind.title),
        "document": one.document,
        "files": {path: b64encode(data).decode() for path, data in one.files.items()},
        "remarks": [remark.as_json() for remark in one.remarks],
    }


def _document(run: Run, kind: Kind[Any], name: str) -> Document:
    try:
        data = json.loads(run.inputs.read(name))
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise BadOption(phrase("{file} is not a document in JSON", file=name), "files")
    return as_typed(kind, data)  # pyright: ignore[reportUnknownArgumentType]


def verdict(
    kind_name: str, name: str, old: str, given: Values, run: Run, reporter: Reporter
) -> Json:
    """The faults, and what has changed since the draft in `old`."""
    kind, rendering = run.kinds.named(kind_name), Rendering(run, given)
    checked, document = rendering.check(name), _document(run, kind, name)
    result: Json = {
        "diagnostics": [found.as_json() for found in checked.report.diagnostics],
        "formats": [*(("pdf", "png", "svg") if checked.loaded else ()), *saved_as(kind, document)],
    }
    if old:
        answer = comparison(run.inputs, *(_as_draft(run, kind, one) for one in (old, name)))
        touched = [*answer.data["added"], *(one["name"] for one in answer.data["changed"])]
        result |= {"changes": answer.as_json(lambda phrase: phrase), "touched": touched}
    return result


def _as_draft(run: Run, kind: Kind[Any], name: str) -> Loaded[Any]:
    """It has a model only if no stand-in would count as one of its figures."""
    document, folder = _document(run, kind, name), Path(name).parent
    is_whole = kind.compare and kind.shape.accepts(document)
    return Loaded(kind, document, kind.codec.to_model(document) if is_whole else None, folder)


def faces(
    kind_name: str, name: str, places: Sequence[Place], given: Values, run: Run, reporter: Reporter
) -> Json:
    """`faces` is null if the document is too far gone to draw."""
    kind = run.kinds.named(kind_name)
    loaded = drawable(kind, _document(run, kind, name), Path(name).parent)
    if loaded is None:
        return {"faces": None}
    drawn = faces_of(Layout(drawing_of(given), run.inputs), loaded, places)
    return {"faces": [face and _face_json(face) for face in drawn]}


def _face_json(face: Face) -> Json:
    return {
        "svg": face.svg,
        "size": tuple(face.size),
        "window": face.window and tuple(face.window),
        "warnings": as_json(face.misprints),
    }


def page_data(kind_name: str, run: Run, reporter: Reporter) -> Json:
    """What an editor's page holds from the start."""
    starter = open_starter(run, run.kinds.named(kind_name))
    layout = Layout(drawing_of({}), run.inputs)
    icons = icons_of(layout, starter) if starter.kind.has_cards else {}
    keys = list(starter.document)
    firsts = faces_of(layout, starter, [(key, 0) for key in keys])
    drawn = [key for key, face in zip(keys, firsts, strict=True) if face]
    return {"starter": starter.document, "icons": icons, "drawn": drawn}


def download(
    kind_name: str,
    names: Sequence[str],
    given: Values,
    wanted: Wanted,
    run: Run,
    reporter: Reporter,
) -> Download:
    """The first name is the document's."""
    kind, path = run.kinds.named(kind_name), Path(names[0])
    if wanted.format in ("pdf", "png", "svg"):
        rendering = Rendering(run, given)
        batch = rendering.batch(checked_for_drawing(rendering, names[0]))
        return download_of(run, reporter, Order(batch, rendering.drawing), wanted)
    files = {
        Path(name).relative_to(path.parent).as_posix(): run.inputs.read(name, PICTURE_BYTES)
        for name in names[1:]
        if Path(name).is_relative_to(path.parent)
    }
    data = saved(kind, _document(run, kind, names[0]), wanted.format, path.stem, files)
    return Download(f"{path.stem}.{wanted.format}", data)

"""The jobs behind Cartographers' own pages."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from ...api.cartographers import night, table
from ...api.cartographers.kinds import EVENT, MAP, PLAYED
from ...api.cartographers.standings import RESULTS
from ...engine.declaring.drawing_options import PICTURE_FORMATS, drawing_of
from ...engine.declaring.kinds import Kind, Loaded
from ...engine.declaring.options import Values
from ...engine.faults import BadOption
from ...engine.laying_out.batches import Batch, result_of
from ...engine.laying_out.screens import Document, listed, phrase, yaml_of
from ...engine.orders import Order
from ...engine.reading.documents import InvalidContent
from ...engine.run import Run
from .make import document_of
from .painting import Editor, fault_of
from .results import Download, Json, Reporter, Wanted, download_of
from .sorting import blaming_fields

SHEET_PLACE = {"game": "cartographers", "name": "sheet"}
EVENT_PLACE = {"game": "cartographers", "name": "event"}
NIGHT = "night.csv"


class Seat(NamedTuple):
    name: str
    typed: Sequence[Sequence[str] | None]
    painted: Document | None


class Table(NamedTuple):
    """What the players have done since the game was set up."""

    seats: Sequence[Seat]
    edicts: Sequence[str]
    turned: int
    is_over: bool


def table_view(given: Values, asked: Table, run: Run, reporter: Reporter) -> Json:
    with blaming_fields(given):
        world, found = _game(run, given)
    world, game = table.game_data(world, given.get("seed", "-"), asked.edicts, asked.turned)
    seated = [_player(run, seat) for seat in asked.seats]
    players, maps = [player for player, _ in seated], [own for _, own in seated]
    scores = table.scores_data(world, players, asked.is_over)
    scores["remarks"] += [
        phrase("The map of {name} has errors, so its count may be wrong.", name=player.name)
        for player, own in seated
        if own and not own["valid"]
    ]
    told = reporter.remarks if given.get("file") else []
    return found | game | scores | {"maps": maps, "told": told}


def _player(run: Run, seat: Seat) -> tuple[table.Player, Json | None]:
    """With what there is to say of their painted map."""
    if seat.painted is None:
        return table.Player(seat.name, seat.typed, None), None
    report, loaded, _ = run.check(seat.painted, PLAYED.name)
    game = next((one.model for one in loaded if one.kind is PLAYED), None)
    return table.Player(seat.name, seat.typed, game), {
        "valid": report.passes(),
        "diagnostics": [fault_of(one, Editor(PLAYED.name)) for one in report.diagnostics],
        "yaml": yaml_of(seat.painted),
    }


def _game(run: Run, given: Values) -> tuple[Any, Json]:
    """The map with its cards, and what else its source tells of."""
    if not given.get("file"):
        return run.open(document_of(run, SHEET_PLACE, given), MAP).model, {}
    files = {name: _opened(run, name, MAP, EVENT, PLAYED) for name in given["file"]}
    (kind, document, model, _), *others = files.values()
    if all(one.kind is PLAYED for one in files.values()):
        games = [{"name": PurePath(name).stem, "game": one.document} for name, one in files.items()]
        return model.start, {"games": games}
    if others:
        message = phrase(
            "{files} do not go together. "
            "Open one sheet or one club night, or a game for each player.",
            files=listed(files, most=5),
        )
        raise BadOption(message, "file")
    world, found = table.round_of(model, given.get("round", 1)) if kind is EVENT else (model, {})
    return world, found | {"name": document.get("name", "")}


def _opened(run: Run, name: str, *kinds: Kind[Any]) -> Loaded[Any]:
    """A game that breaks the rules opens too, since its painted map is where it is mended."""
    checked = run.check(name)
    if PLAYED in kinds and [one.kind for one in checked.loaded] == [PLAYED]:
        run.opened(checked.report)
        return checked.loaded[0]
    found = [kind for kind in kinds if kind.name == checked.report.kind]
    if checked.report.kind and not found:
        message = phrase(
            "{file} is of the kind “{found}”, but “{wanted}” is needed here.",
            file=name,
            found=phrase(run.kinds.named(checked.report.kind).title),
            wanted=phrase(kinds[0].title),
        )
        raise BadOption(message, "file")
    return run.open_any(name, *(found or kinds))


def night_opened(given: Values, run: Run, reporter: Reporter) -> Json:
    """The night of an event's file or of its options, or of a spreadsheet of results."""
    if name := given.get("file"):
        kind, document, model, _ = _opened(run, name, RESULTS, EVENT)
    else:
        kind, document, model, _ = run.open_any(document_of(run, EVENT_PLACE, given), EVENT)
    found = night.of_event(model) if kind is EVENT else night.of_results(model)
    return {
        "night": found | {"title": document.get("name", "")},
        "told": reporter.remarks if name else [],
    }


def night_view(run: Run, reporter: Reporter) -> Json:
    checked = run.check(NIGHT, RESULTS.name)
    found = {"diagnostics": checked.report.as_json()["diagnostics"]}
    return (
        found | night.standings_now(checked.loaded[0].model) if checked.report.passes() else found
    )


def night_file(given: Values, wanted: Wanted, run: Run, reporter: Reporter) -> Download:
    """The page has the title over it. The spreadsheet has it only in its file's name."""
    report, loaded, _ = run.check(NIGHT, RESULTS.name)
    if not report.passes():
        raise InvalidContent(report)
    document = {key: value for key, value in loaded[0].document.items() if key != "name"}
    title = given.get("title", "").strip()
    named: Document = {"name": title} if title and wanted.format in PICTURE_FORMATS else {}
    stem = title or RESULTS.name
    batch = Batch(stem, [result_of(run.open(document | named, RESULTS), stem)])
    return download_of(run, reporter, Order(batch, drawing_of(given)), wanted)

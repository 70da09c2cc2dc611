"""A complete map sheet, laid out afresh for whatever area it is given."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...render import (
    FILL,
    Box,
    Group,
    Node,
    Piece,
    Sheet,
    as_name,
    bold,
    sans,
    serif,
    sketch,
)
from ...rules import phrase
from ...rules.cartographers.components import EDICT_LETTERS, Season
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.world import Map
from ..job import Job
from ..kit.frame import footer, title_block
from ..kit.legend import legend_line
from ..kit.ornaments import compass_rose, write_in_line
from ..kit.reuse import stamped
from ..style import HAIR, MEDIUM, QUIET, Style
from .scoring import coin_track, edict_box, edict_text, season_box, total_box
from .sheet_plan import Plan, remark_size, roomiest_plan
from .terrain_grid import features, ruled_grid, terrain_keys

_SHIELD = "M50 0 Q74 9 100 5 V48 Q100 82 50 100 Q0 82 0 48 V5 Q26 9 50 0 Z"


class Seat(NamedTuple):
    """Whose sheet it is, and in which game of several."""

    game: str = ""
    player: str = ""


def map_pieces(
    world: Map, job: Job, par: int | None = None, players: Sequence[str] = ("",)
) -> list[Piece]:
    """A sheet for each player, with their name if they have one."""
    game = job.style.tr("Game {number}", number=job.game_number) if job.game_number else ""
    draw = partial(map_sheet, world=world, job=job, par=par)
    sheets: list[Piece] = [Sheet("sheet", partial(draw, seat=Seat(game, name))) for name in players]
    if not world.card_order:
        return sheets
    from .caller_page import caller_sheet

    return [*sheets, caller_sheet("caller", world, job, game)]


def map_sheet(area: Box, world: Map, job: Job, seat: Seat, par: int | None = None) -> Group:
    style, cards = job.style, box_of(world.pack)
    body, foot = footer(area, job)
    remarks = _remarks(world, style)
    plan = roomiest_plan(body, world, remarks, style)
    is_rolled = world.by_the_dice or world.blank
    title = job.name or ("Tabula Rasa" if is_rolled else style.tr("Uncharted Lands"))
    said = style.fit(remarks, plan.remarks, sans(remark_size(plan.scale)), "center")
    edicts = zip(plan.edicts, world.edicts, strict=False)
    return Group(
        _blank_sheet(plan, cards.seasons, style),
        title_block(plan.title, _over_title(seat.game, plan.title, style), title, style),
        _player(plan, seat.player, style),
        features(plan.chart, world, style),
        _solo(plan.solo, world, par, style) if plan.solo else None,
        Group(said, name=phrase("the remarks below the map")),
        *(edict_text(box, name, cards.scoring_card(name), plan.scale, job) for box, name in edicts),
        foot,
    )


@stamped
def _blank_sheet(plan: Plan, year: tuple[Season, ...], style: Style) -> Group:
    scale, edicts = plan.scale, zip(plan.edicts, EDICT_LETTERS, strict=True)
    seasons = zip(plan.seasons, year, strict=True)
    return Group(
        compass_rose(plan.rose.center, plan.rose.width / 2, style) if plan.rose else None,
        _name_plate(plan, style),
        ruled_grid(plan.chart, plan.needs.extent, style, plan.needs.die_numbers),
        legend_line(plan.legend, terrain_keys(style), style, max(6, 8 * scale), gap=7 * scale),
        *(edict_box(box, letter, scale, style) for box, letter in edicts),
        *(season_box(box, season, scale, style) for box, season in seasons),
        coin_track(plan.coins, scale, style),
        total_box(plan.total, scale, style),
    )


def _over_title(game: str, box: Box, style: Style) -> str:
    """Where both do not fit, which game this is matters more than what it is called."""
    both = f"{game} · Cartographers" if game else "Cartographers"
    return game if game and style.width(both.upper(), bold(6, tracking=0.16)) > box.width else both


def _remarks(world: Map, style: Style) -> str:
    tr = style.tr
    lines = [tr("Special rule: {rule}", rule=world.special_rule)] if world.special_rule else []
    if world.blank:
        lines += [
            tr("Throw a d12 for the row, then for the column. Place 5 mountains, then 6 ruins."),
            tr(
                "Rethrow a 12. Rethrow both if the space is taken or shares a side with the same "
                "kind."
            ),
            tr("Wasteland, if wanted, comes first: throw for one space and join 6 more to it."),
        ]
    if world.ambushes and not world.solo:
        printed_name = box_of(world.pack).printed_name
        lines.append(tr("Ambushes: {names}", names=" · ".join(map(printed_name, world.ambushes))))
    return "\n".join(lines)


def _solo(box: Box, world: Map, par: int | None, style: Style) -> Node:
    from .solo_panel import solo_panel

    return solo_panel(box, world, par, style)


def _plate_parts(plan: Plan) -> tuple[Box, Box, Box]:
    """The lines for a name and a title, and the crest."""
    box, scale = plan.name_plate, plan.scale
    words, crest = box.split_columns(FILL, box.height * 0.86, gap=3 * scale)
    name, title, _ = words.split_rows(FILL, FILL, 1.2 * scale)
    return name, title, crest


def _name_plate(plan: Plan, style: Style) -> Group:
    (name, title, crest), size = _plate_parts(plan), remark_size(plan.scale)
    word = style.tr("Crest")
    caption = style.fit(word, crest.inset(1.5, 4), sans(6.5, QUIET), "center", "bottom")
    return Group(
        write_in_line(name, style.tr("Cartographer"), style, size),
        write_in_line(title, style.tr("Title"), style, size),
        sketch(crest.inset(0.2), _SHIELD, MEDIUM),
        sketch(crest.inset(0.4 + 0.7 * plan.scale), _SHIELD, HAIR),
        caption if crest.width > 14 else None,
    )


def _player(plan: Plan, name: str, style: Style) -> Node | None:
    if not name:
        return None
    label = style.width(style.tr("Cartographer"), serif(remark_size(plan.scale))) + 1.6
    room = _plate_parts(plan)[0].split_columns(label, FILL)[1].split_rows(FILL, 0.4)[0]
    font = bold(max(7, 14 * plan.scale))
    return Group(
        style.fit(as_name(name), room, font, valign="bottom"), name=phrase("the player's name")
    )

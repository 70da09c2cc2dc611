from typing import TYPE_CHECKING, Annotated

from ...engine.declaring.kinds import Kind
from ...engine.declaring.options import Option, Words
from ...rules import BadOption, in_terminal, option_name, phrase
from ...rules.cartographers.components import AMBUSH_POOLS
from ...rules.cartographers.event import Event
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.world import Map
from ...schemas.cartographers import event_codec, game_codec, map_codec
from ..players import NAMES, named_players
from .options import TABLE_SCREEN
from .packs import add_pack

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job

_NAMED_SHEETS = NAMES._replace(
    help="Print a sheet with each player’s name. Give them with commas, or a file of them.",
    recorded=False,
    read=named_players,
)


def _scored_game(game: PlayedGame) -> str:
    from ...rules.answers import GAP, plain_text
    from ...rules.cartographers.scoring import score_game
    from ...templates.cartographers.answers import score_answer

    return plain_text([game_codec.CODEC.describe(game), GAP, *score_answer(score_game(game))])


def _with_own_labels(job: "Job") -> "Job":
    if not job.lang.lower().endswith(".json"):
        return job
    from ...schemas.cartographers.labels import read_labels
    from ...templates.cartographers.label_keys import MESSAGES, with_labels

    labels = read_labels(job.lang, MESSAGES, job.assets.read)
    return job._replace(style=with_labels(job.style, labels))


def _draw_map(
    world: Map,
    job: "Job",
    *,
    par: Annotated[
        bool, Option("Par to beat", "Print our bot's score on a solo sheet, to be beaten.")
    ] = False,
    players: Annotated[
        int | None,
        Option("Players", "Print a copy for each.", between=(1, 1000), unset="1", recorded=False),
    ] = None,
    names: Annotated[Words, _NAMED_SHEETS] = (),
    solo: Annotated[bool, Option("Solo game", "Add the solo panel: ambushes and rating.")] = False,
) -> "list[Piece]":
    from ...templates.cartographers.map_sheet import map_pieces

    if solo and not world.solo:
        world = _for_one(world, job.seed)
    everyone = [*map(str, names)]
    everyone += [""] * ((players or 1) - len(everyone))
    return map_pieces(world, _with_own_labels(job), _par(world) if par else None, everyone)


def _for_one(world: Map, seed: str) -> Map:
    """A sheet's seed deals what it lacks. Without one, the player draws from the box."""
    from ...generators.cartographers.cards import with_cards

    if seed:
        return with_cards(world, seed, solo=True)
    return world._replace(solo=True, ambushes=world.ambushes or AMBUSH_POOLS["base"])


def _par(world: Map) -> int:
    """It is drawn and not stored, because a seed's document may not change and the bot may."""
    from .bot import par_of

    if not world.solo:
        raise BadOption(
            phrase(
                "{par} is for a solo game: make the sheet with {solo}",
                par=option_name("par"),
                solo=option_name("solo"),
            ),
            "par",
        )
    if not (world.edicts and world.card_order):
        message = phrase(
            '{par} needs the map\'s "edicts" and "card_order". '
            "Add them, or let {dealer} deal them.",
            par=option_name("par"),
            dealer=in_terminal(
                "`tablesetter cartographers par FILE`", phrase("the page “Par to beat”")
            ),
        )
        raise BadOption(message, "par")
    return par_of(world)


def _draw_game(game: PlayedGame, job: "Job") -> "list[Piece]":
    from ...templates.cartographers.finished_map import game_pieces

    return game_pieces(game, _with_own_labels(job))


def _draw_event(
    event: Event,
    job: "Job",
    *,
    changes: Annotated[
        bool,
        Option("Only the changes", "Print only what the last reseating changed.", rare=True),
    ] = False,
) -> "list[Piece]":
    from ...templates.cartographers.club.event_pages import change_pieces, event_pieces
    from .rounds import round_jobs

    job = _with_own_labels(job)
    if changes and not event.reseating:
        message = phrase(
            "{changes} is for a club night that was reseated", changes=option_name("changes")
        )
        raise BadOption(message, "changes")
    return list((change_pieces if changes else event_pieces)(event, job, round_jobs(event, job)))


EVENT = Kind(
    "cartographers-event",
    "A club night: its rounds and its tables.",
    event_codec.CODEC,
    _draw_event,
    title="A club night",
    secrets=event_codec.card_orders_text,
    screen=TABLE_SCREEN,
    complete=add_pack,
    has_labels=True,
)
PLAYED = Kind(
    "cartographers-game",
    "A game as it was played, to be scored.",
    game_codec.CODEC._replace(describe=_scored_game),
    _draw_game,
    title="A game to score",
    complete=add_pack,
    has_labels=True,
)
MAP = Kind(
    "cartographers-map",
    "A map sheet: mountains, ruins and wasteland.",
    map_codec.CODEC,
    _draw_map,
    title="Your own map",
    secrets=map_codec.card_order_text,
    screen=TABLE_SCREEN,
    complete=add_pack,
    has_labels=True,
)

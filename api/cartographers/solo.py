"""The commands in which the bot plays solo games."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Unpack

from ...engine.declaring.commands import Answer, Made, Workers
from ...engine.declaring.options import FRESH, FromFooter, Option, Seed, Source, Values
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...generators.seeds import numbered_seeds
from ...rules import in_terminal, option_name, phrase, phrase_n
from ...rules.cartographers.packs.pack import joined_packs
from ...rules.cartographers.world import Map
from ...rules.option_checks import refuse_given
from ...schemas.cartographers.game_model import game_content
from ..declaring import generates, reports
from .dealing import pack_to_deal, sheet_model, side_of
from .kinds import MAP, PLAYED
from .options import Ambushes, MapShape

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job

_GAMES_A_CHUNK = 10
MapFile = Annotated[
    Source | None,
    Option(
        "Your own map", "A saved sheet, or your own map.", "FILE", argument=True, kinds=(MAP.name,)
    ),
]


def _starting_map(
    run: Run, source: Source | None, seed: str, ambush: Ambushes, shape: MapShape
) -> tuple[Map, Values]:
    """The file's map, or else the one that `sheet` makes of this seed and these options."""
    from ...rules.cartographers.solo import playable

    if source is None:
        # A round comes with its cards, and the ambushes are among them.
        world, settled = sheet_model(
            seed, run, deals_pack=False, ambush=ambush if shape.get("round") else None, **shape
        )
        return playable(world), settled
    refuse_given({**shape, "pack": None, "pack_only": None}, phrase("the file has its own map"))
    pack = pack_to_deal(run, shape.get("pack"), shape.get("pack_only", False))
    run.options = {"pack": shape.get("pack")}
    world = run.open(source, MAP).model
    world = playable(world._replace(pack=joined_packs(world.pack, pack)))
    if ambush and world.ambushes:
        refuse_given({"ambush": ambush}, phrase("the file has its own ambushes"))
    if world.special_rule:
        run.listener.told(
            phrase("The bot plays by the usual rules, without this map's special rule.")
        )
    return world, {}


@generates(
    PLAYED,
    title="Par to beat",
    stage="look up",
    examples=[
        "--seed first-light --map a",
        "--daily --map b -f json",
        "examples/cartographers/two-valleys.yaml --seed trial",
    ],
)
def par(
    run: Run,
    source: MapFile = None,
    *,
    seed: Seed = FRESH,
    ambush: Ambushes = None,
    show_rolls: FromFooter = False,
    edicts: FromFooter = False,
    card_order: FromFooter = False,
    solo: FromFooter = False,
    par: FromFooter = False,
    spoilers: FromFooter = False,
    **shape: Unpack[MapShape],
) -> Made:
    """Let the bot play a sheet's solo game, and show every move.

    Give the sheet's seed and options, or its file. The seed deals any cards that a file lacks.
    """
    from ...generators.cartographers.cards import with_cards
    from .bot import play_solo

    world, settled = _starting_map(run, source, seed, ambush, shape)
    game = play_solo(with_cards(world, seed, ambush=ambush, solo=True))
    if world.card_order and not world.ambushes:
        # The file's order may hold other ambushes than the ones that the bot expected.
        game = game._replace(start=game.start._replace(ambushes=()))
    return Made(game_content(game), settled)


@reports(
    title="Playtest a map or a pack",
    stage="design",
    examples=[
        "--map b --games 20 --seed trial",
        "examples/cartographers/high-pass.csv --games 20 --report report.pdf",
        "--map a --games 20 -f json",
        "--map a --pack examples/cartographers/marsh-edicts.yaml --pack-only --games 10",
    ],
)
def simulate(
    run: Run,
    source: MapFile = None,
    *,
    seed: Seed = FRESH,
    games: Annotated[int, Option("Games", "Play this many games.", between=(1, 1_000_000))] = 400,
    ambush: Ambushes = None,
    random_edicts: Annotated[
        bool,
        Option(
            "New edicts each game", "Draw new edicts for each game, even if the file names its own."
        ),
    ] = False,
    workers: Workers = None,
    **shape: Unpack[MapShape],
) -> Answer:
    """Let the bot play many solo games on one map, and compare it with side A.

    The map is the file's, or the one that `sheet` makes of the same seed and options. A pack's
    scoring cards are set beside the published ones, and given their fair solo stars.
    """
    from ...generators.cartographers.playtest import SIDE_A
    from ...rules.cartographers.packs.trials import trials_of
    from ...rules.cartographers.solo_tally import Playtest
    from ...schemas.cartographers.answers import playtest_data
    from ...templates.cartographers.answers import playtest_answer
    from ...templates.cartographers.trials import trials_answer
    from .bot import play_both, published_cards

    world, _ = _starting_map(run, source, seed, ambush, shape)
    world = world._replace(card_order=(), edicts=() if random_edicts else world.edicts)
    playtest = Playtest(
        world, _map_name(source, shape.get("map"), seed), seed, world.grid == SIDE_A
    )
    again = "" if playtest.is_side_a else ", and the same on side A"
    playing = phrase_n("{n:,} game", "{n:,} games", games)
    run.listener.told(in_terminal(f"Seed: {seed}\nPlaying {playing}{again}..."))
    workers = 1 if games <= _GAMES_A_CHUNK else workers
    play = partial(play_both, world, ambush)
    played = run.map(play, numbered_seeds(seed, games), _GAMES_A_CHUNK, workers)
    for here, side_a in run.progress(played, games):
        playtest.add(here, side_a)
    trials = trials_of(playtest, published_cards())

    def pages(job: "Job") -> "list[Piece]":
        from ...templates.cartographers.report import report_pieces

        return report_pieces(playtest, trials, job)

    advice = phrase("{option} tries all the scoring cards.", option=option_name("random_edicts"))
    remarks = [advice] if world.edicts else []
    blocks = [*playtest_answer(playtest), *(trials_answer(trials, world) if trials else ())]
    return Answer(playtest_data(playtest, trials), blocks, remarks, pages=pages)


def _map_name(source: Source | None, choice: Source | None, seed: str) -> str:
    side = side_of(choice)
    if not side and (own := source or choice):
        return Path(name).name if (name := file_name(own)) else phrase("your map")
    return (
        phrase("side {side}", side=side.upper()) if side else phrase("the map of {seed}", seed=seed)
    )

"""The commands that answer questions about a voyage."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, cast

from ...engine.declaring.commands import Answer, Generator, Workers, command_of
from ...engine.declaring.options import FRESH, FromFooter, Option, Seed, Source
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...generators.seeds import numbered_seeds
from ...rules import BadOption, Refusal, in_terminal, listed, option_name, phrase, phrase_n
from ...rules.adamastor.maps import MapCard
from ...rules.adamastor.setup import Setup
from ...rules.option_checks import refuse_given
from ...schemas.adamastor.shipped import our_historical_cards
from ..declaring import answers, reports
from .kinds import MAPS, SETUP
from .options import (
    DIFFICULTY,
    PLAYERS,
    Deck,
    Difficulty,
    Historical,
    LessLuck,
    Level,
    Pack,
    Players,
    chosen_deck,
    level_of,
)
from .setups import setup as setup_command

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job

_GAMES_A_CHUNK = 25
_MAPS_FILE = Option(
    "Maps", "A setup, or a pack of map cards.", "FILE", argument=True, kinds=(SETUP.name, MAPS.name)
)


def _voyage(run: Run, source: Source) -> Setup | tuple[MapCard, ...]:
    return run.open_any(source, MAPS, SETUP).model


@answers(
    title="Cheapest route",
    stage="look up",
    examples=[
        "examples/adamastor/first-voyage.yaml",
        "examples/adamastor/spice-routes.yaml --storm -f json",
    ],
)
def route(
    run: Run,
    source: Annotated[Source, _MAPS_FILE],
    *,
    storm: Annotated[bool, Option("Storm", "Add 1 to the cost of every space.")] = False,
) -> Answer:
    """Find the cheapest route over a setup, or over a pack in file order."""
    from ...schemas.adamastor.answers import route_data
    from ...templates.adamastor.answers import route_answer

    found = route_data(_voyage(run, source), storm)
    return Answer(found, route_answer(found))


@reports(
    title="Playtest",
    stage="design",
    examples=[
        "--games 20 --difficulty hard --seed trial",
        "examples/adamastor/spice-routes.yaml --games 100 --report report.pdf",
        "--games 100 --bot greedy -f json",
    ],
)
def simulate(
    run: Run,
    source: Annotated[Source | None, _MAPS_FILE] = None,
    *,
    seed: Seed = FRESH,
    games: Annotated[int, Option("Games", "Play this many games.", between=(1, 10_000_000))] = 1000,
    difficulty: Annotated[
        Level | None, DIFFICULTY._replace(unset="Regular, or as the file allows")
    ] = None,
    historical: Historical = False,
    players: Annotated[int | None, PLAYERS._replace(unset="One, or as in the file")] = None,
    less_luck: LessLuck = False,
    deck: Deck = None,
    bot: Annotated[
        Literal["planner", "greedy", "random"],
        Option(
            "Bot",
            "Who plays. The planner is much the best.",
            titles={"planner": "Planner", "greedy": "Greedy", "random": "Random"},
        ),
    ] = "planner",
    workers: Workers = None,
) -> Answer:
    """Let a bot play many games: on new voyages, or on the maps of a setup or a pack.

    FILE holds maps. To try your own player cards, give them with --deck.
    """
    from ...generators.adamastor.plans import playtest_of, voyages_of, what_a_pack_allows
    from ...generators.adamastor.playtest import Plan, play_seed
    from ...generators.adamastor.voyages import historical_voyage
    from ...schemas.adamastor.figures import figures
    from ...templates.adamastor.answers import playtest_answer

    level, model = level_of(difficulty, historical), () if source is None else _voyage(run, source)
    setup = model if isinstance(model, Setup) else None
    if isinstance(model, Setup):
        if difficulty or historical:
            message = phrase(
                "a setup has its own voyage, so leave out {options}",
                options=listed(map(option_name, ("difficulty", "historical"))),
            )
            raise BadOption(message, "difficulty" if difficulty else "historical")
        cards, level = model.cards, ""
        players, less_luck = players or len(model.deal.hands), less_luck or bool(model.deal.preview)
    elif historical:
        cards = historical_voyage(model or our_historical_cards())
    else:
        cards, level = what_a_pack_allows(model) if model and not difficulty else (model, level)
    plan = Plan(chosen_deck(run, deck, setup), bot, level, cards, players or 1, less_luck)
    plan.voyage(seed)  # A pack that lacks cards is refused before any work starts.
    playing = phrase_n("{n:,} game", "{n:,} games", games)
    run.listener.told(in_terminal(f"Seed: {seed}\nPlaying {playing}..."))
    workers = 1 if games <= _GAMES_A_CHUNK else workers
    played = run.map(partial(play_seed, plan), numbered_seeds(seed, games), _GAMES_A_CHUNK, workers)
    voyages = voyages_of(plan, Path(file_name(source) or "").name, historical)
    playtest = playtest_of(plan, seed, voyages, run.progress(played, games))

    def pages(job: "Job") -> "list[Piece]":
        from ...templates.adamastor.report import report_pieces

        return report_pieces(playtest, job)

    return Answer(figures(playtest), [*playtest_answer(playtest)], pages=pages)


@answers(
    title="Replay a win",
    stage="look up",
    examples=[
        "examples/adamastor/first-voyage.yaml",
        "--seed monsoon --difficulty easy --players 2",
    ],
)
def replay(
    run: Run,
    source: Annotated[
        Source | None,
        Option(
            "Saved setup", "A setup with winning moves.", "FILE", argument=True, kinds=(SETUP.name,)
        ),
    ] = None,
    *,
    seed: Annotated[
        str | None, Option("Seed", "In place of a file: the seed of a winnable setup.")
    ] = None,
    difficulty: Difficulty = None,
    historical: Historical = False,
    pack: Pack = None,
    players: Players = None,
    less_luck: LessLuck = False,
    deck: Deck = None,
    winnable: Annotated[bool, Option("", "Implied by --seed.", group="From a footer")] = False,
    with_deck: FromFooter = False,
    chart: FromFooter = False,
    spoilers: FromFooter = False,
) -> Answer:
    """Play a setup's winning moves, and tell the voyage round by round.

    Give a saved setup, or the seed and the options that are printed in its footer. The exit code
    is 0 for a win, and 1 for an illegal move or a loss.
    """
    from ...rules.adamastor.replay import replay as play_again
    from ...schemas.adamastor.answers import replay_data
    from ...templates.adamastor.answers import replay_answer

    options = {
        "seed": seed,
        "difficulty": difficulty,
        "historical": historical,
        "pack": pack,
        "players": players,
        "less_luck": less_luck,
        "winnable": winnable,
    }
    if source is not None:
        refuse_given(options, phrase("the file holds a whole setup"))
    elif seed is None:
        raise BadOption(
            phrase(
                "give a setup's file, or the {seed} that is printed in its footer",
                seed=option_name("seed"),
            ),
            "source",
        )
    else:
        make = cast("Generator", command_of(setup_command))
        source = make.document(run, options | {"deck": deck, "winnable": True})
        deck = None  # The setup holds it now.
    setup = run.open(source, SETUP).model
    if setup.proof is None:
        winnable_option = option_name("winnable")
        raise Refusal(
            phrase("this setup has no stored moves; make one with {option}", option=winnable_option)
        )
    cards, moves = chosen_deck(run, deck, setup), setup.proof.moves
    story = play_again(setup, cards, moves)
    found = replay_data(story, moves, cards.name)
    return Answer(found, replay_answer(found, story.rounds), passed=story.is_won)

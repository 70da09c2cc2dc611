"""The commands that make what goes on the table: a deal or a duel."""

import os
import re
from functools import partial
from typing import Annotated, Any

from ...engine.declaring.commands import Made, Pages
from ...engine.declaring.kinds import Kind
from ...engine.declaring.options import FRESH, Option, Seed, Source, Values, Words
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import BadOption, did_you_mean, in_a_row, option_name, phrase, quoted
from ...rules.option_checks import joined, words_of
from ...rules.skull_tales.adventure import Adventure
from ...rules.skull_tales.book import ADVENTURE_IDS
from ...rules.skull_tales.campaign import Campaign
from ...rules.skull_tales.duel import FEWEST_PLAYERS, MOST_PLAYERS, SCENARIOS
from ...schemas import Document
from ...schemas.shipped import open_shipped
from ...schemas.skull_tales.book import SEE_LIST, adventure_titles, known_id, require_id
from ...schemas.skull_tales.campaign_codec import chapter_content
from ...schemas.skull_tales.duel_codec import duel_content
from ...schemas.skull_tales.setup_codec import setup_content
from ..declaring import generates, prints
from .kinds import ADVENTURE, CAMPAIGN, PIRATES, PVP, SETUP
from .stories import chapter_number, refuse_chapter

_from_the_book = partial(open_shipped, ADVENTURE, "skull-tales")
_argument = partial(Option, "Adventure", argument=True, titles=adventure_titles)


_Story = Annotated[
    Source,
    _argument(
        "One of the book's adventures, or a file.", "ID|FILE", kinds=(ADVENTURE.name, CAMPAIGN.name)
    ),
]


def open_story(
    run: Run, source: Source, with_faults: bool = False
) -> tuple[str | None, Document, Adventure | Campaign]:
    """One of the book's adventures, with its id, or a file's adventure or campaign."""
    name = file_name(source) or ""
    looks_like_a_path = os.path.splitext(name)[1] or os.path.dirname(name)
    if id := known_id(name):
        return id, *run.inputs.cached(id, partial(_from_the_book, f"book/{id}.yaml"))
    if name and not looks_like_a_path and not run.inputs.exists(name):
        suggestion = did_you_mean(name, ADVENTURE_IDS) or "."
        message = phrase("there is no adventure or file {name}", name=quoted(name))
        raise BadOption(in_a_row([message, suggestion, SEE_LIST], ""), "adventure")
    kinds: list[Kind[Any]] = [ADVENTURE, CAMPAIGN]
    drafts = run.check(source, ADVENTURE.name).loaded if with_faults else []
    is_a_draft = len(drafts) == 1 and drafts[0].kind in kinds
    _, document, model, _ = drafts[0] if is_a_draft else run.open(source, *kinds)
    return None, document, model


def _id_of(options: Values) -> str:
    return require_id(options["id"])


@generates(
    ADVENTURE,
    title="Copy an adventure",
    stage="design",
    examples=["annex-2 -o shackled.yaml", "vanes-curse-4 -f json -o -", "devils-cauldron-2 -f pdf"],
    formats=("yaml",),
    stem=_id_of,
)
def export(run: Run, id: Annotated[str, _argument("One of the book's adventures.")]) -> Document:
    """Write one of the book's adventures as a document to start from.

    It is YAML unless -f says otherwise; pdf, svg or png give a booklet.
    """
    return _from_the_book(f"book/{require_id(id)}.yaml")[0]


@generates(
    SETUP,
    title="Table aid",
    stage="prepare",
    examples=[
        "devils-cauldron-2",
        "vanes-curse-4 --seed low-tide --spoilers",
        "examples/skull-tales/the-salt-bell.yaml --paper letter",
    ],
)
def setup(
    run: Run,
    adventure: _Story,
    seed: Seed = FRESH,
    *,
    chapter: Annotated[
        int | None, Option("Chapter", "Which chapter of a campaign.", between=(1, 10))
    ] = None,
) -> Made:
    """Deal an adventure's Tile Tokens, and print a one-page table aid.

    The order of the pile is secret, and is shown only with --spoilers.
    """
    from ...generators.skull_tales.dealing import deal

    id, document, model = open_story(run, adventure)
    if isinstance(model, Campaign):
        number = chapter_number(model, chapter)
        document, model = chapter_content(document, number), model.chapters[number - 1]
    else:
        refuse_chapter(chapter)
    return Made(setup_content(document, deal(model, seed)), {"adventure": id or adventure})


@prints(
    "skull-tales-graph",
    title="Story graph",
    stage="design",
    examples=["examples/skull-tales/the-salt-bell.yaml", "vanes-curse-4 --theme color"],
)
def graph(run: Run, adventure: _Story) -> Pages:
    """Draw an adventure's triggers and moments as a graph, with the dead ends marked.

    The file may have faults. It is written as a PDF unless -f says otherwise.
    """
    from ...templates.skull_tales.graph_page import graph_pieces

    _, _, model = open_story(run, adventure, with_faults=True)
    return partial(graph_pieces, model.chapters if isinstance(model, Campaign) else [model])


@generates(
    PVP,
    title="Pillage and Plunder",
    stage="prepare",
    examples=[
        "--players 2",
        "--players 3 --scenario 2 --party-costs 84,90,77",
        "--players 4 --pirates examples/skull-tales/pirates.csv",
    ],
)
def pvp(
    run: Run,
    seed: Seed = FRESH,
    *,
    players: Annotated[
        int | None,
        Option(
            "Players",
            "How many play.",
            unset="One for each party cost",
            between=(FEWEST_PLAYERS, MOST_PLAYERS),
        ),
    ] = None,
    scenario: Annotated[
        int | None,
        Option(
            "Scenario",
            "What is fought over.",
            unset="The seed decides",
            titles=lambda: {str(n): one.name for n, one in SCENARIOS.items()},
            between=(1, len(SCENARIOS)),
        ),
    ] = None,
    party_costs: Annotated[
        Words | None, Option("Party costs", "What each party costs: 84,90,77.")
    ] = None,
    pirates: Annotated[
        Source | None,
        Option("Your pirates", "Deal the draft from this list.", kinds=(PIRATES.name,)),
    ] = None,
) -> Made:
    """Set up Pillage and Plunder, with its draft and a score sheet."""
    from ...generators.skull_tales.lots import draw_duel

    costs = () if party_costs is None else _costs(joined(party_costs))
    if players is None and not costs:
        raise BadOption(
            phrase("say how many play, with {players} 2, 3 or 4", players=option_name("players")),
            "players",
        )
    players = players or len(costs)
    if costs and len(costs) != players:
        message = phrase(
            "{option} has {costs} costs for {players} players",
            option=option_name("party_costs"),
            costs=len(costs),
            players=players,
        )
        raise BadOption(message, "party_costs")
    deck = None if pirates is None else run.open(pirates, PIRATES).model
    duel = draw_duel(seed, players, scenario, costs, deck)
    return Made(duel_content(duel), {"players": players, "party_costs": costs or None})


def _costs(text: str) -> tuple[int, ...]:
    words = words_of(text)
    are_costs = all(re.fullmatch("[0-9]{1,3}", word) for word in words)
    if not are_costs or not FEWEST_PLAYERS <= len(words) <= MOST_PLAYERS:
        raise BadOption(
            phrase(
                "{option} is a whole number for each of 2 to 4 players, such as 84,90,77; "
                "not {value}",
                option=option_name("party_costs"),
                value=quoted(text),
            ),
            "party_costs",
        )
    return tuple(map(int, words))

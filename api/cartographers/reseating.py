"""The command for people who come late or leave early."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, Annotated

from ...engine.declaring.options import Option, Source, Values, Words
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import BadOption, did_you_mean, fold, option_name, phrase, quoted
from ...rules.cartographers.event import Event
from ...schemas import Document
from ...schemas.cartographers.event_codec import reseated_document
from ..declaring import generates
from ..players import named_players
from .events import MOST_PLAYERS, USUAL_TABLE, require_round
from .kinds import EVENT
from .options import MOST_ROUNDS

if TYPE_CHECKING:
    from ...engine.declaring.drawing_options import DrawingOptions


def _only_the_changes(
    run: Run,
    drawing: "DrawingOptions",
    *,
    whole: Annotated[bool, Option("The whole night", "Print every page again.", rare=True)] = False,
) -> "DrawingOptions":
    return drawing._replace(shown={**drawing.shown, "changes": not whole})


def _stem(options: Values) -> str:
    own = PurePath(file_name(options["event"]) or EVENT.name).stem.partition("-from-round-")[0]
    return f"{own}-from-round-{options['from_round']}"


def _changes(event: Event) -> str:
    from ...rules.answers import plain_text
    from ...templates.cartographers.club.answers import changes_answer

    return plain_text(changes_answer(event))


@generates(
    EVENT,
    title="Someone comes or leaves",
    stage="play",
    examples=[
        "examples/cartographers/club-night.yaml --from-round 3 --add Ivo --drop Ben",
        "examples/cartographers/club-night.yaml --from-round 2 --drop Ada",
    ],
    formats=("pdf", "json"),
    stem=_stem,
    printing=_only_the_changes,
    preview=_changes,
)
def reseat(
    run: Run,
    event: Annotated[
        Source, Option("Club night", "The night’s saved file.", argument=True, kinds=(EVENT.name,))
    ],
    *,
    from_round: Annotated[
        int, Option("From round", "The first round that changes.", between=(1, MOST_ROUNDS))
    ],
    add: Annotated[Words, Option("Who comes", "Seat these players, with commas.", "A,B")] = (),
    drop: Annotated[Words, Option("Who leaves", "Free the seats of these players.", "A,B")] = (),
    table_size: Annotated[
        int | None,
        Option(
            "Seats at a table",
            "Seat at most this many together.",
            between=(2, 100),
            rare=True,
            unset="As before",
        ),
    ] = None,
) -> Document:
    """Seat a latecomer or free a seat, and print only the pages that change.

    The earlier rounds stay as they are, and as few people as possible change tables.
    """
    from ...generators.cartographers.reseating import reseated

    _, document, night, _ = run.open(event, EVENT)
    require_round(night, from_round, "from_round")
    coming, leaving = (_as_listed(run, night, names) for names in (add, drop))
    _refuse_needless(night, from_round, coming, leaving)
    changed = reseated(night, from_round, coming, leaving, table_size or _table_size(night))
    if any(len(one.seats()) < 2 for one in changed.rounds[from_round - 1 :]):
        raise BadOption(phrase("a round needs at least 2 players"), "drop")
    if len(changed.players) > MOST_PLAYERS:
        raise BadOption(phrase("a club night has at most {most} players", most=MOST_PLAYERS), "add")
    return reseated_document(document, changed)


def _as_listed(run: Run, night: Event, names: Words) -> list[str]:
    """Someone whom the night knows keeps the spelling that it has."""
    known = {fold(name): name for name in night.players}
    return [known.get(fold(name), name) for name in named_players(run, names)] if names else []


def _table_size(night: Event) -> int:
    asked = night.recipe.get("table_size")
    if isinstance(asked, int) and asked >= 2:
        return asked
    if all(len(one.tables) == 1 for one in night.rounds):
        return MOST_PLAYERS
    return max(USUAL_TABLE, *(len(table) for one in night.rounds for table in one.tables))


def _refuse_needless(
    night: Event, from_round: int, coming: Sequence[str], leaving: Sequence[str]
) -> None:
    later = [one.seats() for one in night.rounds[from_round - 1 :]]
    add, drop = option_name("add"), option_name("drop")
    if not (coming or leaving):
        message = phrase("say who comes with {add}, or who leaves with {drop}", add=add, drop=drop)
        raise BadOption(message, "add")
    for name in leaving:
        if name in coming:
            raise BadOption(phrase("{name} cannot both come and leave", name=quoted(name)), "drop")
        if name not in night.players:
            guess = did_you_mean(name, night.players)
            message = phrase("{name} is not a player{guess}", name=quoted(name), guess=guess)
            raise BadOption(message, "drop")
        if not any(fold(name) in seats for seats in later):
            raise BadOption(phrase("{name} has left already", name=quoted(name)), "drop")
    for name in coming:
        if all(fold(name) in seats for seats in later):
            message = phrase(
                "{name} has a seat already. If this is someone else, add an initial.",
                name=quoted(name),
            )
            raise BadOption(message, "add")

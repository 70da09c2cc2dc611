"""The command that scores a game."""

import re
from typing import Annotated, Literal

from ...engine.declaring.commands import Answer
from ...engine.declaring.options import Option, Source, Words
from ...engine.run import Run
from ...rules import BadOption, Refusal, listed, option_name, phrase, phrase_n, quoted
from ...rules.cartographers.components import PUBLISHED_MAPS
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.world import RUINS, Extent, Map, Terrain, grid_of, space_named
from ...rules.option_checks import words_of
from ..declaring import answers
from .kinds import PLAYED
from .options import SIDES

_WARNINGS_SHOWN = 5


@answers(
    title="Score a file",
    stage="play",
    examples=[
        "examples/cartographers/finished-game.yaml",
        "examples/cartographers/drawn-map.txt --map a",
    ],
)
def score(
    run: Run,
    file: Annotated[
        Source, Option("Game", "A game, or just a drawn map.", argument=True, kinds=(PLAYED.name,))
    ],
    *,
    map: Annotated[
        Literal["a", "b"] | None,
        Option(
            "Published map",
            "For a bare map: its ruins are those of this side.",
            titles=SIDES,
            unset="Neither",
        ),
    ] = None,
    ruins: Annotated[
        Words,
        Option("Ruins", "For a bare map: the ruins that are drawn over, such as B6,C2.", "SPACES"),
    ] = (),
) -> Answer:
    """Score a game, or settle what each card is worth on one map."""
    from ...rules.cartographers.scoring import score_game
    from ...schemas.cartographers.answers import score_data
    from ...templates.cartographers.answers import score_answer

    game, remarks = _opened(run, file)
    start = _with_ruins(game.start, words_of(ruins) + _ruins_of(map, game.start))
    if start.extent != Extent() and not (start.edicts or remarks):
        remarks.append(
            phrase("The map was read as {size} (columns × rows).", size=str(start.extent))
        )
    shown = len(start.spaces(Terrain.RUINS))
    if shown < RUINS and game.seasons and not (start.edicts or ruins):
        remarks.append(
            phrase_n(
                "The map shows {n} ruins space. If others are drawn over, The Golden Granary "
                "needs them: name them with {ruins}, or the side with {map}.",
                "The map shows {n} ruins spaces. If others are drawn over, The Golden Granary "
                "needs them: name them with {ruins}, or the side with {map}.",
                shown,
                ruins=option_name("ruins"),
                map=option_name("map"),
            )
        )
    scored = score_game(game._replace(start=start))
    return Answer(
        score_data(scored) | {"remarks": [str(one) for one in remarks]},
        score_answer(scored),
        remarks,
    )


def _opened(run: Run, file: Source) -> tuple[PlayedGame, list[str]]:
    """With the file's warnings, since each of them may mean a wrong score."""
    loaded, report = run.open_with_report(file, PLAYED)
    warnings = [one.finding for one in report.diagnostics if one.finding.severity == "warning"]
    remarks = [f"Warning: {one.message}. {one.hint}".replace("?.", "?").strip() for one in warnings]
    return loaded.model, remarks[:_WARNINGS_SHOWN]


def _ruins_of(side: str | None, start: Map) -> list[str]:
    if side is None:
        return []
    layout = PUBLISHED_MAPS[side]
    if list(map(str, start.spaces(Terrain.MOUNTAIN))) != layout["M"].split():
        where = listed(layout["M"].split())
        raise Refusal(f"this is not side {side.upper()}, whose mountains are at {where}", "map")
    return layout["R"].split()


def _with_ruins(start: Map, names: list[str]) -> Map:
    free = start.free_spaces()
    for name in names:
        if not re.fullmatch("[A-Za-z][0-9]{1,2}", name) or space_named(name) not in free:
            raise BadOption(
                phrase(
                    "{option}: {space} is not a free space of this map",
                    option=option_name("ruins"),
                    space=quoted(name),
                ),
                "ruins",
            )
    features = {terrain: start.spaces(terrain) for terrain in Terrain}
    features[Terrain.RUINS] += map(space_named, names)
    return start._replace(grid=grid_of(start.extent, features))

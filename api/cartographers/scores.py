"""The command that scores a game."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath
from typing import Annotated, Literal, NamedTuple, cast

from ...engine.declaring.commands import Answer
from ...engine.declaring.options import Option, Source, Words
from ...engine.declaring.reading_options import Encoding, use_encoding
from ...engine.reading.inputs import file_name
from ...engine.run import Run
from ...rules import BadOption, Refusal, fold, listed, option_name, phrase, phrase_n, quoted
from ...rules.cartographers.components import PUBLISHED_MAPS
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.spaces import Extent, space_named
from ...rules.cartographers.world import RUINS, Map, Terrain, grid_of
from ...rules.option_checks import words_of
from ...schemas.diagnostics import LOSSES
from ..declaring import answers
from .kinds import PLAYED
from .options import SIDES
from .packs import PackFile, PackOnly, pack_of

_WARNINGS_SHOWN = 5


@answers(
    title="Every card’s points",
    stage="look up",
    examples=[
        "examples/cartographers/finished-game.yaml",
        "examples/cartographers/drawn-map.txt --map a",
    ],
)
def score(
    run: Run,
    file: Annotated[
        Source | Iterable[Source],
        Option(
            "Games",
            "A game for each player, or just a drawn map.",
            "FILE...",
            argument=True,
            kinds=(PLAYED.name,),
        ),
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
    pack: PackFile = None,
    pack_only: PackOnly = False,
    encoding: Encoding = None,
) -> Answer:
    """Score a game and name its winner, or settle what each card is worth on one map."""
    from ...rules.cartographers.scoring import score_game
    from ...schemas.cartographers.answers import score_data
    from ...templates.cartographers.answers import score_answer

    use_encoding(run, encoding)
    # An unusable pack is refused here, before each game would report it.
    pack_of(run, pack, pack_only)
    run.options = {"pack": pack}
    players = [
        _opened(run, source, map, ruins, pack_only) for source in cast("Iterable[Source]", file)
    ]
    if not players:
        raise BadOption(phrase("{option} is needed", option=option_name("file", "FILE")), "file")
    if players[1:]:
        return _ranking(players)
    scored, remarks = score_game(players[0].game), players[0].remarks
    data = score_data(scored) | {"remarks": [str(one) for one in (*players[0].doubts, *remarks)]}
    return Answer(data, score_answer(scored), remarks)


class _Player(NamedTuple):
    names: tuple[str, ...]
    """What they may be called, the best first."""
    game: PlayedGame
    remarks: list[str]
    doubts: list[str]
    """About the file. The run tells them to a person, and a program finds them in the data."""


def _ranking(players: list[_Player]) -> Answer:
    from ...rules.cartographers.ranking import ranked, unlike_games
    from ...rules.cartographers.scoring import score_player
    from ...schemas.cartographers.answers import players_data
    from ...templates.cartographers.answers import players_answer

    names = _told_apart([player.names for player in players])
    games, warnings = _with_shared_edicts(names, [player.game for player in players])
    warnings += unlike_games(names, games)
    remarks = [phrase("Warning: {message}", message=one) for one in warnings] + [
        phrase("{name}: {remark}", name=name, remark=remark)
        for name, player in zip(names, players, strict=True)
        for remark in player.remarks
    ]
    places = ranked(score_player(*one) for one in zip(names, games, strict=True))
    doubts = [f"{n}: {one}" for n, own in zip(names, players, strict=True) for one in own.doubts]
    data = players_data(places) | {"remarks": [str(one) for one in (*remarks, *doubts)]}
    return Answer(data, players_answer(places), remarks)


def _told_apart(choices: list[tuple[str, ...]]) -> list[str]:
    """Each player's first name that is nobody else's."""
    taken = Counter(key for own in choices for key in {*map(fold, own)})
    return [
        next(
            (name for name in own if name and taken[fold(name)] == 1),
            f"{own[0] or own[1]} #{n}".strip(),
        )
        for n, own in enumerate(choices, 1)
    ]


def _with_shared_edicts(
    names: list[str], games: list[PlayedGame]
) -> tuple[list[PlayedGame], list[str]]:
    """A table has one set of edicts, so it is enough that one player wrote them down."""
    lacking = [name for name, game in zip(names, games, strict=True) if not game.start.edicts]
    known = next((game.start for game in games if game.start.edicts), None)
    if known is None:
        return games, [phrase("No file names the edicts, so only coins and monsters are counted.")]
    filled = [
        game if game.start.edicts else game._replace(start=known._replace(grid=game.start.grid))
        for game in games
    ]
    said = phrase(
        "No edicts are given for {names}, so the others’ are used.", names=listed(lacking)
    )
    return filled, [said] if lacking else []


def _opened(run: Run, file: Source, side: str | None, ruins: Words, pack_only: bool) -> _Player:
    """With the file's warnings, since each of them may mean a wrong score."""
    loaded, report = run.open_with_report(file, PLAYED)
    doubts = [
        f"{one.severity.title()}: {one.message}. {one.hint}".replace("?.", "?").strip()
        for one, _, _ in report.diagnostics
        if one.severity == "warning" or one.code in LOSSES
    ]
    game, remarks = loaded.model, list[str]()
    start = _with_ruins(game.start, words_of(ruins) + _ruins_of(side, game.start))
    start = start._replace(pack=start.pack._replace(alone=pack_only))
    if start.extent != Extent() and not (start.edicts or report.tally("warning")):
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
    path = file_name(file) or ""
    names = (loaded.document.get("name", ""), PurePath(path).stem, path)
    return _Player(names, game._replace(start=start), remarks, doubts[:_WARNINGS_SHOWN])


def _ruins_of(side: str | None, start: Map) -> list[str]:
    if side is None:
        return []
    layout = PUBLISHED_MAPS[side]
    if list(map(str, start.spaces(Terrain.MOUNTAIN))) != layout["M"].split():
        where = listed(layout["M"].split())
        raise Refusal(
            phrase(
                "this is not side {side}, whose mountains are at {where}",
                side=side.upper(),
                where=where,
            ),
            "map",
        )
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

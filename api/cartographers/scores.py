"""The command that scores a game."""

from typing import Annotated

from ...engine.commands import Answer
from ...engine.options import Option, Source
from ...engine.run import Run
from ..declaring import answers
from .kinds import PLAYED


@answers(examples=["examples/cartographers/finished-game.yaml"])
def score(
    run: Run,
    file: Annotated[Source, Option("A game, or just a drawn map.", argument=True)],
) -> Answer:
    """Score a game, or settle what each card is worth on one map."""
    from ...rules.cartographers.scoring import score_game
    from ...schemas.cartographers.score_text import score_data, score_text

    scored = score_game(run.open(file, PLAYED).model)
    return Answer(score_data(scored), score_text(scored))

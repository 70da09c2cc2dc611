"""The commands that answer questions about the book."""

from typing import Annotated

from ...engine.declaring.commands import Answer, Pages
from ...engine.declaring.options import FRESH, Option, Seed, Source, Words
from ...engine.run import Run
from ...rules import in_terminal, listed, option_name, phrase
from ...rules.option_checks import joined
from ...rules.skull_tales.book import ADVENTURE_IDS, ANNEXES, NUMERALS, open_annexes, owned_annexes
from ...schemas.skull_tales.answers import exchange_data
from ...schemas.skull_tales.book import adventure_titles, annex_numbers, summary_of
from ..declaring import answers, prints
from .kinds import ENEMIES


@answers(name="list", title="The book’s adventures", stage="look up", examples=["", "-f json"])
def adventures(run: Run) -> Answer:
    """List the book's 26 adventures and their ids."""
    from ...templates.skull_tales.answers import adventures_answer

    found = [summary_of(id) for id in ADVENTURE_IDS]
    return Answer(found, adventures_answer(found))


def _annex_titles() -> dict[str, str]:
    return {str(n): f"{NUMERALS[n - 1]}: {summary_of(f'annex-{n}')['name']}" for n in ANNEXES}


@answers(title="Pick an annex", stage="prepare", examples=["--played 1,4", "--crossover"])
def annex(
    run: Run,
    seed: Seed = FRESH,
    *,
    played: Annotated[
        Words,
        Option(
            "Already played",
            "",
            titles=_annex_titles,
            terminal_help="The annexes that you have played: 1,4.",
        ),
    ] = (),
    crossover: Annotated[
        bool, Option("Crossover", "Include Annex VI, which needs the EXO parts.")
    ] = False,
) -> Answer:
    """Pick an annex that you have not played yet."""
    from ...generators.skull_tales.lots import draw_annex

    done = annex_numbers(joined(played))
    number = draw_annex(seed, open_annexes(done, crossover))
    id = f"annex-{number}"
    pick = {
        "seed": seed,
        "annex": number,
        "id": id,
        "name": summary_of(id)["name"],
        "repeat": number in done,
        "unplayed": [other for other in owned_annexes(crossover) if other not in done],
    }
    repeat = [phrase("All have been played, so this one is a repeat.")] if number in done else []
    how = in_terminal(
        f"Set it up with: tablesetter skull-tales setup {id}",
        phrase("Set it up on the page “Table aid”."),
    )
    remarks = [phrase("Seed: {seed}", seed=seed), *repeat, how]
    return Answer(pick, in_terminal(f"{id}  {pick['name']}", adventure_titles()[id]), remarks)


@answers(
    title="Exchange an enemy",
    stage="look up",
    examples=["officer", "bounty hunter --enemies examples/skull-tales/enemies.csv"],
)
def exchange(
    run: Run,
    enemy: Annotated[str, Option("Enemy", "The enemy to replace.", argument=True, several=True)],
    *,
    enemies: Annotated[
        Source | None, Option("Your own enemies", "More rows for the chart.", kinds=(ENEMIES.name,))
    ] = None,
) -> Answer:
    """Rank the replacements for an enemy of an Enemy Chart."""
    from ...templates.skull_tales.answers import exchange_answer

    found = exchange_data(enemy, () if enemies is None else run.open(enemies, ENEMIES).model)
    lacking = found["not_ranked"]
    remark = phrase(
        "Not ranked, since our source lacks their rows: {names}. Add them with {option}.",
        names=listed(lacking, most=5),
        option=option_name("enemies"),
    )
    return Answer(found, exchange_answer(found), [remark] if lacking else [])


@prints(
    "skull-tales-reference",
    title="Reference page",
    stage="look up",
    examples=["", "--paper letter --theme color"],
)
def reference(run: Run) -> Pages:
    """Print one page on the expansion's tiles, terrain and enemy abilities.

    It is written as a PDF unless -f says otherwise.
    """
    from ...templates.skull_tales.reference import reference_pieces

    return reference_pieces

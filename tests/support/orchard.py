"""Orchard, a made-up game in one file. docs/architecture.md teaches from it.

A real game spreads these parts over the folders that the comments name.
"""

from typing import Annotated, Literal, NamedTuple

from tablesetter.api.declaring import answers, generates
from tablesetter.engine.declaring.commands import Answer, Game
from tablesetter.engine.declaring.kinds import Kind
from tablesetter.engine.declaring.options import FRESH, Option, Seed, Source
from tablesetter.generators import Dice
from tablesetter.rules import BadOption, error, phrase_n, repeats
from tablesetter.schemas import Codec
from tablesetter.schemas.checking import Migration
from tablesetter.templates.kit.pages import PageKit
from tablesetter.templates.kit.table import Cell, table, tickable

# rules/: the model, and checks that yield findings.

POINTS = {"apple": 1, "pear": 2, "plum": 3}


class Tree(NamedTuple):
    fruit: str
    row: int


def check_plot(trees):
    for index in sorted(repeats(trees)):
        fruit, row = trees[index]
        message = f"row {row} has two {fruit} trees"
        yield error("fruit-twice", message, ("trees", index), "Move one to another row.")


# schemas/: the format, with the way up from its first version.

FRUIT = {"description": "What the tree bears.", "enum": list(POINTS)}
TREE = {
    "type": "object",
    "required": ["fruit", "row"],
    "additionalProperties": False,
    "properties": {"fruit": FRUIT, "row": {"type": "integer", "minimum": 1}},
}
SCHEMA = {
    "required": ["trees"],
    "properties": {"trees": {"description": "Each tree.", "type": "array", "items": TREE}},
}
FIRST_SCHEMA = {
    "required": ["fruits"],
    "properties": {"fruits": {"description": "One a row.", "type": "array", "items": FRUIT}},
}
STARTER = """\
kind: orchard-plot
version: 2
trees:  # No row has the same fruit twice.
  - {fruit: apple, row: 1}
  - {fruit: plum, row: 2}
"""


def number_the_rows(document):
    fruits = enumerate(document.pop("fruits"), 1)
    return document | {"trees": [{"fruit": fruit, "row": row} for row, fruit in fruits]}


def plot_model(document):
    return tuple(Tree(**tree) for tree in document["trees"])


def describe(trees):
    return phrase_n("{n} tree", "{n} trees", len(trees))


# templates/: the page from top to bottom. Its keywords are the kind's own drawing options.


def draw_plot(
    trees, job, *, points: Annotated[bool, Option("Points", "Show each tree's points.")] = False
):
    tr = job.style.tr

    def content(page):
        rows = [
            [tickable(page, fruit), Cell(str(row)), Cell(str(POINTS[fruit]) if points else "")]
            for fruit, row in trees
        ]
        listing = table(page, (tr("Tree"), tr("Row"), tr("Points")), rows, stretch=[0])
        return [page.band(page.paragraph(tr("Tick each tree as you pick it.")), listing)]

    return [PageKit(job, "Orchard", job.name or tr("The plot")).sheet("plot", content)]


# api/: the kind, the commands and the game.

PLOT = Kind(
    "orchard-plot",
    "Fruit trees in rows.",
    Codec(plot_model, check_plot, describe),
    draw_plot,
    title="Your own plot",
    migrations=[Migration(FIRST_SCHEMA, number_the_rows)],
    schema=SCHEMA,
    starter=STARTER,
)


@generates(
    PLOT, title="New orchard", stage="prepare", examples=["--seed windfall --rows 4 --without plum"]
)
def plot(
    run,
    seed: Seed = FRESH,
    *,
    rows: Annotated[int, Option("Rows", "Plant this many rows.", between=(1, 9))] = 3,
    without: Annotated[
        Literal["apple", "pear", "plum"] | None,
        Option(
            "Without",
            "Leave one out.",
            unset="Plant them all",
            titles={fruit: fruit.title() for fruit in POINTS},
        ),
    ] = None,
):
    """Plant an orchard and print its plot."""
    if without == "apple" and rows == 1:
        raise BadOption("a single row always has its apple", "without")
    fruits = [fruit for fruit in POINTS if fruit != without]
    dice = Dice(seed, "trees")
    trees = [Tree(fruit, row) for row in range(1, rows + 1) for fruit in dice.sample(fruits, 2)]
    return {"trees": [tree._asdict() for tree in trees]}


@answers(title="Harvest", stage="play", examples=["my-plot.yaml"])
def harvest(
    run, file: Annotated[Source, Option("Plot", "A plot.", argument=True, kinds=(PLOT.name,))]
):
    """Add up what a plot is worth."""
    total = sum(POINTS[tree.fruit] for tree in run.open(file, PLOT).model)
    return Answer(
        {"points": total},
        phrase_n("The plot is worth {n} point.", "The plot is worth {n} points.", total),
    )


GAME = Game("orchard", "Orchard", "Plots for Orchard.", kinds=[PLOT], commands=[plot, harvest])

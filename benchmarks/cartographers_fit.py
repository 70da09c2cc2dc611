"""Fits the Cartographers bot's weights on its own games, and prints them as bot_weights.py.

    python benchmarks/cartographers_fit.py [--rounds N] [--games N] [--afresh] > weights.py

Each round fits the hints to the measures, and then the measures to how games go on. A measure or
a hint that has no weights yet starts from none. It uses all cores, and seeds of its own.
"""

import argparse
import math
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from operator import mul
from pathlib import Path
from statistics import fmean
from typing import Any

# The type checker cannot follow the package's folder mapping from outside it.
sheets: Any = import_module("tablesetter.api.cartographers.options")
boards: Any = import_module("tablesetter.rules.cartographers.boards")
solo: Any = import_module("tablesetter.rules.cartographers.solo")
bot: Any = import_module("tablesetter.generators.cartographers.bot")
aims: Any = import_module("tablesetter.generators.cartographers.bot_aims")
views: Any = import_module("tablesetter.generators.cartographers.bot_view")
shipped: Any = import_module("tablesetter.generators.cartographers.bot_weights")

POINT, HORIZONS = shipped.POINT, len(shipped.HORIZONS)
RIVALS, RIVAL_SPREAD = 2, 1.5  # Drawings compared with the best, and how far below it they lie.
DEPTH, CARRY, QUICK_SHORTLIST = 8, 0.85, 24  # Of the play that follows each.
RIDGE, SMOOTHING, MEMORY = 20, 200, 0.85
HINT_RATE, HINT_SHARPNESS, HINT_GAMES_A_STEP = 0.04, 0.5, 4
Key = tuple[str, int, int]
"""A weight's concern, row and column."""
Weights = dict[Key, float]
Comparison = tuple[Weights, float]
"""How one drawing's measures, and the points that followed it, differ from its rivals' mean."""


def starting_weights(afresh: bool) -> tuple[Weights, Weights]:
    board = boards.Board(["."])
    view = views.look(board, views.Outlook([], 0, [], 0), 1, [0] * 5, 0)
    measures: Weights = {}
    hints: Weights = {("coin", 0, n): shipped.COIN_HINTS[n] / POINT for n in range(4)}
    for name, concern in aims.CONCERNS.items():
        for weights, table, rows, columns in (
            (measures, shipped.MEASURES, concern.measures(board, view), HORIZONS),
            (hints, shipped.HINTS, concern.hints(board, view), 8),
        ):
            known: Any = [] if afresh else table.get(name, [])
            for row in range(len(rows)):
                for column in range(columns):
                    unknown = prior((name, row, column)) if weights is measures else 0
                    fitted = known[row][column] / POINT if row < len(known) else unknown
                    weights[name, row, column] = fitted
    return measures, hints


def prior(key: Key) -> float:
    """Points already on the map count in full, and nothing else does."""
    return float(key[1] == 0 and key[0] != "room")


def table_of(weights: Weights) -> dict[str, list[list[int]]]:
    rows: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for (name, row, _), weight in weights.items():
        rows[name][row].append(round(weight * POINT))
    return {name: list(found.values()) for name, found in rows.items()}


def judgement_of(measures: Weights, hints: Weights) -> Any:
    hint_table = table_of(hints)
    return aims.Judgement(table_of(measures), hint_table, hint_table.pop("coin")[0])


class Game:
    """Three deals in four are on side A, and the others on rolled maps."""

    def __init__(self, judgement: Any, number: int) -> None:
        options = {0: {}, 4: {"wasteland": True}}.get(number % 8, {"map": "a"})
        self.world = sheets.sheet_model(f"fit-{number}", solo=True, **options)[0]
        self.board = boards.Board(self.world.grid)
        self.bot = bot.Bot(self.board, self.world.edicts, self.world.ambushes, judgement)

    def studies(self) -> list[Any]:
        found: list[Any] = []

        def draw(turn: Any) -> Any:
            found.append(bot.Study(self.bot, turn))
            return self.bot.draw(turn)

        solo.play(self.board, self.world, draw)
        return found

    def sequel(self, drawings: list[Any]) -> float:
        """The points still to come after these: what is scored, blended with later forecasts."""
        script, forecasts, banked = iter(drawings), list[float](), 0

        def draw(turn: Any) -> Any:
            nonlocal banked
            if scripted := next(script, None):
                return scripted
            study = bot.Study(self.bot, turn)
            best = max(study.ranked()[:QUICK_SHORTLIST], key=study.worth)
            forecasts.append(banked + study.worth(best) / POINT)
            if len(forecasts) == DEPTH:
                raise StopIteration
            banked += scored_now(study, best)
            return bot.drawing_of(best)

        with suppress(StopIteration):
            solo.play(self.board, self.world, draw)
        blend = forecasts[-1] if forecasts else 0
        for forecast in reversed(forecasts[:-1]):
            blend = (1 - CARRY) * forecast + CARRY * blend
        return blend


def by_aim(study: Any, candidate: Any) -> Iterator[tuple[Any, list[int]]]:
    counts = iter(study.measures(candidate))
    return ((aim, [next(counts) for _ in aim.weights]) for aim in study.aims)


def scored_now(study: Any, candidate: Any) -> int:
    return sum(counts[0] for aim, counts in by_aim(study, candidate) if aim.waits[0] == 0)


def inputs(study: Any, candidate: Any) -> Weights:
    """What each of the measures' weights is multiplied by."""
    return {
        (aim.name, row, column): count * share / 1000
        for aim, counts in by_aim(study, candidate)
        for column, share in enumerate(aims.horizon_shares(aim.waits))
        for row, count in enumerate(counts)
        if share
    }


def comparisons(judgement: Any, number: int) -> list[Comparison]:
    """Rivals meet the same later cards, so most of the luck cancels."""
    game, luck = Game(judgement, number), random.Random(number)
    drawn: list[Any] = []
    found: list[Comparison] = []
    for study in game.studies()[:-1]:
        worths = {one: study.worth(one) / POINT for one in study.ranked()[: bot.SHORTLIST]}
        best = max(worths, key=worths.__getitem__)
        del worths[best]
        noisy = {c: w - RIVAL_SPREAD * math.log(luck.expovariate(1)) for c, w in worths.items()}
        tried = [best, *sorted(noisy, key=noisy.__getitem__, reverse=True)[:RIVALS]]
        sequels = [game.sequel([*drawn, bot.drawing_of(one)]) for one in tried]
        rows = [inputs(study, one) for one in tried]
        varied = [key for key in rows[0] if len({row[key] for row in rows}) > 1]
        means = {key: fmean(row[key] for row in rows) for key in varied}
        for row, sequel in zip(rows, sequels, strict=True):
            found.append(({key: row[key] - means[key] for key in varied}, sequel - fmean(sequels)))
        drawn.append(bot.drawing_of(best))
    return found


class Regression:
    """Least squares, pulled towards the prior and towards like weights at neighbouring horizons."""

    def __init__(self, keys: list[Key]) -> None:
        self.keys, self.places = keys, {key: place for place, key in enumerate(keys)}
        self.products = [[0.0] * (place + 1) for place in range(len(keys))]
        self.targets = [0.0] * len(keys)

    def forget_some(self) -> None:
        self.products = [[MEMORY * value for value in row] for row in self.products]
        self.targets = [MEMORY * value for value in self.targets]

    def add(self, differences: Weights, points: float) -> None:
        terms = sorted((self.places[key], value) for key, value in differences.items())
        for count, (place, value) in enumerate(terms, 1):
            self.targets[place] += value * points
            row = self.products[place]
            for other, factor in terms[:count]:
                row[other] += value * factor

    def solved(self) -> Weights:
        """By Cholesky's method."""
        lower: list[list[float]] = []
        solution: list[float] = []
        for place, key in enumerate(self.keys):
            given, row = list(self.products[place]), list[float]()
            given[place] += RIDGE + SMOOTHING * ((key[2] > 0) + (key[2] < HORIZONS - 1))
            if key[2] > 0:
                given[place - 1] -= SMOOTHING
            for above, value in zip(lower, given, strict=False):
                row.append((value - sum(map(mul, row, above))) / above[-1])
            lower.append([*row, math.sqrt(given[place] - sum(map(mul, row, row)))])
            target = self.targets[place] + RIDGE * prior(key)
            solution.append((target - sum(map(mul, row, solution))) / lower[place][place])
        for place, row in reversed(list(enumerate(lower))):
            solution[place] /= row[place]
            for other in range(place):
                solution[other] -= row[other] * solution[place]
        return dict(zip(self.keys, solution, strict=True))


def softmax(values: list[float]) -> list[float]:
    most = max(values)
    powers = [math.exp(value - most) for value in values]
    total = sum(powers)
    return [power / total for power in powers]


def hint_slopes(judgement: Any, number: int) -> Weights:
    """Which way each hint's weight should go for the hints to favour what the measures do."""
    slopes: Weights = defaultdict(float)
    for study in Game(judgement, number).studies():
        ranked = study.ranked()
        wanted = softmax([study.worth(one) / POINT / HINT_SHARPNESS for one in ranked])
        given = softmax([one[0] / POINT for one in ranked])
        rows = [(aim, row) for aim in study.aims for row in range(len(aim.hint_weights[0]))]
        hints = study.hints()
        for (_, terrain, spaces, coin), ought, does in zip(ranked, wanted, given, strict=True):
            if abs(error := ought - does) < 1e-4:
                continue
            slopes["coin", 0, study.turn.season] += error * coin
            for (aim, row), bits in zip(rows, hints, strict=True):
                if covered := (bits & spaces).bit_count():
                    for when, share in enumerate(aims.hint_shares(aim.name, aim.waits)):
                        slopes[aim.name, row, 2 * terrain + when] += error * covered * share / 1000
    return slopes


def fit_hints(
    measures: Weights, hints: Weights, numbers: range, spread: Callable[..., Any]
) -> None:
    """Gradient steps that shrink as they go, each scaled by its slope's usual size."""
    usual: Weights = defaultdict(float)
    for step, first in enumerate(range(0, len(numbers), HINT_GAMES_A_STEP), 1):
        work = partial(hint_slopes, judgement_of(measures, hints))
        games = list(spread(work, numbers[first : first + HINT_GAMES_A_STEP]))
        for key in hints:
            slope = sum(game.get(key, 0) for game in games)
            usual[key] = 0.99 * usual[key] + 0.01 * slope**2
            size = math.sqrt(usual[key] / (1 - 0.99**step)) + 0.05
            hints[key] += HINT_RATE * (1.05 - first / len(numbers)) * slope / size


def source_of(measures: Weights, hints: Weights) -> str:
    """The shipped module, with these weights in place of its own."""
    text, judgement = Path(shipped.__file__).read_text("utf-8"), judgement_of(measures, hints)
    for label, table in (("MEASURES", judgement.measures), ("HINTS", judgement.hints)):
        start = text.index("{\n", text.index(f"\n{label}:")) + 2
        entries = "".join(
            f'    "{name}": (\n' + "".join(f"        {tuple(row)},\n" for row in rows) + "    ),\n"
            for name, rows in table.items()
        )
        text = text[:start] + entries + text[text.index("}", start) :]
    return text.replace(f"= {shipped.COIN_HINTS}", f"= {tuple(judgement.coin_hints)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--games", type=int, default=4000, help="in each round")
    parser.add_argument("--afresh", action="store_true", help="ignore the shipped weights")
    options = parser.parse_args()
    measures, hints = starting_weights(options.afresh)
    regression = Regression(list(measures))
    with ProcessPoolExecutor() as pool:
        for done in range(options.rounds):
            numbers = range(done * options.games, (done + 1) * options.games)
            fit_hints(measures, hints, numbers[: max(300, len(numbers) // 4)], pool.map)
            regression.forget_some()
            work = partial(comparisons, judgement_of(measures, hints))
            for game in pool.map(work, numbers, chunksize=10):
                for comparison in game:
                    regression.add(*comparison)
            measures = regression.solved()
            print(f"Round {done + 1} of {options.rounds} is done.", file=sys.stderr)
    print(source_of(measures, hints), end="")


if __name__ == "__main__":
    main()

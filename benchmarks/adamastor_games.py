"""Measures Adamastor's bots and its search for a winnable deal, on one core.

    python benchmarks/adamastor_games.py [--games N] [--deals N] [--seed TEXT]
    python benchmarks/adamastor_games.py --fit WEIGHT... [--less-luck] [--steps N] [--games N]

Times are processor time, and a game's includes charting its voyage.
"""

import argparse
import platform
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

# The type checker cannot follow the package's folder mapping from outside it.
adamastor: Any = import_module("tablesetter.api.adamastor")
playtest: Any = import_module("tablesetter.generators.adamastor.playtest")
shipped: Any = import_module("tablesetter.generators.adamastor.weights")
decks: Any = import_module("tablesetter.schemas.adamastor.shipped")
NUDGE, STRIDE = 1.6, 20
DIFFICULTIES = ("easy", "regular", "hard")
PLAYS: dict[str, dict[str, Any]] = {
    "planner": {},
    "greedy": {"bot": "greedy"},
    "random": {"bot": "random"},
    "planner, Less Luck": {"less_luck": True},
    "planner, two players": {"players": 2},
}


def win_rates(games: int, seed: str) -> None:
    print("| play | voyage | won | 95% interval | riot | morale | rounds | s per 1,000 |")
    print("| --- " * 8 + "|")
    for label, options in PLAYS.items():
        for difficulty in DIFFICULTIES:
            start = time.process_time()
            result = adamastor.simulate(
                seed=seed, games=games, difficulty=difficulty, workers=1, **options
            )
            seconds = (time.process_time() - start) * 1000 / games
            low, high = result["interval"]
            riot, morale = (result["defeats"][cause] / games for cause in ("riot", "morale"))
            print(
                f"| {label} | {difficulty} | {result['win_rate']:.1%} | {low:.1%} to {high:.1%} "
                f"| {riot:.1%} | {morale:.1%} | {result['rounds']['mean']:.1f} | {seconds:.1f} |",
                flush=True,
            )


def searches(deals: int, seed: str) -> None:
    print("\n| voyage | first shuffle won | median s | slowest s |")
    print("| --- " * 4 + "|")
    for difficulty in DIFFICULTIES:
        seconds: list[float] = []
        unchanged = 0
        for number in range(deals):
            start = time.process_time()
            won = adamastor.setup(f"{seed}-{number}", difficulty=difficulty, winnable=True)
            seconds.append(time.process_time() - start)
            unchanged += won["deck"] == adamastor.setup(won["seed"], difficulty=difficulty)["deck"]
        times = f"{statistics.median(seconds):.2f} | {max(seconds):.2f}"
        print(f"| {difficulty} | {unchanged} of {deals} | {times} |", flush=True)


def nudged_pair(
    weights: Any, names: list[str], less_luck: bool, number: int
) -> tuple[list[int], int]:
    """Plays one game twice, with every weight nudged up or down and then the other way.

    Gives the nudges, and 1 if only they won, -1 if only their opposites did, or else 0.
    """
    signs: list[int] = random.Random(number).choices((-1, 1), k=len(names))
    plan = playtest.Plan(decks.our_deck(), difficulty=DIFFICULTIES[number % 3], less_luck=less_luck)

    def wins(way: int) -> bool:
        nudges = zip(names, signs, strict=True)
        changed = {name: getattr(weights, name) * NUDGE ** (way * sign) for name, sign in nudges}
        bot = playtest.Bot(replace(weights, **changed))
        return playtest.play_seed(plan, f"fit-{number}", bot)[1].outcome.value == "won"

    return signs, wins(1) - wins(-1)


def fit(names: list[str], less_luck: bool, steps: int, games: int) -> None:
    """Climbs the win rate by simultaneous perturbation, on all cores and on seeds of its own."""
    weights, pairs = shipped.Weights(), games // 2
    with ProcessPoolExecutor() as pool:
        for step in range(steps):
            pair = partial(nudged_pair, weights, names, less_luck)
            results = list(pool.map(pair, range(step * pairs, (step + 1) * pairs), chunksize=50))
            for index, name in enumerate(names):
                slope = statistics.fmean(signs[index] * gain for signs, gain in results)
                # Shorter and shorter strides average the luck of the deals away.
                fitted = getattr(weights, name) * NUDGE ** (STRIDE * slope / (1 + step / 4))
                weights = replace(weights, **{name: fitted})
            print(*(f"{name}={getattr(weights, name):.3g}" for name in names), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each line of the table")
    parser.add_argument("--deals", type=int, default=100, help="searches for each difficulty")
    parser.add_argument("--seed", default="held-out")
    parser.add_argument("--fit", nargs="+", metavar="WEIGHT", help="fit these, and print them")
    parser.add_argument("--less-luck", action="store_true", help="fit on that variant")
    parser.add_argument("--steps", type=int, default=20, help="of the fit, each of --games games")
    options = parser.parse_args()
    if options.fit:
        fit(options.fit, options.less_luck, options.steps, options.games)
        return
    deck = adamastor.simulate(games=1)["deck"]
    print(f"Deck: {deck}. Python {platform.python_version()} on {platform.machine()}.\n")
    win_rates(options.games, options.seed)
    searches(options.deals, options.seed)


if __name__ == "__main__":
    main()

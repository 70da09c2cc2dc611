"""Measures Adamastor's bots and its search for a winnable deal, on one core.

    python benchmarks/adamastor_games.py [--games N] [--deals N] [--seed TEXT]

Times are processor time, and a game's includes charting its voyage.
"""

import argparse
import platform
import statistics
import time
from importlib import import_module
from typing import Any

# The type checker cannot follow the package's folder mapping from outside it.
adamastor: Any = import_module("tablesetter.api.adamastor")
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each line of the table")
    parser.add_argument("--deals", type=int, default=100, help="searches for each difficulty")
    parser.add_argument("--seed", default="held-out")
    options = parser.parse_args()
    deck = adamastor.simulate(games=1)["deck"]
    print(f"Deck: {deck}. Python {platform.python_version()} on {platform.machine()}.\n")
    win_rates(options.games, options.seed)
    searches(options.deals, options.seed)


if __name__ == "__main__":
    main()

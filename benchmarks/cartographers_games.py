"""Measures the Cartographers bot on one core, with random edicts.

    python benchmarks/cartographers_games.py [--games N] [--seed TEXT] [--all]

A game's time is processor time, and includes dealing its cards and scoring it. No weight was
fitted on games dealt from these seeds.
"""

import argparse
import math
import platform
import statistics
import time
from importlib import import_module
from typing import Any

# The type checker cannot follow the package's folder mapping from outside it.
dealing: Any = import_module("tablesetter.api.cartographers.dealing")
bot: Any = import_module("tablesetter.api.cartographers.bot")
SHEETS: dict[str, dict[str, Any]] = {
    "side A": {"map": "a"},
    "side A, new ambushes": {"map": "a", "ambush": "new"},
    "side B": {"map": "b"},
    "Tabula Rasa": {},
}


def measure(label: str, games: int, seed: str) -> None:
    start = time.process_time()
    totals = [
        bot.par_of(dealing.sheet_model(f"{seed}-{number}", solo=True, **SHEETS[label])[0])
        for number in range(games)
    ]
    milliseconds = 1000 * (time.process_time() - start) / games
    mean, spread = statistics.fmean(totals), statistics.stdev(totals)
    margin = 1.96 * spread / math.sqrt(games)
    print(
        f"| {label} | {games} | {mean:.1f} | {mean - margin:.1f} to {mean + margin:.1f} "
        f"| {spread:.1f} | {milliseconds:.0f} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each line of the table")
    parser.add_argument("--seed", default="held-out")
    parser.add_argument("--all", action="store_true", help="other maps and ambushes too")
    options = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}.\n")
    print("| map | games | mean | 95% interval | standard deviation | ms a game |")
    print("| --- " * 6 + "|")
    for label in SHEETS if options.all else ["side A"]:
        measure(label, options.games, options.seed)


if __name__ == "__main__":
    main()

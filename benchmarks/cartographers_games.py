"""Measures the Cartographers bot on one core, with random edicts.

    python benchmarks/cartographers_games.py [--games N] [--seed TEXT] [--all] [--rules]

A game's time is processor time, and includes dealing its cards and scoring it. No weight was
fitted on games dealt from these seeds.
"""

import argparse
import math
import platform
import statistics
import time
from importlib import import_module
from pathlib import Path
from typing import Any

# The type checker cannot follow the package's folder mapping from outside it.
dealing: Any = import_module("tablesetter.api.cartographers.dealing")
bot: Any = import_module("tablesetter.api.cartographers.bot")
packs: Any = import_module("tablesetter.api.cartographers.packs")
games_module: Any = import_module("tablesetter.api.games")
runs: Any = import_module("tablesetter.engine.run")
cards: Any = import_module("tablesetter.generators.cartographers.cards")
BASE_AS_RULES = Path(__file__).parents[1] / "tests/support/base-cards.yaml"
SHEETS: dict[str, dict[str, Any]] = {
    "side A": {"map": "a"},
    "side A, new ambushes": {"map": "a", "ambush": "new"},
    "side B": {"map": "b"},
    "Tabula Rasa": {},
}


def total(label: str, pack: Any, seed: str) -> int:
    options = SHEETS[label]
    world = dealing.sheet_model(seed, **options)[0]._replace(pack=pack)
    return bot.par_of(cards.with_cards(world, seed, solo=True))


def measure(label: str, pack: Any, games: int, seed: str) -> None:
    start = time.process_time()
    totals = [total(label, pack, f"{seed}-{number}") for number in range(games)]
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
    parser.add_argument("--rules", action="store_true", help="give it the 16 cards only as rules")
    options = parser.parse_args()
    source = BASE_AS_RULES if options.rules else None
    pack = packs.pack_of(runs.Run(games_module.GAMES), source, only=options.rules)
    print(f"Python {platform.python_version()} on {platform.machine()}.\n")
    print("| map | games | mean | 95% interval | standard deviation | ms a game |")
    print("| --- " * 6 + "|")
    for label in SHEETS if options.all else ["side A"]:
        measure(label, pack, options.games, options.seed)


if __name__ == "__main__":
    main()

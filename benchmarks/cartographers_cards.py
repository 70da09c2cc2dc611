"""Shows how close the estimate of solo stars comes on the 32 published scoring cards.

    python benchmarks/cartographers_cards.py [--play N]

The figures are those that `simulate` sets a pack's cards beside. With --play, they are first made
anew and saved: the bot plays N games on side A with the base game's cards and N with those of
Heroes, all given only as rules. Do that whenever its play by rule changes.
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from statistics import fmean
from typing import Any

# The type checker cannot follow the package's folder mapping from outside it.
bot: Any = import_module("tablesetter.api.cartographers.bot")
dealing: Any = import_module("tablesetter.api.cartographers.dealing")
packs: Any = import_module("tablesetter.api.cartographers.packs")
games_module: Any = import_module("tablesetter.api.games")
runs: Any = import_module("tablesetter.engine.run")
tally: Any = import_module("tablesetter.rules.cartographers.solo_tally")
trials: Any = import_module("tablesetter.rules.cartographers.packs.trials")
PACKS = (Path(__file__).parents[1] / "tests/support/base-cards.yaml", "heroes")


def side_a_with(source: Path | str) -> Any:
    pack = packs.pack_of(runs.Run(games_module.GAMES), source, only=True)
    return dealing.sheet_model("", map="a")[0]._replace(pack=pack)


def figures(world: Any, outcomes: Iterable[Any]) -> Iterator[dict[str, Any]]:
    playtest = tally.Playtest(world, "side A", "published", is_side_a=True)
    for outcome in outcomes:
        playtest.add(outcome, outcome)
    for card, points, unaimed, _ in trials.trials_of(playtest, ()):
        found = {"mean": points.mean, "deviation": points.deviation, "unaimed": unaimed}
        rounded = {name: round(value, 1) for name, value in found.items()}
        yield {"name": card.name, "stack": card.stack, "stars": card.stars, **rounded}


def save(cards: list[dict[str, Any]]) -> None:
    lines = ",\n".join(f" {json.dumps(card)}" for card in cards)
    bot.PUBLISHED_FILE.write_text(f"[\n{lines}\n]\n", "utf-8")


def play(games: int) -> Iterator[dict[str, Any]]:
    for world in map(side_a_with, PACKS):
        seeds = [f"published-{number}" for number in range(games)]
        yield from figures(world, [bot.play_both(world, None, seed)[1] for seed in seeds])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--play", type=int, metavar="N", help="the shipped figures are of 600")
    if games := parser.parse_args().play:
        save(list(play(games)))
    published = bot.published_cards()
    estimates = trials.estimated_stars(published)
    print("| card | mean | standard deviation | unaimed | printed stars | estimate |")
    print("| --- " * 6 + "|")
    for card, stars in estimates.items():
        cells = (card.name, card.mean, card.deviation, card.unaimed, card.stars, stars)
        print("|", " | ".join(map(str, cells)), "|")
    misses = [abs(stars - card.stars) for card, stars in estimates.items()]
    by_stack = fmean(
        abs(card.stars - fmean(p.stars for p in published if p.stack == card.stack and p != card))
        for card in published
    )
    print(f"\nEach is estimated from the other {len(published) - 1}.")
    print(f"The estimates miss by {fmean(misses):.1f} stars on average, and {max(misses)} at most.")
    print(f"{sum(miss <= 4 for miss in misses)} are within 4.")
    print(f"The mean stars of a card's stack, whatever its points, miss by {by_stack:.1f}.")


if __name__ == "__main__":
    main()

"""Fits the Cartographers bot's weights on its own games, and prints them as bot-weights.json.

    python benchmarks/cartographers_fit.py [--rounds N] [--games N] [--pack FILE] > weights.json

It goes on from the shipped weights. The file says how many games lie behind each group of them, and
new games count beside those, so a short run moves a settled weight only a little. A measure or a
hint that has no weights yet learns at full speed. It uses seeds of its own. With a pack, its
cards are played, which fits the weights that rules share.
"""

import argparse
import json
import math
import random
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

# The type checker cannot follow the package's folder mapping from outside it.
sheets: Any = import_module("tablesetter.api.cartographers.dealing")
shipped: Any = import_module("tablesetter.api.cartographers.bot")
packs: Any = import_module("tablesetter.api.cartographers.packs")
games_module: Any = import_module("tablesetter.api.games")
runs: Any = import_module("tablesetter.engine.run")
cards: Any = import_module("tablesetter.generators.cartographers.cards")
components: Any = import_module("tablesetter.rules.cartographers.components")
solo: Any = import_module("tablesetter.rules.cartographers.solo")
player: Any = import_module("tablesetter.generators.cartographers.bot.player")
weighing: Any = import_module("tablesetter.generators.cartographers.bot.weights")

POINT, WHOLE, HORIZONS = weighing.POINT, weighing.WHOLE, len(weighing.HORIZONS)
RIVALS, RIVAL_SPREAD = 2, 1.5  # Moves compared with the best, and how far below it they lie.
DEPTH, CARRY, QUICK_SHORTLIST = 8, 0.85, 24  # Of the play that follows each.
RIDGE, SMOOTHING = 20, 200  # The pull against any change, and against one at a single horizon.
MEMORY = 20_000  # The most games that old weights count for, since the play has changed since.
GUESSED = 300  # The fewest games that a weight counts for, even one that was never fitted.
HINT_RATE, HINT_SHARPNESS, HINT_GAMES_A_STEP = 0.04, 0.5, 4
Content = dict[str, Any]
"""Of a weights file."""
Spread = Callable[..., Iterable[Any]]
"""`map`, on however many cores."""


class Measure(NamedTuple):
    group: str
    name: str
    horizon: int


class Hint(NamedTuple):
    group: str
    name: str
    terrain: str
    when: int
    """0 for soon, 1 for later."""


class Comparison(NamedTuple):
    """How one move's measures, and the points that followed it, differ from its rivals' mean."""

    inputs: dict[Measure, float]
    points: float


class Game:
    """Three deals in four are on side A, and the others on rolled maps."""

    def __init__(self, content: Content, pack: Any, number: int) -> None:
        options = {0: {}, 4: {"wasteland": True}}.get(number % 8, {"map": "a"})
        world = sheets.sheet_model(f"fit-{number}", **options)[0]._replace(pack=pack)
        world = cards.with_cards(world, f"fit-{number}", solo=True)
        self.bot = player.Bot(world, weighing.Weights(content))

    def _play(self, choose: Callable[[Any], Any]) -> None:
        solo.play(self.bot.board, self.bot.world, choose)

    def evaluators(self) -> list[Any]:
        """One for each turn of the bot's game."""
        found: list[Any] = []

        def choose(turn: Any) -> Any:
            found.append(player.Evaluator(self.bot, turn))
            return max(found[-1].shortlist(), key=found[-1].worth)

        self._play(choose)
        return found

    def sequel(self, moves: list[Any]) -> float:
        """The points still to come after these: what is scored, blended with later forecasts."""
        script, forecasts, banked = iter(moves), list[float](), 0

        def choose(turn: Any) -> Any:
            nonlocal banked
            if scripted := next(script, None):
                return scripted
            evaluator = player.Evaluator(self.bot, turn)
            best = max(evaluator.shortlist(QUICK_SHORTLIST), key=evaluator.worth)
            forecasts.append(banked + evaluator.worth(best) / POINT)
            if len(forecasts) == DEPTH:
                raise StopIteration
            banked += sum(m["points"] for one, m in measured(evaluator, best) if one.waits[0] == 0)
            return best

        with suppress(StopIteration):
            self._play(choose)
        blend = forecasts[-1] if forecasts else 0
        for forecast in reversed(forecasts[:-1]):
            blend = (1 - CARRY) * forecast + CARRY * blend
        return blend


def measured(evaluator: Any, move: Any) -> Iterator[tuple[Any, dict[str, int]]]:
    view = evaluator.view_after(move)
    return ((one, one.features.measures(evaluator.board, view)) for one in evaluator.groups)


def inputs(evaluator: Any, move: Any) -> dict[Measure, float]:
    """What each of the measures' weights is multiplied by."""
    found: dict[Measure, float] = defaultdict(float)
    for one, measures in measured(evaluator, move):
        for horizon, share in enumerate(weighing.horizon_shares(one.waits)):
            if share:
                for name, count in measures.items():
                    found[Measure(one.group, name, horizon)] += count * share / WHOLE
    return found


def comparisons(content: Content, pack: Any, number: int) -> list[Comparison]:
    """Rivals meet the same later cards, so most of the luck cancels."""
    game, luck = Game(content, pack, number), random.Random(number)
    made: list[Any] = []
    found: list[Comparison] = []
    for evaluator in game.evaluators()[:-1]:
        worths = {move: evaluator.worth(move) / POINT for move in evaluator.shortlist()}
        best = max(worths, key=worths.__getitem__)
        del worths[best]
        noisy = {m: w - RIVAL_SPREAD * math.log(luck.expovariate(1)) for m, w in worths.items()}
        tried = [best, *sorted(noisy, key=noisy.__getitem__, reverse=True)[:RIVALS]]
        sequels = [game.sequel([*made, move]) for move in tried]
        rows = [inputs(evaluator, move) for move in tried]
        varied = [key for key in rows[0] if len({row[key] for row in rows}) > 1]
        means = {key: fmean(row[key] for row in rows) for key in varied}
        for row, sequel in zip(rows, sequels, strict=True):
            differences = {key: row[key] - means[key] for key in varied}
            found.append(Comparison(differences, sequel - fmean(sequels)))
        made.append(best)
    return found


def games_behind(content: Content, table: str, group: str, name: str) -> int:
    fitted = name in content[table].get(group, {})
    return min(MEMORY, max(GUESSED, content["games"].get(group, 0))) if fitted else 0


def fit_measures(content: Content, found: list[Comparison], games: int) -> set[str]:
    """Ridge regression on what the weights get wrong. Returns the groups that the games used."""
    names = sorted({(key.group, key.name) for one in found for key in one.inputs})
    behind = np.repeat([games_behind(content, "measures", *name) for name in names], HORIZONS)
    rows: list[list[int]] = [
        content["measures"]
        .setdefault(group, {})
        .setdefault(name, [POINT if name == "points" else 0] * HORIZONS)
        for group, name in names
    ]
    weights = np.array(rows, dtype=float).ravel() / POINT
    first = {name: HORIZONS * index for index, name in enumerate(names)}
    products, errors = np.zeros((len(weights), len(weights))), np.zeros(len(weights))
    for one in found:
        at = np.array([first[key.group, key.name] + key.horizon for key in one.inputs], dtype=int)
        values = np.array(list(one.inputs.values()))
        products[np.ix_(at, at)] += np.outer(values, values)
        errors[at] += values * (one.points - values @ weights[at])
    steps = np.diff(np.eye(HORIZONS), axis=0)
    products += np.kron(np.eye(len(names)), RIDGE * np.eye(HORIZONS) + SMOOTHING * steps.T @ steps)
    # The old games are taken to be like the new ones, and to agree with the old weights.
    old = np.sqrt(behind / games)
    weights += np.linalg.solve(products * (1 + np.outer(old, old)), errors)
    for row, fitted in zip(rows, weights.reshape(-1, HORIZONS), strict=True):
        row[:] = [round(POINT * float(weight)) for weight in fitted]
    return {group for group, _ in names}


def softmax(values: list[float]) -> list[float]:
    powers = np.exp(np.array(values) - max(values))
    return (powers / powers.sum()).tolist()


def hint_slopes(content: Content, pack: Any, number: int) -> dict[Hint, float]:
    """Which way each hint's weight should go for the hints to favour what the measures do."""
    slopes: dict[Hint, float] = defaultdict(float)
    for evaluator in Game(content, pack, number).evaluators():
        if not (ranked := evaluator.ranked()):
            continue
        wanted = softmax([evaluator.worth(move) / POINT / HINT_SHARPNESS for _, move in ranked])
        given = softmax([promise / POINT for promise, _ in ranked])
        season = components.SEASON_NAMES[evaluator.turn.season]
        for (_, move), ought, does in zip(ranked, wanted, given, strict=True):
            if abs(error := ought - does) < 1e-4:
                continue
            if move.coin:
                slopes[Hint("coin", season, "", 0)] += error
            for one, hints in zip(evaluator.groups, evaluator.hints, strict=True):
                for when, share in enumerate(weighing.hint_shares(one.group, one.waits)):
                    terrain = "any" if one.group.startswith("rule:") else move.terrain
                    for name, spaces, terrains, times in hints:
                        if move.terrain in terrains and spaces & move.spaces:
                            covered = times * (spaces & move.spaces).bit_count()
                            slopes[Hint(one.group, name, terrain, when)] += (
                                error * covered * share / WHOLE
                            )
    return slopes


def fit_hints(content: Content, pack: Any, numbers: range, spread: Spread) -> None:
    """Gradient steps that shrink as they go, each scaled by its slope's usual size."""
    usual: dict[Hint, float] = defaultdict(float)
    speeds: dict[tuple[str, str], float] = {}
    for step, first in enumerate(range(0, len(numbers), HINT_GAMES_A_STEP), 1):
        batch = numbers[first : first + HINT_GAMES_A_STEP]
        games = list(spread(partial(hint_slopes, content, pack), batch))
        for key in sorted({key for game in games for key in game}):
            group, name, terrain, when = key
            if (group, name) not in speeds:
                like = ("room", "anywhere") if group == "coin" else (group, name)
                behind = games_behind(content, "hints", *like)
                speeds[group, name] = len(numbers) / (len(numbers) + behind)
            slope = sum(game.get(key, 0) for game in games)
            usual[key] = 0.99 * usual[key] + 0.01 * slope**2
            size = math.sqrt(usual[key] / (1 - 0.99**step)) + 0.05
            rate = HINT_RATE * speeds[group, name] * (1.05 - first / len(numbers))
            change = round(POINT * rate * slope / size)
            if group == "coin":
                content["coin"][name] += change
            else:
                terrains = ["any"] if terrain == "any" else weighing.HINTED_TERRAINS
                nothing = {one: [0, 0] for one in terrains}
                row = content["hints"].setdefault(group, {}).setdefault(name, nothing)
                row[terrain][when] += change


def fit_round(content: Content, pack: Any, numbers: range, spread: Spread = map) -> None:
    """Fits the hints to the measures, and then the measures to how games go on."""
    fit_hints(content, pack, numbers[: -(-len(numbers) // 4)], spread)
    found = [one for game in spread(partial(comparisons, content, pack), numbers) for one in game]
    for group in fit_measures(content, found, len(numbers)):
        content["games"][group] = content["games"].get(group, 0) + len(numbers)


def text_of(content: Content) -> str:
    """JSON with a line for each measure and hint."""
    text = json.dumps(content, indent=1)
    for innermost in (r"\[[^\[\]]*\]", r'\{\s*"(forest|any)": \[[^{}]*\}'):
        text = re.sub(innermost, lambda found: json.dumps(json.loads(found[0])), text)
    return text + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--workers", type=int, help="all cores, unless given")
    parser.add_argument("--afresh", action="store_true", help="ignore the shipped weights")
    parser.add_argument("--pack", help="a file, or heroes")
    options = parser.parse_args()
    pack = packs.pack_of(runs.Run(games_module.GAMES), options.pack, only=bool(options.pack))
    content = json.loads(shipped.WEIGHTS_FILE.read_bytes())
    if options.afresh:
        content |= {"games": {}, "measures": {}, "hints": {}}
    start = max(content["games"].values(), default=0)
    with ProcessPoolExecutor(options.workers) as pool:
        for done in range(options.rounds):
            first = start + done * options.games
            fit_round(content, pack, range(first, first + options.games), pool.map)
            print(f"Round {done + 1} of {options.rounds} is done.", file=sys.stderr)
    print(text_of(content), end="")


if __name__ == "__main__":
    main()

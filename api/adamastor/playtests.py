"""Plays many games."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

from ...generators.adamastor.playtest import BOTS, Plan, play_seed
from ...generators.adamastor.voyages import historical_voyage
from ...generators.seeds import numbered_seeds
from ...rules import BadOption, Refusal
from ...rules.adamastor.map_checks import check_voyage
from ...rules.adamastor.maps import COLUMNS, DESTINATION, OPEN_SEA, ROWS, MapCard, in_file_order
from ...rules.adamastor.setup import DIFFICULTIES, Setup
from ...rules.adamastor.tally import Playtest, Tally
from ...schemas import Document
from ...schemas.origin import regenerating_command
from ..checking import open_document
from ..generating import one_of, require_between, seed_or_fresh, with_origin
from ..inputs import PathLike
from ..workers import parallel_map
from .decks import Given, deck_for, file_name
from .figures import figures, report_page
from .setups import level_of, our_historical_cards

_MOST_GAMES = 10_000_000
_CHUNK = 25
_KINDS = ("adamastor-maps", "adamastor-setup")


def simulate(
    source: Given | None = None, *, report: PathLike | None = None, **options: Any
) -> Document:
    """What `tablesetter adamastor simulate -f json` prints. The keywords are its options."""
    drawing = {name: options.pop(name) for name in ("paper", "theme", "dpi") if name in options}
    page = report_page(report, **drawing)
    playtest = Trial(source, **options).run()
    page(playtest)
    return figures(playtest)


class Trial:
    """A playtest whose options and files have been checked."""

    def __init__(
        self,
        source: Given | None = None,
        *,
        games: int = 1000,
        seed: str | None = None,
        difficulty: str | None = None,
        historical: bool = False,
        players: int | None = None,
        less_luck: bool = False,
        deck: Given | None = None,
        bot: str = "planner",
        workers: int | None = None,
    ) -> None:
        require_between("--games", games, 1, _MOST_GAMES)
        require_between("--players", players, 1, 2)
        require_between("--workers", workers, 1, 61)
        self.games, self.seed, self._workers = games, seed_or_fresh(seed), workers
        bot, level = one_of("--bot", bot, BOTS), level_of(difficulty, historical)
        model: Any = () if source is None else open_document(source, *_KINDS).model
        setup = model if isinstance(model, Setup) else None
        pack: tuple[MapCard, ...] = () if isinstance(model, Setup) else model
        if setup and (difficulty or historical):
            raise BadOption(
                "a setup has its own voyage, so leave out --difficulty and --historical"
            )
        if setup:
            cards, level = setup.cards, ""
        elif historical:
            cards = historical_voyage(pack or our_historical_cards())
        else:
            cards, level = _what_a_pack_allows(pack) if pack and not difficulty else (pack, level)
        self._plan = Plan(
            deck_for(setup, deck),
            bot,
            level,
            cards,
            players or (len(setup.deal.hands) if setup else 1),
            less_luck or bool(setup and setup.deal.preview),
        )
        self._plan.voyage(self.seed)  # A pack that lacks cards is refused before any work starts.
        self._voyages = _in_words(self._plan, file_name(source), historical)
        given = {
            "<file>": file_name(source), "games": games, "difficulty": difficulty and level,
            "historical": historical, "players": players, "less_luck": less_luck,
            "deck": file_name(deck), "bot": None if bot == "planner" else bot,
        }  # fmt: skip
        is_repeatable = all(file is None or file_name(file) for file in (source, deck))
        named = with_origin("", self.seed, "adamastor simulate", given, {})
        self._command = regenerating_command(named) if is_repeatable else ""

    def run(self, advance: Callable[[int], object] | None = None) -> Playtest:
        plan = self._plan
        tally = Tally(plan.cards or _placeholders(plan.difficulty))
        workers = 1 if self.games <= _CHUNK else self._workers
        seeds = numbered_seeds(self.seed, self.games)
        for ids, record in parallel_map(partial(play_seed, plan), seeds, _CHUNK, workers):
            tally.add(ids, record)
            if advance:
                advance(1)
        deck = plan.deck
        return Playtest(
            tally, self.seed, self._voyages, deck.name, plan.bot, plan.players, plan.less_luck,
            deck.unsimulated, self._command,
        )  # fmt: skip


def _what_a_pack_allows(pack: tuple[MapCard, ...]) -> tuple[tuple[MapCard, ...], str]:
    """With no difficulty asked for: regular, or easy, or else the cards as they are written."""
    types = [card.type for card in pack if not card.blank]
    for level in ("regular", "easy"):
        if "destination" in types and types.count("regular") >= DIFFICULTIES[level].regular_cards:
            return pack, level
    cards = in_file_order(pack)
    if not cards[-1].cells_of(DESTINATION):
        raise Refusal("a game needs a destination card, but the pack has none")
    for fault in check_voyage(cards):
        if fault.severity == "error":
            raise Refusal(f"the pack is too small to draw from, and in file order {fault.message}")
    return cards, ""


def _placeholders(difficulty: str) -> list[MapCard]:
    """New voyages differ in every game, so their spaces are tallied on empty cards."""
    empty = ((OPEN_SEA,) * COLUMNS,) * ROWS
    regulars = range(1, DIFFICULTIES[difficulty].regular_cards + 1)
    cards = [MapCard(f"R{n}", "regular", empty, blank=True) for n in regulars]
    return [*cards, MapCard("D1", "destination", empty, blank=True)]


def _in_words(plan: Plan, file: str | None, historical: bool) -> str:
    if not plan.cards:
        return f"new {plan.difficulty} voyages"
    name = os.path.basename(file) if file else "the given cards"
    if historical:
        return "the historical voyage" + f" of {name}" * bool(file)
    return (
        f"{plan.difficulty} voyages drawn from {name}"
        if plan.difficulty
        else f"the voyage of {name}"
    )

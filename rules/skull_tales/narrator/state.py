"""What the narrator knows. It is never stored: the steps that led to it are, and are retold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from ...wording import fold
from ..adventure import Adventure, Cell, Chart, Effects, Moment, Outcome, Row, Trigger
from ..facts import Fact, facts, ways_to_earn
from ..piles import PilePlan
from ..setups import Deal
from ..tiles import TERRAIN_OF

LARGEST_PARTY = 5


class Dealer(Protocol):
    """Chance, settled by a seed."""

    def deal(self, adventure: Adventure, attempt: int) -> Deal: ...

    def shuffled(self, tokens: Sequence[str], occasion: int) -> list[str]: ...


class Offer(NamedTuple):
    """One declared effect, which waits for the players to confirm it."""

    origin: str
    """A moment's code, "start", "rule-0", "roll-3" for the third roll on the Enemy Chart, "throw-2"
    for the second on any table, or "space-12-0" for the first event on that space."""
    name: str
    effects: Effects
    joins: tuple[int, str] | None = None
    """The space whose token goes, unseen, into a pile."""

    @property
    def key(self) -> str:
        return f"{self.origin} {self.name}"

    @property
    def needs_a_character(self) -> bool:
        return any(loot.receiver == "one" for loot in self.effects.loot)


class News(NamedTuple):
    """Something that the players have been shown."""

    sort: Literal["start", "tile", "token", "search", "moment", "space", "roll", "throw", "end"]
    name: str = ""
    number: int = 0
    roll: "Roll | None" = None
    face: int = 0
    """What the die showed, in a throw on the table whose origin is `name`."""


class Roll(NamedTuple):
    chart: int
    column: int
    total: int
    second_die: int = 0

    def cells(self, adventure: Adventure) -> Iterator[Cell | None]:
        """One for each throw. None stands for a gap in the chart."""
        story = adventure.enemy_charts[self.chart]
        throws = [(story.chart, self.total, self.column), (story.second_die, self.second_die, 0)]
        for chart, total, column in throws:
            if chart and total:
                yield next((row.cells[column] for row in chart.rows if total in row.rolls), None)


class FaceDown(NamedTuple):
    """Tokens on the table. Whichever is turned up first is the first of these."""

    where: str
    tokens: list[str]
    is_on_the_board: bool = False


@dataclass
class Character:
    name: str = ""
    fame: int = 0
    coins: int = 0


class Telling:
    """One try at one adventure."""

    def __init__(self, adventure: Adventure, deal: Deal, watchwords: Sequence[str]) -> None:
        self.adventure, self.plan = adventure, PilePlan(adventure)
        self.flag, self.difficulty = adventure.flag, 1
        self.watchwords = list(watchwords)
        self.piles = {name: list(tokens) for name, tokens in deal.piles.items()}
        self.discards: dict[str, list[str]] = {name: [] for name in deal.piles}
        self.board = dict(deal.board)
        self.face_down = [
            FaceDown(step.where, list(tokens), step.verb == "board")
            for (step, _), tokens in zip(self.plan.scattered, deal.scattered, strict=True)
        ]
        open_piles = (name for name, pile in self.plan.piles.items() if not pile.later)
        self.facts: dict[Fact, None] = dict.fromkeys(
            facts("tile", adventure.start.tiles) + facts("pile", open_piles)
        )
        """In the order that they came about."""
        self.lowest_flag = self.flag
        self.trail = list(adventure.start.tiles)
        """The tiles, in the order that they were laid or entered."""
        self.fired: set[int] = set()
        """The rows of the Narrative Chart that have been used, by index."""
        self.due: list[int] = []
        """The codes that those rows sent the players to, and that are still unread."""
        self.offers: dict[str, Offer] = {}
        self.confirmed: set[str] = set()
        self.put_aside: set[str] = set()
        self.journal: list[News] = []
        self.latest: list[News] = []
        self.earlier: list[News] = []
        """What was the latest before this step."""
        self.ending: Literal["", "won", "lost"] = ""
        self.outcome: Outcome | None = None
        """The row of the Success Chart that says what follows a loss."""
        self.paid: set[tuple[str, int]] = set()
        """Each reward and each offer of loot, with the seat of whoever got it."""

    def named(self, sort: str) -> list[str]:
        return [str(fact[1]) for fact in self.facts if fact[0] == sort]

    def has(self, sort: str, name: str | int) -> bool:
        return (sort, name) in self.facts

    def has_watchword(self, word: str) -> bool:
        return fold(word) in map(fold, self.watchwords)

    def moment(self, code: int) -> Moment | None:
        return next((moment for moment in self.adventure.moments if moment.code == code), None)

    def lacking(self, offer: Offer) -> list[int]:
        return [goal for goal in offer.effects.needs if not self.has("goal", goal)]

    def row_of(self, origin: str, face: int) -> Row | None:
        """In the table that was offered there. None stands for a gap."""
        table = self.offers[f"{origin} rolls"].effects.rolls
        return next((row for row in table.rows if face in row.rolls), None) if table else None

    def open_offers(self) -> list[Offer]:
        closed = self.confirmed | self.put_aside
        return [offer for key, offer in self.offers.items() if key not in closed]

    def happenings(self) -> Iterator[tuple[int, Trigger]]:
        """The rows of the Narrative Chart that only the players can see happen, once they can."""
        for index, trigger in enumerate(self.adventure.narrative):
            when = trigger.when
            is_waiting = when.form in ("explore", "enter") and index not in self.fired
            is_possible = any(self.facts.keys() >= set(way) for way in ways_to_earn(when))
            if is_possible and (is_waiting or not when.form):
                yield index, trigger

    def column_of(self, chart: Chart) -> int:
        """The Enemy Chart's column for this difficulty, or for where the players went last."""
        columns = list(enumerate(chart.columns))
        if levels := [(c.difficulties.start, n) for n, c in columns if c.difficulties]:
            _, number = max((one for one in levels if one[0] <= self.difficulty), default=levels[0])
            return number
        # A special tile, or one that has no column, belongs with the tile before it.
        for tile in reversed(self.trail):
            fitting = [n for n, column in columns if tile in column.tiles]
            fitting += [n for n, column in columns if TERRAIN_OF.get(tile) in column.terrains]
            if TERRAIN_OF.get(tile) != "special":
                fitting += [n for n, column in columns if not column.tiles and not column.terrains]
            if fitting:
                return fitting[0]
        return 0

    def unfinished_on(self, tile: str) -> int | None:
        """The latest moment that this tile led to, of those with an effect still to be earned."""
        rows = (self.adventure.narrative[index] for index in self.fired)
        codes = {row.code for row in rows if tile in row.when.tiles}
        unfinished = None
        for code in (news.number for news in self.journal if news.sort == "moment"):
            if code in codes:
                offers = [one for one in self.offers.values() if one.origin == str(code)]
                codes.update(link for one in offers for link, _ in one.effects.leads_to)
                earned = (one for one in offers if not one.effects.enemies)
                if any(one.key not in self.confirmed for one in earned):
                    unfinished = code
        return unfinished

    @property
    def goes_on(self) -> bool:
        return self.ending == "won" or bool(self.outcome and self.outcome.then == "advance")


@dataclass
class Narrator:
    """An adventure or a campaign, as far as it has been played."""

    chapters: Sequence[Adventure]
    dealer: Dealer
    telling: Telling
    chapter: int = 0
    attempt: int = 1
    is_unrewarded: bool = False
    carried: tuple[str, ...] = ()
    """The watchwords that this chapter began with."""
    crew: list[Character] = field(default_factory=lambda: [Character()])
    shuffles: int = 0

    def shuffled(self, tokens: Sequence[str]) -> list[str]:
        self.shuffles += 1
        return self.dealer.shuffled(tokens, self.shuffles)

    @property
    def has_next_chapter(self) -> bool:
        return self.chapter + 1 < len(self.chapters)

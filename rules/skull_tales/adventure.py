"""An adventure. Each part knows where it stands in its document, for the checks to point at."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from ..findings import Finding, Location
from .enemies import Squad, enemy_key

Verb = Literal["take", "take-rest", "set-aside", "pick", "shuffle", "stack", "board", "table"]
Source = Literal["named", "hand", "rest", "any"]


class Step(NamedTuple):
    """One thing to do with the Tile Tokens, which are held in hand until they are put down."""

    verb: Verb
    at: Location
    tokens: tuple[str, ...] = ()
    number: int = 0
    source: Source = "named"
    pile: str = ""
    underneath: bool = False
    markers: bool = False
    """Drawing from this pile reveals a token and lays no tile."""
    later: bool = False
    """Nobody draws from this pile until something opens it."""
    spaces: tuple[int, ...] = ()
    where: str = ""


class Cell(NamedTuple):
    text: str
    at: Location
    squads: tuple[Squad, ...] = ()
    tiles: tuple[str, ...] = ()
    """Those that its enemies are placed on."""
    codes: tuple[int, ...] = ()
    """The moments that it sends the players to."""
    flag: int = 0
    """How far it advances the Pirate Flag."""


class Row(NamedTuple):
    label: str
    at: Location
    cells: tuple[Cell, ...]
    rolls: tuple[int, ...] = ()
    tokens: tuple[str, ...] = ()
    effects: "Effects | None" = None
    """What it brings, in the table of a moment, an event or a rule."""


class Column(NamedTuple):
    label: str
    at: Location
    difficulties: range = range(0)
    tiles: tuple[str, ...] = ()
    terrains: tuple[str, ...] = ()


class Chart(NamedTuple):
    name: str
    """What a message calls it."""
    at: Location
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    key: str = "1d6"
    faces: range = range(1, 7)
    """The results that its dice can show; none if it is not rolled on."""
    title: str = ""
    remark: str = ""

    def cells(self) -> Iterator[Cell]:
        return (cell for row in self.rows for cell in row.cells)


class EnemyChart(NamedTuple):
    chart: Chart
    second_die: Chart | None = None
    enemies: tuple[str, ...] = ()
    """With `lost_enemy` and `objective`: for an adventure that can be played as several stories."""
    lost_enemy: str = ""
    objective: str = ""


class Mention(NamedTuple):
    """An effect as a sentence tells of it."""

    key: str
    """The key that would declare it, or "tile" for a tile that is merely named."""
    words: str
    at: Location
    values: tuple[str, ...] = ()
    squads: tuple[Squad, ...] = ()


class Loot(NamedTuple):
    words: str
    """Empty if the Fame or the Coins say it all."""
    fame: int = 0
    coins: int = 0
    receiver: Literal["one", "each", "ship"] = "one"


class Effects(NamedTuple):
    at: Location
    needs: tuple[int, ...] = ()
    gives: tuple[int, ...] = ()
    places: tuple[str, ...] = ()
    enemies: Cell | None = None
    adds: tuple[str, ...] = ()
    adds_to: str = ""
    lays: tuple[str, ...] = ()
    opens: str = ""
    harder: int = 0
    flag: int = 0
    gains: str = ""
    rolls: Chart | None = None
    also: tuple[str, ...] = ()
    leads_to: tuple[tuple[int, Location], ...] = ()
    ends: bool = False
    goals_named: tuple[tuple[int, Location], ...] = ()
    """The goals that its free text speaks of."""
    mentions: tuple[Mention, ...] = ()
    codes_named: tuple[int, ...] = ()
    """Those of `leads_to` that its free text gives."""
    records: str = ""
    """A watchword for the campaign log."""
    loot: tuple[Loot, ...] = ()
    """The parts of `gains`, and the Fame and Coins that only its rule tells of."""


class Artwork(NamedTuple):
    file: str
    focus: str = ""
    artist: str = ""
    caption: str = ""


class OwnEnemy(NamedTuple):
    name: str
    figure: str
    """The enemy whose miniature stands for it."""
    nature: str
    behaviors: tuple[str, ...]
    threat: int | None
    values: Mapping[str, str]
    """Those of `ENEMY_VALUES` that it has. "4/6" is for 1 to 3 characters, and for 4 or 5."""
    text: str
    abilities: tuple[str, ...]
    flavor: str
    art: Artwork | None


class Moment(NamedTuple):
    code: int
    title: str
    story: str
    text: str
    effects: Effects
    picture: Artwork | None = None


class BoardEvent(NamedTuple):
    spaces: tuple[int, ...]
    joins: str
    """The pile that the token on the space goes into."""
    text: str
    effects: Effects


class SpecialRule(NamedTuple):
    name: str
    text: str
    effects: Effects


class Condition(NamedTuple):
    """A trigger or an outcome as it was written, with all that it refers to."""

    words: str
    at: Location
    form: str = ""
    """The first word of a short form, such as "explore"; empty for the author's own words."""
    tiles: tuple[str, ...] = ()
    tokens: tuple[str, ...] = ()
    goals: tuple[int, ...] = ()
    goal_choices: tuple[tuple[int, ...], ...] = ()
    """The sets of goals of which its words seem to ask for one."""
    pile: str = ""
    difficulty: int = 0
    watchword: str = ""
    codes: tuple[int, ...] = ()


class Trigger(NamedTuple):
    when: Condition
    code: int
    at: Location


class Outcome(NamedTuple):
    when: Condition
    fame: int
    coins: int
    shared: bool
    then: str


class Goal(NamedTuple):
    number: int
    type: str
    name: str
    fame: int
    coins: int
    at: Location
    secret: bool = False


class Start(NamedTuple):
    tiles: tuple[str, ...]
    characters: str
    effects: Effects


class Chapter(NamedTuple):
    campaign: str
    number: int
    length: int = 0
    """How many chapters the campaign has, where that is known."""


class Adventure(NamedTuple):
    name: str
    book: Chapter | None
    premise: str
    objective: str
    voyage: str
    terrain: tuple[str, ...]
    flag: int
    enemies: tuple[str, ...]
    lost_enemy: str
    miniatures: Mapping[str, int]
    goals: tuple[Goal, ...]
    start: Start
    steps: tuple[Step, ...]
    board: tuple[BoardEvent, ...]
    enemy_charts: tuple[EnemyChart, ...]
    charts: tuple[Chart, ...]
    narrative: tuple[Trigger, ...]
    moments: tuple[Moment, ...]
    success: tuple[Outcome, ...]
    rules: tuple[SpecialRule, ...]
    known_slips: tuple[str, ...]
    """The messages of faults that are kept on purpose."""
    misread: tuple[Finding, ...]
    """What was wrong with the way that it was written. Those parts are left out."""
    plot: str = ""
    campaign: Chapter | None = None
    own_enemies: tuple[OwnEnemy, ...] = ()
    cover: Artwork | None = None
    pictures: tuple[Artwork, ...] = ()
    icons: Mapping[str, str] = {}
    secret_enemies: tuple[str, ...] = ()

    def cast(self, with_secrets: bool = False) -> list[str]:
        """The enemies of the summary, the author's own among them."""
        own = (enemy.name for enemy in self.own_enemies)
        names = {enemy_key(name): name for name in (*self.enemies, *own, *self.secret_enemies)}
        hidden = set[str]() if with_secrets else set(map(enemy_key, self.secret_enemies))
        return [name for key, name in names.items() if key not in hidden]

    def all_effects(self) -> Iterator[Effects]:
        yield self.start.effects
        for part in (*self.board, *self.rules, *self.moments):
            yield part.effects

    def open_charts(self) -> Iterator[Chart]:
        """Those that lie open from the start, unlike the table of a moment."""
        for enemy_chart in self.enemy_charts:
            yield from filter(None, (enemy_chart.chart, enemy_chart.second_die))
        yield from self.charts

    def all_charts(self) -> Iterator[Chart]:
        yield from self.open_charts()
        yield from (effects.rolls for effects in self.all_effects() if effects.rolls)

    def chart_links(self) -> Iterator[tuple[int, Location]]:
        cells = (cell for chart in self.open_charts() for cell in chart.cells())
        return ((code, cell.at) for cell in cells for code in cell.codes)

    def conditions(self) -> Iterator[Condition]:
        return (entry.when for entry in (*self.narrative, *self.success))

    def named_tokens(self) -> set[str]:
        """Those that have a part to play, so that none is picked as a mere blank."""
        named = {token for step in self.steps for token in step.tokens}
        named.update(token for e in self.all_effects() for token in (*e.adds, *e.lays))
        return named.union(token for when in self.conditions() for token in when.tokens)


ENEMY_VALUES = (
    "health", "movement", "attack", "defense", "damage", "range", "strength", "agility",
    "intelligence", "turns",
)  # fmt: skip
ROLLED = "roll"
"""As a Lost Enemy: whatever the Enemy Chart gives."""

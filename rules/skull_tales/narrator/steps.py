"""The steps that the players take, such as "draw main" or "confirm 3110 gives-1".

A game is stored as its steps, so a step's spelling and meaning may never change.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ...findings import Refusal
from ...phrases import phrase
from ...wording import fold, quoted
from ..adventure import Adventure, Effects
from ..facts import drawn, facts
from ..tiles import TERRAIN_OF
from . import events
from .rewards import rewards
from .state import LARGEST_PARTY, Character, Dealer, Narrator, News, Offer, Roll, Telling

T = TypeVar("T")
MOST_DIFFICULTY, MOST_WEALTH = 99, 99_999


def narrate(
    chapters: Sequence[Adventure], dealer: Dealer, steps: Iterable[str] = (), chapter: int = 0
) -> Narrator:
    """The chapters must have passed their checks. To undo a step, leave it out."""
    narrator = Narrator(chapters, dealer, _begun(chapters[chapter], dealer, 1, ()), chapter)
    for step in steps:
        take(narrator, step)
    return narrator


def take(narrator: Narrator, step: str) -> None:
    verb, _, rest = step.partition(" ")
    _require(verb in _STEPS)
    telling = narrator.telling
    telling.earlier, telling.latest = telling.latest, []
    try:
        _STEPS[verb](narrator, rest)
        events.fire(telling)
    finally:
        telling.latest = telling.latest or telling.earlier


def _begun(adventure: Adventure, dealer: Dealer, attempt: int, words: Sequence[str]) -> Telling:
    telling = Telling(adventure, dealer.deal(adventure, attempt), words)
    events.begin(telling)
    return telling


def _require(condition: object) -> None:
    if not condition:
        raise Refusal(phrase("That cannot be done at this point of the adventure."))


def _number(text: str, least: int, most: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise Refusal(phrase("Give a whole number from {least} to {most}.", least=least, most=most))
    return int(text)


def _one_of(choices: Sequence[T], index: str) -> T:
    _require(index in map(str, range(len(choices))))
    return choices[int(index)]


def _read_first(telling: Telling, codes: Sequence[int]) -> None:
    """One moment is shown at a time. The others stay due."""
    if codes:
        events.read(telling, codes[0])


def _draw(narrator: Narrator, name: str) -> None:
    telling = narrator.telling
    _require(telling.piles.get(name) and telling.has("pile", name))
    token = telling.piles[name].pop(0)
    telling.discards[name].append(token)
    if telling.plan.piles[name].markers:
        _read_first(telling, events.turn_up(telling, token))
    else:
        _lay(telling, token)


def _explore(narrator: Narrator, tile: str) -> None:
    """For a tile that the players came by in their own way. Its token leaves the piles, and
    will not join one from the board."""
    telling = narrator.telling
    if tile not in TERRAIN_OF:
        raise Refusal(phrase("There is no tile {name}.", name=quoted(tile)))
    for name, pile in telling.piles.items():
        if tile in pile and not telling.plan.piles[name].markers:
            pile.remove(tile)
            telling.discards[name].append(tile)
    for space in (n for event in telling.adventure.board if event.joins for n in event.spaces):
        if telling.board.get(space) == tile:
            del telling.board[space]
    _lay(telling, tile)


def _lay(telling: Telling, tile: str) -> None:
    telling.trail.append(tile)
    events.tell(telling, News("tile", tile))
    events.learn(telling, drawn(tile, is_marker=False))
    _read_first(telling, events.fire(telling, "explore", "reveal", name=tile))


def _turn(narrator: Narrator, group: str) -> None:
    tokens = _one_of(narrator.telling.face_down, group).tokens
    _require(tokens)
    _read_first(narrator.telling, events.turn_up(narrator.telling, tokens.pop(0)))


def _shuffle(narrator: Narrator, name: str) -> None:
    """Markers that were drawn go back in first."""
    telling = narrator.telling
    _require(name in telling.piles)
    if telling.plan.piles[name].markers:
        telling.piles[name] += telling.discards[name]
        telling.discards[name] = []
    telling.piles[name] = narrator.shuffled(telling.piles[name])


def _open(narrator: Narrator, name: str) -> None:
    _require(name in narrator.telling.piles)
    events.learn(narrator.telling, facts("pile", [name]))


def _search(narrator: Narrator, tile: str) -> None:
    telling = narrator.telling
    _require(telling.has("tile", tile))
    events.tell(telling, News("search", tile))
    _read_first(telling, events.fire(telling, "search", name=tile))


def _happen(narrator: Narrator, row: str) -> None:
    telling = narrator.telling
    _require(row in (str(index) for index, _ in telling.happenings()))
    trigger = telling.adventure.narrative[int(row)]
    _read(narrator, str(trigger.code))
    telling.fired.add(int(row))
    telling.trail += trigger.when.tiles


def _read(narrator: Narrator, code: str) -> None:
    if not re.fullmatch("[0-9]{1,9}", code) or not narrator.telling.moment(int(code)):
        message = phrase("This adventure has no moment with the code {code}.", code=quoted(code))
        raise Refusal(message)
    events.read(narrator.telling, int(code))


def _look_up(narrator: Narrator, typed: str) -> None:
    """What a player types: a moment's code, or a tile."""
    word = "".join(typed.lower().split())
    (_explore if re.fullmatch("[a-z][0-9]+", word) else _read)(narrator, word.removeprefix("nm"))


def _accept(telling: Telling, key: str) -> Offer:
    """A link, a table and a rule's effect serve again and again, and any other once."""
    _require(key in telling.offers and not telling.lacking(telling.offers[key]))
    effects = telling.offers[key].effects
    is_lasting = effects.leads_to or effects.rolls or key.startswith("rule")
    _require(key not in telling.confirmed or is_lasting)
    telling.confirmed.add(key)
    return telling.offers[key]


def _confirm(narrator: Narrator, key: str) -> None:
    telling = narrator.telling
    asked = telling.offers.get(key)
    _require(asked and not asked.needs_a_character and not asked.effects.rolls)
    offer = _accept(telling, key)
    effects = offer.effects
    events.bring_about(narrator, offer)
    if any(loot.receiver == "each" for loot in effects.loot):
        _hand_over(narrator, offer, range(len(narrator.crew)))
    if effects.flag:
        _flag(narrator, str(max(0, telling.flag - effects.flag)))
    if effects.leads_to:
        events.read(telling, effects.leads_to[0][0])
    if effects.ends:
        # Whether an ending is a win is for the players to say.
        events.tell(telling, News("end"))


def _give(narrator: Narrator, words: str) -> None:
    """An offer of loot, and the seat of the character who gets it."""
    telling, (key, _, seat) = narrator.telling, words.rpartition(" ")
    _one_of(narrator.crew, seat)
    _require(key in telling.offers and telling.offers[key].needs_a_character)
    _hand_over(narrator, _accept(telling, key), [int(seat)])


def _hand_over(narrator: Narrator, offer: Offer, seats: Iterable[int]) -> None:
    (loot,) = offer.effects.loot
    for seat in seats:
        narrator.crew[seat].fame += loot.fame
        narrator.crew[seat].coins += loot.coins
        narrator.telling.paid.add((offer.key, seat))


def _throw(narrator: Narrator, words: str) -> None:
    """The origin of a 1d6 table, and what the die shows. That row's effects are offered."""
    telling, (origin, _, shown) = narrator.telling, words.partition(" ")
    face = _number(shown, 1, 6)
    _accept(telling, f"{origin} rolls")
    count = 1 + sum(news.sort == "throw" for news in telling.journal)
    events.tell(telling, News("throw", origin, count, face=face))
    if (row := telling.row_of(origin, face)) and row.effects:
        events.offer(telling, f"throw-{count}", row.effects)
    telling.latest += [news for news in telling.earlier if news.sort in ("tile", "moment", "space")]


def _put_aside(narrator: Narrator, key: str) -> None:
    _require(key in narrator.telling.offers)
    narrator.telling.put_aside.add(key)


def _flag(narrator: Narrator, space: str) -> None:
    """Each space takes effect the first time that the flag reaches or passes it."""
    telling = narrator.telling
    telling.flag = _number(space, 0, telling.adventure.flag)
    for reached in range(telling.lowest_flag - 1, telling.flag - 1, -1):
        events.reach_space(telling, reached)
    telling.lowest_flag = min(telling.lowest_flag, telling.flag)


def _difficulty(narrator: Narrator, level: str) -> None:
    narrator.telling.difficulty = _number(level, 1, MOST_DIFFICULTY)


def _gain(narrator: Narrator, goal: str) -> None:
    telling, number = narrator.telling, _number(goal, 1, 99)
    events.learn(telling, facts("goal", [number]))
    telling.confirmed.update(k for k, o in telling.offers.items() if number in o.effects.gives)


def _lose(narrator: Narrator, goal: str) -> None:
    telling, number = narrator.telling, _number(goal, 1, 99)
    telling.facts.pop(("goal", number), None)
    offered = {key for key, offer in telling.offers.items() if number in offer.effects.gives}
    telling.put_aside |= offered & telling.confirmed
    telling.confirmed -= offered


def _tick(narrator: Narrator, word: str) -> None:
    _require(word.strip())
    if not narrator.telling.has_watchword(word):
        narrator.telling.watchwords.append(word.strip())
    events.fire(narrator.telling, "recorded")


def _untick(narrator: Narrator, word: str) -> None:
    telling = narrator.telling
    telling.watchwords = [kept for kept in telling.watchwords if fold(kept) != fold(word)]


def _roll(narrator: Narrator, words: str) -> None:
    """The chart, the column, the dice's total, and a second die if the chart reads one."""
    chart, column, total, second, *_ = *words.split(), "", "", "", ""
    story = _one_of(narrator.telling.adventure.enemy_charts, chart)
    _one_of(story.chart.columns, column)
    faces = story.chart.faces
    roll = Roll(
        chart=int(chart),
        column=int(column),
        total=_number(total, faces[0], faces[-1]),
        second_die=_number(second, 1, 6) if second else 0,
    )
    telling = narrator.telling
    count = 1 + sum(news.sort == "roll" for news in telling.journal)
    events.tell(telling, News("roll", number=count, roll=roll))
    if advance := sum(cell.flag for cell in roll.cells(telling.adventure) if cell):
        events.offer(telling, f"roll-{count}", Effects(story.chart.at, flag=advance))
    # The tile and the moment that called for the roll stay in view.
    telling.latest += [news for news in telling.earlier if news.sort in ("tile", "moment")]


def _end(narrator: Narrator, words: str) -> None:
    """Either "won", or "lost" and the row of the Success Chart that applies."""
    telling, (ending, _, row) = narrator.telling, words.partition(" ")
    _require(not telling.ending and ending in ("won", "lost"))
    telling.outcome = _one_of(telling.adventure.success, row) if row else None
    telling.ending = "won" if ending == "won" else "lost"
    events.tell(telling, News("end"))


def _next(narrator: Narrator, _: str) -> None:
    _require(narrator.telling.goes_on and narrator.has_next_chapter)
    narrator.carried = tuple(narrator.telling.watchwords)
    narrator.chapter, narrator.attempt, narrator.is_unrewarded = narrator.chapter + 1, 0, False
    _try(narrator)


def _again(narrator: Narrator, _: str) -> None:
    telling = narrator.telling
    _require(telling.ending)
    if telling.outcome and telling.outcome.then == "repeat-without-rewards":
        narrator.is_unrewarded = True
    _try(narrator)


def _try(narrator: Narrator) -> None:
    narrator.attempt += 1
    adventure = narrator.chapters[narrator.chapter]
    narrator.telling = _begun(adventure, narrator.dealer, narrator.attempt, narrator.carried)


def _join(narrator: Narrator, _: str) -> None:
    _require(len(narrator.crew) < LARGEST_PARTY)
    narrator.crew.append(Character())


def _leave(narrator: Narrator, seat: str) -> None:
    _one_of(narrator.crew[:] if narrator.crew[1:] else [], seat)
    gone, telling = int(seat), narrator.telling
    del narrator.crew[gone]
    telling.paid = {
        (reward, -1 if who == gone else who - 1 if who > gone else who)
        for reward, who in telling.paid
    }


def _name(narrator: Narrator, words: str) -> None:
    seat, _, name = words.partition(" ")
    _one_of(narrator.crew, seat).name = name.strip()


def _fame(narrator: Narrator, words: str) -> None:
    seat, _, fame = words.partition(" ")
    _one_of(narrator.crew, seat).fame = _number(fame, 0, MOST_WEALTH)


def _coins(narrator: Narrator, words: str) -> None:
    seat, _, coins = words.partition(" ")
    _one_of(narrator.crew, seat).coins = _number(coins, 0, MOST_WEALTH)


def _pay(narrator: Narrator, words: str) -> None:
    name, _, seat = words.partition(" ")
    character = _one_of(narrator.crew, seat)
    owed = [one for one in rewards(narrator) if one.name == name and int(seat) in one.seats]
    _require(owed)
    character.fame += owed[0].fame
    character.coins += owed[0].coins
    narrator.telling.paid.add((name, int(seat)))


_STEPS: dict[str, Callable[[Narrator, str], None]] = {
    "draw": _draw, "explore": _explore, "turn": _turn, "shuffle": _shuffle, "open": _open,
    "search": _search, "happen": _happen, "read": _read, "look-up": _look_up,
    "confirm": _confirm, "put-aside": _put_aside, "flag": _flag, "difficulty": _difficulty,
    "gain": _gain, "lose": _lose, "tick": _tick, "untick": _untick, "roll": _roll,
    "give": _give, "throw": _throw, "end": _end, "next": _next, "again": _again,
    "join": _join, "leave": _leave, "name": _name, "fame": _fame, "coins": _coins, "pay": _pay,
}  # fmt: skip

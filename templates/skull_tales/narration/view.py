"""The whole screen: what has just happened, the books, and every step that can be taken now."""

from collections.abc import Iterator
from itertools import groupby

from ....rules.skull_tales.adventure import Goal
from ....rules.skull_tales.narrator.rewards import is_a_loss, rewards
from ....rules.skull_tales.narrator.state import LARGEST_PARTY, Narrator, News, Telling
from ....rules.skull_tales.narrator.steps import MOST_DIFFICULTY
from ...style import Style
from .. import phrases
from ..book import charts
from .cards import Cards, Json, action


def view_of(narrator: Narrator, cards: Cards) -> Json:
    telling, style = narrator.telling, cards.job.style
    adventure, place = telling.adventure, phrases.place(telling.adventure, style)
    attempt = style.tr("Try {n}", n=narrator.attempt) if narrator.attempt > 1 else ""
    read = dict.fromkeys(news for news in telling.journal if news.sort in ("start", "moment"))
    now = [cards.of(news) for news in telling.latest]
    if [news.sort for news in telling.latest] == ["search"]:
        # A moment's own rule may ask for a Search, and so may a token that lies face down.
        if code := telling.unfinished_on(telling.latest[0].name):
            now.append(cards.of(News("moment", number=code)))
        elif not any(group.tokens and not group.is_on_the_board for group in telling.face_down):
            nothing = style.tr("The story has nothing here. Search as usual.")
            now[0]["texts"] = [cards.prose(nothing)]
    return {
        "name": adventure.name or style.tr("An adventure"),
        "place": " · ".join(filter(None, (place, attempt))),
        "flag": _figure("flag", telling.flag, 0, adventure.flag),
        "difficulty": _figure("difficulty", telling.difficulty, 1, MOST_DIFFICULTY),
        "news": len(telling.journal),
        "now": now,
        "due": [cards.reading(code) | {"note": _why(code, telling, style)} for code in telling.due],
        "open": [*_still_open(cards, now)],
        "draws": [*_draws(telling, style)],
        "searches": [action(tile, f"search {tile}") for tile in telling.named("tile")],
        "happenings": [
            action(phrases.condition(trigger.when, style), f"happen {index}")
            for index, trigger in telling.happenings()
        ],
        "charts": [*_charts(telling, style)],
        "goals": [_goal(goal, telling, style) for goal in _goals(telling)],
        "watchwords": [action(word, f"untick {word}") for word in telling.watchwords],
        "piles": [*_pile_care(telling, style)],
        "crew": [vars(character) for character in narrator.crew],
        "canJoin": len(narrator.crew) < LARGEST_PARTY,
        "endings": [] if telling.ending else [*_endings(telling, style)],
        "isEnding": any(key.endswith(" ends") for key in telling.confirmed) or not telling.flag,
        "over": _over(narrator, cards.names(), style) if telling.ending else None,
        "journal": [cards.of(news) for news in reversed(read)],
        "reference": [*cards.open_cards()],
    }


def _why(code: int, telling: Telling, style: Style) -> str:
    """What made this moment fall due."""
    rows = (telling.adventure.narrative[index] for index in sorted(telling.fired))
    return next(phrases.condition(row.when, style) for row in rows if row.code == code)


def _figure(verb: str, value: int, least: int, most: int) -> Json:
    def step(to: int) -> str:
        return f"{verb} {to}" if least <= to <= most else ""

    return {"value": value, "down": step(value - 1), "up": step(value + 1)}


def _still_open(cards: Cards, now: list[Json]) -> Iterator[Json]:
    telling = cards.telling
    shown = {one.get("key") for card in now for one in card["actions"]}
    waiting = (
        offer
        for offer in telling.open_offers()
        if offer.key not in shown and not (telling.ending and offer.effects.ends)
    )
    for origin, offers in groupby(waiting, lambda offer: offer.origin):
        moment = origin.isdecimal() and telling.moment(int(origin))
        yield {
            "title": cards.origin(origin),
            "text": cards.condition(moment) if moment else [],
            "offers": [cards.offer(one) | {"aside": f"put-aside {one.key}"} for one in offers],
        }


def _draws(telling: Telling, style: Style) -> Iterator[Json]:
    for name in telling.named("pile"):
        pile, left = phrases.pile(name, style), len(telling.piles[name])
        if telling.plan.piles[name].markers:
            label = style.tr("Reveal a token of the {pile}", pile=pile)
        elif len(telling.piles) == 1:
            label = style.tr("Explore")
        else:
            label = style.tr("Explore with the {pile}", pile=pile)
        yield action(label, f"draw {name}" if left else "", note=_left(left, style))
    for index, group in enumerate(telling.face_down):
        label = style.tr("Turn up a face-down token")
        if group.is_on_the_board:
            label = style.tr("Turn up a token of the board")
        if group.tokens:
            note = " · ".join(filter(None, (group.where, _left(len(group.tokens), style))))
            yield action(label, f"turn {index}", note=note)


def _left(count: int, style: Style) -> str:
    return style.trn("{n} token left", "{n} tokens left", count)


def _pile_care(telling: Telling, style: Style) -> Iterator[Json]:
    for name, plan in telling.plan.piles.items():
        pile = phrases.pile(name, style)
        if not telling.has("pile", name):
            yield action(style.tr("Bring the {pile} into use", pile=pile), f"open {name}")
        elif plan.markers:
            label = style.tr("Shuffle all tokens back into the {pile}", pile=pile)
            yield action(label, f"shuffle {name}")
        else:
            yield action(style.tr("Shuffle the {pile}", pile=pile), f"shuffle {name}")


def _charts(telling: Telling, style: Style) -> Iterator[Json]:
    """One for each column. A roll is its `step` followed by what the dice show."""
    for index, story in enumerate(telling.adventure.enemy_charts):
        chart = story.chart
        for number, column in enumerate(chart.columns):
            yield {
                "label": " · ".join(filter(None, (chart.title, charts.heading(column, style)))),
                "step": f"roll {index} {number}",
                "chart": index,
                "isUsual": number == telling.column_of(chart),
                "faces": [*chart.faces],
                "dice": chart.faces[0],
                "hasSecondDie": bool(story.second_die),
            }


def _goals(telling: Telling) -> list[Goal]:
    """The book's chart may leave out some that are in play."""
    goals = {goal.number: goal for goal in telling.adventure.goals}
    for number in (*telling.adventure.start.effects.gives, *map(int, telling.named("goal"))):
        goals.setdefault(number, Goal(number, "item", "", 0, 0, ()))
    return [goals[number] for number in sorted(goals)]


def _goal(goal: Goal, telling: Telling, style: Style) -> Json:
    is_held = telling.has("goal", goal.number)
    is_found = any(goal.number in offer.effects.gives for offer in telling.offers.values())
    is_secret = goal.secret and not (is_held or is_found)
    name = style.tr("A secret, until you find it") if is_secret else goal.name
    return action(
        " · ".join(filter(None, (phrases.goals([goal.number], style), name))),
        f"{'lose' if is_held else 'gain'} {goal.number}",
        number=goal.number,
        isHeld=is_held,
        note=phrases.reward(goal.fame, goal.coins, style),
    )


def _endings(telling: Telling, style: Style) -> Iterator[Json]:
    adventure = telling.adventure
    yield action(style.tr("The adventure is won"), "end won")
    losses = [(index, row) for index, row in enumerate(adventure.success) if is_a_loss(row)]
    for index, row in losses:
        label, note = phrases.condition(row.when, style), phrases.outcome(row, adventure, style)
        yield action(label, f"end lost {index}", note=note)
    if not losses:
        yield action(style.tr("The adventure is lost"), "end lost")


def _over(narrator: Narrator, names: list[str], style: Style) -> Json:
    telling, tr = narrator.telling, style.tr
    owed = [
        {
            "label": phrases.goals([reward.cause.number], style)
            if isinstance(reward.cause, Goal)
            else phrases.condition(reward.cause.when, style),
            "note": phrases.reward(reward.fame, reward.coins, style),
            "actions": [action(names[seat], f"pay {reward.name} {seat}") for seat in reward.seats],
        }
        for reward in rewards(narrator)
    ]
    goes_on = telling.goes_on and narrator.has_next_chapter
    onward = action(tr("Go on to the next chapter"), "next") if goes_on else None
    if not telling.goes_on:
        onward = action(tr("Play it again"), "again")
    words = [offer for offer in telling.open_offers() if offer.effects.records]
    loot = [offer for offer in telling.open_offers() if offer.effects.loot]
    choices = [offer for offer in telling.open_offers() if offer.effects.leads_to]
    is_unsettled = bool(
        onward and (owed or (goes_on and (telling.due or words or choices or loot)))
    )
    return {
        "title": tr("The adventure is won")
        if telling.ending == "won"
        else tr("The adventure is lost"),
        "rewards": owed,
        "onward": onward,
        "warning": tr(
            "Rewards that are unpaid, and all that is still open, stay behind when you go on."
        )
        if is_unsettled
        else "",
    }

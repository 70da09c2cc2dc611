"""What follows by itself from a step: triggers fire, moments are read and effects are offered."""

from collections.abc import Iterator

from ..adventure import Condition, Effects
from ..facts import Fact, causes, facts, results
from .state import FaceDown, Narrator, News, Offer, Telling

_AT_THE_END = {"won": ("success", "completed", "others-completed"), "lost": ("failed",)}


def begin(telling: Telling) -> None:
    adventure = telling.adventure
    tell(telling, News("start"))
    offer(telling, "start", adventure.start.effects)
    for index, rule in enumerate(adventure.rules):
        offer(telling, f"rule-{index}", rule.effects)
    # A rule's effects wait beside the rule, and are never due.
    telling.put_aside.update(key for key in telling.offers if key.startswith("rule"))
    fire(telling, "start", "recorded")


def tell(telling: Telling, news: News) -> None:
    telling.latest.append(news)
    telling.journal.append(news)


def learn(telling: Telling, news: list[Fact]) -> None:
    telling.facts.update(dict.fromkeys(news))


def fire(telling: Telling, *forms: str, name: str = "") -> list[int]:
    """The codes that fall due, now that this has happened to the tile or token of this name.

    Without forms, those that fall due from how things stand.
    """

    def is_met(when: Condition) -> bool:
        if not forms:
            return _holds(telling, when)
        if when.watchword and not telling.has_watchword(when.watchword):
            return False
        return when.form in forms and (not name or name in (*when.tiles, *when.tokens))

    codes: list[int] = []
    for index, trigger in enumerate(telling.adventure.narrative):
        if index not in telling.fired and is_met(trigger.when):
            telling.fired.add(index)
            codes.append(trigger.code)
    fresh = [code for code in dict.fromkeys(codes) if telling.moment(code)]
    telling.due += [code for code in fresh if code not in telling.due]
    return fresh


def _holds(telling: Telling, when: Condition) -> bool:
    match when.form:
        case "goals":
            return telling.facts.keys() >= set(causes(when))
        case "difficulty":
            return telling.difficulty >= when.difficulty
        case "empty":
            return bool(telling.discards.get(when.pile)) and not telling.piles[when.pile]
        case "advance":
            return telling.goes_on
        case _:
            return when.form in _AT_THE_END.get(telling.ending, ())


def read(telling: Telling, code: int) -> None:
    """Whoever follows one of a moment's links has passed the others by."""
    moment = telling.moment(code)
    assert moment
    tell(telling, News("moment", number=code))
    learn(telling, [("sent", code), ("moment", code)])
    telling.due = [due for due in telling.due if due != code]
    links = [one for one in telling.offers.values() if one.effects.leads_to]
    followed = [link for link in links if link.effects.leads_to[0][0] == code]
    telling.confirmed.update(link.key for link in followed)
    origins = {link.origin for link in followed}
    telling.put_aside.update(link.key for link in links if link.origin in origins)
    offer(telling, str(code), moment.effects)


def reach_space(telling: Telling, space: int) -> None:
    events = [(n, e) for n, e in enumerate(telling.adventure.board) if space in e.spaces]
    joins = next((event.joins for _, event in events if event.joins), "")
    if events or not space:
        tell(telling, News("space", number=space))
    for index, event in events:
        origin = f"space-{space}-{index}"
        if event.joins and space in telling.board:
            joining = Offer(origin, "joins", _bare(event.effects), (space, event.joins))
            telling.offers[joining.key] = joining
        offer(telling, origin, event.effects)
    if space in telling.board and not joins:
        turn_up(telling, telling.board.pop(space))


def turn_up(telling: Telling, token: str) -> list[int]:
    tell(telling, News("token", token))
    learn(telling, facts("token", [token]))
    return fire(telling, "reveal", name=token)


def offer(telling: Telling, origin: str, effects: Effects) -> None:
    for name, one in _one_by_one(effects):
        if all(telling.moment(code) for code, _ in one.leads_to):
            telling.offers.setdefault(f"{origin} {name}", Offer(origin, name, one))


def _bare(effects: Effects) -> Effects:
    return Effects(effects.at, needs=effects.needs)


def _one_by_one(effects: Effects) -> Iterator[tuple[str, Effects]]:
    bare = _bare(effects)
    yield from ((f"gives-{goal}", bare._replace(gives=(goal,))) for goal in effects.gives)
    if effects.adds:
        yield "adds", bare._replace(adds=effects.adds, adds_to=effects.adds_to)
    for key in ("places", "enemies", "lays", "opens", "harder", "flag", "records", "rolls"):
        if value := getattr(effects, key):
            yield key, bare._replace(**{key: value})
    yield from ((f"loot-{n}", bare._replace(loot=(one,))) for n, one in enumerate(effects.loot))
    yield from ((f"read-{link[0]}", bare._replace(leads_to=(link,))) for link in effects.leads_to)
    if effects.ends:
        yield "ends", bare._replace(ends=True)


def bring_about(narrator: Narrator, confirmed: Offer) -> None:
    """All but the flag, the loot, the links and the ending, which are steps of their own."""
    telling, effects = narrator.telling, confirmed.effects
    # A token that is laid face down is not known until it is turned up.
    learn(telling, results(effects._replace(lays=(), leads_to=())))
    telling.trail += effects.places
    if effects.lays:
        telling.face_down.append(FaceDown("", narrator.shuffled(effects.lays)))
    if effects.adds:
        pile = telling.piles[effects.adds_to]
        pile[:0] = [token for token in effects.adds if token not in pile]
    if confirmed.joins and confirmed.joins[0] in telling.board:
        space, name = confirmed.joins
        telling.piles[name].insert(0, telling.board.pop(space))
    if effects.records and not telling.has_watchword(effects.records):
        telling.watchwords.append(effects.records)
    telling.difficulty += effects.harder

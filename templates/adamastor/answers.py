"""What `route`, `replay` and `simulate` say."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...rules import figure, in_a_row, listed, msg, phrase, phrase_n
from ...rules.adamastor.game import Outcome
from ...rules.adamastor.maps import CURRENTS, TERRAIN_NAMES
from ...rules.adamastor.tally import Playtest, confidence_interval
from ...rules.answers import Block, Items, Table

_ENDINGS = {
    "won": msg("The fleet reaches its destination in round {round}, with {morale} morale left."),
    "riot": msg("The game is lost in round {round}: the crew riots."),
    "morale": msg("The game is lost in round {round}: morale runs out."),
    "unfinished": msg("The moves end in round {round}, before the voyage does."),
}
_OUTCOMES = {
    Outcome.WON: phrase("Won"),
    Outcome.RIOT: phrase("Lost to a riot"),
    Outcome.MORALE: phrase("Out of morale"),
}


def route_answer(route: Mapping[str, Any]) -> list[Block]:
    rows: list[list[str]] = []
    total = 0
    for step in route["path"]:
        total += step["cost"]
        terrain = in_a_row(_terrain(step, route["storm"]), ", ")
        rows.append([step["space"], terrain, str(step["cost"] or "-"), str(total)])
    head = [phrase("Space"), phrase("Terrain"), phrase("Cost"), phrase("Total")]
    key = phrase("2-B3 is on card 2, in row B from the top and column 3 from the left.")
    return [Table(head, rows, "<<>"), _route_cost(route), key]


def _terrain(step: Mapping[str, Any], storm: bool) -> Iterator[str]:
    yield TERRAIN_NAMES[step["terrain"]]
    if step["terrain"] in CURRENTS and step["cost"]:
        yield phrase("along the flow") if step["cost"] - storm == 1 else phrase("not along it")
    if step["cloud"]:
        yield phrase("black cloud")


def _route_cost(route: Mapping[str, Any]) -> str:
    ids = route["cards"]
    cards = phrase_n("{n} card ({ids})", "{n} cards ({ids})", len(ids), ids=", ".join(ids))
    cost = phrase("{cost} in a storm", cost=route["cost"]) if route["storm"] else route["cost"]
    if route["to"] == "destination":
        sentence = msg("The cheapest route to the destination over {cards} costs {cost}.")
    else:
        sentence = msg("The cheapest route to the right edge over {cards} costs {cost}.")
    return phrase(sentence, cards=cards, cost=cost)


def replay_answer(story: Mapping[str, Any], rounds: Sequence[Sequence[str]]) -> list[Block]:
    told = [Items(phrase("Round {n}", n=n), events) for n, events in enumerate(rounds, 1)]
    if illegal := story["illegal_move"]:
        ending = phrase('Move {number}, "{move}", is illegal: {reason}.', **illegal)
    else:
        outcome = _ENDINGS[story["outcome"]]
        moves = phrase_n("({n:,} move)", "({n:,} moves)", story["moves_played"])
        ending = in_a_row([phrase(outcome, round=len(rounds) or 1, morale=story["morale"]), moves])
    return [phrase("Played with the deck {deck}.", deck=story["deck"]), *told, ending]


def playtest_answer(playtest: Playtest) -> Iterator[Block]:
    tally = playtest.tally
    games, lengths = tally.games, tally.lengths()
    yield phrase_n(
        "{n:,} game on {voyages}, with the deck {deck} and the {bot} bot.",
        "{n:,} games on {voyages}, with the deck {deck} and the {bot} bot.",
        games,
        voyages=in_a_row(_conditions(playtest), ", "),
        deck=playtest.deck,
        bot=playtest.bot,
    )
    low, high = confidence_interval(tally.count(Outcome.WON), games)
    aside = {Outcome.WON: phrase("(95% interval {low:.1%} to {high:.1%})", low=low, high=high)}
    rows = [
        [
            label,
            figure(tally.count(end)),
            figure(tally.count(end) / games, ".1%"),
            aside.get(end, ""),
        ]
        for end, label in _OUTCOMES.items()
    ]
    yield Table((), rows, "<>><")
    spread = {"mean": tally.mean_rounds(), "least": min(lengths), "most": max(lengths)}
    if of_wins := tally.mean_rounds(Outcome.WON):
        yield phrase(
            "Rounds: {mean:.1f} on average, from {least} to {most}; a win took {of_wins:.1f}.",
            of_wins=of_wins,
            **spread,
        )
    else:
        yield phrase("Rounds: {mean:.1f} on average, from {least} to {most}.", **spread)
    if drawn := [card for card in tally.cards.values() if 0 < card.games < games]:
        drawn.sort(key=lambda card: card.wins / card.games)
        rates = (f"{card.card.id} {card.wins / card.games:.0%}" for card in drawn)
        yield phrase("Won with each card, hardest first: {rates}.", rates=listed(rates, most=20))
    if cards := playtest.unsimulated:
        yield phrase_n(
            "Not simulated: the land bonus in free text on card {cards}.",
            "Not simulated: the land bonus in free text on cards {cards}.",
            len(cards),
            cards=listed(cards),
        )


def _conditions(playtest: Playtest) -> Iterator[str]:
    yield playtest.voyages.in_words
    if playtest.players == 2:
        yield phrase("two players")
    if playtest.less_luck:
        yield phrase("Less Luck")

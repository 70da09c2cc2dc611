"""What `score` and `simulate` say."""

from collections.abc import Iterator, Sequence

from ...rules import figure, in_a_row, listed, msg, option_name, phrase, phrase_n
from ...rules.answers import GAP, Block, Table
from ...rules.cartographers.edicts import monster_penalty, mountain_coins
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.ranking import Named
from ...rules.cartographers.scoring import GameScore, PlayerScore, SeasonScore, solo_title
from ...rules.cartographers.solo_tally import (
    FEWEST_FOR_AN_INTERVAL,
    Compared,
    EdictResult,
    Interval,
    Playtest,
)
from .words import SEASONS

_VERDICTS = {"favoured": phrase("favoured"), "starved": phrase("starved")}
_MAP_VERDICTS = {
    "favoured": msg("This map favours {cards}."),
    "starved": msg("This map starves {cards}."),
}


def score_answer(score: GameScore) -> list[Block]:
    """Without edicts there is no total to speak of, so every card is listed."""
    if not any(season.edicts for season in score.seasons):
        return [_every_card(score)]
    edict = [phrase("Edict"), phrase("Points")]
    head = [phrase("Season"), *edict, *edict, phrase("Coins"), phrase("Monsters"), phrase("Total")]
    blocks: list[Block] = [
        Table(head, [_season(season) for season in score.seasons], "<<><>"),
        phrase("Total: {total}", total=score.total),
    ]
    if score.rating is not None:
        blocks.append(
            phrase(
                "Solo rating: {total} - {stars} stars = {rating}, {title}",
                total=score.total,
                stars=score.stars,
                rating=score.rating,
                title=phrase(solo_title(score.rating)),
            )
        )
    return blocks


def players_answer(players: Sequence[tuple[int, PlayerScore]]) -> list[Block]:
    totals = [{one.season: str(one.total) for one in player.seasons} for _, player in players]
    seasons = [season for season in SEASONS if any(season in own for own in totals)]
    head = [phrase("Place"), phrase("Player"), *(phrase(SEASONS[season]) for season in seasons)]
    rows = [
        [
            str(place),
            player.name,
            *(own.get(season, "–") for season in seasons),
            str(player.total),
            str(player.monsters),
        ]
        for (place, player), own in zip(players, totals, strict=True)
    ]
    is_over = all("winter" in own for own in totals)
    table = Table([*head, phrase("Total"), phrase("Lost to monsters")], rows, "><>")
    return [table, GAP, verdict(players, is_over)]


def verdict(players: Sequence[tuple[int, Named]], is_over: bool) -> str:
    """Who wins or leads, of players who are ranked."""
    best = [player for place, player in players if place == 1]
    names, total = listed(player.name for player in best), best[0].total
    if len(best) > 1 and is_over:
        return phrase("{names} share the win, with {total}.", names=names, total=total)
    if len(best) > 1:
        return phrase("{names} share the lead, with {total}.", names=names, total=total)
    if is_over:
        said = phrase("{name} wins with {total}.", name=names, total=total)
    else:
        said = phrase("{name} leads with {total}.", name=names, total=total)
    if players[1:] and players[1][1].total == total:
        return in_a_row([said, phrase("The smaller loss to monsters breaks the tie.")])
    return said


def _season(season: SeasonScore) -> list[str]:
    cells: list[str] = [phrase(SEASONS[season.season])]
    for letter, name, scored in season.edicts:
        cells += [f"{letter} {name}", str(scored.points) if scored else "?"]
    return [*cells, str(season.coins), str(-season.monsters), str(season.total)]


def _every_card(score: GameScore) -> Table:
    cards = box_of(score.pack).scoring_cards
    rows = [
        [f"{cards[name].number or ''} {name}".strip(), str(scored.points)]
        for name, scored in score.cards.items()
    ]
    rows.append([phrase("Coins from mountains"), str(mountain_coins(score.land).points)])
    rows.append([phrase("Monsters"), str(-monster_penalty(score.land).points)])
    return Table((), rows, "<>", phrase("What each card scores on this map:"))


def playtest_answer(playtest: Playtest) -> Iterator[Block]:
    totals = playtest.total.here
    yield phrase_n(
        "{n:,} solo game by the bot on {map}, with {edicts}.",
        "{n:,} solo games by the bot on {map}, with {edicts}.",
        playtest.games,
        map=playtest.name,
        edicts=phrase("its own edicts") if playtest.world.edicts else phrase("random edicts"),
    )
    yield phrase("Mean score: {mean}", mean=_estimate(totals.mean, totals.interval(), ".1f"))
    if totals.deviation is not None:
        least, low, high, most = map(totals.percentile, (0, 10, 90, 100))
        yield phrase(
            "Spread: standard deviation {deviation:.1f}; "
            "8 games in 10 score {low} to {high}, and all {least} to {most}",
            deviation=totals.deviation,
            least=least,
            low=low,
            high=high,
            most=most,
        )
    if not playtest.is_side_a:
        difference = playtest.total.difference
        more = _estimate(difference.mean, difference.interval(), "+.1f")
        yield phrase("Against side A with the same cards: {difference}", difference=more)
    yield from (GAP, _averages(playtest))
    if not playtest.is_side_a:
        yield from (GAP, *_verdicts(playtest))


def _span(interval: Interval, style: str) -> str:
    low, high = (figure(end, style) for end in interval)
    return phrase("{low} to {high}", low=low, high=high)


def _estimate(mean: float, interval: Interval | None, style: str) -> str:
    aside = [phrase("(95% interval {span})", span=_span(interval, style))] if interval else []
    return in_a_row([figure(mean, style), *aside])


def _averages(playtest: Playtest) -> Table:
    def row(label: str, compared: Compared, edict: EdictResult | None = None) -> list[str]:
        cells = [label, figure(compared.here.size), figure(compared.here.mean, ".1f")]
        if playtest.is_side_a:
            return cells
        cells += [figure(compared.side_a.mean, ".1f"), figure(compared.difference.mean, "+.1f")]
        if not (edict and edict.interval):
            return [*cells, "", ""]
        return [*cells, _span(edict.interval, "+.1f"), _VERDICTS.get(edict.verdict or "", "")]

    head: list[str] = [phrase("In a game"), phrase("games"), phrase("mean")]
    if not playtest.is_side_a:
        head += [phrase("side A"), phrase("difference"), phrase("interval"), ""]
    rows = [
        *(row(edict.name, edict.points, edict) for edict in playtest.edict_results()),
        row(phrase("Points from coins"), playtest.coins),
        row(phrase("Lost to monsters"), playtest.monsters),
        row(phrase("Cards with no room"), playtest.no_room),
    ]
    return Table(head, rows, "<>>>>><"[: len(head)])


def _verdicts(playtest: Playtest) -> list[str]:
    lines: list[str] = [
        phrase(sentence, cards=listed(names, most=len(names)))
        for verdict, sentence in _MAP_VERDICTS.items()
        if (names := playtest.edicts_judged(verdict))
    ]
    games = option_name("games")
    if any(edict.interval is None for edict in playtest.edict_results()):
        last = phrase(
            "An edict needs {fewest} games to be judged; raise {games}.",
            fewest=FEWEST_FOR_AN_INTERVAL,
            games=games,
        )
    elif lines:
        last = phrase("The edicts' intervals are wide enough for all to hold together, at 95%.")
    else:
        last = phrase(
            "No edict differs clearly from side A. More {games} show smaller differences.",
            games=games,
        )
    return [*lines, last]

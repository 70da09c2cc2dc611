"""What an unlucky deal puts out of reach, and how often."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import compress
from math import lcm

from ...findings import Finding, note, warning
from ...phrases import in_a_row, phrase, phrase_n
from ...wording import listed
from ..adventure import Adventure, Goal
from ..facts import Fact
from ..reach import WON, Reach
from ..tiles import in_box_order
from .deals import SPREAD, Placing, possible_deals

Cases = frozenset[Placing]


class Odds:
    """Each deal is played as well as it can be, with time to draw every pile to its end."""

    def __init__(self, adventure: Adventure, reach: Reach) -> None:
        conditions = [trigger.when for trigger in adventure.narrative]
        self.watched = in_box_order(t for when in conditions for t in (*when.tiles, *when.tokens))
        self._chances, self.is_exact = possible_deals(adventure, self.watched)
        # Whole numbers over one denominator add a hundred times faster than fractions.
        self._whole = lcm(*(chance.denominator for chance in self._chances.values()))
        self._weights = {
            p: chance.numerator * self._whole // chance.denominator
            for p, chance in self._chances.items()
        }
        dealt = {placing: {token for _, token in placing} for placing in self._chances}
        self.undealt = {
            token: frozenset(placing for placing, tokens in dealt.items() if token not in tokens)
            for token in self.watched
        }
        self._undealt_shares = {token: self.share(cases) for token, cases in self.undealt.items()}
        self._facts = reach.in_deals([*self._chances])

    def lacking(self, fact: Fact) -> Cases:
        bits = f"{self._facts.get(fact, 0):0{len(self._chances)}b}"
        return frozenset(compress(self._chances, map("0".__eq__, reversed(bits))))

    def share(self, cases: Iterable[Placing]) -> Fraction:
        return Fraction(sum(map(self._weights.__getitem__, cases)), self._whole)

    def in_words(self, cases: Cases) -> str:
        share = self.share(cases)
        if share == 1:
            return phrase("every deal") if self.is_exact else phrase("every deal that was tried")
        if not Fraction(1, 100) <= share <= Fraction(99, 100):
            is_rare = share < Fraction(1, 2)
            return phrase("under 1% of deals") if is_rare else phrase("over 99% of deals")
        if self.is_exact:
            return phrase("{share}% of deals", share=round(share * 100))
        return phrase("about {share}% of deals", share=round(share * 100))

    def remedy(self, cases: Cases) -> str:
        """Names the tokens that these deals leave in the box more often than others do."""
        share = self.share(cases)
        blamed = [
            token
            for token, missed in self.undealt.items()
            if self.share(missed & cases) > self._undealt_shares[token] * share
        ]
        if not blamed:
            return phrase(
                "It hangs on tokens that are picked or placed at random. Deal them for certain."
            )
        return phrase(
            'A random pick may leave out {tokens}. Write "take {written}" as a step of its own, '
            "and pick among the others.",
            tokens=listed(blamed, "or", most=6),
            written=" ".join(blamed),
        )


def check_odds(adventure: Adventure, reach: Reach) -> Iterator[Finding]:
    odds = Odds(adventure, reach)
    held = adventure.start.effects.gives
    goals = [g for g in adventure.goals if reach.has("goal", g.number) and g.number not in held]
    alike = defaultdict[Cases, list[Goal]](list)
    for goal in goals:
        alike[odds.lacking(("goal", goal.number))].append(goal)
    no_goal = frozenset[Placing].intersection(*alike) if alike else frozenset[Placing]()
    no_win = odds.lacking(WON) if reach.can_be_won else frozenset[Placing]()
    reported = set[Placing]()
    for cases, lost in alike.items():
        if not cases:
            continue
        numbers = sorted({goal.number for goal in lost})
        message = phrase_n(
            "goal {goals} cannot be gained in {deals}",
            "goals {goals} cannot be gained in {deals}",
            len(numbers),
            goals=_span(numbers),
            deals=odds.in_words(cases),
        )
        if cases <= no_goal | no_win:
            reported |= cases
            message = phrase(
                "{fault}, which leaves {nothing}",
                fault=message,
                nothing=_dead_end(cases, no_goal, no_win),
            )
            yield warning("unlucky-deal", message, lost[0].at, odds.remedy(cases))
        else:
            hint = in_a_row([phrase("That is fine for a side goal."), odds.remedy(cases)])
            yield note("goal-left-to-chance", message, lost[0].at, hint)
    if not (dead := no_goal | no_win) <= reported:
        message = phrase(
            "there is {nothing} in {deals}",
            nothing=_dead_end(dead, no_goal, no_win),
            deals=odds.in_words(dead),
        )
        yield warning("unlucky-deal", message, ("pile",), odds.remedy(dead))
    yield from _check_triggers(adventure, reach, odds)
    if not odds.is_exact:
        message = phrase(
            "the steps allow too many deals to count, so the odds are from {deals:,} of them",
            deals=SPREAD,
        )
        yield note(
            "odds-estimated", message, ("pile",), phrase("A rarer mishap may have been missed.")
        )


def _check_triggers(adventure: Adventure, reach: Reach, odds: Odds) -> Iterator[Finding]:
    """A side scene may well be left to chance, so this is no fault."""
    chancy = {
        token: (cases, odds.in_words(cases))
        for token, cases in odds.undealt.items()
        if 0 < odds.share(cases) < 1
    }
    missed = {
        (sort, token): phrase(
            "a random pick leaves out {token} in {deals}, and then this never happens",
            token=token,
            deals=share,
        )
        for token, (cases, share) in chancy.items()
        for sort in ("tile", "token")
        if reach.has(sort, token) and cases <= odds.lacking((sort, token))
    }
    for when in (trigger.when for trigger in adventure.narrative):
        for sort, tokens in (("tile", when.tiles), ("token", when.tokens)):
            for token in (token for token in tokens if (sort, token) in missed):
                hint = phrase('If it should always happen, write "take {token}".', token=token)
                yield note("left-to-chance", missed[sort, token], when.at, hint)


def _dead_end(cases: Cases, no_goal: Cases, no_win: Cases) -> str:
    if cases <= no_win:
        return phrase("no way to win")
    if cases <= no_goal:
        return phrase("no goal to gain")
    return phrase("no goal to gain or no way to win")


def _span(ordered: Sequence[int]) -> str:
    if len(ordered) > 2 and ordered[-1] - ordered[0] == len(ordered) - 1:
        return phrase("{first} to {last}", first=ordered[0], last=ordered[-1])
    return listed(ordered)

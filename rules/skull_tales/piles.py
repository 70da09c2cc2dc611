"""Follows the pile steps for every seed at once: where each token can end up, and what fails."""

from dataclasses import dataclass, field

from ..findings import Finding, error, note
from ..phrases import phrase, phrase_n
from ..wording import listed
from .adventure import Adventure, Step
from .tiles import TILES, in_box_order


@dataclass
class Heap:
    """So many tokens, which are among these candidates."""

    candidates: set[str] = field(default_factory=set[str])
    size: int = 0

    def add(self, other: "Heap") -> None:
        self.candidates |= other.candidates
        self.size += other.size


@dataclass
class Pile(Heap):
    markers: bool = False
    later: bool = False


class PilePlan:
    def __init__(self, adventure: Adventure) -> None:
        self.piles: dict[str, Pile] = {}
        self.board: dict[int, Heap] = {}
        self.scattered: list[tuple[Step, Heap]] = []
        """Dealt to the table, or to board spaces that only a picture shows."""
        self.aside: list[str] = []
        self.findings: list[Finding] = []
        self._hand = Heap()
        self._certain: list[str] = []
        self._used: set[str] = set()
        self._picks: list[Heap] = []
        named = adventure.named_tokens()
        self._blanks = Heap(set(TILES) - named, len(TILES) - len(named))
        for step in adventure.steps:
            self._follow(step)
        if self._hand.size:
            message = phrase_n(
                "the steps end with {n} token still in hand",
                "the steps end with {n} tokens still in hand",
                self._hand.size,
            )
            hint = phrase('End with "stack main", "deal to board 12" or "deal to table".')
            self.findings.append(error("tokens-in-hand", message, adventure.steps[-1].at, hint))

    def dealt(self) -> set[str]:
        heaps = (*self.piles.values(), *self.board.values(), *(h for _, h in self.scattered))
        return {token for heap in heaps for token in heap.candidates}

    def _follow(self, step: Step) -> None:
        if step.verb == "take":
            fresh = self._claim(step, step.tokens)
            self._certain += fresh
            self._hand.add(Heap(set(fresh), len(fresh)))
        elif step.verb == "take-rest":
            self._take_rest(step)
        elif step.verb == "set-aside":
            held = [token for token in dict.fromkeys(step.tokens) if token in self._certain]
            self._release(held)
            self.aside += held + self._claim(step, tuple(t for t in step.tokens if t not in held))
        elif step.verb == "pick":
            self._pick(step)
        elif not self._hand.size:
            if not self.findings:
                hint = phrase('Put a "take" or a "pick" before this step.')
                self.findings.append(
                    error("empty-hand", phrase("no token is in hand here"), step.at, hint)
                )
        elif step.verb != "shuffle":
            self._put_down(step, self._hand)
            self._hand, self._certain = Heap(), []

    def _picked_from(self) -> set[str]:
        return {token for pick in self._picks for token in pick.candidates}

    def _claim(self, step: Step, tokens: tuple[str, ...]) -> list[str]:
        fresh: list[str] = []
        doubtful = self._picked_from()
        for token in tokens:
            if token in self._used:
                hint = phrase(
                    'The box has one of each. Leave it out, or write "except {token}".', token=token
                )
                message = phrase("token {token} is used twice", token=token)
            elif token in doubtful:
                hint = phrase('Take it before the pick, or write "take the rest".')
                message = phrase(
                    "token {token} may be used twice: an earlier pick can draw it", token=token
                )
            else:
                self._used.add(token)
                fresh.append(token)
                continue
            self.findings.append(error("token-twice", message, step.at, hint))
        return fresh

    def _release(self, tokens: list[str]) -> None:
        self._certain = [token for token in self._certain if token not in tokens]
        self._hand = Heap(self._hand.candidates - set(tokens), self._hand.size - len(tokens))

    def _take_rest(self, step: Step) -> None:
        pool = self._picked_from()
        left = len(pool) - sum(pick.size for pick in self._picks)
        if left:
            self._hand.add(Heap(pool, left))
        elif not self.findings:
            message = phrase("no earlier pick has left any token over")
            self.findings.append(
                error("empty-hand", message, step.at, phrase("Name the tokens to take."))
            )
        self._used |= pool
        self._picks = []

    def _pick(self, step: Step) -> None:
        if step.source == "any":
            number = self._at_most(step, self._blanks.size)
            self._blanks.size -= number
            self._hand.add(Heap(self._blanks.candidates, number))
            return
        if step.source == "hand":
            if self._hand.size > len(self._certain):
                message = phrase("this picks among tokens that were themselves picked at random")
                hint = phrase(
                    'Say which, as in "pick {number} from i1-i9" or "from the rest".',
                    number=step.number,
                )
                self.findings.append(error("unknown-step", message, step.at, hint))
                return
            pool = set(self._certain)
            self._used -= pool
            self._release(self._certain)
        else:
            pool = self._picked_from() if step.source == "rest" else set(step.tokens) - self._used
        # Earlier picks may have drawn from the same tokens; the unluckiest draw decides.
        gone = sum(min(pick.size, len(pick.candidates & pool)) for pick in self._picks)
        pick = Heap(
            pool, self._at_most(step, len(pool) - min(gone, len(pool & self._picked_from())))
        )
        self._picks.append(pick)
        self._hand.add(pick)

    def _at_most(self, step: Step, left: int) -> int:
        if step.number > left:
            message = phrase_n(
                "this picks {number}, but only {n} token is left",
                "this picks {number}, but only {n} tokens are left",
                left,
                number=step.number,
            )
            if not left:
                message = phrase("this picks {number}, but no token is left", number=step.number)
            hint = phrase("Pick fewer, or pick from more tokens.")
            self.findings.append(error("pick-too-many", message, step.at, hint))
        return min(step.number, left)

    def _put_down(self, step: Step, hand: Heap) -> None:
        if step.verb == "stack":
            pile = self.piles.setdefault(step.pile, Pile())
            pile.add(hand)
            pile.markers |= step.markers
            pile.later |= step.later
        elif step.spaces:
            self._deal_to_board(step, hand)
        else:
            self.scattered.append((step, hand))
            if step.verb == "board":
                tokens = listed(in_box_order(hand.candidates), most=4)
                message = phrase(
                    "the board spaces of {tokens} are not given, so they were not checked",
                    tokens=tokens,
                )
                self.findings.append(note("spaces-not-checked", message, step.at))

    def _deal_to_board(self, step: Step, hand: Heap) -> None:
        if hand.size != len(step.spaces):
            tokens = phrase_n("{n} token", "{n} tokens", hand.size)
            spaces = phrase_n("{n} space", "{n} spaces", len(step.spaces))
            message = phrase("this deals {tokens} to {spaces}", tokens=tokens, spaces=spaces)
            self.findings.append(
                error("deal-mismatch", message, step.at, phrase("Each space takes one."))
            )
        for space in step.spaces:
            if space in self.board:
                message = phrase("space {space} already holds a token", space=space)
                self.findings.append(
                    error("deal-mismatch", message, step.at, phrase("Use another space."))
                )
            self.board[space] = Heap(hand.candidates, 1)

"""The kind `skull-tales-setup`: a whole adventure, and where its tokens were dealt."""

import re
from collections.abc import Iterator
from pathlib import PureWindowsPath

from ...formats.readings import Document
from ...rules import Finding, fold, in_a_row, phrase, phrase_n
from ...rules.skull_tales.setups import Deal, Setup, check_deal
from ..codec import Codec
from . import adventure_codec
from .adventure_model import adventure_model
from .notation import WORD

_NOT_COPIED = ("kind", "version", "$schema", "seed", "origin")
_LONGEST_SUBJECT = 40


def _without_envelope(adventure: Document) -> Document:
    return {key: value for key, value in adventure.items() if key not in _NOT_COPIED}


def setup_content(adventure: Document, deal: Deal) -> Document:
    return {
        **{key: adventure[key] for key in ("name", "author") if key in adventure},
        "piles": [{"name": name, "tokens": list(tokens)} for name, tokens in deal.piles.items()],
        "board": [{"space": space, "token": token} for space, token in deal.board.items()],
        "table": [list(tokens) for tokens in deal.scattered],
        "adventure": _without_envelope(adventure),
    }


def subject(setup: Document) -> str:
    """The adventure's id, file or title, as a part of a file's name."""
    typed = setup.get("origin", {}).get("options", {}).get("<adventure>", "")
    # This flavour of path splits at either slash.
    name = PureWindowsPath(str(typed)).stem or setup.get("name", "")
    chapter = setup.get("origin", {}).get("options", {}).get("chapter", "")
    words = re.sub("['’]", "", name.lower())[:_LONGEST_SUBJECT]
    return "-".join(re.findall(r"\w+", f"{words} {chapter}"))


def _tidy(document: Document) -> Iterator[Finding]:
    if isinstance(document.get("adventure"), dict):
        adventure, findings = adventure_codec.checked_within(document["adventure"], ("adventure",))
        document["adventure"] = _without_envelope(adventure)
        yield from findings


def _model(document: Document) -> Setup:
    stand_in: Document = {"terrain": [], "flag": 1, "start": {}}
    deal = Deal(
        {fold(pile["name"]): tuple(pile["tokens"]) for pile in document.get("piles", ())},
        {entry["space"]: entry["token"] for entry in document.get("board", ())},
        tuple(tuple(tokens) for tokens in document.get("table", ())),
    )
    return Setup(adventure_model(document["adventure"] or stand_in), deal)


def _check(setup: Setup) -> Iterator[Finding]:
    return check_deal(setup) if setup.adventure.terrain else iter(())


def _describe(setup: Setup) -> str:
    lines = [adventure_codec.describe(setup.adventure)]
    lines += [
        phrase_n("Pile {name}: {n:,} token", "Pile {name}: {n:,} tokens", len(pile), name=name)
        for name, pile in setup.deal.piles.items()
    ]
    return in_a_row(lines, "\n")


def deal_text(setup: Setup) -> str:
    deal = setup.deal
    lines = [
        phrase("Pile {name}, top first: {names}", name=name, names=" ".join(pile))
        for name, pile in deal.piles.items()
    ]
    lines += [
        phrase("Space {space}: {token}", space=space, token=token)
        for space, token in deal.board.items()
    ]
    lines += [
        phrase("Face down, in order: {names}", names=" ".join(tokens)) for tokens in deal.scattered
    ]
    return in_a_row(lines, "\n")


CODEC = Codec(_model, _check, _describe, _tidy, symbol=WORD)

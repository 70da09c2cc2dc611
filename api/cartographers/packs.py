"""The kinds that hold cards of one's own, and the options that bring them into a game."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

from ...engine.declaring.kinds import Context, Kind, Opener
from ...engine.declaring.options import Option, Source
from ...rules import (
    BadOption,
    Finding,
    Location,
    Refusal,
    error,
    fold,
    option_name,
    phrase,
    quoted,
    warning,
)
from ...rules.cartographers.ambush import ICON_NAMES, Ambush
from ...rules.cartographers.packs.pack import NO_PACK, SHIPPED, Pack, joined_packs
from ...schemas import Document
from ...schemas.cartographers import ambush_codec
from ...schemas.cartographers.packs import codec
from ...schemas.cartographers.packs.carried import shipped_pack
from ...schemas.cartographers.packs.model import pack_content, pack_model

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job


def _check_texts(document: Document, context: Context) -> Iterator[Finding]:
    from ...engine.reading.markup_checks import check_markup

    texts: dict[Location, str] = {
        (key, index, "text"): card["text"]
        for key in ("cards", "scoring_cards", "explore_cards", "ambushes")
        for index, card in enumerate(document.get(key, ()))
        if "text" in card
    }
    return check_markup(document, context, texts, ICON_NAMES)


def _draw_ambushes(cards: tuple[Ambush, ...], job: "Job") -> "list[Piece]":
    from ...templates.cartographers.cards.ambushes import ambush_pieces

    return ambush_pieces(cards, job)


def _check_pack(pack: Pack) -> Iterator[Finding]:
    """The rules' own checks, and then the search, which needs dice."""
    from ...generators.cartographers.examples import can_score
    from ...rules.cartographers.packs.checks import placed_rules, rule_faults

    yield from codec.CODEC.check(pack)
    for at, rule in placed_rules(pack):
        if not any(rule_faults(rule, at)) and not can_score(rule):
            message = phrase(
                "this rule of {name} can never score: no map up to 11 × 11 was found where it does",
                name=quoted(pack.scoring_cards[int(at[1])].name),
            )
            hint = phrase(
                "Look for points of 0, two demands that contradict each other, or a number that "
                "is too high. A space has four sides, and a cluster never touches its own terrain."
            )
            yield warning("never-scores", message, at, hint)


def _draw_pack(pack: Pack, job: "Job") -> "list[Piece]":
    from ...generators.cartographers.examples import example_of
    from ...templates.cartographers.cards.pack import pack_pieces

    return pack_pieces(pack, example_of, job)


AMBUSH = Kind(
    "cartographers-ambush",
    "Fan-made ambush cards.",
    ambush_codec.CODEC,
    _draw_ambushes,
    title="Your own ambushes",
    complete=_check_texts,
    has_cards=True,
    has_markup=True,
)
PACK = Kind(
    "cartographers-pack",
    "Fan-made scoring cards, explore cards, ambushes and maps.",
    codec.CODEC._replace(check=_check_pack),
    _draw_pack,
    title="Your own cards",
    complete=_check_texts,
    has_cards=True,
    has_markup=True,
)
PackFile = Annotated[
    Source | None,
    Option(
        "Pack",
        "Add the cards of a pack, of a file of ambushes, or of Heroes to those of the box.",
        "FILE|heroes",
        titles={"heroes": "Cartographers Heroes"},
        unset="None",
        rare=True,
        kinds=(PACK.name, AMBUSH.name),
    ),
]
PackOnly = Annotated[
    bool, Option("Only the pack", "Wherever the pack has cards, use no others.", rare=True)
]


class PackOptions(TypedDict, total=False):
    pack: PackFile
    pack_only: PackOnly


def pack_of(files: Opener | None, source: Source | None, only: bool = False) -> Pack:
    """All the sheets of a workbook make one pack."""
    if source is None:
        if only:
            names = {"only": option_name("pack_only"), "pack": option_name("pack")}
            raise BadOption(phrase("{only} needs {pack}", **names), "pack_only")
        return NO_PACK
    if isinstance(source, str) and fold(source) in SHIPPED:
        return shipped_pack(fold(source))._replace(alone=only)
    if files is None:
        raise Refusal(phrase("the pack’s file is not at hand"), "pack")
    kinds: list[Kind[Any]] = [PACK, AMBUSH]
    parts = [
        one.model if one.kind is PACK else Pack(ambushes=one.model)
        for one in files.open_all(source, *kinds)
    ]
    return joined_packs(*parts)._replace(alone=only)


def _carried_errors(carried: Document, at: Location) -> Iterator[Finding]:
    for finding in codec.CODEC.check(pack_model(carried)):
        if finding.severity == "error" and finding.at:
            yield finding._replace(at=(*at, *finding.at))


def add_pack(document: Document, context: Context, *, pack: PackFile = None) -> Iterator[Finding]:
    """For a map, a game or an event: checks the cards that it carries, and adds a pack's."""
    rounds = enumerate(document.get("rounds", ()))
    holders: dict[Location, Document] = {("rounds", n): one for n, one in rounds} or {(): document}
    for at, holder in holders.items():
        yield from _carried_errors(holder["pack"], (*at, "pack")) if "pack" in holder else ()
    if pack is None or context.is_nested:
        return
    try:
        given = pack_of(context.files, pack)
    except Refusal as fault:
        message = phrase("the pack cannot be used: {why}", why=fault.message)
        yield error("pack-unusable", message, (), phrase("Check the pack by itself."))
        return
    for holder in holders.values():
        holder["pack"] = pack_content(joined_packs(pack_model(holder.get("pack", {})), given))

"""Opens the sets that a deck or a draft was taken from: to check it, and to print its cards."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from ...engine.declaring.kinds import Kind, Kinds, Loaded, Opener
from ...engine.declaring.options import Source
from ...engine.reading.assets import Assets
from ...engine.reading.documents import InvalidContent, Loader
from ...engine.reading.inputs import Unusable
from ...rules import Refusal, error, in_a_row, in_terminal, name_key, phrase, quoted
from ...rules.adania.cards import CardSet, GameCard
from ...schemas.adania.set_lookup import KnownSet, homes_of, known_set
from ..games import GAMES

if TYPE_CHECKING:
    from ...templates import Job
    from ...templates.adania.set_cards import Printing


class OpenSet(NamedTuple):
    known: KnownSet
    loaded: Loaded[CardSet]


def sets_named(files: Opener, kind: Kind[CardSet], folder: Path, name: str) -> list[OpenSet]:
    """The sets in a file that a document names."""
    path = files.inputs.file_within(folder, name)
    try:
        sets = files.open_all(path, kind)
    except Refusal as fault:
        why = phrase("it is not a set")
        if isinstance(fault, InvalidContent):
            why = next(
                d.finding.message for d in fault.report.diagnostics if d.finding.severity == "error"
            )
        hint = in_a_row(
            [
                phrase("It must be a valid adania-set."),
                in_terminal("`tablesetter validate` on it shows all of its faults."),
            ]
        )
        message = phrase("{name} cannot be used: {why}", name=quoted(name), why=why)
        raise Unusable(error("set-unusable", message, hint=hint)) from None
    return [_opened(one, path.stem if len(sets) == 1 else "") for one in sets]


def sets_of_deck(job: "Job", kind: Kind[CardSet], names: Iterable[str]) -> Iterator[OpenSet]:
    folder = _assets(job).folder
    for name in names:
        try:
            yield from sets_named(_loader(job), kind, folder, name) if folder else ()
        except Unusable:
            continue  # The check has reported it, so this is a draft.


def sets_given(job: "Job", kind: Kind[CardSet], sources: Iterable[Source]) -> list[OpenSet]:
    return [_opened(one, "") for source in sources for one in _loader(job).open_all(source, kind)]


def printing_of(card: GameCard, sets: Sequence[OpenSet], job: "Job") -> "Printing | None":
    """The card as its set has it, with a job that finds that set's pictures and icons."""
    from ...templates.adania.set_cards import Printing

    homes = homes_of(card.name, card.set, [one.known for one in sets])
    if not homes:
        return None
    _, document, model, folder = next(one.loaded for one in sets if one.known is homes[0])
    own = job._replace(
        assets=Assets(_assets(job).inputs, folder),
        icons=document.get("icons", {}),
        edition=document.get("edition", ""),
    )
    return Printing(model, model.cards.index(homes[0].cards[name_key(card.name)]), own)


def _opened(loaded: Loaded[CardSet], file_title: str) -> OpenSet:
    return OpenSet(known_set(loaded.document, loaded.model, file_title), loaded)


def _assets(job: "Job") -> Assets:
    return cast("Assets", job.assets)


def _loader(job: "Job") -> Loader:
    return Loader(Kinds(GAMES), _assets(job).inputs)

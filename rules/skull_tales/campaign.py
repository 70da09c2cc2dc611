"""Adventures that are played in order, and the watchwords that carry a choice to a later one."""

from collections.abc import Iterator
from typing import NamedTuple

from ..findings import Finding, error, note
from ..phrases import phrase
from ..wording import did_you_mean, fold, quoted
from .adventure import Adventure, Artwork


class Campaign(NamedTuple):
    name: str
    premise: str
    chapters: tuple[Adventure, ...]
    cover: Artwork | None = None


def watchwords(chapter: Adventure) -> list[str]:
    """Those that it can put in the log, in an order that tells nothing."""
    words = {fold(e.records): e.records for e in chapter.all_effects() if e.records}
    return [words[key] for key in sorted(words)]


def check_campaign(campaign: Campaign) -> Iterator[Finding]:
    """Each chapter has been checked as an adventure."""
    written: list[str] = []
    last = len(campaign.chapters) - 1
    for index, chapter in enumerate(campaign.chapters):
        at = ("chapters", index)
        written += watchwords(chapter)
        for when in chapter.conditions():
            if when.watchword and fold(when.watchword) not in map(fold, written):
                message = phrase(
                    "no chapter up to this one records {watchword}{suggestion}",
                    watchword=quoted(when.watchword),
                    suggestion=did_you_mean(when.watchword, written),
                )
                hint = phrase(
                    'Write "records: {watchword}" in a moment of an earlier chapter.',
                    watchword=when.watchword,
                )
                yield error("never-recorded", message, (*at, *when.at), hint)
        asked = {
            fold(w.watchword) for later in campaign.chapters[index:] for w in later.conditions()
        }
        for effects in chapter.all_effects() if index < last else ():
            if effects.records and fold(effects.records) not in asked:
                message = phrase(
                    "no later chapter asks for {records}", records=quoted(effects.records)
                )
                hint = phrase(
                    'Give one a narrative row with "when: recorded {records}".',
                    records=effects.records,
                )
                yield note("record-unused", message, (*at, *effects.at, "records"), hint)

from typing import TYPE_CHECKING

from ...engine.declaring.kinds import Kind
from ...rules.skull_tales.adventure import Adventure
from ...rules.skull_tales.campaign import Campaign
from ...rules.skull_tales.duel import Duel, Pirate
from ...rules.skull_tales.exchange import Profile
from ...rules.skull_tales.setups import Setup
from ...schemas.skull_tales import (
    adventure_codec,
    campaign_codec,
    duel_codec,
    enemies_codec,
    setup_codec,
)
from .artwork import check_artwork

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job


def worded(adventure: Adventure, job: "Job") -> Adventure:
    if not job.style.language.messages:
        return adventure
    from ...schemas.skull_tales.stock import translated

    return translated(adventure, job.style.language)


def _draw_adventure(adventure: Adventure, job: "Job") -> "list[Piece]":
    from ...templates.skull_tales.book.booklet import booklet_pieces

    return booklet_pieces(worded(adventure, job), job)


def _draw_campaign(campaign: Campaign, job: "Job") -> "list[Piece]":
    from ...templates.skull_tales.book.campaign_book import campaign_pieces

    chapters = tuple(worded(chapter, job) for chapter in campaign.chapters)
    return campaign_pieces(campaign._replace(chapters=chapters), job)


def _draw_setup(setup: Setup, job: "Job") -> "list[Piece]":
    from ...templates.skull_tales.table_aid import aid_pieces

    return aid_pieces(setup._replace(adventure=worded(setup.adventure, job)), job)


def _draw_duel(duel: Duel, job: "Job") -> "list[Piece]":
    from ...templates.skull_tales.duel_sheet import duel_pieces

    return duel_pieces(duel, job)


def _draw_pirates(pirates: tuple[Pirate, ...], job: "Job") -> "list[Piece]":
    from ...templates.skull_tales.rosters import pirate_pieces

    return pirate_pieces(pirates, job)


def _draw_enemies(profiles: tuple[Profile, ...], job: "Job") -> "list[Piece]":
    from ...templates.skull_tales.rosters import enemy_pieces

    return enemy_pieces(profiles, job)


ADVENTURE = Kind(
    "skull-tales-adventure",
    "An adventure: its tiles, pile, charts, goals and moments.",
    adventure_codec.CODEC,
    _draw_adventure,
    title="Your own adventure",
    screen="table/skull-tales-adventure",
    complete=check_artwork,
    has_cards=True,
    has_markup=True,
)
CAMPAIGN = Kind(
    "skull-tales-campaign",
    "Linked adventures, with a log for the choices that carry over.",
    campaign_codec.CODEC,
    _draw_campaign,
    title="Your own campaign",
    screen="table/skull-tales-campaign",
    complete=check_artwork,
    has_cards=True,
    has_markup=True,
)
SETUP = Kind(
    "skull-tales-setup",
    "An adventure with its Tile Tokens dealt, printed as a table aid.",
    setup_codec.CODEC,
    _draw_setup,
    title="A dealt adventure",
    screen="table/skull-tales-narrator",
    subject=setup_codec.subject,
    secrets=setup_codec.deal_text,
)
PVP = Kind(
    "skull-tales-pvp",
    "A Pillage and Plunder game: scenario, parties and draft.",
    duel_codec.DUEL_CODEC,
    _draw_duel,
    title="A duel",
)
PIRATES = Kind(
    "skull-tales-pirates",
    "The pirate cards that you own, for a draft.",
    duel_codec.PIRATES_CODEC,
    _draw_pirates,
    title="Your pirates",
)
ENEMIES = Kind(
    "skull-tales-enemies",
    "Rows for the Enemy Exchange Chart.",
    enemies_codec.CODEC,
    _draw_enemies,
    title="Your own enemies",
)

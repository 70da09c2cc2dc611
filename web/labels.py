"""Plain words for the commands and options that we know. Any other is called by its name."""

import re
from collections.abc import Iterable
from typing import Any

from ..engine.declaring.commands import Command
from ..engine.declaring.kinds import Kind
from ..engine.declaring.options import Parameter
from ..engine.laying_out.screens import msg
from .locales import LANGUAGE_NAMES, tr

_COMMANDS = {
    "adamastor maps": msg("Pack of map cards"),
    "adamastor replay": msg("Replay a win"),
    "adamastor route": msg("Cheapest route"),
    "adamastor setup": msg("Voyage"),
    "adamastor simulate": msg("Playtest"),
    "adania balance": msg("Weigh a set"),
    "adania mat": msg("Battlefield mat"),
    "adania setup": msg("Start a game"),
    "armadas grid": msg("The sea"),
    "armadas reach": msg("A ship’s reach"),
    "calibrate": msg("Printer check"),
    "cartographers event": msg("Club night"),
    "cartographers par": msg("Par to beat"),
    "cartographers score": msg("Score a file"),
    "cartographers sheet": msg("Map sheet"),
    "cartographers simulate": msg("Playtest a map"),
    "skull-tales adventure": msg("New adventure"),
    "skull-tales annex": msg("Pick an annex"),
    "skull-tales campaign": msg("New campaign"),
    "skull-tales chapter": msg("A campaign’s chapter"),
    "skull-tales exchange": msg("Exchange an enemy"),
    "skull-tales export": msg("Copy an adventure"),
    "skull-tales list": msg("The book’s adventures"),
    "skull-tales pvp": msg("Pillage and Plunder"),
    "skull-tales reference": msg("Reference page"),
    "skull-tales setup": msg("Table aid"),
}
_KINDS = {
    "adamastor-deck": msg("Your own player cards"),
    "adamastor-maps": msg("Your own map cards"),
    "adamastor-setup": msg("Your own voyage"),
    "adania-deck": msg("Your deck"),
    "adania-mat": msg("A mat"),
    "adania-set": msg("Your own set"),
    "adania-setup": msg("A setup"),
    "armadas-card-list": msg("Your card list"),
    "armadas-deck": msg("Your deck"),
    "armadas-grid": msg("Your own sea"),
    "cartographers-ambush": msg("Your own ambushes"),
    "cartographers-event": msg("A club night"),
    "cartographers-game": msg("A game to score"),
    "cartographers-map": msg("Your own map"),
    "skull-tales-adventure": msg("Your own adventure"),
    "skull-tales-campaign": msg("Your own campaign"),
    "skull-tales-enemies": msg("Your own enemies"),
    "skull-tales-pirates": msg("Your pirates"),
    "skull-tales-pvp": msg("A duel"),
    "skull-tales-setup": msg("A dealt adventure"),
}
_OPTIONS = {
    "adventure": msg("Adventure"),
    "ambush": msg("Ambushes"),
    "as_cards": msg("Print the cards"),
    "back": msg("Picture for the backs"),
    "back_offset": msg("Shift the backs"),
    "backs": msg("Card backs"),
    "balanced": msg("Balanced"),
    "blank": msg("Blank"),
    "bleed": msg("Bleed"),
    "bot": msg("Bot"),
    "campaign": msg("Campaign"),
    "card_list": msg("Card list"),
    "card_order": msg("Fix the order of the cards"),
    "card_size": msg("Card size"),
    "chapter": msg("Chapter"),
    "chapters": msg("Chapters"),
    "chart": msg("One open chart"),
    "copies": msg("Copies"),
    "count": msg("Different results"),
    "crossover": msg("Crossover"),
    "daily": msg("Today’s seed"),
    "deck": msg("Deck"),
    "decks": msg("Decks"),
    "destinations": msg("Destination cards"),
    "difficulty": msg("Difficulty"),
    "dpi": msg("Dots per inch"),
    "edicts": msg("Edicts"),
    "encoding": msg("Encoding"),
    "enemies": msg("Your own enemies"),
    "enemy": msg("Enemy"),
    "file": msg("File"),
    "flip": msg("Turning edge"),
    "font": msg("Extra fonts"),
    "full_size": msg("Full-size mat"),
    "games": msg("Games"),
    "gap": msg("Gap between cards"),
    "grid": msg("Grid"),
    "historical": msg("Historical voyage"),
    "id": msg("Adventure"),
    "kind": msg("Read it as"),
    "knot_cards": msg("The sea as cards"),
    "lang": msg("Language"),
    "less_luck": msg("Less Luck"),
    "map": msg("Published map"),
    "margin": msg("Margin"),
    "max_health": msg("Highest health"),
    "mountains": msg("Mountains"),
    "names": msg("Names"),
    "only": msg("Only these parts"),
    "pack": msg("Pack of maps"),
    "paper": msg("Paper"),
    "par": msg("Par to beat"),
    "party_costs": msg("Party costs"),
    "per_page": msg("Sheets on a page"),
    "pirates": msg("Your pirates"),
    "played": msg("Already played"),
    "players": msg("Players"),
    "plot": msg("Plot"),
    "random_edicts": msg("New edicts each game"),
    "reefs": msg("Reefs"),
    "regular": msg("Regular cards"),
    "rolls": msg("Your own throws"),
    "rounds": msg("Rounds"),
    "ruins": msg("Ruins"),
    "scenario": msg("Scenario"),
    "seed": msg("Seed"),
    "service": msg("Print service"),
    "sets": msg("Sets"),
    "ship": msg("Warship"),
    "ships": msg("Warships"),
    "show_rolls": msg("Show the throws"),
    "singles": msg("One image a card"),
    "size": msg("Size"),
    "solo": msg("Solo game"),
    "source": msg("File"),
    "spoilers": msg("Spoilers"),
    "start": msg("Start"),
    "storm": msg("Storm"),
    "strict": msg("Warnings count as errors"),
    "table_size": msg("Seats at a table"),
    "terrain": msg("Terrain"),
    "theme": msg("Look"),
    "threat": msg("Threat"),
    "title": msg("Title"),
    "tts": msg("Tabletop Simulator"),
    "tts_url": msg("Web folder for Tabletop Simulator"),
    "wasteland": msg("Wasteland"),
    "wasteland_at": msg("Wasteland’s spaces"),
    "wasteland_size": msg("Wasteland’s size"),
    "winnable": msg("Sure to be winnable"),
    "with_deck": msg("With player cards"),
}
_CHOICES = {
    "ink": msg("Ink"),
    "color": msg("Colour"),
    "easy": msg("Easy"),
    "regular": msg("Regular"),
    "hard": msg("Hard"),
    "mixed": msg("Mixed"),
    "new": msg("New"),
    "base": msg("Base"),
    "none": msg("None"),
    "duplex": msg("Duplex"),
    "fold": msg("Fold"),
    "only": msg("Only"),
    "long": msg("Long"),
    "short": msg("Short"),
}
_UNSET = {"map": msg("No"), "kind": msg("Whatever it seems to be")}


def _words(name: str, known: str | None) -> str:
    return tr(known) if known else re.sub("[-_]", " ", name).capitalize()


def command_title(command: Command) -> str:
    return _words(command.name, _COMMANDS.get(command.path))


def kind_title(kind: Kind[Any]) -> str:
    return _words(kind.name, _KINDS.get(kind.name))


def option_label(parameter: Parameter) -> str:
    return _words(parameter.name, _OPTIONS.get(parameter.name))


def unset_label(parameter: Parameter) -> str:
    if parameter.required:
        return tr("Choose…")
    return tr(_UNSET.get(parameter.name) or msg("Default"))


def choice_label(choice: str) -> str:
    return LANGUAGE_NAMES.get(choice) or _words(choice, _CHOICES.get(choice))


def without_flags(text: str, parameters: Iterable[Parameter]) -> str:
    """A sentence that was written for the terminal, with the form's labels for its flags."""
    labels = {one.label: option_label(one) for one in parameters}

    def label(match: re.Match[str]) -> str:
        return f"“{labels[match[0]]}”" if match[0] in labels else match[0]

    text = re.sub(r'"[^"]*"|--[a-z][a-z-]*|^[A-Z]{2,}\b', label, text)
    return text[:1].upper() + text[1:]

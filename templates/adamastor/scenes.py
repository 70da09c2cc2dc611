"""Which picture a player card has. The titles here are our own deck's."""

import re
from collections.abc import Callable

from ...render import Box, Group, rect
from ...rules.adamastor.cards import PlayerCard
from ..language import msg
from ..style import MEDIUM, Style
from . import scenes_aboard as aboard
from . import scenes_at_sea as at_sea
from .engraving import Plate

Scene = Callable[[Plate], None]

OUR_TITLES: dict[str, Scene] = {
    msg("Rats in the Hold"): aboard.rat,
    msg("Short Rations"): aboard.biscuit,
    msg("Night Watch"): at_sea.night_watch,
    msg("Foul Water"): aboard.casks,
    msg("Old Sea Dog"): at_sea.anchor_and_rope,
    msg("Dice and Knives"): aboard.dice,
    msg("At the Pumps"): aboard.pump,
    msg("Fever Coast"): at_sea.coast,
    msg("Whispers Below"): aboard.lantern,
    msg("Ship’s Surgeon"): aboard.remedies,
    msg("Torn Sails"): at_sea.wreck,
    msg("Weevils"): aboard.biscuit,
    msg("The Doldrums"): at_sea.becalmed,
    msg("Crow’s Nest"): at_sea.crows_nest,
    msg("Sleepless Weeks"): at_sea.night_watch,
    msg("Scurvy"): aboard.remedies,
    msg("Stolen Wine"): aboard.casks,
    msg("The Boatswain"): at_sea.anchor_and_rope,
    msg("Sprung Planks"): aboard.pump,
    msg("Spoilt Meat"): aboard.rat,
    msg("Talk of Home"): aboard.lantern,
    msg("Reading the Sky"): at_sea.southern_cross,
    msg("Towing by Oar"): at_sea.rowers,
    msg("Damp Berths"): aboard.hammock,
    msg("The Astrolabe"): aboard.astrolabe,
    msg("An Ill Omen"): at_sea.comet,
    msg("Heavy Seas"): at_sea.heavy_seas,
    msg("Sea Shanties"): aboard.lute,
    msg("Burial at Sea"): at_sea.burial,
    msg("The Pilot’s Rutter"): aboard.rutter,
    msg("A Rival Captain"): at_sea.rivals,
    msg("Broken Mast"): at_sea.wreck,
    msg("The Ship’s Boy"): at_sea.crows_nest,
    msg("Blazing Noon"): at_sea.becalmed,
    msg("Saint Elmo’s Fire"): at_sea.corposant,
    msg("All Hands"): at_sea.bell,
    msg("Round the Cape"): at_sea.cape,
    msg("Strange Fruit"): aboard.fruit,
    msg("The King’s Promise"): aboard.letter,
    msg("The Giant Wakes"): at_sea.giant,
}
_SUBJECTS: dict[Scene, str] = {
    aboard.rat: "rat vermin mice plague",
    aboard.biscuit: "ration biscuit bread hunger weevil food cook",
    aboard.casks: "water wine rum cask barrel thirst store",
    aboard.dice: "dice knife knive gambler brawl",
    aboard.pump: "pump leak plank flood carpenter",
    aboard.lantern: "whisper plot mutiny rumour rumor lantern",
    aboard.remedies: "surgeon doctor scurvy fever sickness medicine",
    aboard.hammock: "berth hammock sleep rest",
    aboard.astrolabe: "astrolabe compass navigator",
    aboard.lute: "shantie shanty song music",
    aboard.rutter: "pilot chart map book log",
    aboard.letter: "king queen letter promise order",
    aboard.fruit: "fruit lemon feast",
    at_sea.night_watch: "night moon watch",
    at_sea.becalmed: "calm becalmed doldrum noon heat",
    at_sea.heavy_seas: "storm gale wave tempest squall",
    at_sea.wreck: "wreck mast torn broken",
    at_sea.coast: "coast island land shore beach",
    at_sea.crows_nest: "lookout nest boy",
    at_sea.rowers: "oar boat towing",
    at_sea.comet: "omen comet curse",
    at_sea.southern_cross: "star sky",
    at_sea.corposant: "fire lightning",
    at_sea.rivals: "rival pirate fleet",
    at_sea.cape: "cape rock reef cliff",
    at_sea.giant: "giant monster adamastor",
    at_sea.burial: "burial death overboard",
    at_sea.bell: "bell alarm hand",
    at_sea.anchor_and_rope: "anchor rope boatswain sailor",
}
"""The words of a fan's title that call for each picture."""
_NEUTRAL = (at_sea.under_sail, at_sea.rivals, at_sea.coast, at_sea.crows_nest, at_sea.cape)


def scene_of(card: PlayerCard) -> Scene:
    words = {word.removesuffix("s") for word in re.findall(r"\w+", card.title.lower())}
    suited = (
        scene
        for scene, subjects in _SUBJECTS.items()
        if any(subject.removesuffix("s") in words for subject in subjects.split())
    )
    return OUR_TITLES.get(card.title) or next(suited, _NEUTRAL[card.number % len(_NEUTRAL)])


def picture(box: Box, card: PlayerCard, style: Style) -> Group:
    """The scene is square, and is cropped to the box."""
    plate = Plate(Box.around(box.center, max(box.size)), card.weather, card.number, style)
    scene_of(card)(plate)
    return Group(Group(*plate.parts, clip=rect(box)), rect(box, MEDIUM))

"""Which picture a player card has. The titles here are our own deck's."""

import re

from ....render import Box, Group, rect
from ....rules.adamastor.cards import PlayerCard
from ...language import msg
from ...style import MEDIUM, Style
from .engraving import engraving

OUR_TITLES: dict[str, str] = {
    msg("Rats in the Hold"): "aboard/rat",
    msg("Short Rations"): "aboard/biscuit",
    msg("Night Watch"): "at-sea/night-watch",
    msg("Foul Water"): "aboard/casks",
    msg("Old Sea Dog"): "at-sea/anchor-and-rope",
    msg("Dice and Knives"): "aboard/dice",
    msg("At the Pumps"): "aboard/pump",
    msg("Fever Coast"): "at-sea/coast",
    msg("Whispers Below"): "aboard/lantern",
    msg("Ship’s Surgeon"): "aboard/remedies",
    msg("Torn Sails"): "at-sea/wreck",
    msg("Weevils"): "aboard/biscuit",
    msg("The Doldrums"): "at-sea/becalmed",
    msg("Crow’s Nest"): "at-sea/crows-nest",
    msg("Sleepless Weeks"): "at-sea/night-watch",
    msg("Scurvy"): "aboard/remedies",
    msg("Stolen Wine"): "aboard/casks",
    msg("The Boatswain"): "at-sea/anchor-and-rope",
    msg("Sprung Planks"): "aboard/pump",
    msg("Spoilt Meat"): "aboard/rat",
    msg("Talk of Home"): "aboard/lantern",
    msg("Reading the Sky"): "at-sea/southern-cross",
    msg("Towing by Oar"): "at-sea/rowers",
    msg("Damp Berths"): "aboard/hammock",
    msg("The Astrolabe"): "aboard/astrolabe",
    msg("An Ill Omen"): "at-sea/comet",
    msg("Heavy Seas"): "at-sea/heavy-seas",
    msg("Sea Shanties"): "aboard/lute",
    msg("Burial at Sea"): "at-sea/burial",
    msg("The Pilot’s Rutter"): "aboard/rutter",
    msg("A Rival Captain"): "at-sea/rivals",
    msg("Broken Mast"): "at-sea/wreck",
    msg("The Ship’s Boy"): "at-sea/crows-nest",
    msg("Blazing Noon"): "at-sea/becalmed",
    msg("Saint Elmo’s Fire"): "at-sea/corposant",
    msg("All Hands"): "at-sea/bell",
    msg("Round the Cape"): "at-sea/cape",
    msg("Strange Fruit"): "aboard/fruit",
    msg("The King’s Promise"): "aboard/letter",
    msg("The Giant Wakes"): "at-sea/giant",
}
_SUBJECTS: dict[str, str] = {
    "aboard/rat": "rat vermin mice plague",
    "aboard/biscuit": "ration biscuit bread hunger weevil food cook",
    "aboard/casks": "water wine rum cask barrel thirst store",
    "aboard/dice": "dice knife knive gambler brawl",
    "aboard/pump": "pump leak plank flood carpenter",
    "aboard/lantern": "whisper plot mutiny rumour rumor lantern",
    "aboard/remedies": "surgeon doctor scurvy fever sickness medicine",
    "aboard/hammock": "berth hammock sleep rest",
    "aboard/astrolabe": "astrolabe compass navigator",
    "aboard/lute": "shantie shanty song music",
    "aboard/rutter": "pilot chart map book log",
    "aboard/letter": "king queen letter promise order",
    "aboard/fruit": "fruit lemon feast",
    "at-sea/night-watch": "night moon watch",
    "at-sea/becalmed": "calm becalmed doldrum noon heat",
    "at-sea/heavy-seas": "storm gale wave tempest squall",
    "at-sea/wreck": "wreck mast torn broken",
    "at-sea/coast": "coast island land shore beach",
    "at-sea/crows-nest": "lookout nest boy",
    "at-sea/rowers": "oar boat towing",
    "at-sea/comet": "omen comet curse",
    "at-sea/southern-cross": "star sky",
    "at-sea/corposant": "fire lightning",
    "at-sea/rivals": "rival pirate fleet",
    "at-sea/cape": "cape rock reef cliff",
    "at-sea/giant": "giant monster adamastor",
    "at-sea/burial": "burial death overboard",
    "at-sea/bell": "bell alarm hand",
    "at-sea/anchor-and-rope": "anchor rope boatswain sailor",
}
"""The words of a fan's title that call for each picture."""
_NEUTRAL = (
    "at-sea/under-sail",
    "at-sea/rivals",
    "at-sea/coast",
    "at-sea/crows-nest",
    "at-sea/cape",
)


def scene_of(card: PlayerCard) -> str:
    words = {word.removesuffix("s") for word in re.findall(r"\w+", card.title.lower())}
    suited = (
        scene
        for scene, subjects in _SUBJECTS.items()
        if any(subject.removesuffix("s") in words for subject in subjects.split())
    )
    return OUR_TITLES.get(card.title) or next(suited, _NEUTRAL[card.number % len(_NEUTRAL)])


def picture(box: Box, card: PlayerCard, style: Style) -> Group:
    """The scene is square, and is cropped to the box."""
    plate = engraving(Box.around(box.center, max(box.size)), scene_of(card), card, style)
    return Group(Group(plate, clip=rect(box)), rect(box, MEDIUM))

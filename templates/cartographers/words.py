"""The game's terms, as messages for `Style.tr`."""

from ..language import msg

SEASONS = {
    "spring": msg("Spring"),
    "summer": msg("Summer"),
    "fall": msg("Fall"),
    "winter": msg("Winter"),
}
TERRAINS = {
    "forest": msg("Forest"),
    "village": msg("Village"),
    "farm": msg("Farm"),
    "water": msg("Water"),
    "monster": msg("Monster"),
    "mountain": msg("Mountain"),
    "ruins": msg("Ruins"),
    "wasteland": msg("Wasteland"),
    "hero": msg("Hero"),
    "destroyed": msg("Destroyed"),
}
CORNERS = {
    "top-left": msg("Top left"),
    "top-right": msg("Top right"),
    "bottom-left": msg("Bottom left"),
    "bottom-right": msg("Bottom right"),
}
DIRECTIONS = {True: msg("Clockwise"), False: msg("Counterclockwise")}
SOLO_TITLES = (
    msg("Legendary Cartographer"),
    msg("Master Mapsmith"),
    msg("Journeyman Topographer"),
    msg("Apprentice Surveyor"),
    msg("Amateur Assessor"),
    msg("Inept Assistant"),
    msg("Dimwitted Doodler"),
    msg("Oblivious Inkdrinker"),
)
"""Those of the rules, marked here so that they are translated."""


def signed(number: int) -> str:
    return str(number).replace("-", "−")

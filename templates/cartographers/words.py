"""The game's terms and our one-line reminders, as messages for `Style.tr`."""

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
}
CORNERS = {
    "top-left": msg("Top left"),
    "top-right": msg("Top right"),
    "bottom-left": msg("Bottom left"),
    "bottom-right": msg("Bottom right"),
}
DIRECTIONS = {True: msg("Clockwise"), False: msg("Counterclockwise")}
REMINDERS = {
    "Sentinel Wood": msg("1 per forest on the map’s edge"),
    "Greenbough": msg("1 per row and per column with a forest"),
    "Treetower": msg("1 per forest with no empty side"),
    "Stoneside Forest": msg("3 per mountain that a forest links to another"),
    "Canal Lake": msg("1 per water beside a farm, 1 per farm beside water"),
    "Mages Valley": msg("Beside a mountain: 2 per water, 1 per farm"),
    "The Golden Granary": msg("1 per water beside ruins, 3 per farm on ruins"),
    "Shoreside Expanse": msg("3 per farm or water cluster touching no edge nor the other"),
    "Wildholds": msg("8 per village cluster of 6 or more"),
    "Great City": msg("Size of the largest village touching no mountain"),
    "Greengold Plains": msg("3 per village cluster beside 3 or more terrains"),
    "Shieldgate": msg("2 × the size of the second largest village"),
    "Borderlands": msg("6 per filled row or column"),
    "Lost Barony": msg("3 × the side of the largest filled square"),
    "The Broken Road": msg("3 per filled diagonal from left edge to bottom edge"),
    "The Cauldrons": msg("1 per empty space with no empty side"),
}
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

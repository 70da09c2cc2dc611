"""The parts of a generated map card's name. They decide what a seed gives, so they stay fixed."""

from .. import msg, phrase, term

WATERS = (
    msg("Sea {of_something}"), msg("Gulf {of_something}"), msg("Strait {of_something}"),
    msg("Bight {of_something}"), msg("Banks {of_something}"), msg("Sound {of_something}"),
)  # fmt: skip
SHORES = (
    msg("Cape {of_something}"), msg("Bay {of_something}"),
    msg("Coast {of_something}"), msg("Port {of_something}"),
)  # fmt: skip
# Translators: it follows a word such as Sea or Cape, so give it the article that it needs.
NAMESAKES = (
    msg("of Amber"), msg("of Anchors"), msg("of Angels"), msg("of Bells"),
    msg("of Candles"), msg("of Cedars"), msg("of Cloves"), msg("of Coral"),
    msg("of Crowns"), msg("of Dawn"), msg("of Doubts"), msg("of Echoes"),
    msg("of Embers"), msg("of Farewells"), msg("of Flutes"), msg("of Ginger"),
    msg("of Glass"), msg("of Gulls"), msg("of Herons"), msg("of Ivory"),
    msg("of Lanterns"), msg("of Laurels"), msg("of Mercy"), msg("of Mirrors"),
    msg("of Needles"), msg("of Omens"), msg("of Palms"), msg("of Patience"),
    msg("of Pearls"), msg("of Pepper"), msg("of Petrels"), msg("of Pilgrims"),
    msg("of Promises"), msg("of Reeds"), msg("of Saffron"), msg("of Salt"),
    msg("of Seals"), msg("of Sighs"), msg("of Silence"), msg("of Sirens"),
    msg("of Stars"), msg("of Swallows"), msg("of Tears"), msg("of Thunder"),
    msg("of Turtles"), msg("of Vespers"), msg("of Whales"), msg("of Wonders"),
)  # fmt: skip


def as_a_phrase(name: str) -> str:
    """A name that is made of these parts can be retold. Any other stays as it is."""
    place, _, namesake = name.partition(" ")
    form = place + " {of_something}"
    if form in (*WATERS, *SHORES) and namesake in NAMESAKES:
        return phrase(form, of_something=term(namesake))
    return name

"""The rules in our own words, for the setup sheet, the leaflet, the reference cards and screens."""

from ..language import msg

COSTS = (
    (".", "2", msg("Open sea")),
    ("F", "3", msg("Fog")),
    ("CNE", "1", msg("Current, entered as it points")),
    ("CNE", "4", msg("Current, any other way")),
    ("I2", "3", msg("Island: take a land bonus")),
    ("D", "3", msg("Destination: you win")),
    ("*", "", msg("Black cloud: no extra cost")),
    ("L", "", msg("Land: never entered")),
)
EVENTS = (
    (
        ("motivation",),
        msg("Learn a skill: enough motivation"),
        msg("You may lay down one skill from your hand, if the row has as many flags as it needs."),
    ),
    (
        ("unrest",),
        msg("Unrest: 5 or more"),
        msg(
            "Once a round: the row’s lowest card becomes a trauma, or is discarded if it is a "
            "skill. Refill the row."
        ),
    ),
    (
        ("disease",),
        msg("Disease: 5 or more"),
        msg("For each disease trauma, remove the deck’s top card from the game. Keep the traumas."),
    ),
    (("fatigue",), msg("Fatigue: 5 or more"), msg("Lose 3 morale.")),
    (
        ("unrest", "disease", "fatigue"),
        msg("Riot: 3 or more of each threat"),
        msg("You lose at once."),
    ),
)
GOAL = msg(
    "Sail your fleet across the map cards to a space with an anchor. You lose if the crew riots, "
    "or if you must take a card from the deck and it is empty."
)
FIRST_LINE = msg("The first line that fits is the weather.")
SUNRISE = msg(
    "Except in round 1, add the deck’s top card to the row. Keep the row sorted, highest number "
    "on the left. In every round, the row’s three weather icons set the weather until sunset."
)
SUNRISE_WITH_PREVIEW = msg(
    "Except in round 1, add the preview card to the row, and turn up a new preview. Keep the row "
    "sorted, highest number on the left. In every round, the row’s three weather icons set the "
    "weather until sunset."
)
CLOUDED_SPACE = msg(
    "A black cloud on your fleet’s space turns one plain cloud in the row black, but never a sun."
)
ACTIONS = (
    (msg("Draw"), msg("Take the deck’s top card into your hand.")),
    (msg("Swap"), msg("Exchange a card in your hand with one in the row, and sort the row.")),
    (
        msg("Navigate"),
        msg(
            "Discard one or more cards from your hand, and add up their navigation values. Spend "
            "these points to sail from space to neighbouring space, in any direction. Points left "
            "over are lost."
        ),
    ),
)
SUNSET = msg(
    "The row’s lowest card leaves. If it has a trauma, it joins your traumas; if it has a skill, "
    "it is discarded. Then discard down to 3 cards in hand."
)
AT_SEA = (
    (
        msg("Edges"),
        msg(
            "On entering a half space at a card’s right edge, turn up the next card: the two "
            "halves are one space, and a symbol on either counts for both. Sail on if you can pay."
        ),
    ),
    (
        msg("Islands"),
        msg(
            "Each time you enter one, draw as many cards as its numeral. Keep one in your hand, "
            "put the others under the deck, then take the kept card’s land bonus. This takes no "
            "action. You may draw fewer cards or none, and take less of the bonus."
        ),
    ),
    (
        msg("Morale"),
        msg(
            "The deck is your morale. To lose 1, discard its top card. To win 1, put the top "
            "discard, if there is one, under the deck. Discards lie face up; put those from your "
            "hand down in any order."
        ),
    ),
)
TWO_PLAYERS = msg(
    "Take the round’s actions in turn, captain first. From round 2, the captain’s marker changes "
    "hands at the end of each sunrise. Only your hands are your own: cards drawn for a land bonus "
    "or a skill are shared, and you decide together who keeps which."
)
COUNTING = msg(
    "Count the icons on the three cards of the row, and add one for each of your traumas. "
    "Check all five events in order, counting afresh for each."
)
FIRST_DEAL = msg(
    "Sort the cards and hold them face down, 1 on top. Deal them face down, one at a time, "
    "onto piles A to G, reading along each line:"
)
SECOND_DEAL = msg(
    "Gather the piles with A on top, then B, and so on. Deal again as below, and gather the "
    "same way. The row’s cards are now on top."
)
NO_WEATHER = msg("Your game’s reference card has the weather table.")
ANY_ACTIONS = msg("Take up to as many as the weather allows, in any order and mix.")
DEALT = (msg("1st–10th"), msg("11th–20th"), msg("21st–30th"), msg("31st–40th"))

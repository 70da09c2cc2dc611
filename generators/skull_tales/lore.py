"""The places, foes and names of generated adventures. All of it is our own and unofficial.

A seed picks by position, so once released these tables can be reworded but not reordered or grown.
"""

from typing import NamedTuple


class Rank(NamedTuple):
    name: str
    weight: int
    """Our own measure of threat. It is the book's Threat Value where our source has one."""
    most: int
    """No more than the book itself puts down at once."""


class Cast(NamedTuple):
    """Enemies that share a chart or a summary somewhere in the book."""

    called: str
    ranks: tuple[Rank, ...]
    lost_enemy: str
    leader_figure: str
    leaders: tuple[str, ...]
    signs: tuple[str, ...]
    are_beasts: bool = False
    is_singular: bool = False
    """Whether `called` takes a verb in the singular."""


class Setting(NamedTuple):
    terrain: tuple[str, ...]
    landings: tuple[str, ...]
    tiles: tuple[str, ...]
    fillers: str
    sites: tuple[str, ...]
    spots: tuple[str, ...]
    airs: tuple[str, ...]
    casts: tuple[Cast, ...]

    def casts_for(self, with_beasts: bool) -> list[Cast]:
        return [cast for cast in self.casts if with_beasts or not cast.are_beasts]


_CROWN = Cast(
    "the Crown's soldiers",
    (Rank("Redcoat", 1, 4), Rank("Officer", 2, 1), Rank("Bounty Hunter", 2, 2)),
    "Redcoat",
    "Officer",
    ("Major Thorne", "Colonel Ashby", "Provost Crane", "Captain Lyle", "Commissioner Pryce"),
    (
        "Somewhere ahead a drum beats the change of watch.",
        "A notice is nailed up at eye height. The likeness is flattering; the price is not.",
        "Boot prints run in two neat files, and none of them is old.",
        "You smell pipe clay and gun oil.",
    ),
)
_RIVALS = Cast(
    "a rival crew",
    (Rank("Buccaneer", 2, 3), Rank("Bounty Hunter", 2, 2), Rank("Ghost", 3, 1)),
    "Buccaneer",
    "Buccaneer",
    ("Red Maud", "Silas Crook", "Two-Knives Ortega", "Gentleman Fitch", "Bess Harrow"),
    (
        "Someone has left a bottle here, and it is still rocking.",
        "A shanty drifts toward you, with your ship's name in the rude verse.",
        "Dice lie where they fell. Both show the same face on every side.",
        "A whistle sounds behind you, and another answers in front.",
    ),
    is_singular=True,
)
_DEAD = Cast(
    "the restless dead",
    (Rank("Skeleton", 1, 3), Rank("Cursed One", 2, 2), Rank("Mummy", 4, 1)),
    "Skeleton",
    "Mummy",
    ("the Tallow King", "the Last Abbot", "the Salt Regent", "Old Ninefingers", "the Unburied"),
    (
        "There are graves here, all tidy and all open.",
        "Something dry clicks, stops, and clicks again nearer.",
        "Your lantern burns low and green.",
        "The dust holds footprints with too few toes.",
    ),
)
_DEEP = Cast(
    "the drowned",
    (Rank("Drowned One", 1, 3), Rank("Mermaid", 2, 2), Rank("Bootbiter", 3, 1)),
    "Drowned One",
    "Mermaid",
    ("the Pearl Widow", "Mother Undertow", "the Pale Singer", "Lady Brine", "the Net-Cutter"),
    (
        "Wet footprints lead inland. None lead back.",
        "A voice is singing the lullaby that you thought only your mother knew.",
        "Weed hangs overhead, far above any tide.",
        "Every puddle ripples toward the same spot.",
    ),
)
_BEASTS = Cast(
    "things from under the reef",
    (Rank("Longshade", 2, 2), Rank("Bootbiter", 3, 2), Rank("Darkclaw", 5, 1)),
    "Longshade",
    "Darkclaw",
    ("Old Shears", "the Keelbreaker", "Grandfather Hook", "the Red Tide", "the Anchor-Eater"),
    (
        "You step over half a musket. The cut is clean.",
        "A cast-off shell lies here, as long as a rowing boat, and outgrown.",
        "The birds have all gone quiet at once.",
        "A trail of brine shines on the ground, wider than your arms.",
    ),
    are_beasts=True,
)
_WARDENS = Cast(
    "the island's sworn wardens",
    (Rank("Cannibal", 2, 3), Rank("Amazon", 3, 3), Rank("Cursed One", 2, 2)),
    "Amazon",
    "Amazon",
    ("the Heron Queen", "the First Spear", "the Ash Dancer", "the Oathkeeper", "the Storm's Niece"),
    (
        "An arrow stands in your path. The next will not be a courtesy.",
        "A row of captains' hats hangs from a cord, with room for one more.",
        "A conch sounds twice, and is answered from three sides.",
        "Fresh white paint marks a line across the way. You have already crossed it.",
    ),
)

SETTINGS = {
    "island": Setting(
        ("island", "feat"),
        ("i7 i6", "i7 i13", "i7 i16"),
        ("i1", "i2", "i3", "i4", "i5", "i8", "i9", "i10", "i11", "i12"),
        "g1-g4",
        ("Cays", "Dunes", "Isles", "Uplands", "Narrows"),
        (
            "the stern of an old wreck", "a cairn of ballast stones", "a castaway's lean-to",
            "a lightning-split palm", "a rusted signal gun", "a stack of turtle shells",
            "a whale's jawbone",
        ),
        (
            "The surf is a long way behind you now.", "Land crabs scatter from your boots.",
            "The wind drops, and the heat comes down like a lid.", "Rain rattles in the palms.",
        ),
        (_CROWN, _RIVALS, _DEAD, _BEASTS, _WARDENS),
    ),
    "cave": Setting(
        ("cave", "feat"),
        ("i7 c6",),
        ("c1", "c2", "c3", "c4", "c5"),
        "g1 g3-g5",
        ("Grottoes", "Hollows", "Deeps", "Galleries", "Mines"),
        (
            "a smugglers' winch", "a stalagmite in a hat", "a slab of tally marks",
            "a hand-worn pillar", "an overturned ore cart", "a pit prop hung with bats",
            "a ladder that leads nowhere",
        ),
        (
            "Water drips, keeping poor time.", "The roof comes down until you walk bent double.",
            "Your own voices return with words that you did not say.", "The air tastes of iron.",
        ),
        (_RIVALS, _DEAD, _DEEP, _BEASTS),
    ),
    "temple": Setting(
        ("temple", "feat"),
        ("i7 t3",),
        ("t1", "t2", "t4", "t5", "t6"),
        "g1 g3 g5 g6",
        ("Sanctum", "Cloisters", "Halls", "Observatory", "Vaults"),
        (
            "an altar split by roots", "a great stone calendar", "a dry fountain",
            "a row of faceless statues", "a smouldering brazier", "a gong green with age",
            "a carving of a ship very like yours",
        ),
        (
            "Dust sifts from between the blocks.", "The floor is worn hollow by kneeling.",
            "A thread of daylight falls from far above.", "Deep in the wall, a weight shifts.",
        ),
        (_DEAD, _WARDENS, _RIVALS, _BEASTS),
    ),
    "village": Setting(
        ("village", "special", "island"),
        ("i7",),
        ("v1", "v2", "v3", "v4", "s6"),
        "i11-i16",
        ("Quarter", "Wharves", "Parish", "Market", "Harbour"),
        (
            "a shuttered chandlery", "the customs scales", "a well with a new padlock",
            "an upturned tavern table", "a gallows hung with nets", "a dovecote",
            "a chapel bell without a clapper",
        ),
        (
            "A shutter closes as you pass.", "Washing hangs out, stiff with a week's salt.",
            "A dog watches you and decides against barking.", "Every clock here has stopped.",
        ),
        (_CROWN, _RIVALS, _DEAD, _DEEP),
    ),
    "swamp": Setting(
        ("swamp", "feat", "island"),
        ("i7 p2",),
        ("p1", "p3", "p4", "p5", "p6"),
        "g2 g3 i11 i12",
        ("Mire", "Mangroves", "Fen", "Shallows", "Bayou"),
        (
            "a hut on rotten stilts", "a half-sunk ferry", "a tree hung with bottles",
            "a man-sized eel trap", "a mud-caked figurehead",
            "a stack of coffin lids", "an untended lamp post",
        ),
        (
            "The mud lets go of each boot with regret.", "Mist closes the way that you came.",
            "The frogs stop, one bank at a time.", "Bubbles rise and burst in a row.",
        ),
        (_DEEP, _BEASTS, _DEAD, _WARDENS),
    ),
}  # fmt: skip

EPITHETS = (
    "Weeping", "Gallows", "Whistling", "Forsaken", "Copper", "Hungry", "Moonless", "Widow's",
    "Crooked", "Shivering", "Beggar's", "Amber", "Sunken", "Thankless", "Cinder", "Sleepless",
    "Liar's", "Verdigris", "Hollow-Bell", "Scarlet", "Heretic's", "Leeward", "Bitter",
)  # fmt: skip
PRIZES = (
    "the Admiral's Glass", "the Tin Crown", "the Bishop's Compass", "the Black Ledger",
    "the Coral Sceptre", "the Storm Bell", "the Viceroy's Seal", "the Ivory Astrolabe",
    "the Mutineer's Cup", "the Jet Rosary", "the Silver Sounding Lead", "the Unlit Lantern",
    "the Thirteenth Doubloon", "the Whalebone Flute", "the Emerald Hourglass", "the Brass Heart",
    "the Pilot's Mask", "the Glass Cutlass", "the Queen's Thimble",
)  # fmt: skip
FRIENDS = (
    "Doctor Quill", "Little Inés", "Bosun Okoro", "Pilot Marchand", "Sister Agueda",
    "Gunner Teague", "Cook Baptiste", "Old Yara", "Fiddler Moss", "Purser Dunn", "Sailmaker Lim",
    "Diver Noor", "Cooper Abara",
)  # fmt: skip
PATRONS = (
    "a one-eyed pawnbroker", "a governor's disinherited daughter", "a priest with rope burns",
    "the harbourmaster's widow", "a mapmaker who will not go to sea", "a very calm smuggler",
    "a child with a purse too heavy for her", "a retired hangman", "an insurer in a ruined coat",
    "a fortune-teller who looks worried", "the last survivor of a pay ship",
)  # fmt: skip
ISLANDS = "ABEJKLMNRSTW"

"""What plots are made of, and the side scenes and twists that suit any plot.

The wording has slots in braces, which `adventures` fills. `{to[x]}` is the code of the beat x.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Beat(NamedTuple):
    """A moment, with the trigger that leads to it if no other moment does."""

    label: str
    when: str
    title: str
    stories: tuple[str, ...]
    text: str
    effects: Mapping[str, Any] = {}


class Plot(NamedTuple):
    titles: tuple[str, ...]
    premises: tuple[str, ...]
    objective: str
    goals: tuple[tuple[str, str], ...]
    """Each one's type and name; the last decides the adventure."""
    key_tiles: int
    """How many of the slots a, b and c its beats use. The last tile is the slot `end`."""
    beats: tuple[Beat, ...]
    held: tuple[int, ...] = ()
    markers: str = ""
    suits_beasts: bool = False
    """Whether it makes sense with foes that neither speak nor use tools."""


class Cache(NamedTuple):
    """A side scene that is worth a goal, which is the slot `bonus`."""

    name: str
    story: str
    text: str


CACHES = (
    Cache(
        "A pay chest",
        "Under {spot} you find a chest with three locks and one very rotten hinge.",
        "Spend 2 Action Points here and make a Strength {easy} roll to gain Goal {bonus}.",
    ),
    Cache(
        "A dead man's savings",
        "Scratched beside {spot} is a will. It leaves everything to whoever can do the sums.",
        "Spend 2 Action Points here and make an Intelligence {easy} roll to gain Goal {bonus}.",
    ),
    Cache(
        "A string of pearls",
        "Something gleams high above {spot}, where a thieving bird has built its nest.",
        "Spend 2 Action Points here and make an Agility {easy} roll to gain Goal {bonus}. "
        "Whoever fails is Knocked Down.",
    ),
    Cache(
        "An offering bowl",
        "Coins fill a bowl beside {spot}. A card asks you to take only what you need.",
        "Gain Goal {bonus} if you wish. If you do, advance the Pirate Flag one space.",
    ),
    Cache(
        "A bar of silver",
        "You stub your toe near {spot}, curse the stone, and see that it is stamped.",
        "Gain Goal {bonus}. It is heavy: carrying it takes one hand.",
    ),
)

SCENES = (
    Beat(
        "snare", "explore {tile}", "The cord",
        ("{air} Beside {spot}, a cord tightens across your shin.",),
        "Make an Agility {hard} roll. If you fail, take 1 wound and you are Knocked Down.",
    ),
    Beat(
        "sleepers", "explore {tile}", "Softly now",
        ("{sign} Then you see them, gathered around {spot} with their backs to you.",),
        "Instead of rolling, place {patrol} as far from you as the tile allows. They do nothing "
        "until they are attacked or someone runs on this tile.",
        {"enemies": "{patrol}"},
    ),
    Beat(
        "castaway", "explore {tile}", "The last expedition",
        ("A thin figure rises from behind {spot} and asks what year it is. The news goes badly.",),
        "Roll no enemies here. Give up a Gear card, and you may look at the top two tokens of "
        "the pile and put them back in either order.",
    ),
    Beat(
        "stores", "search {tile}", "Somebody's supper",
        ("{air} Tucked behind {spot} is a bundle that its owner will not be wanting.",),
        "Roll 1d6. This can be found only once.",
        {"rolls": ["6-5 | 1 Pistol", "4-3 | 1 Rum", "2-1 | Hornets: take 1 wound"]},
    ),
    Beat(
        "alarm", "explore {tile}", "Tin cups",
        ("A string of tin cups runs from {spot} off into the gloom. Your sleeve has caught it.",),
        "Make an Intelligence {easy} roll to work it loose. If you fail, advance the Pirate Flag "
        "one space.",
    ),
    Beat(
        "respite", "search {tile}", "A quiet corner",
        ("For a wonder, nothing near {spot} wants to kill you. You sit down to enjoy it.",),
        "Once in this adventure, each character on this tile may skip a turn to heal 1 wound.",
    ),
    Beat(
        "collapse", "explore {tile}", "Bad footing",
        ("{air} The ground around {spot} sags like a hammock.",),
        "Whoever runs on this tile makes an Agility {easy} roll, and is Stunned on a failure.",
    ),
    Beat(
        "wager", "search {tile}", "Double or nothing",
        ("By {spot} sits a skull with a die in its teeth. It seems to be your throw.",),
        "You may roll 1d6, once.",
        {"rolls": ["6-4 | 20 Coins", "3-2 | Nothing but a grin", "1 | You are Poisoned"]},
    ),
    Beat(
        "followed", "explore {tile}", "One too many",
        ("You count heads at {spot}, and make it one more than came ashore.",),
        "Roll for enemies as usual. Then place {straggler} on the tile that you came from.",
        {"enemies": "{straggler}"},
    ),
    Beat(
        "whetstone", "search {tile}", "A keen edge",
        ("A grindstone stands by {spot}, worn down by people who expected trouble.",),
        "Choose one of your melee weapons. Its next hit deals 1 more wound.",
    ),
    Beat(
        "vantage", "explore {tile}", "The lie of the land",
        ("{air} From beside {spot} you can at last see how the paths join up.",),
        "Make an Intelligence {hard} roll. If you pass, each character may move 2 spaces now.",
    ),
)  # fmt: skip

OMENS = (
    Beat(
        "omen", "", "They know",
        ("{sign} Your visit is no longer a secret.",),
        "Place {patrol} on the explored tile that is farthest from any character.",
        {"enemies": "{patrol}"},
    ),
    Beat(
        "omen", "", "Damp",
        ("{air} The wet has been working its way into everything that you carry.",),
        "Each character makes an Intelligence {easy} roll. Whoever fails unloads every firearm.",
    ),
    Beat(
        "omen", "", "A gun from the ship",
        ("Far off, your own ship fires the signal to hurry. The crew have seen something.",),
        "Each character may move 2 spaces now. Then place {straggler} beside the boat.",
        {"enemies": "{straggler}"},
    ),
    Beat(
        "omen", "", "The ground turns over",
        ("The ground under {site} shrugs, like a sleeper with a flea.",),
        "Each character makes a Strength {easy} roll. Whoever fails is Knocked Down.",
    ),
    Beat(
        "omen", "", "Singled out",
        ("{sign} Whoever is richest among you feels it most.",),
        "Place {straggler} beside the character with the most Coins.",
        {"enemies": "{straggler}"},
    ),
)  # fmt: skip

TWISTS = (
    ("Poor light", "No ranged attack, by anyone, reaches farther than 3 spaces."),
    ("Echoes", "The first time that a firearm is fired, advance the Pirate Flag one space."),
    ("Short rations", "The first wound that each character would heal is not healed."),
    ("A fair start", "In the first round, each character has 1 more Action Point."),
    ("Picked clean", "Each tile can be searched successfully once, unless a moment says more."),
    ("A private wager", "The first character to defeat three enemies gains 10 Coins."),
    ("Shoulder to shoulder", "A character beside another character cannot be Knocked Down."),
    ("Wet landing", "Every firearm starts the adventure unloaded."),
    ("A lucky coin", "Once, the Captain may have a roll on the Enemy Chart made again."),
)
WAYS_AND_MEANS = (
    "Ways and means",
    "Join tiles exit to exit. If one will not fit, or no exit is left, lay it apart and link it "
    "to a space that the Captain chooses. If a miniature is lacking, an enemy with a name takes "
    "one from the table; any other is left out, and the Pirate Flag advances one space. A failed "
    "roll that leads to a goal may be tried again. A Knocked Out character drops every goal that "
    "is an item or a person, and anyone beside it may pick it up.",
)

"""The eight plots of generated adventures. `beats` explains the slots."""

from .beats import Beat, Plot

_LEADER = "Instead of rolling, place {guard} on the far side of this tile. {leader_is}"
_GUARDED = {"enemies": "{guard}"}
_NEXT = "Put token {end} on top of the pile, and increase the difficulty by 1."
_OPENS = {"adds": "{end} to main", "harder": 1}


def _home(when: str, *stories: str) -> Beat:
    return Beat("home", when, "Away", stories, "The adventure is won.", {"ends": True})


_HEIST = Plot(
    ("{prize!c}", "A Key to {site}", "Three Turns for {prize}"),
    (
        "{patron!c} will pay well for {prize}, which lies locked away in {site}. The lock is said "
        "to be honest. The same cannot be said of {leader}, who keeps it.",
        "Everyone on Tortuga knows that {prize} is in {site}. Only {patron} knows that the key was "
        "broken in two, and that {foes} never found the halves.",
    ),
    "Find both halves of the key, take {prize} and return to the boat.",
    (("item", "The bow of the key"), ("item", "The bit of the key"), ("item", "{prize!c}")),
    2,
    (
        Beat("bow", "search {a}", "Half a key", (
            "{air} Wired to the back of {spot} is a loop of black iron, snapped at the shank.",
            "Somebody hid a thing near {spot} and then, helpfully, drew an arrow.",
        ), "Gain Goal 1.", {"gives": 1}),
        Beat("bit", "explore {b}", "A trinket", (
            "{sign} One of the sentries at {spot} wears a row of iron teeth on a string.",
            "You come upon {spot}, and a quarrel over a scrap of iron. It stops when they see you.",
        ), "Instead of rolling, place {patrol}. Whoever defeats the last of them gains Goal 2.",
            {"gives": 2, "enemies": "{patrol}"}),
        Beat("whole", "goals 1 2", "It fits", (
            "The halves snap together and swing on their string, pointing the way.",
            "Joined, the key spells out a word. It is a direction, and not a polite one.",
        ), _NEXT, _OPENS),
        Beat("vault", "explore {end}", "The strongbox", (
            "There is the box, and there on top of it, quite at ease, is {leader}.",
            "{air} {leader!c} has waited years for somebody to bring the key.",
        ), _LEADER + " Once the tile is clear, spend 2 Action Points on it and read {to[prize]}.",
            _GUARDED),
        Beat("prize", "", "Three turns", (
            "The lid rises. {prize!c} is smaller than the stories, and a good deal heavier.",
        ), "Gain Goal 3. Place {straggler} beside the boat.",
            {"gives": 3, "enemies": "{straggler}"}),
        _home(
            "All in the boat with Goal 3",
            "You row with {prize} between your feet, each of you working out a different share.",
            "The key goes over the side. Let the next crew wonder what was in the box.",
        ),
    ),
    suits_beasts=True,
)  # fmt: skip

_RESCUE = Plot(
    ("No One Left at {site}", "The Price of {friend}", "Bring Back {friend}"),
    (
        "{friend} went ashore at {site} for water and met {foes}. The ransom note asks for your "
        "ship. It would be cheaper to go and fetch {friend} yourselves.",
        "Only {friend} knows where {prize} was sunk, and {leader} has taken your shipmate to "
        "{site} to ask about it. Stubbornness will not last for ever.",
    ),
    "Find {friend} and bring your shipmate back to the boat.",
    (("achievement", "The trail"), ("item", "A file"), ("npc", "{friend}")),
    2,
    (
        Beat("trail", "explore {a}", "Buttons", (
            "By {spot} lies a button that you know. Ten paces on lies another.",
            "{air} A knot has been tied to {spot}, badly, as only {friend} ties it.",
        ), "Once this tile is clear, spend 2 Action Points on it and make an Intelligence {easy} "
            "roll. If you pass, read {to[found]}."),
        Beat("found", "", "This way", ("The trail doubles back twice, and then runs straight.",),
            "Gain Goal 1. " + _NEXT, {"gives": 1, **_OPENS}),
        Beat("file", "search {b}", "A tool for the job", (
            "Behind {spot} an earlier prisoner has left a file, nine tenths of the way to freedom.",
        ), "Gain Goal 2.", {"gives": 2}),
        Beat("cage", "explore {end}", "The cage", (
            "{friend} looks up from the chains and asks what kept you. So does {leader}.",
            "{sign} In the middle of it all hangs a cage, and the cage is complaining.",
        ), _LEADER + " Once the tile is clear, spend 2 Action Points on it and make a Strength "
            "{hard} roll, which Goal 2 passes for you. If you pass, read {to[freed]}.", _GUARDED),
        Beat("freed", "", "On two legs", ("The last link parts. {friend} can walk, just.",),
            "Gain Goal 3. {friend} moves with you, and you cannot run. Place {patrol} on the tile "
            "that you came from.", {"gives": 3, "enemies": "{patrol}"}),
        _home(
            "All in the boat with Goal 3",
            "{friend} takes an oar without being asked, and is asleep on it before the reef.",
            "By supper, the story is that {friend} escaped unaided and then rescued you.",
        ),
    ),
)  # fmt: skip

_HUNT = Plot(
    ("The Terror of {site}", "A Reckoning at {site}", "Last Night in {site}"),
    (
        "Five crews have gone into {site} after {leader}. {patron!c} keeps raising the reward, "
        "having never yet had to pay it.",
        "No boat passes {site} without losing something to {leader}. Last week it was {friend}'s "
        "brother. Learn your quarry's habits, find the lair, and end it.",
    ),
    "Gather three signs of {leader}, then find the lair and win the fight.",
    (
        ("achievement", "The tracks"), ("achievement", "The witness"),
        ("achievement", "The weakness"), ("achievement", "{leader!c}"),
    ),
    3,
    (
        Beat("tracks", "search {a}", "Tracks", (
            "{sign} The marks around {spot} all favour the left side.",
            "{air} Your quarry stops at {spot} every day, and always leaves the same way.",
        ), "Gain Goal 1.", {"gives": 1}),
        Beat("witness", "explore {b}", "The survivor", (
            "The last of an earlier crew is cornered at {spot}, holding an empty pistol.",
            "Someone is hiding behind {spot}, and someone else has nearly noticed.",
        ), "Instead of rolling, place {patrol}. Whoever defeats the last of them hears the story "
            "and gains Goal 2.", {"gives": 2, "enemies": "{patrol}"}),
        Beat("weakness", "explore {c}", "A hunter's notes", (
            "A notebook lies open by {spot}. The last entry begins: I have it at last.",
        ), "Once this tile is clear, spend 2 Action Points on it and make an Intelligence {easy} "
            "roll to gain Goal 3. Your first hit on {leader} will deal 1 more wound.",
            {"gives": 3}),
        Beat("lair", "goals 1 2 3", "It all points one way", (
            "You lay the three scraps side by side, and nobody wants to say it first.",
        ), _NEXT, _OPENS),
        Beat("fight", "explore {end}", "At home", (
            "The gear of other crews is stacked here by size. {leader!c} has cleared a new shelf.",
            "{air} You had hoped to find {leader} asleep.",
        ), _LEADER + " Whoever defeats {leader} reads {to[home]}.", _GUARDED),
        Beat("home", "", "Quiet", (
            "It is over. Bit by bit, the ordinary noises of {site} start up again.",
            "You take what proof you can carry. The reward will be argued over all the same.",
        ), "Gain Goal 4. The adventure is won.", {"gives": 4, "ends": True}),
    ),
    suits_beasts=True,
)  # fmt: skip

_CURSE = Plot(
    ("The Return of {prize}", "Ill Luck and {prize}", "What We Owe {site}"),
    (
        "Since you won {prize} at cards, the water has soured and the compass points at the cook. "
        "{patron!c} says that it must go back to {site}, and will not touch it.",
        "You have thrown {prize} overboard three times, and three times found it in the Captain's "
        "bunk. It came from {site}. Perhaps it will stay there.",
    ),
    "Carry {prize} to its resting place, leave it there and return to the boat.",
    (("item", "{prize!c}"), ("achievement", "The words"), ("achievement", "The curse lifted")),
    2,
    (
        Beat("burden", "start", "The short straw", (
            "{prize!c} is cold through three layers of sailcloth, and seems pleased to be home.",
        ), "The Captain holds Goal 1, and may hand it to anyone adjacent for 1 Action Point. An "
            "enemy with a choice of targets picks its bearer."),
        Beat("words", "search {a}", "The proper form", (
            "Somebody has cut an apology into {spot}, with a gap left for the name.",
            "{air} Near {spot}, {prize} begins to hum. You find that you know the words.",
        ), "Gain Goal 2.", {"gives": 2}),
        Beat("tempted", "explore {b}", "Second thoughts", (
            "At {spot} it strikes the bearer that {prize} is really very fine, and that the others "
            "are jealous.",
        ), "The bearer of Goal 1 makes an Intelligence {hard} roll, and is Stunned on a failure."),
        Beat("rest", "explore {end}", "The empty place", (
            "Here is a niche of just the right shape. {leader!c} would prefer it to stay empty.",
            "{sign} {leader!c} reaches out for {prize}, and does not mean to put it back.",
        ), _LEADER + " The bearer may spend 2 Action Points here and make an Intelligence {hard} "
            "roll, which Goal 2 passes for you. If you pass, read {to[lifted]}.", _GUARDED),
        Beat("lifted", "", "Paid in full", (
            "It settles with a click. You feel a stone lighter, and the ground starts to shake.",
        ), "Keep Goal 1 as a token of the deed, and gain Goal 3. Increase the difficulty by 1 and "
            "roll for enemies on tile {boat}.", {"needs": 1, "gives": 3, "harder": 1}),
        _home(
            "All in the boat with Goal 3",
            "The Captain looks under the blanket, twice, and then orders a double ration.",
            "That night the water is sweet. Nobody suggests cards.",
        ),
    ),
    held=(1,),
    suits_beasts=True,
)  # fmt: skip

_BEACONS = Plot(
    ("Three Lights over {site}", "A Signal for {friend}", "Fires at {site}"),
    (
        "{friend} is bringing a prize ship past {site} tonight, and {leader} has put out the "
        "lights that mark the channel. Light them again, or gather the cargo off the rocks.",
        "{patron!c} has a fleet waiting off {site} for a signal of three fires. Between you and "
        "the tinder {stand} {foes}.",
    ),
    "Light the three beacons and return to the boat.",
    (
        ("achievement", "The low light"), ("achievement", "The middle light"),
        ("achievement", "The high light"),
    ),
    2,
    (
        Beat("low", "explore {a}", "Wet wood", (
            "The first beacon stands by {spot}. It has been doused, and with some care.",
            "{air} The first beacon has been kicked all around {spot}.",
        ), "Spend 2 Action Points on this tile and make an Intelligence {easy} roll to gain Goal "
            "1. Give up a Rum card, and no roll is needed.", {"gives": 1}),
        Beat("middle", "explore {b}", "The fallen basket", (
            "{sign} The second fire basket lies on its side by {spot}, as heavy as a gun.",
        ), "Spend 2 Action Points on this tile and make a Strength {hard} roll to gain Goal 2. "
            "With a second character on the tile, it is a Strength {easy} roll.", {"gives": 2}),
        Beat("seen", "goals 1 2", "Seen from afar", (
            "Two lights are burning. Everyone in {site} can now tell where you will go next.",
        ), _NEXT, _OPENS),
        Beat("high", "explore {end}", "The last light", (
            "{leader!c} stands before the last beacon, with a full bucket close by.",
            "The last beacon is dry and ready. It is bait, and {leader} is the hook.",
        ), _LEADER + " With no enemy beside you, spend 3 Action Points on this tile and read "
            "{to[lit]}.", _GUARDED),
        Beat("lit", "", "Three in a line", ("The flame stands up. Out at sea, a lamp winks back.",),
            "Gain Goal 3. Every enemy on this tile is dazzled, and loses its next turn.",
            {"gives": 3}),
        _home(
            "All in the boat with Goals 1, 2 and 3",
            "A dark hull slides by, so close that someone aboard hands down a bottle.",
            "You steer home by your own three fires, and think them the best that you ever saw.",
        ),
    ),
)  # fmt: skip

_THIEF = Plot(
    ("Who Took {prize}?", "The Thief of {site}", "A Cold Trail to {site}"),
    (
        "{prize!c} left your ship last night, along with the jolly boat. The boat has turned up at "
        "{site}. So have four sets of footprints.",
        "{patron!c} sold you {prize}, and then sold {leader} the hour of your watch. The thief has "
        "gone to ground in {site}, among several people with reasons to hide.",
    ),
    "Unmask the thief, win back {prize} and return to the boat.",
    (("achievement", "The thief"), ("item", "{prize!c}")),
    0,
    (
        Beat("search", "start", "Four sets of prints",
            ("Four people came this way, and one is your thief. {air}",),
            "Whenever a tile is explored, reveal a token from the suspects pile too, until Goal 1 "
            "is gained. These tokens lay no tiles."),
        Beat("hermit", "reveal m1", "The wrong hermit", (
            "The figure behind {spot} has been hiding since before you were born, and has tips.",
        ), "Draw 1 Search card."),
        Beat("decoy", "reveal m2", "A coat on a stick", (
            "You creep up on {spot} and arrest a coat. {sign}",
        ), "Place {straggler} beside you, as well as the usual roll.", {"enemies": "{straggler}"}),
        Beat("deserter", "reveal m3", "A different crime", (
            "A deserter leaps from behind {spot}, confesses to something else, and swings.",
        ), "Make a Strength {easy} roll. If you fail, you are Knocked Down."),
        Beat("thief", "reveal g7", "Empty pockets", (
            "You catch the thief at {spot}, unpaid and bitter. {leader!c} has it now.",
            "The thief is tied to {spot}, and is glad to explain where {leader} went.",
        ), "Gain Goal 1. " + _NEXT, {"gives": 1, **_OPENS}),
        Beat("buyer", "explore {end}", "The receiver", (
            "{leader!c} is admiring {prize}, and does not care to be interrupted.",
        ), _LEADER + " Whoever defeats {leader} gains Goal 2. Then place {patrol} on "
            "tile {boat}.", {"gives": 2, **_GUARDED}),
        _home(
            "All in the boat with Goal 2",
            "{prize!c} goes back in its locker. This time somebody sleeps on the lid.",
            "You tow the jolly boat home, and agree to tell it as a planned exchange.",
        ),
    ),
    markers="m1-m3 g7",
)  # fmt: skip

_BARGAIN = Plot(
    ("Terms for {prize}", "Parley at {site}", "A Fair Price for {prize}"),
    (
        "{leader!c} will part with {prize}, says {patron}, for the right gift. The right gift is "
        "somewhere in {site}. So is the chance to keep both.",
        "You have a safe-conduct to {site}, to treat for {prize}. Nobody has shown it to {foes}, "
        "and {friend} has dropped the tribute somewhere along the way.",
    ),
    "Get {prize} from {leader}, by trade or by force, and return to the boat.",
    (("item", "The tribute"), ("achievement", "The secret"), ("item", "{prize!c}")),
    2,
    (
        Beat("tribute", "search {a}", "A suitable gift", (
            "{air} A sealed casket is wedged under {spot}. It sloshes, and then it sighs.",
        ), "Gain Goal 1.", {"gives": 1}),
        Beat("secret", "explore {b}", "A word to the wise", (
            "The last envoy got as far back as {spot}, and left a warning in chalk.",
        ), "Once this tile is clear, spend 2 Action Points on it and make an Intelligence {easy} "
            "roll to gain Goal 2.", {"gives": 2}),
        Beat("court", "explore {end}", "An audience", (
            "{sign} {leader!c} waits beside {prize}, and lets you make the first move.",
        ), _LEADER + " The Captain chooses now: if you have Goal 1 and hand it over, read "
            "{to[trade]}; otherwise, read {to[force]}.", _GUARDED),
        Beat("trade", "", "Done and done", (
            "The casket is weighed, sniffed and accepted. You are given a count of one hundred.",
        ), "Discard Goal 1 and gain Goal 3. The enemies here do nothing for two rounds; with Goal "
            "2, they leave the table.", {"needs": 1, "gives": 3}),
        Beat("force", "", "No deal", ("Well, you did bring all these swords.",),
            "Increase the difficulty by 1. Whoever defeats {leader} gains Goal 3. With Goal 2, "
            "each character here makes one free attack first.", {"gives": 3, "harder": 1}),
        _home(
            "All in the boat with Goal 3",
            "{prize!c} is yours, and by the standards of the trade you came by it honestly.",
            "You leave {site} in uproar, and enter it in the log as a negotiation.",
        ),
    ),
)  # fmt: skip

_POWDER = Plot(
    ("A Short Fuse at {site}", "The Fall of {site}", "{friend}'s Recipe"),
    (
        "{leader!c} is gathering {foes} in {site}, and Tortuga is next. {friend} has worked out "
        "how much powder would settle the matter, and then doubled it.",
        "{patron!c} wants {site} off the charts by morning. Your own powder was spoiled in the "
        "surf, so you will have to borrow some from the occupants.",
    ),
    "Find powder and a fuse, set the charge and get back to the boat.",
    (("item", "A keg of powder"), ("item", "A coil of fuse"), ("achievement", "The charge")),
    2,
    (
        Beat("keg", "explore {a}", "Handle with care", (
            "{sign} A keg stands by {spot}, under guard and much too near a lamp.",
        ), "Instead of rolling, place {patrol}. Once the tile is clear, spend 1 Action Point on it "
            "to gain Goal 1. Carrying it takes one hand.", {"gives": 1, "enemies": "{patrol}"}),
        Beat("fuse", "search {b}", "Slow match", (
            "{air} Someone has been using good fuse to tie up {spot}.",
            "The coil behind {spot} is marked ten minutes. The ten has been crossed out.",
        ), "Gain Goal 2.", {"gives": 2}),
        Beat("heart", "explore {end}", "The weak point", (
            "The whole stronghold rests on one cracked prop, and {leader} is leaning on it.",
        ), _LEADER + " With Goals 1 and 2 on this tile, spend 3 Action Points here and read "
            "{to[lit]}.", _GUARDED),
        Beat("lit", "", "Run", ("It burns a good deal faster than you had been led to believe.",),
            "Gain Goal 3 and increase the difficulty by 1. After two more rounds, remove this "
            "tile: its enemies are defeated, and its characters are Knocked Out on the next tile.",
            {"needs": [1, 2], "gives": 3, "harder": 1}),
        _home(
            "All in the boat with Goal 3",
            "Bits of {site} are still coming down when you reach the ship. {friend} takes notes.",
            "The wave carries you most of the way home. The charts will need correcting.",
        ),
    ),
)  # fmt: skip

NAMED_PLOTS = {
    "heist": _HEIST, "rescue": _RESCUE, "hunt": _HUNT, "curse": _CURSE, "beacons": _BEACONS,
    "thief": _THIEF, "bargain": _BARGAIN, "powder": _POWDER,
}  # fmt: skip
PLOTS = tuple(NAMED_PLOTS.values())

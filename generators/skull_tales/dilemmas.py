"""The choice that closes each chapter of a campaign, and what comes of it in the next.

One way pays now and costs later, and the other the reverse. The log holds only a watchword, so
that neither it nor the next Narrative Chart gives anything away.
"""

from typing import NamedTuple

from .beats import Beat


class Way(NamedTuple):
    deed: str
    """Completes "To ..., read 1234"."""
    watchword: str
    now: Beat
    later: Beat | None = None


class Dilemma(NamedTuple):
    title: str
    story: str
    ways: tuple[Way, Way]


def _beat(title: str, story: str, text: str = "", **effects: object) -> Beat:
    return Beat("", "", title, (story,), text, effects)


_PEEK = "look at the top three tokens of the pile, and put them back in any order"
DILEMMAS = (
    Dilemma("The powder monkey", "A child of ten has been left behind, holding {villain}'s hat.", (
        Way("send the child home with a purse", "Lantern",
            _beat("A fare home", "The child bites each coin, and looks at you for a long time.",
                  "The Captain loses 10 Coins, or as many as there are."),
            _beat("Chalk marks", "Someone about four feet tall has been here, drawing arrows.",
                  f"The Captain may {_PEEK}.")),
        Way("hand the child in for the reward", "Fetter",
            _beat("Blood money", "There is a price on all of that crew, even the small change.",
                  "Each character gains 10 Coins."),
            _beat("Expected", "The child was out in a day, and has described you very well.",
                  "Place {straggler} on each of the first two tiles that are explored, as well as "
                  "the usual roll.", enemies="{straggler}")),
    )),
    Dilemma("The war chest", "{villain}'s pay chest lies in the shallows, marked with a curse.", (
        Way("share it out", "Magpie",
            _beat("Finders keepers", "The coins are icy, and spend as well as any.",
                  "Each character gains 15 Coins."),
            _beat("Bad pennies", "None of you has slept. The money whispers in its bag all night.",
                  "Each character makes an Intelligence {hard} roll, and takes 1 wound on a "
                  "failure.")),
        Way("sink it", "Plummet",
            _beat("Down it goes", "The bubbles spell something rude. So does the crew."),
            _beat("No pay, no fight", "{villain}'s hirelings have had no wages, and it shows.",
                  "The first two times that you would roll on the Enemy Chart, do not.")),
    )),
    Dilemma("Smoke to leeward", "To cover the retreat, {villain} has set a fishing fleet alight.", (
        Way("fight the fire", "Bucket",
            _beat("Wet blankets", "You save eleven boats and lose your eyebrows.",
                  "Each character takes 1 wound, unless it would Knock them Out."),
            _beat("Fishers' thanks", "Eleven boats are waiting off the coast, with a hamper.",
                  "Once in this chapter, each character may spend 1 Action Point to heal 2 "
                  "wounds.")),
        Way("go through the abandoned baggage", "Cinder",
            _beat("By firelight", "It makes an excellent light to search by.",
                  "Each character draws 1 Search card."),
            _beat("No pilot", "No fisher will show you the channel, and finding it takes hours.",
                  "Advance the Pirate Flag two spaces.", flag=2)),
    )),
    Dilemma("The broken blade", "A piece of {villain}'s own weapon is sticking in the mast.", (
        Way("sell it as a relic", "Market",
            _beat("Sold", "A collector's agent is at your elbow before the echo has died.",
                  "The Captain gains 30 Coins."),
            _beat("Mended", "The collector, it turns out, was {villain}.",
                  "In this chapter, {villain}'s first attack deals 1 more wound.")),
        Way("have it made into shot", "Anvil",
            _beat("One bullet", "The gunner scratches a name on it, and spells it nearly right."),
            _beat("A name on it", "The bullet has been tugging at its pouch since dawn.",
                  "In this chapter, the first hit on {villain} deals 3 more wounds.")),
    )),
    Dilemma("The turncoat", "{villain}'s steward creeps out of hiding, and asks for work.", (
        Way("sign the steward on", "Hammock",
            _beat("A new hand", "The steward brings a dowry: the keys to the spirit locker.",
                  "Each character gains 1 Rum card."),
            _beat("An empty hammock", "The steward is gone, and there is soup in your powder.",
                  "In this chapter, each firearm misses the first time that it is fired.")),
        Way("send the steward back with a lie", "Parrot",
            _beat("Word for word", "It takes some rehearsing, and a bribe.",
                  "The Captain loses 10 Coins, or as many as there are."),
            _beat("The wrong bay", "Half of the garrison is lying in wait for you, somewhere else.",
                  "The first two times that the Pirate Flag would advance, it stays.")),
    )),
    Dilemma("The ballad", "A ballad-seller saw the whole fight, and would like the details.", (
        Way("tell it, with improvements", "Trumpet",
            _beat("Nineteen verses", "By the chorus they were forty, and you unarmed.",
                  "Each character gains 3 Fame."),
            _beat("A close listener", "{villain} has heard the song, and studied verse twelve.",
                  "In this chapter, {villain} takes a turn at once on being placed.")),
        Way("have it put about that you died", "Shroud",
            _beat("A sad loss", "It is a moving piece. Two of you weep."),
            _beat("Seeing ghosts", "The lookouts here have all been to your wake.",
                  "The first enemies that are placed by a roll lose their first turn, and so does "
                  "{villain}.")),
    )),
)  # fmt: skip

VERDICTS = (
    Dilemma("What is left", "With {villain} gone, a fleet and a fortune need an owner.", (
        Way("take it all over", "Crown", _beat(
            "Under new management", "The chair is very comfortable. Within the year, some young "
            "crew on Tortuga is drawing lots for who should stop you.",
            "Each character gains 50 Coins.")),
        Way("give it back to the islands", "Dove", _beat(
            "Free drinks", "You will never be rich. But there is no harbour in these seas where "
            "you can pay for a drink, and you mean to try them all.",
            "Each character gains 10 Fame.")),
    )),
    Dilemma("The black book", "{villain} kept a book of paid friends. You know them all.", (
        Way("read it out on Tortuga", "Bell", _beat(
            "A public reading", "It takes two hours, and the harbour is much emptier by morning. "
            "Those who are left rename the best tavern after your ship.",
            "Each character gains 10 Fame.")),
        Way("sell it a page at a time", "Quill", _beat(
            "A steady income", "Every quarter day, a number of respectable people remember you "
            "kindly. You take to sitting with your backs to the wall.",
            "Each character gains 50 Coins.")),
    )),
)  # fmt: skip

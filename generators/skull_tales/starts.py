"""The ways in which a generated adventure can open. `beats` explains the slots."""

from typing import NamedTuple

from .beats import Beat


class Opening(NamedTuple):
    """`{shore}` is the tile of the adventure's own terrain that lies nearest to the boat."""

    tiles: str
    characters: str
    boat: str
    beat: Beat


USUAL = "beach"
OPENINGS = {
    "beach": Opening("i7 {shore}", "in the boat on i7", "i7", Beat(
        "opening", "start", "Muffled oars",
        ("You wrap the oars in shirts and come in on the back of a wave, unseen so far.",),
        "Each character may move 2 spaces before the first round.",
    )),
    "jetty": Opening("s5 {shore}", "in the boat on s5", "s5", Beat(
        "opening", "start", "Harbour dues",
        ("You tie up at the jetty as bold as merchants. One watcher is not taken in.",),
        "Place {straggler} on tile {shore}. If it still stands after two rounds, advance the "
        "Pirate Flag one space.", {"enemies": "{straggler}"},
    )),
    "cell": Opening("s4 {shore} i7", "on s4, with the boat on i7", "i7", Beat(
        "opening", "start", "Guests of the house",
        ("The wine was drugged. You wake on a stone floor, with your weapons just out of reach.",),
        "Join s4 and i7 to tile {shore}. Nobody leaves s4 until a character there spends 2 Action "
        "Points and makes a Strength {easy} or an Intelligence {easy} roll. Each character spends "
        "1 Action Point on s4 to take back their weapons.",
    )),
    "camp": Opening("{shore} s5", "in the middle of {shore}, with the boat on s5", "s5", Beat(
        "opening", "start", "A rude awakening",
        ("You came in by night and made camp. Whoever had the last watch is snoring hardest.",),
        "In the first round, every character but the Captain has 2 Action Points fewer. Place "
        "{straggler} on an exit of tile {shore}.", {"enemies": "{straggler}"},
    )),
    "parted": Opening("i7 {shore} s5", "half in the boat on i7, and the rest on s5", "i7", Beat(
        "opening", "start", "Parted by the surf",
        ("A cross sea throws half of you out of the boat, to crawl ashore well down the coast.",),
        "Join i7 and s5 to tile {shore}, as far apart as they will go. The Captain chooses who "
        "starts where. Only the boat on i7 will float.",
    )),
}  # fmt: skip

"""Each case breaks the starter in one way, and names all that the linter must then say."""

import pytest
import yaml

from tablesetter import api

STARTER = api.starter("skull-tales-adventure")


def findings(*edits, notes=False):
    text = STARTER
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    found = api.check(yaml.safe_load(text))
    return [
        f"{one['severity']} {one['code']}: {one['message']}"
        for one in found
        if notes or one["severity"] != "note"
    ]


def test_the_starter_is_faultless():
    assert findings(notes=True) == []


FAULTS = [
    ("2-1 | nothing", "1 | nothing", "error roll-missing: roll 2 has no row in the Enemy Chart"),
    ("5-3 |", "5-2 |", "error roll-twice: roll 2 is covered twice in the Enemy Chart"),
    ("6   |", "6-7 |", "error roll-impossible: roll 7 cannot come up"),
    ("| flag +1", "", "error ragged-rows: row 2-1 has 1 entry for 2 columns"),
    ("space: 10,", "space: [10, 5],",
     "error difficulty-no-column: difficulty 3 can be reached and has no column in the Enemy "
     "Chart"),
    ("columns: [1, 2]", "columns: [island, cave]", [
        f"warning tile-no-column: tile g{n} can be explored and has no column in the Enemy Chart"
        for n in (1, 2, 3, 4)]),
    ("tiles: i7 i6", "tiles: i7 i17", 'error unknown-tile: there is no tile "i17"'),
    ("tiles: i7 i6", "tiles: i7 i6 i7", "error tile-twice: tile i7 is laid out twice"),
    ("take i1-i4", "take i1-c4",
     'error unknown-tile: "i1-c4" runs from one family of tiles into another'),
    ("search i2", "search x2", 'error unknown-tile: there is no tile "x2"'),
    ("take i1-i4", "take i1-i4 i2", "error token-twice: token i2 is used twice"),
    ("- shuffle", "- take g1",
     "error token-twice: token g1 may be used twice: an earlier pick can draw it"),
    ("set aside i8", "take i8",
     "error token-twice: token i8 is used twice: the pile steps deal it too"),
    ("pick 2 from", "pick 5 from", "error pick-too-many: this picks 5, but only 4 tokens are left"),
    ("- shuffle", "- pick 2 from g1-g3",
     "error pick-too-many: this picks 2, but only 1 token is left"),
    ("- shuffle", "- shufle",
     'error unknown-step: the step "shufle" cannot be read; did you mean "shuffle"?'),
    ("- set aside i8", "- shuffle", "error empty-hand: no token is in hand here"),
    ("- stack main", "- stack main\n  - take c1",
     "error tokens-in-hand: the steps end with 1 token still in hand"),
    ("- stack main", "- stack main\n  - take c1 c2\n  - deal to board 9",
     "error deal-mismatch: this deals 2 tokens to 1 space"),
    ("harder: 1}", "joins: main}", "error deal-mismatch: space 10 has no token to join the pile"),
    ("- stack main", "- stack main\n  - take c1\n  - stack cave for later",
     'warning pile-never-opened: nothing opens pile "cave"'),
    ("ends: true", "opens: mane",
     'error unknown-pile: there is no pile "mane"'),
    ("take i1-i4", "take i1-i4 i6",
     "warning tile-twice: tile i6 is laid here, and its token can be drawn to lay it again"),
    ("All in the boat with Goal 2", "explore i5", "error never-in-play: tile i5 never enters play"),
    ("All in the boat with Goal 2", "When Tile I5 is explored",
     "error never-in-play: tile i5 never enters play"),
    ("All in the boat with Goal 2", "reveal i7", "error never-in-play: token i7 never enters play"),
    ("All in the boat with Goal 2", "difficulty 3",
     "error never-in-play: difficulty 3 is never reached"),
    ("All in the boat with Goal 2", "Door C1 is opened", []),
    ("ends: true", "leads_to: 4000", "error code-no-moment: code 4000 has no moment"),
    ("ends: true", "text: Read 4000.", "error code-no-moment: code 4000 has no moment"),
    ("ends: true", "ends: true\n  - {code: 1, leads_to: 2}\n  - {code: 2}",
     "warning moment-unreached: nothing leads to moment 1"),
    ("ends: true", "ends: true\n  - {code: 1, leads_to: 2}\n  - {code: 2, leads_to: 1}",
     "warning moment-unreached: nothing leads to moment 1"),
    ("ends: true", "ends: true\n  - {code: 3902}",
     "error duplicate-name: two moments have the code 3902"),
    ("    gives: 2\n", "", "error goal-never-given: nothing gives goal 2"),
    ("needs: 1", "needs: 2",
     "error goal-never-given: nothing gives goal 2 but moment 3640, which can never take effect"),
    ("gives: 2", "gives: [2, 3]", "error goal-not-in-chart: goal 3 isn't in the Goal Chart"),
    ("with Goal 2", "with Goals 1 to 3", "error goal-not-in-chart: goal 3 isn't in the Goal Chart"),
    ("enemies: 1 Ghost", "enemies: 2 Mummies",
     'warning enemy-not-in-summary: enemy "Mummies" isn\'t in the summary'),
    ("lost_enemy: Buccaneer", "lost_enemy: Skelton",
     'warning unknown-enemy: the book has no enemy "Skelton"; did you mean "Skeleton"?'),
    ("enemies: 1 Ghost", "enemies: 4 Ghosts", []),
    ("enemies: 1 Ghost", "enemies: 3 Ghosts and 2 ghosts on i2",
     "warning too-many-miniatures: this needs 5 Ghost miniatures, and the box holds 4"),
    ("enemies: 1 Ghost", "enemies: 3 Ghosts\n    rolls: [6-1 | 2 Ghosts]",
     "warning too-many-miniatures: this needs 5 Ghost miniatures, and the box holds 4"),
    ("space: 10", "space: 19", "error beyond-the-flag: space 19 is beyond the flag's start at 18"),
    ("space: 10", "space: 17", []),
    ("6   |", "6+ |", []),
    ("6   |", "5+ |", "error roll-twice: roll 5 is covered twice in the Enemy Chart"),
    ("6   |", "7+ |", ["error roll-impossible: roll 7 cannot come up",
                       "error roll-missing: roll 6 has no row in the Enemy Chart"]),
    ("- shuffle", "- shuffle them well", []),
    ("- shuffle", "- take the rest\n  - pick 1 from the rest",
     "error pick-too-many: this picks 1, but no token is left"),
    ("ends: true", "rolls: [6-1 | read 4000]", "error code-no-moment: code 4000 has no moment"),
    ("2-1 | nothing ", "2-1 | read 4000 ", "error code-no-moment: code 4000 has no moment"),
    ("ends: true", "text: Gain Goal 7.", "error goal-not-in-chart: goal 7 isn't in the Goal Chart"),
    ("ends: true", "text: Gain Goal 2 and 10 Coins.", []),
    ("enemies: 1 Ghost", "enemies: 1 Ghost on i5",
     "error never-in-play: tile i5 never enters play"),
    ("enemies: 1 Ghost", "enemies: 1 Ghost (not on i5)", []),
    ("ends: true", "places: i7",
     "warning tile-twice: tile i7 is laid here, and is on the table from the start"),
    ("flag: 18", "flag: 18\nminiatures: {Gost: 9}",
     'warning unknown-enemy: the book has no enemy "Gost"; did you mean "Ghost"?'),
]  # fmt: skip


@pytest.mark.parametrize(("old", "new", "expected"), FAULTS)
def test_one_fault_gets_one_clear_message(old, new, expected):
    found = [line.partition('; did you mean "main')[0] for line in findings(old, new)]
    assert found == ([expected] if isinstance(expected, str) else expected)


def test_a_tile_that_only_its_own_moment_brings_never_enters_play():
    found = findings("    adds: i8 to main\n", "", "enemies: 1 Ghost", "adds: i8")
    assert "error never-in-play: tile i8 never enters play" in found


def test_a_marker_lays_no_tile():
    assert "error never-in-play: tile i2 never enters play" in findings(
        "stack main", "stack main as markers"
    )


def test_two_dice_run_from_2_to_12():
    found = findings("  - columns", "  - dice: 2d6\n    columns", "6   |", "11-6 |", "2-1 |", "2 |")
    assert found == ["error roll-missing: roll 12 has no row in the Enemy Chart"]


def test_a_count_that_is_lacking_is_said_and_can_be_supplied():
    skeletons = (
        "lost_enemy: Buccaneer",
        "lost_enemy: Skeleton",
        "1 Ghost\n  - c",
        "9 Skeletons\n  - c",
    )
    (said,) = findings(*skeletons, notes=True)
    assert said.startswith("note miniatures-not-checked") and "Skeleton" in said
    (said,) = findings(*skeletons, "flag: 18", "flag: 18\nminiatures: {Skeleton: 8}", notes=True)
    assert said.endswith("this needs 9 Skeleton miniatures, and the box holds 8")


@pytest.mark.parametrize(
    ("one", "many"),
    [("Witch", "Witches"), ("Zombie", "Zombies"), ("Wolf", "Wolves"), ("Octopus", "Octopuses"),
     ("Fishman", "Fishmen"), ("Sea Snake", "sea snakes"), ("Abbess", "Abbesses")],
)  # fmt: skip
def test_a_fans_own_enemy_is_known_in_the_plural(one, many):
    assert findings("Ghost]", f"Ghost, {one}]", "enemies: 1 Ghost", f"enemies: 2 {many}") == []


@pytest.mark.parametrize(
    ("steps", "is_chancy"),
    [
        ("pick 3 from i1-i4", True),
        ("take i1-i4\n  - pick 3", True),
        ("pick 4 from i1-i4", False),
        ("pick 3 from i1-i4\n  - take the rest", False),
    ],
)
def test_a_trigger_that_a_pick_may_leave_out_is_noted(steps, is_chancy):
    said = [
        "warning unlucky-deal: goals 1 and 2 cannot be gained in 25% of deals, which leaves no way "
        "to win",
        "note left-to-chance: a random pick leaves out i2 in 25% of deals, and then this never "
        "happens",
    ]
    assert findings("take i1-i4", steps, notes=True) == (said if is_chancy else [])


def slips(*messages):
    return "flag: 18", f"flag: 18\nknown_slips: {list(messages)}"


def test_a_known_slip_excuses_itself_and_no_other_fault_of_its_code():
    assert findings("5-3 |", "5 |", *slips("Roll 3 has no row in the Enemy Chart")) == [
        "error roll-missing: roll 4 has no row in the Enemy Chart",
        "warning roll-missing: roll 3 has no row in the Enemy Chart",
    ]


def test_a_slip_that_is_mended_is_noted():
    assert findings(*slips("nothing gives goal 2"), notes=True) == [
        'note slip-not-found: the known slip "nothing gives goal 2" excuses nothing'
    ]


def test_steps_that_cannot_be_dealt_are_never_excused():
    found = findings("take i1-i4", "take i1-i4 i2", *slips("token i2 is used twice"))
    assert found == ["error token-twice: token i2 is used twice"]


@pytest.mark.parametrize(
    "link",
    [
        ("may read 3640.", "may roll.\n    rolls: [6-1 | Read 3640]"),
        ("may read 3640.", "may dig.\n    also: [then turn to 3640]"),
        ("may read 3640.", "may dig.", "2-1 | nothing ", "2-1 | read 3640 "),
    ],
)
def test_a_table_or_a_remark_can_lead_to_a_moment(link):
    assert findings(*link) == []


def test_a_column_can_cover_several_difficulties():
    harder = "space: 10,", "space: [10, 8, 5],"
    assert findings(*harder, "columns: [1, 2]", "columns: [1, 2+]") == []
    assert findings(*harder, "columns: [1, 2]", "columns: [1-2, 3]") == [
        "error difficulty-no-column: difficulty 4 can be reached and has no column in the Enemy "
        "Chart"
    ]

from copy import deepcopy

import pytest
from layout import EXAMPLES
from samples import checked, shipped

from tablesetter import api
from tablesetter.rules import BadOption

KINDER = EXAMPLES / "adamastor" / "kinder-deck.csv"
SEA = [". . . . ."] * 4


def codes(document):
    return [fault.finding.code for fault in checked(document).report.diagnostics]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"difficulty": "easy", "players": 2, "less_luck": True},
        {"historical": True, "deck": KINDER},
    ],
)
def test_a_seed_replays_as_its_file_does(options):
    story = api.adamastor.replay(seed="monsoon", **options)
    assert story["won"]
    assert story == api.adamastor.replay(api.adamastor.setup("monsoon", winnable=True, **options))


def test_replay_needs_a_file_or_a_seed_but_not_both():
    with pytest.raises(BadOption, match="file, or the --seed"):
        api.adamastor.replay()
    with pytest.raises(BadOption, match="leave out --players"):
        api.adamastor.replay(EXAMPLES / "adamastor" / "first-voyage.yaml", players=2)


def test_an_island_gives_its_bonus_on_every_entry():
    """The rulebook's rule. Only the bots pass a second bonus up."""
    chart = {"id": "A", "type": "destination", "rows": ["S I1 . . D"]}
    rest = [n for n in range(1, 41) if n not in (34, 13, 4, 40, 37, 39, 1, 2)]
    moves = "start 1-A1,navigate 40 37 39,sail 1-A2,land 1,keep 1,sail 1-A3,sail 1-A2,land 1"
    setup = {"kind": "adamastor-setup", "cards": [chart], "adventure_row": [34, 13, 4]}
    setup |= {"hands": [[40, 37, 39]], "deck": [1, 2, *rest]}
    story = api.adamastor.replay(setup | {"proof": {"deck": "x", "moves": moves.split(",")}})
    assert (story["illegal_move"], story["rounds"][0][-1]) == (None, "Go ashore and draw card 2.")


def test_a_card_with_a_name_of_its_own_needs_no_id():
    def pack(*names):
        cards = [{"type": "regular", "rows": SEA} | ({"name": n} if n else {}) for n in names]
        return {"kind": "adamastor-maps", "cards": cards}

    assert api.adamastor.route(pack("Gull Sea", "Seal Bay"))["cards"] == ["Gull Sea", "Seal Bay"]
    assert codes(pack("Gull Sea", "gull sea", "", "Seal Bay")).count("missing-key") == 3


def test_a_third_navigation_skill_gets_a_note():
    deck = deepcopy(shipped("adamastor", "deck.yaml").document)
    assert codes(deck) == []
    deck["cards"][9]["skill"] = "navigation"
    assert codes(deck) == ["many-navigation-skills"]


def test_replay_takes_the_options_in_a_setups_footer(cli):
    plain = ["adamastor", "replay", "--seed", "monsoon", "--difficulty", "easy"]
    footer = ["--winnable", "--with-deck", "--chart", "--spoilers"]
    assert cli(*plain, *footer).stdout == cli(*plain).stdout

"""What a file lost is shown wherever the web app uses it."""

from layout import ROOT

INPUTS = ROOT / "tests" / "schemas" / "inputs"


def test_a_score_comes_with_the_line_that_was_not_read(outcome):
    game = (INPUTS / "game-ok.txt").read_text("utf-8") + "Played at the club\n"
    result = outcome("/cartographers/score/preview", file={"game.txt": game})
    assert str(result).count('"Played at the club" is not read') == 1


def test_a_club_night_comes_with_the_names_that_were_read(outcome):
    pasted = "Name\tEmail\r\nAda\ta@x.org\r\nBen\tb@x.org\r\n"
    result = outcome("/cartographers/event/preview", names=pasted, rounds=1, seed="a")
    assert "2 names were read: Ada, Ben." in str(result)
    assert "x.org" not in str(result["result"]["pages"])

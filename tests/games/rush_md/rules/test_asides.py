"""Marks and resumes are bounded, and the panel offers none past the bound."""

import pytest

from engine import IllegalMove
from tests.games.rush_md.hospital import GAME, Hospital
from tests.games.test_conformance import offered


def test_a_player_changes_twelve_marks_a_minute():
    hospital = Hospital("regular/cold", seats=2).play(";".join(["mark 1"] * 12))
    with pytest.raises(IllegalMove, match="12 marks this minute"):
        hospital.play("mark 1")
    assert "mark #1" not in offered(GAME, GAME.view(hospital.state, 0))
    assert hospital.play("mark 1; pass", 1).play("pass; mark 1")[1].marked_by == 0


def test_taking_off_a_mark_that_a_teammate_has_replaced_is_refused():
    hospital = Hospital("regular/cold", seats=2).play("mark 1")
    assert "mark #1 off" in offered(GAME, GAME.view(hospital.state, 0))
    with pytest.raises(IllegalMove, match="Your mark is not on #1"):
        hospital.play("mark 1", 1).play("mark 1 off")
    assert hospital.play("mark 1 off", 1)[1].marked_by is None


def test_a_player_takes_back_three_passes_a_minute():
    hospital = Hospital(seats=2).play("pass; resume;" * 3 + "pass round")
    with pytest.raises(IllegalMove, match="3 passes this minute"):
        hospital.play("resume")
    assert "resume" not in offered(GAME, GAME.view(hospital.state, 0))
    assert GAME.waiting_on(hospital.play("pass", 1).play("resume").state) == [0, 1]

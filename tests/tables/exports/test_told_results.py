"""How `wardrounds replay` tells the end of a game."""

import pytest

from cli.main import main
from tests.tables.exports.test_records import exported


async def ending(parlour, tmp_path, capsys):
    path = tmp_path / "game.json"
    path.write_bytes(await exported(parlour))
    with pytest.raises(SystemExit, match="0"):
        main(["replay", str(path)])
    return capsys.readouterr().out.splitlines()[-3:]


async def test_a_lost_team_game_says_that_the_team_lost_and_why(parlour, tmp_path, capsys):
    await parlour.begin(2, game="rush-md")
    while waiting := (await parlour.look()).waiting:
        moves = await parlour.moves(waiting[0])
        await parlour.play(waiting[0], "pass" if "pass" in moves else moves[0])
    outcome, reason, medal = await ending(parlour, tmp_path, capsys)
    assert outcome == "The team lost: 0 points"
    assert reason.startswith(("The hospital ran out of Medical Points", "The hospital missed its Objective"))
    assert medal.startswith("No medal. ")
    assert medal.endswith(" short of Easy.")


async def test_a_solo_game_has_a_rank_and_no_winner(parlour, tmp_path, capsys):
    await parlour.begin(1, until="8-over")
    score, rank, _ = await ending(parlour, tmp_path, capsys)
    assert (score.startswith("Red: "), "winner" in score, rank.startswith("Rank: ")) == (True, False, True)

"""The goals of Dice Hospital and Rush M.D., through the bot."""

import pytest

from games import CATALOG
from tables.people.lookups import goal_entries_of
from tests.games.test_goals import recorded


@pytest.mark.parametrize(
    ("game", "goal", "options", "variant", "opening", "title"),
    [
        ("dice-hospital", "contained", "", "Resistant Superbug", "0 of 22 discharged", "Contain the Superbug"),
        ("rush-md", "intensive", "difficulty=easy", "ICU", "0 of 5 ICU Patients discharged", "5 ICU Patients home"),
    ],
)
async def test_a_goal_is_shown_in_play_and_judged_at_the_end(
    club, monkeypatch, game, goal, options, variant, opening, title
):
    red, record = club.people[0], recorded(CATALOG[game])[f"{goal} met"]
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: record["seed"])
    lobby = await club.begin(1, f"goal={goal} {options}", game=game)
    assert f"Options: {variant}" in lobby.text
    assert f"Goal: {opening}" in (await club.take_turn(red)).text
    for move in record["moves"].split("; "):
        await club.slash(red, "play", move=move)
    assert any("Goal: " in post.text for post in club.posts())
    assert f"Goal met: {title}" in club.posts()[-1].text
    async with club.bot.host.session() as session:
        assert [(entry.goal, entry.met) for entry in await goal_entries_of(session, red.id)] == [(goal, True)]

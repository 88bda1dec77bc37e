import json
import sqlite3
from contextlib import closing

from engine import Components
from games import CATALOG
from storage.database import Database
from storage.solo import plays
from storage.solo.plays import PlayRow
from tables.solo.goals.cabinet import cabinet_of
from tests.releases.kept import RELEASES, database_in
from tests.tables.parlour import Parlour


async def log_plays(club, game, *rows):
    async with club.bot.host.session() as session:
        for row in rows:
            await plays.add(session.tx, PlayRow(user_id=club.people[0].id, game=game, **row))


async def text_of(club, game):
    """Return the text form of one game's picture, which its alt text may be too short for."""
    cabinet = await cabinet_of(club.bot.host, club.people[0].id)
    return cabinet.picture_of(game).alt


async def test_a_newcomer_is_one_click_from_the_first_medal(club):
    red = club.people[0]
    cabinet = await club.slash(red, "goals show")
    assert "Try next in Dice Hospital:** The Junior Doctor medal" in cabinet.text
    assert "Learn first" in cabinet.buttons
    rush = await club.press(red, cabinet, "Rush M.D.")
    panel = await club.press(red, rush, "Try it")
    assert (panel.private, len(panel.pictures), "Admit" in panel.selects) == (True, 1, True)
    assert f"A solo game has begun in <#{club.channel.threads[-1].id}>." in club.posts(club.channel)[0].text
    await club.pick(red, panel, "Admit", panel.selects["Admit"]["options"][0]["value"])
    table = await club.table(club.channel.threads[-1])
    assert (table.row.game, table.row.status, table.options["difficulty"]) == ("rush-md", "playing", "easy")
    assert table.state.patients
    assert "just opened" in (await club.press(red, rush, "Try it")).text


async def test_a_goal_is_tried_from_the_cabinet_which_keeps_its_closest_attempt(club):
    red = club.people[0]
    clinic = await club.press(red, await club.slash(red, "goals show"), "Clinic")
    await club.press(red, await club.pick(red, clinic, "Choose a goal", "End with 2 buses and 4 taxis"), "Try it")
    club.thread = club.channel.threads[-1]
    assert "of 2 buses" in (await club.take_turn(red)).text
    await club.skip_to("6-over")
    table = await club.table()
    progress = table.game.result(table.state).progress["vehicles"]
    assert not progress.met
    cabinet = await club.press(red, club.posts()[-1], "My cabinet")
    assert (cabinet.private, "Try next in Clinic" in cabinet.text) == (True, True)
    goal = await club.pick(
        red, await club.press(red, cabinet, "Clinic"), "Choose a goal", "End with 2 buses and 4 taxis"
    )
    assert f"Closest: {progress.words}" in goal.text


async def test_a_goal_for_a_real_table_is_reported_by_a_button_once(club):
    red = club.people[0]
    clinic = await club.press(red, await club.slash(red, "goals show"), "Clinic")
    explained = clinic.text
    goal = await club.pick(red, clinic, "Choose a goal", "All 4 colours cryo-treated")
    assert "The 10 goals with a small table name pieces from other extensions" in explained
    assert "prints only question marks" in explained
    assert "needs the 69th Extension, a separate box" in goal.text
    assert "Try it" not in goal.buttons
    for _ in range(2):
        goal = await club.press(red, goal, "I met it today")
    assert "Self-reported, 1 attempt." in goal.text


async def test_a_game_that_finished_before_results_were_kept_has_its_medal_by_its_own_targets(club):
    data = CATALOG["dice-hospital"].components.data()
    for rank, score in zip(data["ranks"].values(), (-900, -800, -700, 700, 800), strict=True):
        rank["score"] = score
    club.bot.host.corrections = {"dice-hospital": Components.of(data)}
    await club.begin(1)
    await club.skip_to("8-over")
    club.bot.host.corrections = {}
    earned = "Medals: Junior Doctor (changed components), Registrar (changed components). Still to win: Consultant"
    assert earned in await text_of(club, "dice-hospital")
    async with club.bot.host.session() as session:
        await session.tx.run("DELETE FROM solo_results")
    assert earned in await text_of(club, "dice-hospital")


async def test_goals_that_the_release_stored_are_shown(tmp_path):
    path = database_in(tmp_path, RELEASES[0])
    with closing(sqlite3.connect(path)) as connection, connection:
        sql = "INSERT INTO goal_entries VALUES (NULL, 100, 'clinic', ?, ?, '2026-01-01', ?, '', '', ?, 0, 0, 0, 0)"
        connection.executemany(sql, [("poops", 1, 110, 2), ("cryo", 1, 90, None), ("clumsy", 0, 70, 2)])
    database = await Database.open(path)
    try:
        words = (await cabinet_of(Parlour(database).host, 100)).picture_of("clinic").alt
    finally:
        await database.close()
    assert "statue: verified, 1 attempt, best 110" in words
    assert "cryo-treated: self-reported, 1 attempt, best 90" in words
    assert "saved: open, 1 attempt, best 70" in words


async def test_the_best_score_and_the_trend_are_of_solo_plays_in_the_log(club):
    await log_plays(
        club,
        "clinic",
        {"day": "2025-03-01", "score": 70, "players": 1},
        {"day": "2025-01-01", "score": 80.5},
        {"day": "2025-02-01", "score": 200, "players": 3},
        {"day": "2025-04-01", "score": 150, "players": 1, "table_id": 9, "repeated": True},
        {"day": "2025-05-01", "players": 1},
    )
    expected = "Best 80.5 in 4 solo plays (self-reported). Latest scores, oldest first: 80.5, 70, 150."
    assert expected in await text_of(club, "clinic")


async def test_the_log_judges_a_goal_of_ones_own(club):
    red = club.people[0]
    await log_plays(
        club, "clinic", {"day": "2025-12-31", "score": 60, "won": True}, {"day": "2026-01-01", "won": False}
    )
    await club.slash(red, "goals add", words="two plays this year")
    await club.slash(red, "goals add", words="2 wins")
    goals = await club.press(red, await club.slash(red, "goals add", words="beat 60"), "Clinic")
    for line in ("⬜ two plays this year: 1 of 2 plays", ": 1 of 2 wins", "⬜ beat 60: needs 61, best 60"):
        assert line in goals.text
    await log_plays(club, "rush-md", {"day": "2026-01-01", "score": 99})
    assert "You met your goal\n✅ two plays" in (await club.slash(red, "goals show")).text
    cabinet = await club.slash(red, "goals show")
    assert ("✅ two plays" in cabinet.text, "⬜ beat 60" in cabinet.text) == (True, True)
    await club.slash(red, "goals log", goal="clinic/cryo", met=False, score=61)
    assert "✅ beat 60" in (await club.slash(red, "goals show")).text
    assert "already have" in (await club.slash(red, "goals add", words="2 wins")).text


async def test_a_goal_that_is_met_is_announced_once_and_stays_in_the_cabinet(club):
    red = club.people[0]
    for words in ("beat 60 in Clinic", "10 plays", "20 plays", "30 plays", "40 plays"):
        await club.slash(red, "goals add", words=words)
    assert "Recorded" in (await club.slash(red, "goals log", goal="clinic/cryo", met=False, score=60)).text
    news = await club.slash(red, "goals edit", entry="1", score=61)
    assert (news.private, "You met your goal\n✅ beat 60 in Clinic" in news.text) == (True, True)
    cabinet = await club.slash(red, "goals show")
    assert "✅ beat 60 in Clinic" in cabinet.text
    assert "You have met 1 of 5" in cabinet.text

    await club.slash(red, "goals remove", entry="1")
    assert "⬜ beat 60 in Clinic" in (await club.slash(red, "goals show")).text
    assert "You met your goal" in (await club.slash(red, "goals log", goal="clinic/cryo", met=False, score=72)).text


async def test_a_logged_play_announces_the_goal_that_it_met(club):
    red = club.people[0]
    await club.slash(red, "goals add", words="1 play")
    assert "You met your goal\n✅ 1 play" in (await club.slash(red, "plays log", game="clinic")).text


async def test_the_last_move_of_a_game_announces_the_goal_that_it_met(club):
    red = club.people[0]
    await club.slash(red, "goals add", words="1 play")
    await club.begin(1, game="rush-md")
    while (table := await club.table()).row.live:
        reply = await club.slash(red, "play", move=str(table.game.moves(table.state, 0)[-1]))
    assert "You met your goal\n✅ 1 play" in reply.text


async def test_a_goal_in_free_words_is_ticked_kept_private_and_deleted(club):
    red = club.people[0]
    goals = await club.slash(red, "goals add", words="teach Sam")
    assert "✅ teach Sam" in (await club.pick(red, goals, "Tick or untick a goal", "teach Sam")).text
    assert "⬜ teach Sam" in (await club.pick(red, goals, "Tick or untick a goal", "teach Sam")).text
    await club.pick(red, goals, "Add a ready-made goal", "5 wins this year")
    assert "0 of 5 wins" not in (await club.pick(red, goals, "Remove a goal", "5 wins this year")).text
    assert "Sam" not in str((await club.slash(red, "goals show", share=True)).parts)

    privacy = await club.slash(red, "privacy")
    stored = json.loads(await (await club.press(red, privacy, "Export")).handle.attachments[0].read())
    assert [row["words"] for row in stored["own_goals"]] == ["teach Sam"]
    warning = await club.press(red, await club.slash(red, "privacy"), "Delete…")
    await club.press(red, warning, next(iter(warning.buttons)))
    assert "Nothing." in (await club.slash(red, "privacy")).text


async def test_the_most_and_longest_own_goals_fit_on_their_card(club):
    red = club.people[0]
    for number in range(20):
        goals = await club.slash(red, "goals add", words=f"{number:02} {'word ' * 15}", game="dice-hospital")
    assert (goals.text.count("yours to tick"), len(goals.selects["Remove a goal"]["options"])) == (20, 20)
    assert "You can keep 20" in (await club.slash(red, "goals add", words="one more")).text

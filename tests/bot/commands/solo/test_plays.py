import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

from storage.solo import plays
from tables.play import turns
from tests.tables.solo.plays.samples import CSV, JSON, PLAYS, facts


def log_of(club, person):
    return plays.whole_log(club.database, person.id)


async def send(club, person, text):
    return await club.slash(person, "plays import", file=("plays", text.encode()))


async def exported(club, person):
    return (await (await club.slash(person, "plays export")).handle.attachments[0].read()).decode("utf-8-sig")


async def test_a_play_is_logged_charted_corrected_and_removed(club, real_pictures):
    red = club.people[0]
    typed = {"game": "rush-md", "score": "40+12", "result": "won", "expansions": "icu, Home rules"}
    question = await club.slash(red, "plays log", date="3/4/2022", game="clinic")
    await club.press(red, question, next(label for label in question.buttons if "3 Apr" in label))
    await club.slash(red, "plays log", date="2022-05-01", note="@everyone", **typed)
    assert "cannot read “lots”" in (await club.slash(red, "plays edit", play="2", score="lots")).text
    shown = await club.slash(red, "plays show")
    assert "Rush M.D.: 1 play, 1 won, best 52" in shown.pictures[0]
    assert "@everyone" not in shown.text
    await club.pick(red, shown, "Correct or remove a play", "#2 Rush M.D. · 52, won · 1 May 2022")
    await club.pick(red, shown, "Result", "Lost")
    await club.pick(red, shown, "Expansions", "Campaign Mode")
    await club.slash(red, "plays edit", play="2", score="-", players=3, note="-")
    assert facts(log_of(club, red)) == [
        ("clinic", "2022-04-03", None, None, 1, "", ""),
        ("rush-md", "2022-05-01", None, False, 3, "Campaign Mode; Home rules", ""),
    ]
    for label in ("Remove…", "Remove", "My plays"):
        await club.press(red, shown, label)
    assert ("Clinic" in shown.text, "Rush" in shown.text) == (True, False)


async def test_a_goal_entry_and_its_play_change_together(club):
    red = club.people[0]
    for _ in range(2):
        await club.slash(red, "goals log", goal="clinic/one-truck", met=True, score=70, date="2022-01-01")
    await club.slash(red, "goals edit", entry="1", score=71)
    assert "71 · 1 Jan 2022" in (await club.slash(red, "plays show")).text
    card = await club.slash(red, "plays edit", play="2", score="72")
    assert "72 points" in (await club.slash(red, "goals edit", entry="2", note="x")).text
    await club.press(red, await club.press(red, card, "Remove…"), "Remove")
    assert await club.suggest(red, "goals remove", "entry", "") == ["1"]
    await club.slash(red, "goals remove", entry="1")
    assert "No plays yet" in (await club.slash(red, "plays show")).text


async def test_an_import_asks_stores_only_my_results_once_and_is_taken_back(club, monkeypatch):
    monkeypatch.setattr("tables.solo.plays.importing._PLAYS_AT_A_TIME", 2)
    red = club.people[0]
    await club.slash(red, "plays log", game="clinic", date="2024-01-01")
    card = await send(club, red, CSV.replace("14/11", "11/11"))
    await club.pick(red, card, "Which player are you?", "Red")
    await club.press(red, card, "3 Dec 2022")
    assert "3 plays to add" in card.text
    assert "1 play: another game (“Dice Hospital: ER”)" in card.text
    await club.press(red, card, "Cancel")
    card = await send(club, red, JSON)
    assert len(log_of(club, red)) == 1
    assert "Imported 3 plays" in (await club.press(red, card, "Import")).text
    assert facts(log_of(club, red))[:3] == PLAYS
    stored = b"".join(path.read_bytes() for path in club.database.parent.glob("test.sqlite3*"))
    assert [word for word in (b"Blue", b"example.com") if word in stored] == []
    again = await send(club, red, JSON)
    assert ("3 plays: already in your log" in again.text, "Import" in again.buttons) == (True, False)
    await club.restart()
    card = await club.press(red, await club.slash(red, "plays show"), "Imports")
    await club.pick(red, card, "Take an import back", "3 plays from BG Stats")
    await club.press(red, card, "Take back")
    assert [row.day for row in log_of(club, red)] == ["2024-01-01"]


async def test_an_export_imports_again_to_the_same_log_and_privacy_deletes_it(club):
    red, blue, *_ = club.people
    await club.press(red, await send(club, red, JSON), "Import")
    for note in ('=SUM(A1), "x"', "'=x", "[thing=1]a[/thing]"):
        await club.slash(red, "plays log", game="clinic", score="-3", note=note, expansions="@home")
    await club.slash(red, "goals log", goal="clinic/one-truck", met=False, score=70)
    file = await exported(club, red)
    assert [row["note"] for row in csv.DictReader(io.StringIO(file))][3:5] == ['\'=SUM(A1), "x"', "''=x"]
    assert "7 plays: already in your log" in (await send(club, red, file)).text
    done = await club.press(blue, await send(club, blue, file), "Import")
    assert await exported(club, blue) == file.replace(",logged,", ",imported,")
    await club.press(blue, await club.press(blue, done, "Take back…"), "Take back")
    assert (log_of(club, blue), await club.suggest(blue, "goals remove", "entry", "")) == ([], [])

    waiting = await send(club, red, JSON.replace("A2", "B2"))
    privacy = await club.slash(red, "privacy")
    assert "**Plays:** 7" in privacy.text
    await club.press(red, await club.press(red, privacy, "Delete…"), "Delete my data")
    assert "no longer have that file" in (await club.press(red, waiting, "Import")).text
    assert "Nothing." in (await club.slash(red, "privacy")).text


async def test_a_game_finished_here_is_in_the_log_and_opens_in_bg_stats(club):
    red = club.people[0]
    club.people[1] = long_name = club.member("🎲" * 16)
    await club.begin(2)
    with club.env._bot_scope():
        async with club.bot.host.at(1) as table:
            await play_to_the_end(table)
    await club.env.settle()
    scores = [seat.score for seat in (await club.table()).seats]
    [row] = log_of(club, red)
    assert (row.table_id, row.score, row.players) == (1, scores[0], 2)
    assert "only its note" in (await club.slash(red, "plays edit", play=str(row.id), score="999")).text
    for person, name, score in ((red, "red", scores[0]), (long_name, "Me", scores[1])):
        card = await club.press(person, club.posts()[-1], "BG Stats")
        url = card.buttons["Open in BG Stats"]["url"]
        play = json.loads(parse_qs(urlsplit(url).query)["data"][0])
        assert (len(url) <= 512, play["game"]["bggId"], play["playDate"][:10]) == (True, 218121, row.day)
        assert [(player["name"], player["score"]) for player in play["players"]] == [(name, score)]
        assert "could not try the app" in card.text


async def play_to_the_end(table):
    while table.waiting:
        seat = table.waiting[0]
        await turns.play(table, table.seats[seat].user_id, str(table.game.moves(table.state, seat)[0]))

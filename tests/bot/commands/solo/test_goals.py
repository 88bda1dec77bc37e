import csv
import io
import json
from pathlib import Path

from engine import Components
from games import CATALOG
from tests.bot.ui.test_clinic import play_out

SEED = 8
ALL_ON = " ".join(option.name for option in CATALOG["clinic"].options if "on" in option.values)


async def replay_a_win(club, monkeypatch):
    record = json.loads((Path(__file__).parents[3] / "games/clinic/goals/one-truck-met.json").read_text())
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: record["seed"])
    await club.begin(1, "goal=one-truck difficulty=easy", game="clinic")
    for _, move in record["moves"]:
        await club.slash(club.people[0], "play", move=move)


async def test_a_solo_game_with_every_module_is_played_by_buttons_and_judged(club, monkeypatch):
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: SEED)
    red = club.people[0]
    await club.begin(1, f"{ALL_ON} goal=one-truck difficulty=easy", game="clinic")
    assert "Goal: Food trucks" in (await club.take_turn(red)).text
    table, _ = await play_out(club, seed=SEED, level="hard")
    # With every module, Easy has the lowest target there is.
    verdict = "You win." if table.seats[0].score >= 1 else "You lose."
    assert verdict in club.posts()[-1].text
    assert "Goal met: Only 1 food truck" in club.posts()[-1].text


async def test_a_goal_that_is_met_shows_after_a_restart(club, monkeypatch):
    await replay_a_win(club, monkeypatch)
    red, table = club.people[0], await club.table()
    assert "Goal met: Only 1 food truck" in club.posts()[-1].text
    await club.restart()
    board = await club.slash(red, "goals show")
    assert board.private
    assert f"Only 1 food truck: verified, 1 attempt, best {table.seats[0].score}" in board.pictures[0]
    assert f"Best {table.seats[0].score} in 1 solo play." in board.pictures[0]
    assert "Replay · 1 of" in (await club.pick(red, board, "Replay a verified goal", "Only 1 food truck")).text
    assert "only its note" in (await club.slash(red, "goals edit", entry="1", score=999)).text


async def test_a_game_with_changed_components_is_marked(club, monkeypatch):
    data = CATALOG["clinic"].components.data()
    data["score"]["solo_targets"]["value"][0] = 1
    club.bot.host.corrections = {"clinic": Components.of(data)}
    await replay_a_win(club, monkeypatch)
    assert all("(changed components)" in alt for alt in (await club.slash(club.people[0], "goals show")).pictures)


async def test_a_self_reported_entry_is_corrected_and_removed_by_its_owner_in_any_server(club, real_pictures):
    red, blue, *_ = club.people
    logged = await club.slash(red, "goals log", goal="clinic/cryo", met=False, date="28 Dec", score=55)
    assert "Clinic, All 4 colours cryo-treated: not met, self-reported, 2025-12-28, 55 points" in logged.text
    assert "no entry" in (await club.slash(blue, "goals edit", entry="1", met=True)).text
    assert "has not come yet" in (await club.slash(red, "goals edit", entry="1", date="2027-01-01")).text
    await club.slash(red.user, "goals edit", entry="1", met=True, note="a secret")
    shared = await club.slash(red, "goals show", share=True)
    assert (shared.private, "cryo-treated: self-reported, 1 attempt, best 55" in shared.pictures[0]) == (False, True)
    assert "secret" not in str(shared.parts)
    await club.slash(red, "goals remove", entry=(await club.suggest(red, "goals remove", "entry", "cryo"))[0])
    assert "Clinic: 0 of 15 goals met" in (await club.slash(red, "goals show")).pictures[0]


async def test_the_csv_opens_in_a_spreadsheet_and_a_note_stays_text(club):
    red, notes = club.people[0], ["=1+1", "@SUM(A1)", " -2", 'Zoë said "wow", twice']
    for note in notes:
        await club.slash(red, "goals log", goal="clinic/poops", met=True, score=-4, note=note)
    data = await (await club.slash(red, "goals export")).handle.attachments[0].read()
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbf")
    assert [row["note"] for row in rows] == ["'=1+1", "'@SUM(A1)", "' -2", notes[3]]
    assert {(row["kind"], row["score"], row["date"]) for row in rows} == {("self-reported", "-4", "2026-01-01")}


async def test_the_lobby_passes_on_advice_and_says_what_an_option_needs(club):
    red = club.people[0]
    lobby = await club.slash(red, "game new", game="clinic", options="food-truck")
    assert all(words in lobby.text for words in ("house values", "against Food Truck"))
    assert "needs statues" in (await club.pick(red, await club.settings(red, lobby), "Options", "Poor Taste")).text

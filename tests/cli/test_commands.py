import json
import socket

import discord
import pytest
from PIL import Image

from cli.practice.typed_commands import read_line
from cli.settings import read_settings
from tests.bot.discord_rules import check_command


def test_with_no_token_it_exits_and_says_what_to_do(wardrounds, tmp_path):
    message = wardrounds("")
    assert all(words in message for words in ("DISCORD_TOKEN", "developers/applications", "wardrounds practice"))
    assert list(tmp_path.iterdir()) == []


def test_with_a_token_it_makes_its_database_prints_the_invite_and_connects(wardrounds, tmp_path, monkeypatch):
    steps = []

    async def login(bot, token):
        steps.append(token)
        await bot._async_setup_hook()
        bot._connection.application_id = 42
        await bot.setup_hook()

    async def step(*_):
        steps.append("called")

    monkeypatch.setattr(discord.Client, "login", login)
    monkeypatch.setattr("bot.client.WardRounds.connect", step)
    monkeypatch.setattr(discord.app_commands.CommandTree, "sync", step)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=made.up\nDATA_DIR=kept/here\n")
    assert "https://discord.com/oauth2/authorize?client_id=42" in wardrounds("")
    assert steps == ["made.up", "called", "called"]
    assert (tmp_path / "kept/here/wardrounds.sqlite3").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line", ["DISCORD_TOKEN=a.b", 'export DISCORD_TOKEN = "Bot a.b" '])
def test_the_env_file_is_read_as_people_save_it(wardrounds, tmp_path, line, encoding):
    (tmp_path / ".env").write_bytes(f"{line}\r\nDATA_DIR=\r\n".encode(encoding))
    assert (read_settings().token, str(read_settings().data_dir)) == ("a.b", "data")


def test_simulate_repeats_itself_and_gives_the_promised_json(wardrounds):
    line = (
        "simulate dice-hospital --players 3 --option superbug=on --option administrators=off --games 3 --seed 5 --json"
    )
    games = json.loads(wardrounds(line))["games"]
    assert games == json.loads(wardrounds(line))["games"]
    assert [list(game) for game in games] == [["seed", "scores", "winners", "waits"]] * 3
    assert [game["seed"] for game in games] == [5, 6, 7]
    assert all(game["scores"][seat] == max(game["scores"]) for game in games for seat in game["winners"])


def test_a_solo_game_is_one_wait_and_saves_its_pictures(wardrounds, tmp_path):
    assert json.loads(wardrounds("simulate dice-hospital --players 1 --pictures out --json"))["games"][0]["waits"] == 1
    saved = sorted((tmp_path / "out").iterdir())
    assert len(saved) >= 8 * 2 + 1
    assert Image.open(saved[-1]).format == "PNG"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("simulate chess", "no game “chess”"),
        ("simulate dice-hospital --players 5", "1 to 4 players, not 5"),
        ("simulate dice-hospital --option superbug=maybe", "on or off"),
    ],
)
def test_a_bad_simulation_names_the_cause(wardrounds, line, reason):
    assert reason in wardrounds(line)


def test_the_commands_print_as_sent_and_fit_discords_limits(wardrounds, tmp_path):
    commands = json.loads(wardrounds("commands --json"))
    for command in commands:
        check_command(command)
    assert {command["name"] for command in commands} >= {"game", "play", "undo", "board", "log", "help", "rules"}
    assert "/game new" in wardrounds("commands")
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_is_named(wardrounds):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port}" in wardrounds(f"practice --no-browser --port {port}")


def test_planning_ahead_at_least_halves_the_waits(wardrounds):
    line = "simulate dice-hospital --players 4 --json"
    without, planned = (json.loads(wardrounds(words))["games"][0]["waits"] for words in (line, f"{line} --plan-ahead"))
    # Set-up, and then in each round one wait to plan and one to play.
    assert planned == 1 + 8 * 2 <= without / 2


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("/play move: blood R4; done", ("play", {"move": "blood R4; done"})),
        ("/play done", ("play", {"move": "done"})),
        ("/game new seats:1", ("game new", {"seats": 1})),
        ("/board text: True", ("board", {"text": True})),
        ("/undo", ("undo", {})),
        ("/playing tonight?", None),
    ],
)
def test_the_practice_table_reads_a_whole_typed_command(wardrounds, line, command):
    assert read_line(line, json.loads(wardrounds("commands --json")), ()) == command


def test_simulate_takes_a_policy_for_each_seat_and_gives_the_same_games_on_any_number_of_cores(wardrounds, monkeypatch):
    line = "simulate dice-hospital --players 2 --games 3 --policy random,easy"
    spread = wardrounds(line)
    games = json.loads(wardrounds(f"{line} --json"))["games"]
    low, middle, high = sorted(game["scores"][1] for game in games)
    assert spread.splitlines()[-2].split() == f"2 easy 3 {low} {low} {middle} {middle} {high}".split()
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    assert wardrounds(line) == spread
    assert "no policy “best”" in wardrounds("simulate clinic --policy best")
    assert "each of the 3 seats" in wardrounds("simulate clinic --players 3 --policy easy,hard")

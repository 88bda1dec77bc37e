import asyncio
import json
import logging
import os
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import discord
import pytest

from cli.settings import advise_on_storage
from storage.database import Unwritable
from storage.files import backups
from storage.files.formats import Damaged, migrations
from storage.files.lock import sole_use
from tests.releases.kept import contents, database_in

TOKEN = "made.up.token"


@pytest.fixture
def path(wardrounds, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("HOST_CONTACT", "me")
    return database_in(tmp_path / "data")


@pytest.fixture(autouse=True)
def api(monkeypatch):
    """Every test here points at this mock, so that none can go further."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append((self.path, self.headers["Authorization"]))
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(json.dumps(server.body).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.body = [], 200, {}
        monkeypatch.setenv("DISCORD_API_URL", f"http://127.0.0.1:{server.server_port}/api")
        monkeypatch.setenv("DISCORD_GATEWAY_URL", f"ws://127.0.0.1:{server.server_port}/")
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


def change(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


def test_backup_works_beside_the_bot_and_restore_waits_for_it_to_stop(wardrounds, path):
    with sole_use(path):
        saved = wardrounds("backup").split()[-1]
        assert "Stop that one first" in wardrounds(f"restore {saved}")
    assert saved in wardrounds("restore")
    assert "already exists" in wardrounds(f"backup {saved}")
    assert "-replaced.sqlite3" in wardrounds(f"restore {saved}")


def test_a_later_releases_database_is_refused_untouched_by_every_command(wardrounds, path, tmp_path, capsys):
    wardrounds("backup good")
    change(path, "PRAGMA journal_mode = WAL; PRAGMA user_version = 999")
    before = contents(tmp_path)
    for line in ("backup", "restore good", "doctor", f"restore {path}"):
        assert "later release" in wardrounds(line) + capsys.readouterr().out
    assert contents(tmp_path) == before | {path.with_suffix(".lock"): b""}


def test_the_running_bot_backs_up_off_the_loop_and_a_restart_loop_does_not(wardrounds, path, monkeypatch):
    threads = []
    daily = backups.daily
    wanted = 0

    async def login(bot, _):
        bot.host = SimpleNamespace(start_workers=lambda: None)

    async def connect(*_):
        for _ in range(1000 if wanted else 3):
            await asyncio.sleep(0.005)
            if len(threads) >= wanted > 0:
                break

    def watched(*given):
        threads.append(threading.current_thread())
        return daily(*given)

    # Serving points these at the mock, and they are put back afterwards.
    monkeypatch.setattr(discord.http.Route, "BASE", None)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", None)
    monkeypatch.setattr(discord.Client, "login", login)
    monkeypatch.setattr("bot.client.WardRounds.connect", connect)
    monkeypatch.setattr(backups, "daily", watched)
    wardrounds("")
    assert not threads
    monkeypatch.setattr("cli.backups.CHECK_INTERVAL", 0)
    wanted = 3
    wardrounds("")
    assert [backup.kind for backup in backups.backups_of(path)] == ["daily"]
    assert threading.main_thread() not in threads


def test_the_doctor_passes_sound_data_and_neither_upgrades_it_nor_goes_online(
    wardrounds, path, tmp_path, api, monkeypatch
):
    change(path, "PRAGMA journal_mode = WAL; DELETE FROM posts; DELETE FROM timers")
    wardrounds("backup")
    scripts = [*migrations(), "CREATE TABLE newer (id)"]
    for module in ("storage.database", "storage.files.formats", "cli.doctor"):
        monkeypatch.setattr(f"{module}.migrations", lambda: scripts)
    before = contents(tmp_path)
    report = wardrounds("doctor")
    assert all(words in report for words in ("3 of 3 in order", "upgrade it when it starts", "Backups: 1"))
    assert (contents(tmp_path), api.asked) == (before, [])


def test_the_doctor_makes_nothing_in_an_empty_folder(wardrounds, tmp_path, capsys):
    assert "to put right" in wardrounds("doctor")
    assert "DISCORD_TOKEN is not set" in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        ("UPDATE tables SET state = x'00' WHERE id = 2", ["Table #2 cannot be played", "/game end", "2 of 3"]),
        ("UPDATE tables SET rules_version = 99 WHERE id = 2", ["Table #2 is from a later release", "2 of 3"]),
        (
            """UPDATE tables SET state = CAST('{"rules_version":99}' AS BLOB) WHERE id = 2""",
            ["Table #2 is from a later release: it was saved under rules version 99", "Upgrade Ward", "2 of 3"],
        ),
        (
            """UPDATE checkpoints SET state = CAST('{"rules_version":99}' AS BLOB) WHERE table_id = 1""",
            ["Table #1 is from a later release", "Table #1 owes a post from a later release"],
        ),
        ("UPDATE tables SET status = 'odd' WHERE id = 1", ["Table #1 cannot be played", "2 of 3"]),
        ("UPDATE seats SET waiting_since = NULL WHERE table_id = 3", ["Table #3", "the rules wait on"]),
        ("UPDATE tables SET pause = 'locked' WHERE id = 1", ["#1 cannot reach its channel", "/game resume"]),
        ("UPDATE posts SET body = x'00' WHERE table_id = 1", ["Table #1 owes a post that cannot be read"]),
        ("UPDATE tables SET active_at = 0", ["Clinic", "last played over an hour ago", "Start the bot"]),
        ("UPDATE timers SET due = 0", ["fell due over an hour ago", "There is no backup"]),
        ("DELETE FROM tables WHERE id = 1", ["are gone", "wardrounds restore"]),
        ("DROP TABLE moves", ["no Ward Rounds database", "wardrounds restore"]),
    ],
)
def test_the_doctor_names_each_fault_and_its_cure(wardrounds, path, capsys, sql, words):
    change(path, sql)
    assert "to put right" in wardrounds("doctor")
    report = capsys.readouterr().out
    assert all(part in report for part in words), report


@pytest.mark.parametrize(
    ("status", "body", "words"),
    [
        (200, {"session_start_limit": {"remaining": 990}}, "ok   Discord: the token works"),
        (200, {"session_start_limit": {"remaining": 9}}, "keeps restarting"),
        (200, [], "not Discord's API"),
        (401, {}, "Reset Token"),
        (503, {}, "status 503"),
    ],
)
def test_the_doctor_tries_the_token_when_asked(wardrounds, api, monkeypatch, capsys, status, body, words):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    api.status, api.body = status, body
    assert words in wardrounds("doctor --online") + capsys.readouterr().out
    assert api.asked == [("/api/gateway/bot", f"Bot {TOKEN}")]


@pytest.fixture
def offline(monkeypatch):
    """Logging in opens the database, as it does with Discord."""

    async def login(bot, _token):
        await bot.setup_hook()

    monkeypatch.setattr(discord.http.Route, "BASE", None)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", None)
    monkeypatch.setattr(discord.Client, "login", login)


@pytest.mark.parametrize("ending", [".sqlite3", ".sqlite3-wal", ".sqlite3-shm", ".lock"])
def test_a_read_only_file_is_named_by_the_bot_and_the_doctor(wardrounds, path, offline, monkeypatch, capsys, ending):
    read_only = path.with_name("wardrounds" + ending)
    read_only.touch()
    # Root may write to anything, so a file's mode would show nothing.
    monkeypatch.setattr(os, "access", lambda file, _mode: os.path.basename(file) != read_only.name)
    assert f"{read_only.name} is read-only. Run as the user who owns it" in wardrounds("")
    assert "to put right" in wardrounds("doctor")
    assert f"{read_only.name} cannot be written" in capsys.readouterr().out


def test_a_full_disk_at_the_start_is_not_blamed_on_discord(wardrounds, path, offline, monkeypatch):
    async def refuse(*_):
        raise Unwritable("wardrounds.sqlite3 cannot be written to.")

    monkeypatch.setattr("bot.client.is_synced", refuse)
    assert wardrounds("") == "wardrounds.sqlite3 cannot be written to."


@pytest.mark.parametrize("line", ["", "backup"])
def test_a_damaged_page_gives_advice(wardrounds, path, offline, line):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])
    message = wardrounds(line)
    assert all(words in message for words in ("wardrounds.sqlite3 is damaged", "doctor", "wardrounds restore"))


def test_damage_that_any_task_logs_is_told_without_a_traceback():
    error = Damaged("100%.sqlite3 is damaged.")
    record = logging.makeLogRecord({"msg": "Table %s failed", "args": (7,), "exc_info": (Damaged, error, None)})
    advise_on_storage(record)
    assert logging.Formatter().format(record).startswith("Table 7 failed. 100%.sqlite3 is damaged. Run ")
    assert "\n" not in logging.Formatter().format(record)


def test_an_sqlite_that_is_too_old_is_named(wardrounds, path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert "needs 3.34 or later" in wardrounds("backup")

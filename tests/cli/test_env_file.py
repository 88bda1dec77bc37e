import subprocess
import sys
from pathlib import Path

import pytest

from cli.settings import read_settings

TOKEN = "Made.up-to_ken"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "line",
    [
        "  discord_token = {}  # mine",
        "export DISCORD_TOKEN='bot  {}'",
        'DISCORD_TOKEN=" Bot {} " # mine',
        "DISCORD_TOKEN=\r\nOTHER=it's\r\nDISCORD_TOKEN={}",
    ],
)
def test_the_token_is_found(wardrounds, tmp_path, line, encoding):
    (tmp_path / ".env").write_bytes(f"# café\r\n{line.format(TOKEN)}\r\nDATA_DIR=C:\\new\r\n".encode(encoding))
    assert (read_settings().token, str(read_settings().data_dir)) == (TOKEN, "C:\\new")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("TOKEN=another-programs\nDISCORD_TOKEN= # none yet\nHOST_CONTACT=me", "utf-8"),
        ('HOST_CONTACT="me" # see C:\\notes', "utf-8"),
        ("export =x\nHOST_CONTACT=me", "utf-8"),
        ("HOST_CONTACT='me # or you'\nHOST_CONTACT=me # or you", "utf-8"),
        ("ИМЯ=x\nHOST_CONTACT=me", "utf-16-le"),
    ],
)
def test_comments_and_other_programs_lines_are_no_mistake(wardrounds, tmp_path, text, encoding):
    (tmp_path / ".env").write_text(text, encoding)
    assert (read_settings().token, read_settings().host_contact) == ("", "me")


def test_the_example_is_read(wardrounds, tmp_path):
    (tmp_path / ".env").write_bytes((Path(__file__).parents[2] / ".env.example").read_bytes())
    assert read_settings().token == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{}", "line 1 is not NAME=value"),
        ("\nDISCORD_TOKEN: {}", "line 2 is not NAME=value"),
        ("# mine\r\n\r\n  \r\nDATA_DIR=x\r\n\r\n{}", "line 6 is not NAME=value"),
        ("DISCORD_TOKEN:{}=", "line 1 is not NAME=value"),
        ("\nDISCORD_TOKEN='{}' mine", "line 2 has a quote"),
        ("set DISCORD_TOKEN={}", "not NAME=value"),
        ('DISCORD_TOKEN="{}', "not closed"),
        ('HOST_CONTACT="me\nDISCORD_TOKEN={}"', "line 1 has a quote"),
        ("DISCORD_TOKEN=“{}”", "curly quotes"),
        ("DISCORD_TOKEN=<{}>", "a bracket"),
        ("DISCORD_TOKEN={}\u200b", "Copy it again"),
        ("DISCORD_TOKEN={}\nDISCORD_TOKEN=", "line 2 sets DISCORD_TOKEN a second time"),
        ("TOKEN={}", "Did you mean DISCORD_TOKEN?"),
        ("DATADIR=x", "Did you mean DATA_DIR?"),
        ('DATA_DIR="C:\\new"', "backslash"),
        (r'DATA_DIR="\\nas\games"', "backslash"),
        ("LOG_LEVEL={}", "LOG_LEVEL is wrong"),
    ],
)
def test_a_mistake_is_named_and_the_token_is_not(wardrounds, tmp_path, text, cause):
    (tmp_path / ".env").write_text(text.format(TOKEN), "utf-8")
    message = wardrounds("backup")
    assert cause in message
    assert TOKEN not in message


def test_notepads_ending_is_noticed(wardrounds, tmp_path):
    (tmp_path / ".env.txt").write_text("")
    assert "Rename it" in wardrounds("backup")


def test_the_token_reaches_no_log_by_a_message_a_warning_or_a_crash(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN=Bot {TOKEN}\nLOG_LEVEL=debug")
    script = """
import logging, warnings
from cli.settings import read_settings, start_logging
start_logging(settings := read_settings())
logging.getLogger("library").debug("%r", {"Authorization": settings.token})
logging.error("failed", exc_info=ValueError(settings.token))
warnings.warn(settings.token)
raise RuntimeError(settings.token)
"""
    env = {"PYTHONPATH": str(Path(__file__).parents[2])}
    log = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True).stderr
    assert TOKEN not in log
    assert log.count("[token]") == 4

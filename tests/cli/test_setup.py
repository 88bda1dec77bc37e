import asyncio
import io
import os
import stat
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from bench.stand_in.payloads import APPLICATION, TOKEN
from bench.stand_in.process import check_loopback
from bench.stand_in.server import StandIn
from cli.main import main
from cli.settings import read_settings

ENV = Path(".env")
# Discord's bits for View Channel, Send Messages, Attach Files, Read Message History and the two for threads.
NEEDED = sum(1 << bit for bit in (10, 11, 15, 16, 35, 38))
ADMINISTRATOR = 1 << 3
ADD_REACTIONS = 1 << 6
BOTH_SCOPES = ["applications.commands", "bot"]
on_unix = pytest.mark.skipif(os.name == "nt", reason="Windows has neither file modes nor terminals of this kind")


def install(scopes, permissions):
    return {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}


@pytest.fixture(autouse=True)
def discord(tmp_path, monkeypatch):
    """Every test points at the stand-in. It has its own thread, since the command runs its own event loop."""
    loop = asyncio.new_event_loop()
    running = StandIn({}).running()
    stand_in = loop.run_until_complete(running.__aenter__())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    check_loopback(stand_in.api_url, stand_in.gateway.url)
    monkeypatch.setenv("DISCORD_API_URL", stand_in.api_url)
    monkeypatch.setenv("DISCORD_GATEWAY_URL", stand_in.gateway.url)
    for name in ("DISCORD_TOKEN", "HOST_CONTACT", "LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    yield stand_in
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.run_until_complete(running.__aexit__(None, None, None))
    loop.close()


@pytest.fixture
def setup(monkeypatch, capsys):
    def run(*flags, typed=""):
        """Return whether it ended well, and all that it said."""
        data = typed.encode() if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        monkeypatch.setattr("getpass.getpass", input)
        with pytest.raises(SystemExit) as stop:
            main(["setup", *flags])
        said = "".join(capsys.readouterr()) + str(stop.value.code or "")
        assert TOKEN not in said
        return not stop.value.code, said

    return run


@pytest.fixture
def with_flags(setup):
    return lambda *flags, token=TOKEN: setup("--token-file", "-", *flags, typed=token)


def test_a_guided_start_mends_a_new_application_writes_the_file_and_prints_the_invite(setup, discord):
    ended_well, said = setup(typed=f"{TOKEN}\nhost@example.org\ny\n")
    assert ended_well
    assert all(words in said for words in ("New Application", "Reset Token", "the bot scope", "That is mended"))
    assert ENV.read_text().splitlines()[1:] == [f"DISCORD_TOKEN={TOKEN}", "HOST_CONTACT=host@example.org"]
    assert discord.portal.application["integration_types_config"] == {
        "0": install(BOTH_SCOPES, NEEDED),
        "1": install(["applications.commands"], 0),
    }
    link = next(line for line in said.splitlines() if "oauth2/authorize" in line)
    assert parse_qs(urlsplit(link).query) == {
        "client_id": [str(APPLICATION)],
        "scope": ["bot applications.commands"],
        "permissions": [str(NEEDED)],
    }
    assert not discord.gateway.seen


def test_flags_do_the_same_and_a_second_run_changes_nothing(setup, with_flags, discord):
    assert with_flags("--mend", "--contact", "host@example.org")[0]
    written = ENV.read_bytes()
    assert discord.portal.application["integration_types_config"]["0"] == install(BOTH_SCOPES, NEEDED)
    for ended_well, said in (setup("--no-input"), setup(typed="\n")):
        assert ended_well
        assert "needs no change" in said
        assert "FIX" not in said
    assert (ENV.read_bytes(), len(discord.portal.edits)) == (written, 1)


def test_the_application_is_not_edited_unasked(setup, with_flags, discord):
    for ended_well, said in (setup(typed=f"{TOKEN}\n\nn\n"), with_flags()):
        assert ended_well
        assert f"/{APPLICATION}/installation" in said
    assert not discord.portal.edits


@pytest.mark.parametrize(
    ("settings", "words", "stops_the_bot"),
    [
        ({"integration_types_config": {"0": install(["applications.commands"], NEEDED)}}, "the bot scope.", False),
        ({"integration_types_config": {"0": install(BOTH_SCOPES, NEEDED - (1 << 15))}}, "lacks Attach Files.", False),
        ({"integration_types_config": {"0": {}}}, "the bot scope", False),
        ({"integration_types_config": {"1": {}}}, "Guild Install is off", True),
        ({"integration_types_config": {"1": {}}, "bot_public": False}, "Guild Install is off", True),
        ({"interactions_endpoint_url": "https://example.org/"}, "Interactions Endpoint URL is set", True),
    ],
)
def test_each_wrong_setting_is_named_and_mended(with_flags, discord, settings, words, stops_the_bot):
    discord.portal.application |= {"integration_types_config": {"0": install(BOTH_SCOPES, NEEDED)}} | settings
    ended_well, said = with_flags()
    assert (ended_well, words in said, said.count("FIX  ")) == (not stops_the_bot, True, 1)
    assert with_flags("--mend")[0]
    assert "FIX" not in with_flags()[1]


@pytest.mark.parametrize(
    "settings",
    [
        {"integration_types_config": {"0": install(BOTH_SCOPES, ADMINISTRATOR)}},
        {"integration_types_config": {"0": {}}, "install_params": {"scopes": BOTH_SCOPES, "permissions": str(NEEDED)}},
        {"bot_public": False},
        {"custom_install_url": "https://example.org/"},
    ],
)
def test_settings_that_work_are_left_alone(with_flags, discord, settings):
    discord.portal.application |= settings
    assert "in order" in with_flags("--mend")[1]
    assert not discord.portal.edits


def test_mending_takes_no_permission_away(with_flags, discord):
    discord.portal.application["integration_types_config"] = {"0": install(["bot"], ADD_REACTIONS)}
    with_flags("--mend")
    assert discord.portal.application["integration_types_config"] == {"0": install(BOTH_SCOPES, NEEDED | ADD_REACTIONS)}


def test_a_code_grant_can_only_be_mended_by_hand(with_flags, discord):
    discord.portal.application["bot_require_code_grant"] = True
    ended_well, said = with_flags("--mend")
    assert not ended_well
    assert f"/{APPLICATION}/bot, turn it off" in said


@pytest.mark.parametrize(
    ("fault", "words"), [("refuses_edits", "400. Invalid Form Body"), ("ignores_edits", "as it was")]
)
def test_an_edit_that_fails_is_not_called_mended_and_the_token_is_kept(with_flags, discord, fault, words):
    setattr(discord.portal, fault, True)
    ended_well, said = with_flags("--mend")
    assert not ended_well
    assert words in said
    assert "That is mended" not in said
    assert read_settings().token == TOKEN


@pytest.mark.parametrize(
    "saved",
    [
        f"  Bot {TOKEN}\r\n".encode(),
        f'"{TOKEN}"'.encode("utf-8-sig"),
        f"{TOKEN}\r\n".encode("utf-16"),
        f"export DISCORD_TOKEN='{TOKEN}'\n".encode(),
    ],
)
def test_a_token_is_read_as_people_save_it(setup, saved):
    Path("token.txt").write_bytes(saved)
    assert setup("--token-file", "token.txt")[0]
    assert read_settings().token == TOKEN


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("another.made.up", "does not work"),
        ("1" * 19, "Application ID"),
        ("ab" * 32, "Public Key"),
        ("xY" * 16, "Client Secret"),
        ("<the token>", "a bracket"),
        ("\n", "is empty"),
        pytest.param("x" * 5000, "over 4,096 bytes", id="long"),
    ],
)
def test_what_is_not_the_token_is_named_and_nothing_is_written(with_flags, given, words):
    ended_well, said = with_flags(token=given)
    assert (ended_well, words in said, os.listdir()) == (False, True, [])


def test_the_token_given_as_a_files_name_is_not_shown(setup):
    assert "No such file" in setup("--token-file", TOKEN)[1]


def test_a_wrong_paste_is_asked_for_again_but_not_for_ever(setup):
    assert "last of 3 tries" in setup(typed="a.b.c\n" * 4)[1]
    assert "stopped before its end" in setup(typed="")[1]
    assert not ENV.exists()
    assert setup(typed=f"{'1' * 19}\na.b.c\n{TOKEN}\n\n\n")[0]


def test_an_answer_that_is_not_discords_writes_nothing(with_flags, discord):
    discord.portal.application = {"hello": "there"}
    assert "not Discord's API" in with_flags()[1]
    assert not ENV.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("old_token", ["", "old.token.here", "<paste it here>"])
def test_a_file_is_changed_only_when_asked_and_keeps_its_other_lines(setup, with_flags, discord, encoding, old_token):
    before = f"# Café\r\n\r\ndiscord_token = {old_token}\r\nLOG_LEVEL=debug".encode(encoding)
    ENV.write_bytes(before)
    assert "--overwrite" in with_flags("--mend")[1]
    assert "Nothing was changed" in setup(typed=f"{TOKEN}\n\n\n")[1]
    assert (ENV.read_bytes(), discord.portal.edits) == (before, [])
    assert setup(typed=f"{TOKEN}\nme\ny\nn\n")[0]
    assert ENV.read_text("utf-8") == f"# Café\n\nDISCORD_TOKEN={TOKEN}\nLOG_LEVEL=debug\nHOST_CONTACT=me\n"
    assert os.listdir() == [".env"]


@pytest.mark.parametrize("contact", ["the mods in #help", "l'hôte", 'ask for "the host"', "C:\\new\\", "“me”", "$5"])
def test_a_contact_reads_back_as_it_was_typed(with_flags, contact):
    assert with_flags("--contact", contact)[0]
    assert read_settings().host_contact == contact


@pytest.mark.parametrize("contact", ["me\nDATA_DIR=elsewhere", "${DISCORD_TOKEN}"])
def test_a_contact_cannot_set_or_show_another_setting(with_flags, contact):
    assert "HOST_CONTACT cannot hold" in with_flags("--contact", contact)[1]
    assert os.listdir() == []


def test_a_token_pasted_twice_does_not_become_the_contact(setup, with_flags):
    assert "holds the token" in with_flags("--contact", f"Bot {TOKEN}")[1]
    assert os.listdir() == []
    assert "holds the token" in setup(typed=f"{TOKEN}\n{TOKEN}\nme\nn\n")[1]
    assert read_settings().host_contact == "me"


def test_the_same_token_written_another_way_is_no_change(setup, monkeypatch):
    ENV.write_text(f"DISCORD_TOKEN=Bot {TOKEN}\n")
    monkeypatch.setenv("DISCORD_TOKEN", f'"{TOKEN}"')
    ended_well, said = setup("--mend")
    assert (ended_well, "needs no change" in said, "in the environment" in said) == (True, True, False)


def test_the_environments_token_is_used_and_one_that_would_win_is_named(setup, with_flags, monkeypatch):
    assert "There is no token" in setup("--no-input")[1]
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert setup("--no-input")[0]
    assert TOKEN in ENV.read_text()
    monkeypatch.setenv("DISCORD_TOKEN", "old.token.here")
    assert "also in the environment" in with_flags()[1]


@on_unix
@pytest.mark.parametrize("before", [None, "LOG_LEVEL=info\n", f"DISCORD_TOKEN={TOKEN}\n"])
def test_only_its_owner_can_read_the_file(with_flags, before):
    if before:
        ENV.write_text(before)
        ENV.chmod(0o644)
    assert with_flags("--overwrite")[0]
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600


@on_unix
@pytest.mark.parametrize(
    ("flags", "questions"),
    [([], [(b"for later", "seen"), (b"[Y/n]", "y")]), (["--token-file", "-"], [(b"token works", "seen")])],
)
async def test_a_real_terminal_does_not_show_the_token(flags, questions):
    ours, theirs = os.openpty()
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "cli",
        "setup",
        *flags,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=environment,
        start_new_session=True,
    )
    os.set_blocking(ours, False)
    screen = b""
    try:
        async with asyncio.timeout(90):
            for prompt, answer in ((b"will show", TOKEN), *questions, (b"/game new", ""), (b"seen", "")):
                while prompt not in screen:
                    await asyncio.sleep(0.05)
                    with suppress(BlockingIOError):
                        screen += os.read(ours, 4096)
                os.write(ours, f"{answer}\n".encode())
            assert await process.wait() == 0
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        os.close(ours)
        os.close(theirs)
    assert TOKEN.encode() not in screen

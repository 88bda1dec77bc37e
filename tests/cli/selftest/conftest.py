import asyncio
import re

import discord
import pytest

from bench.stand_in import payloads, quirks, server
from bench.stand_in.inspected import Inspected
from bench.stand_in.process import check_loopback
from bot.ui.permissions import PERMISSIONS
from cli.selftest import asking, command, connecting
from cli.selftest.report import Report
from cli.selftest.samples import make_samples
from cli.selftest.scratch import Setting
from cli.settings import Settings

GUILD = CHANNEL = 1 << 22
HOST = 555


@pytest.fixture(scope="session")
def samples():
    """They take seconds to make, so all the tests share them."""
    return asyncio.run(make_samples(Setting(payloads.APPLICATION, GUILD, CHANNEL), {}))


class Trial:
    """This is a host at their terminal and their phone, and a server that has invited the bot."""

    def __init__(self, stand_in, capsys):
        self.discord = stand_in
        self.permissions = discord.Permissions(PERMISSIONS.value)
        self.more_channels = []
        self.presses = True
        self.phone_shows = quirks.notification
        self.typed = None
        self.said = []
        self._capsys = capsys
        self._pressing = None

    def hear(self, words):
        self.said.append(words)
        if "press the button" in words and self.presses:
            request = self.discord.requests[-1]
            [button] = request.body["components"][0]["components"]
            self._pressing = asyncio.ensure_future(self.press(request.channel, button["custom_id"]))

    async def press(self, thread, custom_id):
        await self.discord.click(GUILD, thread, HOST, custom_id)

    async def read_line(self):
        if self.typed is not None:
            return self.typed.pop(0) if self.typed else ""
        asked_about = re.search("“(.*)”", self.said[-1])
        if not asked_about:
            return "\n"
        shown = [self.phone_shows(post.body) or "" for post in self.posts if HOST in quirks.pinged(post.body)]
        return "y\n" if any(asked_about[1] in words for words in shown) else "n\n"

    @property
    def posts(self):
        return [request for request in self.discord.requests if request.action == "post"]

    @property
    def environment(self):
        check_loopback(self.discord.api_url, self.discord.gateway.url)
        return {
            "DISCORD_TOKEN": payloads.TOKEN,
            "DISCORD_API_URL": self.discord.api_url,
            "DISCORD_GATEWAY_URL": self.discord.gateway.url,
        }

    async def run(self, channel=str(CHANNEL), wait=30):
        settings = Settings(**{name.lower(): value for name, value in self.environment.items()})
        self.report = Report(settings.token)
        await command.run_checks(self.report, settings, channel, wait)
        self.printed = self._capsys.readouterr().out

    def named(self, outcome):
        return re.findall(f"^{outcome}  (.*)", self.printed, re.MULTILINE)


@pytest.fixture
async def trial(monkeypatch, capsys, samples, tmp_path):
    async def ready_made(setting, corrections):
        assert setting == Setting(payloads.APPLICATION, GUILD, CHANNEL)
        return samples

    def guild(number, threads, usual=payloads.guild):
        described = usual(number, threads)
        described["roles"][0]["permissions"] = str(trial.permissions.value)
        described["channels"] += trial.more_channels
        return described

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(server, "GLOBAL_LIMIT", server.RateLimit(1000, 1))
    monkeypatch.setattr(payloads, "guild", guild)
    monkeypatch.setattr(connecting, "SECONDS_FOR_SERVERS", 0.05)
    monkeypatch.setattr(command, "make_samples", ready_made)
    async with Inspected({GUILD: []}).running() as stand_in:
        stand_in.channel_limit = server.RateLimit(1000, 1)
        trial = Trial(stand_in, capsys)
        monkeypatch.setattr(discord.http.Route, "BASE", stand_in.api_url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", stand_in.gateway.url)
        monkeypatch.setattr(asking, "say", trial.hear)
        monkeypatch.setattr(asking, "read_line", trial.read_line)
        yield trial

"""The stand-in is broken once for each check, and that check must fail and say what to do."""

import re

import discord
import pytest

from bench.stand_in import payloads, quirks, server
from bench.stand_in.inspected import DM_CHANNEL
from bench.stand_in.quirks import INVALID_BODY, Refusal
from bot.ui.card import Card
from cli.selftest import command
from cli.selftest.scratch import make_harmless
from tests.cli.selftest.conftest import CHANNEL, HOST

FORBIDDEN = Refusal(403, 50013)


def refusing(action, refusal=INVALID_BODY, when=lambda request: True):
    def breakage(trial, monkeypatch):
        trial.discord.before = lambda request: refusal if request.action == action and when(request) else None

    return breakage


def ignoring(action, field, when=lambda request: True):
    def ignore(request):
        if request.action == action and when(request):
            request.body.pop(field, None)

    return lambda trial, monkeypatch: setattr(trial.discord, "before", ignore)


def answering(action, change, when=lambda request, answer: not isinstance(answer, Refusal)):
    def after(request, answer):
        return change(answer) if request.action == action and when(request, answer) else answer

    return lambda trial, monkeypatch: setattr(trial.discord, "after", after)


def setting(name, value):
    return lambda trial, monkeypatch: setattr(trial, name, value)


def is_refused(request, answer):
    return isinstance(answer, Refusal)


def without_alt_text(message):
    return message | {"attachments": [file | {"description": None} for file in message["attachments"]]}


def close_the_gateway(trial, monkeypatch):
    async def refuse(socket, data):
        await socket.close(code=4004)

    monkeypatch.setattr(trial.discord.gateway, "_identify", refuse)


def leave_the_server(trial, monkeypatch):
    trial.discord.gateway.guilds.clear()


def fail_to_draw(trial, monkeypatch):
    async def undrawn(setting, corrections):
        card = Card("A board")
        card.has_pictures_as_text = True
        make_harmless(card)

    monkeypatch.setattr(command, "make_samples", undrawn)


def stay_archived_after_a_post(trial, monkeypatch):
    def after(request, answer):
        if request.action == "post" and "reopened the thread" in request.text:
            trial.discord.archived.add(request.channel)
        return answer

    trial.discord.after = after


def answer_late(trial, monkeypatch):
    monkeypatch.setattr(server, "DEADLINE", -1)


def pings_the_host(request):
    return HOST in quirks.pinged(request.body)


BREAKAGES = {
    "The token": (refusing("log in", Refusal(401, 0)), "Reset Token"),
    "Clicks are sent to the bot": (
        answering("application", lambda app: app | {"interactions_endpoint_url": "https://example.invalid"}),
        "Interactions Endpoint URL",
    ),
    "Slash commands": (answering("commands", lambda taken: taken[1:]), "lacks learn"),
    "The gateway": (close_the_gateway, "4004"),
    "The channel": (leave_the_server, "client_id=900"),
    "Permissions": (
        setting("permissions", discord.Permissions(view_channel=True, attach_files=True)),
        "Send Messages,",
    ),
    "Drawing the samples": (fail_to_draw, "could not be drawn"),
    "A post in the channel": (refusing("post", FORBIDDEN, lambda post: post.channel == CHANNEL), "403, code 50013"),
    "A thread under that post": (refusing("start thread", Refusal(400, 160006)), "too many active threads"),
    "A thread asked for twice": (answering("start thread", lambda _: INVALID_BODY, is_refused), "code 50035"),
    "Pictures and their alt text": (answering("post", without_alt_text), "Screen readers"),
    "An edit keeps the pictures": (
        answering("edit", lambda message: message | {"attachments": []}, lambda edit, _: "A turn has" in edit.text),
        "has the files []",
    ),
    "An edit replaces the pictures": (ignoring("edit", "attachments"), "an old board"),
    "An edit of a card": (ignoring("edit", "components"), "old words"),
    "An edit of a deleted message": (
        answering("edit", lambda _: payloads.message(1, 1, []), lambda _, answer: answer == Refusal(404, 10008)),
        "took the edit",
    ),
    "Silent posts": (
        answering("post", lambda post: post | {"flags": post["flags"] & ~quirks.SILENT}),
        "Only @mentions",
    ),
    "A nonce sent twice": (ignoring("post", "enforce_nonce"), "two messages"),
    "Archiving, and reopening to post": (stay_archived_after_a_post, "still archived"),
    "Archiving, and reopening to edit": (
        refusing("edit thread", FORBIDDEN, lambda edit: not edit.body["archived"]),
        "code 50013",
    ),
    "Looking up a member": (refusing("member", Refusal(404, 10007)), "code 10007"),
    "A button": (answer_late, "3 seconds"),
    "A private panel": (ignoring("acknowledge", "data"), "not marked as private"),
    "A direct message": (refusing("post", when=lambda post: post.channel == DM_CHANNEL), "Reminders by DM"),
    "A ping": (ignoring("post", "allowed_mentions", pings_the_host), "does not list you"),
    "The ping's words on a phone": (setting("phone_shows", lambda message: ""), "Do Not Disturb"),
    "Tidying up": (refusing("delete", FORBIDDEN, lambda delete: delete.channel == CHANNEL), "Delete the thread"),
}


@pytest.mark.parametrize("check", BREAKAGES)
async def test_a_check_fails_alone_when_discord_breaks_its_assumption(trial, monkeypatch, check):
    breakage, words = BREAKAGES[check]
    breakage(trial, monkeypatch)
    await trial.run()
    assert trial.named("FAIL") == [check]
    [failure] = re.findall(r"FAIL  .*\n      \S.*\n      What to do: \S.*", trial.printed)
    assert words in failure
    assert not trial.report.has_passed
    if check != "Tidying up":
        assert not trial.discord.kept


@pytest.mark.parametrize("half", [0, 1])
async def test_each_sample_fails_when_it_is_refused_and_passes_when_its_neighbours_are(trial, samples, half):
    """The bot would send a plainer form and go on. One run refuses every second sample, and one the others."""
    names = [sample.name for sample in [*samples.posts, *samples.panels]]

    def is_refused_sample(post):
        number = len(trial.posts) - 2
        return 0 <= number < len(names) and number % 2 == half

    refusing("post", when=is_refused_sample)(trial, None)
    await trial.run()
    assert trial.named("FAIL") == names[half::2]


async def test_every_check_is_broken_above(trial, samples):
    await trial.run()
    sampled = {sample.name for sample in [*samples.posts, *samples.panels]}
    others = [line.partition(":")[0] for line in trial.named("pass") if line not in sampled]
    assert others == list(BREAKAGES)

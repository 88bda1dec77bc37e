"""What went wrong in a check, and what the host can do about it."""

from http import HTTPStatus

import aiohttp
import discord

from bot.ui import errors

REPORT_IT = "Send this report to the project as a bug."
_TRY_LATER = "Try again in a few minutes."
_PERMISSIONS = "In the channel's settings, under Permissions, give the bot's role all that its invite asks for."
_FILTERED = "A filter blocked it. Under Server Settings, AutoMod, exempt the bot's role."
_TOO_MANY_THREADS = "The server has too many active threads. Close some."

_BY_CODE = {
    10003: "The channel or the thread has been deleted. Run this again, and leave the thread until it ends.",
    20009: f"Discord took a picture for explicit content, so players would get it as text. {REPORT_IT}",
    20016: "Turn off the channel's slow mode, or let the bot's role bypass it.",
    30034: "Discord takes only so many new commands in a day. Try again tomorrow.",
    40060: "Another program with this token answered first. Stop it, or press Reset Token in the developer portal.",
    40333: "Cloudflare is blocking this machine's address. Try again in an hour, or host the bot elsewhere.",
    50001: _PERMISSIONS,
    50013: _PERMISSIONS,
    160005: "Someone, or another bot, locked the thread. Games pause in a locked thread, so turn that off.",
    160006: _TOO_MANY_THREADS,
    160007: _TOO_MANY_THREADS,
    200000: _FILTERED,
    200001: _FILTERED,
    240000: _FILTERED,
    errors.UPLOADS_LIMITED: "Discord has limited uploads in this server. Pictures come as text until it lifts that.",
}


class Failed(Exception):
    """Discord's answer is not what the bot assumes. The message says what it was."""

    def __init__(self, answer: str, advice: str = "") -> None:
        super().__init__(answer)
        self.advice = advice


def explain(fault: Exception, usual_advice: str) -> tuple[str, str]:
    """Return what happened and what to do. The check's usual advice is for a fault that points to no other."""
    match fault:
        case Failed():
            return str(fault), fault.advice or usual_advice
        case discord.HTTPException():
            return refusal_words(fault), _advice_on_refusal(fault, usual_advice)
        case TimeoutError():
            return "Discord did not answer in time.", f"{_TRY_LATER} If the same check fails again: {usual_advice}"
        case aiohttp.ClientError() | ConnectionError():
            return f"Could not reach Discord: {fault}", "Check this machine's network, and DISCORD_API_URL."
        case discord.DiscordException():
            return f"discord.py reported: {fault}", usual_advice
    return f"{type(fault).__name__}: {fault}", usual_advice


def refusal_words(fault: discord.HTTPException) -> str:
    return f"Discord answered {fault.status}, code {fault.code}: {fault.text}"


def _advice_on_refusal(fault: discord.HTTPException, usual_advice: str) -> str:
    if fault.code in _BY_CODE:
        return _BY_CODE[fault.code]
    if fault.status == HTTPStatus.TOO_MANY_REQUESTS:
        return "Discord is limiting this machine's address. Try again in an hour."
    if fault.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return f"Discord may be in trouble. {_TRY_LATER} If the same check fails again: {usual_advice}"
    return usual_advice

"""Single requests to Discord's API, for commands that do not log in. They spend none of the day's logins."""

from http import HTTPStatus
from typing import TypeVar

import aiohttp
import msgspec

from cli.secrecy import redact
from cli.serve import BAD_TOKEN
from cli.settings import CommandError, Settings

Answer = TypeVar("Answer")
_TIMEOUT_SECONDS = 15
_LONGEST_CAUSE = 200


class RequestFailed(CommandError):
    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(f"{cause}\n{advice}")
        self.cause = cause
        self.advice = advice


class TokenRefused(RequestFailed):
    def __init__(self) -> None:
        super().__init__("The token does not work.", BAD_TOKEN)


class _Refusal(msgspec.Struct):
    message: str


async def request(settings: Settings, method: str, path: str, shape: type[Answer], body: object = None) -> Answer:
    """Return Discord's answer in this shape. A redirect is not followed, since the token would go with it."""
    url = settings.discord_api_url.rstrip("/") + path
    headers = {"Authorization": f"Bot {settings.token}", "User-Agent": "DiscordBot (wardrounds, 1)"}
    timeout = aiohttp.ClientTimeout(_TIMEOUT_SECONDS)
    try:
        async with aiohttp.request(
            method, url, headers=headers, json=body, allow_redirects=False, timeout=timeout
        ) as reply:
            data = await reply.read()
    except (aiohttp.ClientError, OSError) as error:
        cause = redact(settings.token, str(error)) or "no answer in time"
        raise RequestFailed(f"Could not reach Discord: {cause}", "Check the network, and DISCORD_API_URL.") from None
    if reply.status == HTTPStatus.UNAUTHORIZED:
        raise TokenRefused
    if reply.status != HTTPStatus.OK:
        words = redact(settings.token, _words_of(data))[:_LONGEST_CAUSE]
        cause = f"Discord answered with status {reply.status}. {words}".strip()
        raise RequestFailed(cause, "Check DISCORD_API_URL, or try later.")
    try:
        return msgspec.json.decode(data, type=shape, strict=False)
    except ValueError:
        raise RequestFailed("What answered is not Discord's API.", "Check DISCORD_API_URL.") from None


def _words_of(refusal: bytes) -> str:
    try:
        return msgspec.json.decode(refusal, type=_Refusal).message
    except ValueError:
        return ""

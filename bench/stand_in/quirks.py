"""What Discord does and does not document. The stand-in shares these rules with the tests, and not with the bot."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bench.stand_in.payloads import COMPONENTS_V2, Json, text_of, walk

EPHEMERAL = 1 << 6
SILENT = 1 << 12
BYTES_THAT_FAIL = 10_170
OPTIONS_THAT_FAIL = 120
SAFE_BYTES = 7000
NOTIFICATION_LETTERS = 80
DEFERRED_REPLY = 5


class Refusal(NamedTuple):
    status: int
    code: int


SERVER_ERROR = Refusal(500, 0)
INVALID_BODY = Refusal(400, 50035)


def string_bytes(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return sum(string_bytes(item) for item in value)
    return len(value.encode()) if isinstance(value, str) else 0


def is_v2(message: Json) -> bool:
    return bool((message.get("flags") or 0) & COMPONENTS_V2)


def pinged(message: Json) -> list[int]:
    """Return the users whom the message both mentions and is allowed to ping."""
    text = (message.get("content") or "") + text_of(message.get("components") or [])
    return [int(user) for user in message.get("allowed_mentions", {}).get("users", []) if f"<@{user}>" in text]


def notification(message: Json) -> str | None:
    """Return the words that a new message shows on a phone whose server is set to All Messages, if it notifies."""
    if (message.get("flags") or 0) & (SILENT | EPHEMERAL):
        return None
    content: str = message.get("content") or ""
    return content[:NOTIFICATION_LETTERS]


def nuisances(message: Json) -> Iterator[str]:
    """Yield what is wrong with a new message that Discord would take all the same."""
    words = notification(message)
    if not pinged(message):
        if words is not None:
            yield "a message that pings nobody is not silent"
    elif words is None:
        yield "a ping is silent"
    elif not words:
        yield "a ping has no words"


def edit_nuisances(edit: Json) -> Iterator[str]:
    """Whether an edit can notify is not documented, so it must allow no mention."""
    if "content" in edit and ("allowed_mentions" not in edit or pinged(edit)):
        yield "an edit may ping"


def callback_nuisances(callback: Json) -> Iterator[str]:
    """Yield what is wrong with an interaction's first answer. A deferred reply takes no flag but the private one."""
    message = callback.get("data") or {}
    if callback.get("type") == DEFERRED_REPLY:
        yield from nuisances({"flags": message.get("flags", 0) & EPHEMERAL})
    elif "components" in message or "content" in message:
        yield from nuisances(message)


def refuse_edit(stored: Json, edit: Json) -> Refusal | None:
    """A V2 message cannot go back to being classic, and a classic one cannot keep its content and become V2."""
    if not is_v2(stored) and not is_v2(edit):
        return None
    return INVALID_BODY if edit.get("content", stored.get("content")) else None


@dataclass
class Quirks:
    """These are the switches for the refusals that depend on a server, a channel or the moment."""

    uploads_limited: bool = False
    pictures_explicit: bool = False
    harmful_words: str = ""
    """A message that holds these words is taken for a harmful link."""
    passing_code: int = 0
    """Every post gets a 403 with this code, such as 40333, 40004 or 40006."""
    has_bot_user: bool = True
    """An app that was added without its bot user can answer commands, and cannot post."""
    closed_threads: set[int] = field(default_factory=set)
    """The bot has not been let into these private threads."""
    forums: set[int] = field(default_factory=set)
    bytes_that_fail: int = BYTES_THAT_FAIL

    def refuse_post(self, channel: int, message: Json) -> Refusal | None:
        if self.passing_code:
            return Refusal(403, self.passing_code)
        if not self.has_bot_user or channel in self.closed_threads:
            return Refusal(403, 50001)
        if channel in self.forums:
            return Refusal(400, 40058)
        return self.refuse_message(message)

    def refuse_message(self, message: Json) -> Refusal | None:
        """Return the refusal that a message meets wherever it goes, as a post, a reply or an edit."""
        parts = list(walk(message.get("components") or []))
        options = sum(len(part.get("options", [])) for part in parts)
        if string_bytes(message) > self.bytes_that_fail or options >= OPTIONS_THAT_FAIL:
            return SERVER_ERROR
        if is_v2(message) and message.get("content"):
            return INVALID_BODY
        if message.get("attachments") and self.uploads_limited:
            return Refusal(403, 400001)
        if message.get("attachments") and self.pictures_explicit:
            return Refusal(400, 20009)
        if self.harmful_words and self.harmful_words in (message.get("content") or "") + text_of(parts):
            return Refusal(400, 240000)
        return None

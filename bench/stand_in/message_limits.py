"""Discord's limits on a message, written out apart from the bot's own copy."""

from collections.abc import Iterator

from discord import ComponentType

from bench.stand_in.payloads import Json, walk
from bench.stand_in.quirks import OPTIONS_THAT_FAIL, SAFE_BYTES, is_v2, string_bytes

_LONGEST = {"custom_id": 100, "placeholder": 150, "label": 80}


def broken_limits(message: Json) -> list[str]:
    """Return each limit that the message's JSON is outside."""
    return [f"{what}: {size}" for what, size, least, most in _measures(message) if not least <= size <= most]


def _measures(message: Json) -> Iterator[tuple[str, int, int, int]]:
    """Yield the name and size of each thing that has a limit, with the least and the most that it may be."""
    rows = message.get("components") or []
    parts = list(walk(rows))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    files = message.get("attachments", [])
    yield "bytes of strings", string_bytes(message), 0, SAFE_BYTES
    yield "components", len(parts), 0, 40
    yield "repeated ids", len(ids) - len(set(ids)), 0, 0
    yield "letters of text", sum(len(part.get("content", "")) for part in parts), 0, 4000
    yield "letters of content", len(message.get("content") or ""), 0, 0 if is_v2(message) else 2000
    yield "rows", len(rows), 0, 40 if is_v2(message) else 5
    yield "options in all", sum(len(part.get("options", [])) for part in parts), 0, OPTIONS_THAT_FAIL - 1
    yield "files", len(files), 0, 10
    yield "letters of nonce", len(message.get("nonce", "")), 0, 25
    yield "kinds of mention allowed", len(message.get("allowed_mentions", {}).get("parse") or []), 0, 0
    for file in files:
        yield "letters of a file's alt text", len(file.get("description", "")), 0, 1024
    for part in parts:
        yield from _part_measures(part)


def _part_measures(part: Json) -> Iterator[tuple[str, int, int, int]]:
    for name, most in _LONGEST.items():
        if name in part:
            yield f"letters of {name}", len(part[name]), 1, most
    if part["type"] == ComponentType.action_row.value:
        yield "controls in a row", len(part["components"]), 1, 5
    if part["type"] == ComponentType.media_gallery.value:
        yield "pictures in a gallery", len(part["items"]), 1, 10
        for item in part["items"]:
            yield "letters of alt text", len(item["description"]), 1, 1024
    if options := part.get("options"):
        yield "options", len(options), part["max_values"], 25
        yield "repeated values", len(options) - len({option["value"] for option in options}), 0, 0
        for option in options:
            for name in ("label", "value", "description"):
                yield f"letters of an option's {name}", len(option.get(name, "-")), 1, 100

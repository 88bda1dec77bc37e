"""Discord's limits, written out apart from the bot's own copy, and its published schema where that is at hand."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

SCHEMA = Path(__file__).parents[3] / "shared" / "discord" / "openapi.json"
LENGTHS = {"custom_id": 100, "placeholder": 150, "label": 80}
_checked_shapes = set()


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))


def check_message(body):
    parts = list(walk(body.get("components") or []))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert len(ids) == len(set(ids))
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert len(body.get("attachments", [])) <= 10
    assert len(body.get("nonce", "")) <= 25
    assert not body.get("allowed_mentions", {}).get("parse")
    for part in parts:
        assert all(0 < len(part[name]) <= most for name, most in LENGTHS.items() if name in part)
        assert part["type"] != 1 or 1 <= len(part["components"]) <= 5
        assert part["type"] != 12 or 1 <= len(part["items"]) <= 10
        assert all(0 < len(item["description"]) <= 1024 for item in part.get("items", []))
        if options := part.get("options"):
            assert part["max_values"] <= len({option["value"] for option in options}) == len(options) <= 25
            for option in options:
                assert all(0 < len(option.get(name, "-")) <= 100 for name in ("label", "value", "description"))


def check_command(command, depth=0):
    assert re.fullmatch(r"[a-z0-9_-]{1,32}", command["name"])
    assert 0 < len(command["description"]) <= 100
    assert len(command.get("options", [])) <= 25
    assert depth <= 3
    check_choices(command.get("choices", []))
    for option in command.get("options", []):
        check_command(option, depth + 1)


def check_choices(choices):
    assert len(choices) <= 25
    assert all(0 < len(str(choice[name])) <= 100 for choice in choices for name in ("name", "value"))


@cache
def _schema():
    return json.loads(SCHEMA.read_text("utf-8"))


@cache
def _validators():
    validators = []
    for path, methods in sorted(_schema()["paths"].items(), key=lambda item: item[0].count("{")):
        for method, operation in methods.items():
            if method == "parameters":
                continue
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            if body:
                validator = Draft202012Validator({**body["schema"], "components": _schema()["components"]})
                validators.append((method.upper(), re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), validator))
    return validators


def _shape(value):
    if isinstance(value, dict):
        return tuple((key, item if key in ("type", "style", "flags") else _shape(item)) for key, item in value.items())
    return frozenset(map(_shape, value)) if isinstance(value, list) else (type(value), value == "")


def check_schema(method, path, body):
    """Validating is slow, so each shape of body is checked once. Lengths are checked above, on every body."""
    route, validator = next(
        (route, validator) for verb, route, validator in _validators() if verb == method and route.fullmatch(path)
    )
    shape = (route, _shape(body))
    if shape in _checked_shapes:
        return
    if isinstance(body, dict) and body.get("attachments"):
        # discord.py sends a new upload's id as a number, which Discord takes though its schema says string.
        body = body | {"attachments": [file | {"id": str(file["id"])} for file in body["attachments"]]}
    fault = best_match(validator.iter_errors(body))
    assert fault is None, f"{method} {path}: {fault.message[:300]} at {fault.json_path}"
    _checked_shapes.add(shape)


def check_requests(requests):
    for request in requests:
        if not (body := request.json):
            continue
        if isinstance(body, list):
            for command in body:
                check_command(command)
        else:
            check_message(body.get("data") or body)
            check_choices((body.get("data") or {}).get("choices", []))
            assert len(body.get("name", "")) <= 100
        if SCHEMA.exists():
            check_schema(request.method, request.path, body)

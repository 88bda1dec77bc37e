"""Discord's limits and habits, and its published schema where that is at hand."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import ValidationError, best_match
from jsonschema.validators import extend

from bench.stand_in import quirks
from bench.stand_in.message_limits import broken_limits
from bench.stand_in.payloads import walk as walk

SCHEMA = Path(__file__).parents[3] / "shared" / "discord" / "openapi.json"
_checked_shapes = set()


def check_message(body):
    assert broken_limits(body) == []
    assert not re.search(r"M\.D\.\**\.", str(body)), "A sentence that ends with Rush M.D. has two full stops."


def check_notification(request):
    """Whatever pings names its game at once, nothing else makes a sound, and nothing reads a channel's history."""
    is_messages = re.fullmatch(r"/channels/\d+/messages", request.path)
    assert not (is_messages and request.method == "GET")
    if request.path.endswith("/callback"):
        assert list(quirks.callback_nuisances(request.json)) == []
    elif request.method == "PATCH" and re.fullmatch(r"/channels/\d+/messages/\d+", request.path):
        assert list(quirks.edit_nuisances(request.json)) == []
    elif request.method == "POST" and (is_messages or request.path.startswith("/webhooks/")):
        assert list(quirks.nuisances(request.json)) == []
        if quirks.pinged(request.json):
            assert re.match(
                r"[\w .-]+ #\d+: \S|\d+ games are waiting|Your daily digest|The queue (has|found) |Season \d+: \S",
                quirks.notification(request.json),
            )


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


def _one_of(validator, branches, instance, _schema):
    """Judge as jsonschema does, but leave a branch at its first fault. Listing all of them is most of the work."""
    faults = [
        next(validator.descend(instance, branch, schema_path=number), None) for number, branch in enumerate(branches)
    ]
    if faults.count(None) == 0:
        yield ValidationError("It is none of the kinds that are allowed", context=faults)
    elif faults.count(None) > 1:
        yield ValidationError("It is more than one of the kinds that are allowed")


Validator = extend(Draft202012Validator, {"oneOf": _one_of})


@cache
def _validators():
    validators = []
    for path, methods in sorted(_schema()["paths"].items(), key=lambda item: item[0].count("{")):
        for method, operation in methods.items():
            if method == "parameters":
                continue
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            if body:
                validator = Validator({**body["schema"], "components": _schema()["components"]})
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
        check_notification(request)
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

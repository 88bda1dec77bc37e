"""The wheel and an install from a git URL each run the practice table, with its lessons and art, outside the checkout.

Both are made from the last commit, and pip needs its package index.
"""

import json
import os
import re
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, build_opener

from PIL import Image

from bench.verdict import Verdict, verdict_on
from games import CATALOG

_ROOT = Path(__file__).parent.parent
_GIT_URL = _ROOT.as_uri().replace("file://", "git+file://localhost")
"""The pip that comes with Python 3.11 refuses a git URL with no host."""
_PACKAGES = ("bot", "cli", "engine", "games", "render", "storage", "tables")
_SECONDS_TO_ANSWER = 60
_NOT_PASSED_ON = ("PYTHON", "DISCORD_", "DATA_DIR", "COMPONENTS_DIR")
_LOOPBACK = build_opener(ProxyHandler({}))


def _environment() -> dict[str, str]:
    """Nothing may lead the installed program back to the checkout, or to its owner's settings."""
    return {name: value for name, value in os.environ.items() if not name.startswith(_NOT_PASSED_ON)}


def _run(folder: Path, *words: str | Path) -> str:
    return subprocess.run(words, cwd=folder, env=_environment(), check=True, stdout=subprocess.PIPE, text=True).stdout


def _wheel(folder: Path) -> str:
    _run(folder, sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", _GIT_URL)
    [wheel] = folder.glob("*.whl")
    return wheel.as_uri()


def _missing_files(environment: Path) -> list[str]:
    [packages] = environment.glob("lib/python*/site-packages")
    tracked = _run(_ROOT, "git", "ls-tree", "-r", "--name-only", "HEAD", *_PACKAGES).splitlines()
    return [f"{name} is not installed" for name in tracked if not (packages / name).exists()]


def _fetch(url: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    with _LOOPBACK.open(url, data, timeout=_SECONDS_TO_ANSWER) as response:
        answer: bytes = response.read()
    return answer


def _picture_for(address: str, line: str) -> bytes | None:
    """Type a command, and return the first picture of its answer."""
    screen = json.loads(_fetch(f"{address}state"))
    earlier = {message["id"] for message in screen["messages"]}
    _fetch(f"{address}send", {"player": screen["player"], "channel": screen["channel"], "line": line})
    give_up_at = time.monotonic() + _SECONDS_TO_ANSWER
    while time.monotonic() < give_up_at:
        messages: list[Any] = json.loads(_fetch(f"{address}state"))["messages"]
        for message in messages:
            if message["id"] not in earlier and message["files"]:
                return _fetch(address + message["files"][0]["path"])
        time.sleep(0.2)
    return None


def _faults_at_table(address: str) -> Iterator[str]:
    for link in re.findall(r'(?:src|href)="(page/[^"]+)"', _fetch(address).decode()):
        _fetch(address + link)
    for key in CATALOG:
        picture = _picture_for(address, f"/learn game: {key}")
        if picture is None:
            yield f"the lesson of {key} has no picture"
        else:
            print(f"  The lesson of {key} opens with a picture of {Image.open(BytesIO(picture)).size}.", flush=True)


def _faults_of(source: str, folder: Path) -> list[str]:
    environment = folder / "environment"
    venv.create(environment, with_pip=True)
    _run(folder, environment / "bin/pip", "install", "-q", f"wardrounds[practice] @ {source}")
    faults = _missing_files(environment)
    command: list[str | Path] = [environment / "bin/wardrounds", "practice", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, env=_environment(), stdout=subprocess.PIPE, text=True) as table:
        try:
            assert table.stdout
            address = next((line.strip() for line in table.stdout if line.startswith("http://127.0.0.1:")), None)
            faults += _faults_at_table(address) if address else ["the practice table did not open"]
        finally:
            table.terminate()
    return faults


def run() -> Verdict:
    misses = []
    with TemporaryDirectory() as wheels:
        for name, source in {"the wheel": _wheel(Path(wheels)), "the git URL": _GIT_URL}.items():
            print(f"From {name}, on Python {sys.version.split()[0]}:", flush=True)
            with TemporaryDirectory() as folder:
                misses += [f"from {name}, {fault}" for fault in _faults_of(source, Path(folder))]
    return verdict_on(misses, "the wheel and the git URL each run the practice table, with its lessons and art")

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cli.overrides import leaves, read_override
from cli.settings import CommandError
from games import CATALOG
from tables.exports import records
from tests.releases.kept import NEWEST

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (400_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from pathlib import Path
from cli.overrides import CATALOG, CommandError, read_override
from tables.exports.records import Refused, read_file
for path in map(Path, sys.argv[1:]):
    try:
        read_override(CATALOG["clinic"], path) if path.suffix == ".toml" else read_file(path.read_bytes())
        print("accepted")
    except (CommandError, Refused) as fault:
        print(fault)
"""
few = settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])


def export_with(part, value):
    file = json.loads((NEWEST / "clinic.json").read_bytes())
    file["record"][part] = value(file["record"][part])
    return json.dumps(file | {"checksum": records._checksum(file["record"])})


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_files_past_a_limit_are_refused_by_name_within_a_cap_on_memory_and_time(tmp_path):
    cases = [
        ("toml", "#" * 300_001, "over 300,000 bytes"),
        ("toml", "a." * 140_000 + "a = 1", "more than 100 dots in line 1"),
        ("toml", "[" + '"a".' * 70_000 + "a]", "more than 100 dots in line 1"),
        ("toml", "a." * 16 + "a = 1", "more than 16 deep"),
        ("toml", "a = " + "[" * 200_000, "more than 16 deep"),
        ("toml", "a = " + "{a=" * 90_000, "more than 16 deep"),
        ("toml", "a = [" + "1," * 100_000 + "]", "more than 20,000 values"),
        ("toml", "a = " + "9" * 200_000, "beyond 1,000"),
        ("toml", "a = 0x" + "f" * 200_000, "beyond 1,000"),
        ("json", " " * 8_000_001, "at most 8,000,000"),
        ("json", "[" * 400_000, "at most 32 levels"),
        ("json", "[" * 40 + "]" * 40, "at most 32 levels"),
        ("json", "[" + "{}," * 2_600_000 + "{}]", "at most 500,000 lists and objects"),
        ("json", export_with("frames", lambda _: [{"moves": [], "view": {}}] * 1001), "1001 phases"),
        ("json", export_with("components", lambda old: old | {"a": 10**12}), "beyond 100,000"),
        ("json", export_with("components", lambda old: old | {"a": "x" * 400_000}), "over 400,000 bytes"),
    ]
    paths = [tmp_path / f"{number}.{case[0]}" for number, case in enumerate(cases)]
    for path, (_, text, _) in zip(paths, cases, strict=True):
        path.write_text(text)
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, *paths], cwd=Path(__file__).parents[2], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-2000:]
    for line, (_, _, cause) in zip(done.stdout.splitlines(), cases, strict=True):
        assert cause in line


def read_or_refuse(game, path, data):
    path.write_bytes(data)
    try:
        components = read_override(game, path)
    except CommandError as fault:
        return str(fault)
    assert game.waiting_on(game.start(2, {}, 1, components=components))
    return None


@settings(few, max_examples=100)
@given(st.binary(max_size=30) | st.text("ab.=[]{}\"'\\,1-e \n", min_size=1, max_size=30).map(str.encode))
def test_any_bytes_are_components_or_are_refused_with_the_files_name(tmp_path, monkeypatch, data):
    monkeypatch.setattr("cli.overrides.play_out", lambda *_, **__: None)
    refusal = read_or_refuse(CATALOG["dice-hospital"], tmp_path / "mine.toml", data)
    assert refusal is None or "mine.toml" in refusal


@pytest.mark.parametrize("game", CATALOG)
@settings(few, max_examples=8)
@given(data=st.data())
def test_any_value_for_a_real_key_makes_a_game_or_is_refused_with_the_key(tmp_path, game, data):
    key = data.draw(st.sampled_from([key for key, _ in leaves(CATALOG[game].components.data())]))
    value = data.draw(st.sampled_from(["-1", "0", "1000", "1.5", "nan", "true", '""', "[]", "[[1]]", "07:00:00"]))
    line = f"{'.'.join(map(json.dumps, key))} = {value}"
    refusal = read_or_refuse(CATALOG[game], tmp_path / "mine.toml", line.encode())
    assert refusal is None or ".".join(key[:2]) in refusal

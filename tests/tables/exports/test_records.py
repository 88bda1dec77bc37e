import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cli.main import main
from games import CATALOG
from tables.exports import records
from tables.exports.stored_games import file_of, read_stored_game
from tables.refusals import Refused
from tests.releases.kept import NEWEST


async def exported(parlour):
    async with parlour.at() as table:
        return file_of(await read_stored_game(table))


@pytest.fixture
async def file(parlour):
    await parlour.begin(until="1-improvement")
    return await exported(parlour)


def resealed(data):
    return json.dumps(data | {"checksum": records._checksum(data["record"])}).encode()


async def test_a_running_games_export_is_the_same_whatever_its_secrets(parlour):
    await parlour.begin()
    await parlour.play(0)
    files = []
    for choice in await parlour.moves(0):
        await parlour.play(0, choice)
        files.append(await exported(parlour))
        await parlour.undo(0)
    table = await parlour.look()
    assert len(files) == 2
    assert files[0] == files[1]
    assert not {"seed", "chance", "tile_deck", "hands"} & set(files[0].decode().split('"'))
    assert records.read_file(files[0]).players == table.names


async def test_a_finished_games_export_replays_to_its_result_and_opens_on_the_command_line(parlour, tmp_path, capsys):
    await parlour.begin(1, until="8-over")
    path = tmp_path / "game.json"
    path.write_bytes(await exported(parlour))
    record = records.read_file(path.read_bytes())
    game = CATALOG["dice-hospital"]
    state = game.start(1, record.options, int(record.seed))
    for frame in record.frames:
        for played in frame.moves:
            game.apply(state, played.seat, game.parse(state, played.seat, played.move))
    assert game.result(state) == record.result
    with pytest.raises(SystemExit, match="0"):
        main(["replay", str(path), "--pictures", str(tmp_path / "out")])
    assert f"Red: {record.result.scores[0]} point" in capsys.readouterr().out
    assert len(list((tmp_path / "out").glob("*-result.png"))) == 1
    assert len(list((tmp_path / "out").iterdir())) == 2 * len(record.frames) + 1


def add_a_rules_version(monkeypatch, game, upgrade):
    monkeypatch.setattr(game, "upgrades", (*game.upgrades, upgrade))
    monkeypatch.setattr(game, "rules_version", game.rules_version + 1)


async def test_a_game_begun_under_earlier_rules_is_exported_under_the_present_ones(parlour, file, monkeypatch):
    game = CATALOG["dice-hospital"]
    began_under = game.rules_version
    add_a_rules_version(monkeypatch, game, lambda saved: None)
    record = records.read_file(await exported(parlour))
    assert record.rules_version == began_under + 1
    assert {frame.view["rules_version"] for frame in record.frames} == {began_under + 1}


def test_the_views_in_an_earlier_releases_file_are_upgraded(monkeypatch):
    file = (NEWEST / "dice-hospital.json").read_bytes()
    assert "Round 7" not in records.headline(records.read_file(file), 1)
    add_a_rules_version(monkeypatch, CATALOG["dice-hospital"], lambda saved: saved.update(round=7))
    assert "Round 7" in records.headline(records.read_file(file), 1)


@pytest.mark.parametrize("stamped", [lambda record: record, lambda record: record["frames"][-1]["view"]])
def test_a_record_or_a_view_from_later_rules_is_refused_as_a_later_releases(file, stamped):
    data = json.loads(file)
    stamped(data["record"])["rules_version"] += 1
    with pytest.raises(Refused, match="from a later release, with newer rules for Dice Hospital"):
        records.read_file(resealed(data))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_is_the_same_game(file, encoding):
    saved = (
        json.dumps(json.loads(file), indent=2, sort_keys=True, ensure_ascii=False)
        .replace("\n", "\r\n")
        .encode(encoding)
    )
    assert records.read_file(saved) == records.read_file(file)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file[:-200], "damaged or cut short"),
        (lambda file: b"", "damaged or cut short"),
        (lambda file: b"\x89PNG\xff", "damaged or cut short"),
        (lambda file: b"[" * 100_000, "nested too deeply"),
        (lambda file: b'{"name": "package"}', "no exported game"),
        (lambda file: file.replace(b'"blood_bags":1', b'"blood_bags":9'), "checksum"),
        (lambda file: file.replace(b'"version":1', b'"version":2'), "later release: its format is 2"),
        (lambda file: resealed(json.loads(file.replace(b"dice-hospital", b"chess"))), "“chess”"),
        (lambda file: file + b" " * records.LARGEST_FILE, "at most 8,000,000"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(file, damage, cause):
    with pytest.raises(Refused, match=cause):
        records.read_file(damage(file))


@pytest.mark.parametrize(
    ("text", "times"),
    [(b'{"plays": []}', 1), (b"<plays></plays>", 1), (b"Date,Game\n", 1), (b"Date,Game\n", 900_000), (b"{}", 500_001)],
)
def test_a_log_of_plays_is_pointed_to_its_own_command(text, times):
    with pytest.raises(Refused, match="use /plays import") as refusal:
        records.read_file(text * times)
    assert "column" not in str(refusal.value)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_forged_file_is_refused_or_can_be_told(file, data):
    forged = json.loads(file)
    part, key = forged, "record"
    while isinstance(part[key], dict | list) and part[key] and data.draw(st.integers(0, 9)):
        part = part[key]
        key = data.draw(st.sampled_from(sorted(part) if isinstance(part, dict) else range(len(part))))
    part[key] = data.draw(st.sampled_from([None, -1, 99, "x", [], {}, [7], True]))
    try:
        record = records.read_file(resealed(forged))
    except Refused:
        return
    assert all(records.scene(record, number).headline for number in range(len(record.frames)))


@pytest.mark.parametrize("game", CATALOG)
@settings(max_examples=25)
@given(data=st.data())
def test_a_forged_position_of_any_game_is_refused_or_can_be_told(game, data):
    forged = json.loads((NEWEST / f"{game}.json").read_bytes())
    forged["record"]["frames"] = forged["record"]["frames"][-1:]
    part, key = forged["record"]["frames"][0], "view"
    while isinstance(part[key], dict | list) and part[key]:
        part = part[key]
        key = data.draw(st.sampled_from(sorted(part) if isinstance(part, dict) else range(len(part))))
    part[key] = data.draw(st.sampled_from([None, -1, 0, 99, 10**12, "x", "\ud800", [], [7], True]))
    try:
        record = records.read_file(resealed(forged))
    except Refused:
        return
    assert records.scene(record, 0).headline


@given(data=st.data())
def test_a_file_with_any_bytes_changed_is_refused_or_is_the_same_game(data):
    file = (NEWEST / "dice-hospital.json").read_bytes()
    start = data.draw(st.integers(0, len(file)))
    changed = file[:start] + data.draw(st.binary(max_size=3)) + file[start + data.draw(st.integers(1, 3)) :]
    try:
        record = records.read_file(changed)
    except Refused:
        return
    assert record == records.read_file(file)

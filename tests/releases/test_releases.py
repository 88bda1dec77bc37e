import json
import random

import pytest

from cli.overrides import read_overrides
from engine import Components
from games import CATALOG
from games.dice_hospital.rules.ranks import medals as dice_medals
from games.rush_md.rules.objectives import medals as rush_medals
from storage.database import Database
from tables.exports import records
from tables.exports.stored_games import read_stored_game, record_of
from tables.play.result_card import stored_result_card
from tables.refusals import Refused
from tests.releases.kept import RELEASES, database_in
from tests.render.test_pictures import check_png
from tests.tables.parlour import Parlour

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
GAMES = ["dice-hospital", "clinic", "rush-md"]


def check_drawn(pictures):
    assert pictures
    for picture in pictures:
        assert picture.lines
        check_png(picture)


@each_release
@pytest.mark.parametrize("game", GAMES)
async def test_a_game_in_its_database_delivers_what_it_owed_and_plays_to_the_end(release, game, tmp_path):
    database = await Database.open(database_in(tmp_path, release))
    chance = random.Random(0)
    try:
        parlour = Parlour(database)
        parlour.id = GAMES.index(game) + 1
        table = await parlour.look()
        assert (table.row.game, table.row.status) == (game, "playing")
        assert await parlour.posts()
        for seat in (None, 0):
            check_drawn(table.pictures(table.game.view(table.state, seat)))
        for _ in range(2000):
            table = await parlour.look()
            if not table.waiting:
                break
            seat = table.waiting[0]
            move = chance.choice(table.game.moves(table.state, seat))
            await parlour.play(seat, str(move))
        assert table.row.status == "finished"
        card = await stored_result_card(parlour.host, table)
        assert "After each round" in card.alt
        check_drawn([card])
    finally:
        await database.close()


@each_release
@pytest.mark.parametrize("game", GAMES)
def test_its_export_is_told_and_drawn(release, game):
    record = records.read_file((release / f"{game}.json").read_bytes())
    scenes = [records.scene(record, number) for number in range(len(record.frames))]
    assert (record.game, record.players, record.result) == (game, ["Red", "Blue"], None)
    assert all(scene.headline for scene in scenes)
    assert any(scene.events for scene in scenes)
    for scene in (scenes[0], scenes[len(scenes) // 2], scenes[-1]):
        check_drawn(scene.pictures)


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.name)
async def test_its_archived_games_hold_what_it_exported_and_its_pruned_game_keeps_its_result(release, tmp_path):
    database = await Database.open(database_in(tmp_path, release))
    host = Parlour(database).host
    try:
        for table_id, game in enumerate(GAMES, 4):
            async with host.at(table_id) as table:
                stored = record_of(await read_stored_game(table))
            exported = records.read_file((release / f"{game}-finished.json").read_bytes())
            assert [frame.moves for frame in stored.frames] == [frame.moves for frame in exported.frames]
            assert [seat.score for seat in table.seats] == exported.result.scores
            check_drawn([await stored_result_card(host, table)])
        async with host.at(7) as table:
            with pytest.raises(Refused, match="were deleted"):
                await read_stored_game(table)
        check_drawn([await stored_result_card(host, table)])
    finally:
        await database.close()


@each_release
def test_its_component_files_are_read(release):
    found = read_overrides(release / "components")
    assert found["clinic"].data()["numbers"]["starting_money"] == {"value": 20, "standing": "P"}
    assert found["dice-hospital"].data()["numbers"]["rounds"]["value"] == 4
    assert found["clinic"].data()["prices"] == CATALOG["clinic"].components.data()["prices"]


@pytest.mark.parametrize(
    ("game", "options", "scores"),
    [("dice-hospital", {"superbug": "on"}, [45, 54, 60, 67]), ("rush-md", {"research": "on"}, [38, 40, 43, 46])],
)
def test_the_components_that_the_first_releases_tables_began_with_keep_their_targets(game, options, scores):
    components = Components.of(json.loads((RELEASES[0] / f"{game}.json").read_bytes())["record"]["components"])
    medals = rush_medals if game == "rush-md" else dice_medals
    assert [medal.score for medal in medals(CATALOG[game].start(1, options, 0, components))] == scores

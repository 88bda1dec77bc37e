import json
from io import BytesIO
from zipfile import ZipFile

from tables.people.personal_data import data_file_of
from tests.bot.conftest import without_a_worker


async def test_the_file_is_read_while_a_transaction_is_open_and_is_zipped_if_large(parlour, monkeypatch):
    monkeypatch.setattr("tables.host.Host.in_worker", without_a_worker)
    await parlour.begin()
    move = await parlour.play(0)
    async with parlour.at():
        plain = await data_file_of(parlour.host, 100)
    data = json.loads(plain.content)
    assert (data["user_id"], data["goals"], [row["notation"] for row in data["moves"]]) == ("100", [], [move])
    monkeypatch.setattr("tables.people.personal_data.LARGEST_PLAIN_FILE", 100)
    zipped = await data_file_of(parlour.host, 100)
    assert (zipped.name, ZipFile(BytesIO(zipped.content)).read(plain.name)) == ("my-data.json.zip", plain.content)

import pytest

from storage.database import Database
from tests.tables.parlour import Parlour


@pytest.fixture
async def parlour(tmp_path):
    database = await Database.open(tmp_path / "test.sqlite3")
    yield (parlour := Parlour(database))
    parlour.host.stop_workers()
    await database.close()

import logging
from types import SimpleNamespace

import discord
import pytest

from bot.ui.late_suggestions import log_as_lost_reply


@pytest.mark.parametrize(("code", "level"), [(10062, "WARNING"), (50035, "ERROR")])
def test_only_suggestions_that_came_too_late_are_no_fault(code, level):
    fault = discord.HTTPException(SimpleNamespace(status=404, reason=""), {"code": code})
    record = logging.LogRecord("tree", logging.ERROR, "", 0, "in %r", ("play",), (type(fault), fault, None))
    assert log_as_lost_reply(record)
    assert record.levelname == level

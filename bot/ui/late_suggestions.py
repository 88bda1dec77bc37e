"""Suggestions that were found after Discord had stopped waiting for them."""

import logging

import discord

_UNKNOWN_INTERACTION = 10062


def log_as_lost_reply(record: logging.LogRecord) -> bool:
    """Turn discord.py's error about late suggestions into a warning. The next letter typed asks for them again."""
    fault = record.exc_info[1] if record.exc_info else None
    if isinstance(fault, discord.HTTPException) and fault.code == _UNKNOWN_INTERACTION:
        record.levelno = logging.WARNING
        record.levelname = "WARNING"
        record.msg = "Suggestions were found too late for Discord."
        record.args = ()
        record.exc_info = None
    return True

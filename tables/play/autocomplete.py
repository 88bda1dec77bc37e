"""Suggesting how a typed line of moves could end."""

from functools import partial

from tables.asking import ask_at_length
from tables.searching.completing import whole_lines
from tables.table import Table


async def suggest_moves(table: Table, seat: int, line: str, most: int) -> list[str]:
    """Return whole lines. One is asked for at each letter typed, so they give way to hints and panels."""
    return await ask_at_length(table, table.view(seat), partial(whole_lines, line=line, most=most), may_wait=True)

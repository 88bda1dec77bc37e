"""Who may use a table's posts, and who moderates it."""

from typing import NamedTuple

from tables.refusals import Refused
from tables.table import Table
from tables.table_lookup import within_reach


class Caller(NamedTuple):
    """The caller is whoever gave a command or a click, with where they gave it and their rights there."""

    user_id: int
    channel_id: int
    manages_threads: bool


def is_moderator(table: Table, caller: Caller) -> bool:
    """Return whether the caller moderates the table. Rights differ by channel, so only those in its own count."""
    return caller.manages_threads and caller.channel_id in (table.row.channel_id, table.row.parent_id)


def check_reach(table: Table, caller: Caller) -> None:
    """Refuse a spectator who uses a post that the table left behind when it moved."""
    if not within_reach(table, caller.user_id, caller.channel_id, caller.manages_threads):
        raise Refused("That table is played somewhere else now, and you have no seat at it.")


def would_end_by_leaving(table: Table, user_id: int) -> bool:
    """Return whether the person is the table's last player, and refuse one who has nothing to leave."""
    table.own_seat(user_id)
    table.check_live()
    return table.users == [user_id]

"""Forgetting a person, while other players' games stay whole."""

from storage import outbox, people, table_rows
from tables.host import Host
from tables.posts import decode_post
from tables.seats import seating


async def forget(host: Host, user_id: int) -> None:
    async with host.session() as session:
        for row in await table_rows.recent_for(session.tx, user_id):
            table = await session.table_for(row)
            if all(
                not one.replaced and (one.user_id == user_id or (one.computer and not one.user_id))
                for one in table.seats
            ):
                del session.tables[table.id]
                await table_rows.remove(session.tx, table.id)
                continue
            if row.live:
                await seating.leave(table, user_id)
            for seat in table.seats:
                if seat.user_id == user_id:
                    seat.user_id, seat.name, seat.handle, seat.played_for = None, f"Player {seat.seat + 1}", "", ""
                    # Or a lent seat would pass for a computer's own.
                    seat.computer = seat.notes = ""
        for owed in await outbox.mentioning(session.tx, user_id):
            post = decode_post(owed.body)
            if post.dm == user_id or post.motion.endswith(f":{user_id}"):
                await outbox.remove(session.tx, owed.id)
            else:
                post.notify = [one for one in post.notify if one != user_id]
                await outbox.rewrite(session.tx, owed.id, post.encode(), post.aside)
        await people.erase(session.tx, user_id)
    await host.database.scrub()

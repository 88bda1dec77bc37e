"""Forgetting a person, while other players' games stay whole."""

from storage import outbox, people, table_rows
from tables.host import Host
from tables.posts import decode_post
from tables.seats import seating


async def forget(host: Host, user_id: int) -> None:
    async with host.sitting() as sitting:
        for row in await table_rows.recent_for(sitting.tx, user_id):
            table = await sitting.around(row)
            if all(
                not one.replaced and (one.user_id == user_id or (one.computer and not one.user_id))
                for one in table.seats
            ):
                del sitting.tables[table.id]
                await table_rows.remove(sitting.tx, table.id)
                continue
            if row.live:
                await seating.leave(table, user_id)
            for seat in table.seats:
                if seat.user_id == user_id:
                    seat.user_id, seat.name, seat.handle, seat.played_for = None, f"Player {seat.seat + 1}", "", ""
                    # Or a lent seat would pass for a computer's own.
                    seat.computer = seat.notes = ""
        for owed in await outbox.mentioning(sitting.tx, user_id):
            post = decode_post(owed.body)
            if post.dm == user_id or post.motion.endswith(f":{user_id}"):
                await outbox.remove(sitting.tx, owed.id)
            else:
                post.notify = [one for one in post.notify if one != user_id]
                await outbox.rewrite(sitting.tx, owed.id, post.encode(), post.aside)
        await people.erase(sitting.tx, user_id)
    await host.database.scrub()

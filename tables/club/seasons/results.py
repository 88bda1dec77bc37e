"""What a season makes of a change at one of its tables: a player who has gone, a result, or an early end."""

from storage.club import seasons
from storage.club.seasons import MatchState
from storage.table_rows import Status
from tables.club.seasons.season import Match, Season, load
from tables.host import Change, Session
from tables.table import Table


async def follow(session: Session, change: Change) -> None:
    table = change.table
    row = await seasons.of_table(session.tx, table.id)
    if row is None or not row.live:
        return
    season = await load(session, row)
    match = next((match for match in season.in_state(MatchState.PLAYING) if match.row.table_id == table.id), None)
    if match is None:
        return
    someone_left = _note_leavers(season, match, [] if change.deleted else table.users)
    if change.has_closed:
        await _close(season, match, table)
    if someone_left or change.has_closed:
        await season.save_match(match)
        await season.update_card()
        await season.save()
    elif change.before.needs_thread and not table.row.needs_thread and not season.in_state(MatchState.TO_OPEN):
        # The card links to each thread, and one edit serves for the whole round.
        await season.update_card()


def _note_leavers(season: Season, match: Match, seated: list[int]) -> bool:
    """Mark those who no longer have their seat. It stays lost even if they take it again."""
    leavers = [seat for seat in match.stayed if season.entrants[seat.entrant].user_id not in seated]
    for seat in leavers:
        seat.has_left = True
        if seat.entrant in season.replaced:
            season.ask_organiser()
    return bool(leavers)


async def _close(season: Season, match: Match, table: Table) -> None:
    if table.row.status is Status.FINISHED:
        await _keep_result(season, match, table)
    elif season.can_be_played(match):
        match.row.state = MatchState.IN_QUESTION
        season.ask_organiser()
        table.say("An organiser is asked whether the season counts this table as it stands, or has it played again.")
    else:
        match.row.state = MatchState.ENDED


async def _keep_result(season: Season, match: Match, table: Table) -> None:
    result = table.game.result(table.state)
    assert result is not None
    match.row.state = MatchState.FINISHED
    match.row.medal = result.medal
    for seat in match.seats:
        # This is what one who left keeps. A team has one score, and its first seat is read for that.
        seat.place, seat.score = len(table.seats), result.scores[0] if result.team else 0
    for seat in match.stayed:
        entrant = season.entrants[seat.entrant]
        held = table.seats[table.own_seat(entrant.user_id or 0)]
        seat.place, seat.score = table.places[held.number], result.scores[held.number]
        # A seat's name is kept up to date as its player plays.
        entrant.name, entrant.handle = held.name, held.handle
        await seasons.put_entrant(season.session.tx, entrant)

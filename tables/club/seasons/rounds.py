"""Running a season. Its one timer seats each round, opens the tables one at a time, and notices what is overdue."""

from engine.options import BadSetup
from storage.club.seasons import Hitch, MatchRow, MatchSeatRow, MatchState, Stage
from tables.club.opening import start_table
from tables.club.seasons.formats import FEWEST_ENTRANTS, Lineup, final_tables, rounds_for
from tables.club.seasons.season import Match, Season, latest_season
from tables.club.seasons.seating import seat_round
from tables.durations import ASK_ORGANISER_EVERY
from tables.host import Session
from tables.refusals import Refused
from tables.seats.places import Place, check_place
from tables.standalone_posts import SeasonQuestion
from tables.table import Person


async def run_season(session: Session, guild_id: int) -> None:
    """Take the server's season one step on, and set its timer for the next."""
    season = await latest_season(session, guild_id)
    if season is None or not season.row.live:
        return
    row = season.row
    to_open = season.in_state(MatchState.TO_OPEN)
    if season.round_is_over:
        await _go_on(season)
    elif to_open and not row.hitch:
        await _open_table(season, to_open[0])
    elif row.due_at <= session.now and not row.overdue:
        await _run_out_of_time(season)
    if row.ask_at is not None and row.ask_at <= session.now:
        await _ask(season)
    await season.save()


async def _ask(season: Season) -> None:
    """Nothing is decided for the organiser, so a question that holds the season up is asked again."""
    session, row = season.session, season.row
    if season.has_question:
        await session.owe(row.guild_id, SeasonQuestion(season_id=row.id))
    row.ask_at = session.now + ASK_ORGANISER_EVERY if season.needs_organiser else None


async def _run_out_of_time(season: Season) -> None:
    if season.row.stage is Stage.SIGN_UP and len(season.entrants) >= FEWEST_ENTRANTS:
        await begin(season)
        return
    season.row.overdue = True
    season.ask_organiser()
    await season.update_card()


async def begin(season: Season) -> None:
    season.row.stage = Stage.PLAYING
    season.row.rounds = rounds_for(len(season.entrants))
    await _go_on(season)


async def _go_on(season: Season) -> None:
    """Seat the next round, or else finish the season."""
    row = season.row
    if season.is_final or len(season.active) < 2:
        row.stage = Stage.FINISHED
    else:
        row.round += 1
        season.start_round_clock()
        for number, lineup in enumerate(_lineups(season), 1):
            await _add_match(season, number, lineup)
    await season.post_new_card()


def _lineups(season: Season) -> list[Lineup]:
    if season.is_final:
        best_first = [standing.entrant for standing in season.standings if not standing.withdrawn]
        return final_tables(best_first, season.form)
    earlier = [match.outcome.entrants for match in season.matches]
    return seat_round(season.active, season.form.seats, earlier, seed=season.row.id)


async def _add_match(season: Season, number: int, lineup: Lineup) -> None:
    row = season.row
    seats = [
        MatchSeatRow(season_id=row.id, round=row.round, entrant=entrant, number=number, seat=seat)
        for seat, entrant in enumerate(lineup)
    ]
    match = Match(MatchRow(season_id=row.id, round=row.round, number=number), seats)
    season.matches.append(match)
    await season.save_match(match)


async def _open_table(season: Season, match: Match) -> None:
    """The table and the match's note of it are one transaction, so a kill leaves both or neither."""
    for seat in match.seats:
        if seat.entrant not in season.active:
            seat.has_left = True
    if not season.can_be_played(match):
        match.row.state = MatchState.ENDED
        await season.update_card()
    elif hitch := await _start_game(season, match):
        season.row.hitch = hitch
        season.ask_organiser()
        await season.update_card()
    await season.save_match(match)


async def _start_game(season: Season, match: Match) -> Hitch:
    session, row = season.session, season.row
    entrants = [season.entrants[seat.entrant] for seat in match.stayed]
    people = [Person(entrant.user_id, entrant.name, entrant.handle) for entrant in entrants if entrant.user_id]
    place = Place(row.guild_id, row.channel_id, new_thread=True)
    try:
        await check_place(session, place, len(people))
    except Refused:
        return Hitch.CHANNEL
    news = f"{season.name}. {season.round_name} begins, and this is your table."
    options = _options_for(season, len(people))
    try:
        table = await start_table(
            session, place, row.game, people, news, options=options, pace=row.pace, in_seat_order=True
        )
    except Refused:
        return Hitch.QUOTA
    except BadSetup as fault:
        row.setup_fault = str(fault)
        return Hitch.SETUP
    table.row.occasion = f"{season.name}, final" if season.is_final else f"{season.name}, round {row.round}"
    match.row.table_id = table.id
    match.row.state = MatchState.PLAYING
    return Hitch.NONE


def _options_for(season: Season, players: int) -> dict[str, str]:
    """A round's tables differ in size, and some options are for one size only."""
    fitting = {option.name for option in season.game.options if option.applies(players)}
    return {name: value for name, value in season.options.items() if name in fitting}

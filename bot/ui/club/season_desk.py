"""What a season asks of its organisers: the post that calls them, and the private card on which they decide."""

from discord import ButtonStyle

from bot.ui.card import GOLD, RED, Card
from bot.ui.club.seasons import match_link, season_signal
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.text import bold, moment, plain
from engine.wording import count, listed
from storage.club.seasons import Hitch, MatchState, Stage
from tables.club.seasons.cards import Shown
from tables.club.seasons.formats import FEWEST_ENTRANTS
from tables.club.seasons.season import Match, Season
from tables.durations import SEASON_EXTENSION, spoken
from tables.seats.quota import MOST_TABLES

CONFIRMED = "yes"


def _subject(season: Season) -> str:
    if season.row.hitch:
        return "A table cannot be opened"
    if season.in_state(MatchState.IN_QUESTION):
        return "A table was ended. Count it or play it again?"
    if not season.row.overdue:
        return "A player has lost their seat. Do they stay in?"
    if season.row.stage is Stage.PLAYING:
        return "The round has overrun. Wait or end it?"
    if len(season.entrants) < FEWEST_ENTRANTS:
        return "Too few have joined. Wait or call it off?"
    return "Enough have joined now. Start it?"


def question_opening(season: Season) -> str:
    return f"{season.name}: {_subject(season)}\n"


def question_card(season: Season, pinged: list[int]) -> Card:
    """A ping opens with the question, so only a silent post has it on the card."""
    if pinged:
        card = Card(f"<@{pinged[0]}>, that is for you or another organiser to say.", accent=GOLD)
    else:
        card = Card(f"**{season.name}:** {_subject(season)}", "That is for an organiser to say.", accent=GOLD)
    card.buttons(Button("Decide", season_signal("desk", season), ButtonStyle.primary))
    return card


def old_question(season: Season, asked_again: bool) -> str:
    if asked_again:
        return f"{season.name} has a newer question for its organisers."
    return f"{season.name} had a question for its organisers, and it is settled."


def title_warning(season: Season, counted: list[Match]) -> str:
    """Say what it does to the title if these tables count as they stand."""
    if not season.is_final:
        return ""
    if not all(match.is_settled or match in counted for match in season.this_round):
        return "This is the final, so that gives the season to the other team if it finishes."
    if not season.champions:
        return "**That ends the season**, with no winner."
    names = listed(bold(season.names[winner]) for winner in season.champions)
    how = f", ahead in the standings by {season.tie_break}" if season.tie_break else ""
    return f"**That decides the season:** {names} would win{how}."


def desk_card(shown: Shown, done: str = "") -> Card:
    season = shown.season
    row = season.row
    card = Card(f"### Organising {season.name}", done)
    if not row.live:
        return card
    if season.round_is_over and season.is_final:
        card.text("The final is over, and so is the season.")
        return card
    if row.hitch:
        card.text(_hitch_words(shown))
        card.buttons(Button("Try again", season_signal("retry", season), ButtonStyle.primary))
    _add_ended_table(card, shown)
    if row.stage is Stage.SIGN_UP:
        _add_sign_up(card, season)
    elif season.round_is_over:
        card.text(f"{season.round_name} is over, and the season goes on by itself.")
    elif row.overdue:
        _add_overrun(card, shown)
    elif not season.needs_organiser:
        card.text(f"{season.round_name} is due to end {moment(row.due_at, 'R')}. Nothing is waiting for you.")
    if season.replaced:
        names = listed(bold(season.names[entrant]) for entrant in season.replaced)
        card.text(f"{names} left a table or lost a seat, and will play in the next round unless withdrawn.")
    card.buttons(
        Button("Withdraw a player…", season_signal("players", season), disabled=not season.active),
        Button("Call off…", season_signal("call-off", season), ButtonStyle.danger),
    )
    return card


def _hitch_words(shown: Shown) -> str:
    season = shown.season
    if season.row.hitch is Hitch.CHANNEL:
        return "I cannot open games in the season's channel. Mend that, or use `/season show` in another one."
    if season.row.hitch is Hitch.SETUP:
        return f"The game cannot be set up. {plain(season.row.setup_fault)} Ask whoever runs the bot to mend that."
    if not shown.at_limit:
        return f"A player was at the limit of {MOST_TABLES} live tables, and nobody is now."
    names = listed(bold(season.names[entrant]) for entrant in shown.at_limit)
    return f"{names} must first leave a table or be withdrawn: the limit is {MOST_TABLES} live tables."


def _more_time_button(season: Season) -> Button:
    return Button(f"Allow {spoken(SEASON_EXTENSION)} more", season_signal("extend", season), ButtonStyle.primary)


def _add_sign_up(card: Card, season: Season) -> None:
    joined = len(season.entrants)
    card.text(f"{count(joined, 'player')} so far, and it takes {FEWEST_ENTRANTS} to start.")
    buttons = [Button("Start", season_signal("start", season), ButtonStyle.success, joined < FEWEST_ENTRANTS)]
    if season.row.overdue:
        buttons.append(_more_time_button(season))
    card.buttons(*buttons)


def _add_ended_table(card: Card, shown: Shown) -> None:
    """Ask about one table at a time, so that the card fits however many there are."""
    season = shown.season
    in_question = season.in_state(MatchState.IN_QUESTION)
    if not in_question:
        return
    match = in_question[0]
    counts_as = "no medal" if season.form.team else "a draw"
    card.text(
        f"{match_link(shown, match)} was ended with no result. It can be played again, or count as {counts_as}.",
        title_warning(season, [match]),
    )
    if left := [bold(season.names[seat.entrant]) for seat in match.seats if seat.has_left]:
        card.text(f"Either way, it is 0 points for {listed(left)}, who left it.")
    table_id = match.row.table_id or 0
    card.buttons(
        Button(f"Count as {counts_as}", season_signal("count", season, table_id), ButtonStyle.primary),
        Button("Play it again", season_signal("replay", season, table_id)),
    )


def _add_overrun(card: Card, shown: Shown) -> None:
    season = shown.season
    late = season.in_state(MatchState.PLAYING)
    if not late:
        return
    card.text(
        f"{season.round_name} was due to end {moment(season.row.due_at, 'R')}.",
        f"Still playing: {listed(match_link(shown, match) for match in late)}.",
        "-# `/organise` can nudge a player or give their seat away.",
    )
    card.buttons(_more_time_button(season), Button("End late tables…", season_signal("end-late", season)))


def players_card(season: Season) -> Card:
    card = Card("Who is to be withdrawn?")
    names = season.names
    entries = [SelectEntry(names[entrant], str(season.entrants[entrant].user_id)) for entrant in season.active]
    card.select("Player", season_signal("pick", season), sorted(entries, key=lambda entry: entry.label.casefold()))
    card.buttons(_back_button(season))
    return card


def _back_button(season: Season) -> Button:
    return Button("Back", season_signal("back", season))


def confirmation_card(season: Season, question: str, label: str, signal: Signal) -> Card:
    card = Card(question, accent=RED)
    card.buttons(Button(label, signal, ButtonStyle.danger), _back_button(season))
    return card

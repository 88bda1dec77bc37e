"""A season's card, from sign-up to its winner, and its rules."""

from discord import ButtonStyle

from bot.ui.card import GOLD, GREY, TEAL, Card
from bot.ui.controls import Button, Signal
from bot.ui.game_words import options_line
from bot.ui.panels.lesson import learn_button
from bot.ui.text import bold, moment, plain, table_link
from engine.wording import count, listed
from render.club.champion import champion_picture
from render.club.season import Row, standings_picture
from render.picture import Picture, Player
from storage.club.seasons import MatchState, Stage
from tables.club.seasons.cards import Shown
from tables.club.seasons.formats import FEWEST_ENTRANTS, MOST_ENTRANTS, final_tables
from tables.club.seasons.rules import stated_rules
from tables.club.seasons.season import Match, Season
from tables.durations import SEASON_EXTENSION, spoken
from tables.learning.courses import base_course

_RULES_ON_THE_CARD = ("Rounds", "Points", "Tie-breaks")
_MOST_TABLES_WITH_NAMES = 6
_STATES = {
    MatchState.TO_OPEN: "to be opened",
    MatchState.PLAYING: "playing",
    MatchState.FINISHED: "finished",
    MatchState.IN_QUESTION: "ended early, and waiting for an organiser's decision",
    MatchState.ENDED: "ended early",
}


def season_signal(action: str, season: Season, word: str | int = "") -> Signal:
    """Return a signal that names the season, and the round in which the control was made."""
    return Signal(f"season-{action}", season.row.id, season.row.round, str(word))


async def season_card(shown: Shown, viewer_id: int | None = None) -> Card:
    """Return the card that the channel sees, or one for a viewer that also says where they stand."""
    season = shown.season
    stage = season.row.stage
    card = Card(f"## {plain(season.title)}", accent={Stage.FINISHED: GOLD, Stage.CALLED_OFF: GREY}.get(stage, TEAL))
    if viewer_id and season.row.live:
        card.text(_own_line(shown, viewer_id))
    if stage is Stage.SIGN_UP:
        _add_sign_up(card, season)
    elif stage is Stage.PLAYING:
        due = "was due" if season.row.overdue else "is due"
        card.text(f"**{season.round_name}** {due} to end {moment(season.row.due_at, 'R')}.", *_table_lines(shown))
    elif stage is Stage.FINISHED:
        await _add_winner(card, season)
    else:
        card.text("An organiser called this season off, so it has no winner.")
    if season.row.round:
        for picture in _standings(season):
            await card.pictures([picture])
    if season.needs_organiser:
        card.text("**The season is waiting for an organiser's decision.**")
    card.buttons(*_buttons(season, viewer_id), columns=3)
    return card


def _add_sign_up(card: Card, season: Season) -> None:
    if season.row.overdue:
        start = "Sign-up has run its time, and is still open."
    else:
        start = f"It starts {moment(season.row.due_at, 'R')}, or sooner if an organiser says so."
    card.text(f"**Sign-up is open** for {FEWEST_ENTRANTS} to {MOST_ENTRANTS} players. {start}", _terms_line(season))
    card.text(*(_rule_line(*rule) for rule in stated_rules(season.form) if rule[0] in _RULES_ON_THE_CARD))
    if season.entrants:
        card.text(f"**{count(len(season.entrants), 'player')}:** {plain(', '.join(season.names.values()))}")
    else:
        card.text("Nobody has joined yet.")


def _terms_line(season: Season) -> str:
    game, chosen = season.game, season.options
    fitting = [option for option in game.options if option.name in chosen or option.applies(game.seats[-1])]
    options = options_line(fitting, {option.name: option.default for option in fitting} | chosen)
    row = season.row
    return f"-# {plain(options)} {spoken(row.round_length)} for each game. A reminder after {spoken(row.pace)}."


def match_link(shown: Shown, match: Match) -> str:
    table = shown.tables.get(match.row.number)
    return table_link(table) if table else "A table"


def _table_lines(shown: Shown) -> list[str]:
    season = shown.season
    names = season.names
    lines = []
    for match in season.this_round:
        line = match_link(shown, match)
        if len(season.this_round) <= _MOST_TABLES_WITH_NAMES:
            line += f": {plain(', '.join(names[seat.entrant] for seat in match.seats))}"
        lines.append(f"{line} · {_STATES[match.row.state]}")
    return lines


def _own_line(shown: Shown, user_id: int) -> str:
    season = shown.season
    entrant = season.entrant_of(user_id)
    if entrant is None:
        return ""
    if entrant.withdrawn:
        return "You have withdrawn."
    for match in season.this_round:
        if any(seat.entrant == entrant.entrant for seat in match.stayed):
            has_table = match.row.number in shown.tables
            return f"You are at {match_link(shown, match)}." if has_table else "You are in this round."
    return "You are not in the final." if season.is_final else "You are in this season."


def _player(season: Season, entrant: int) -> Player:
    return Player(season.names[entrant], season.entrants[entrant].handle)


def _standings(season: Season) -> list[Picture]:
    names = season.names
    rows = [
        Row(
            Player(names[standing.entrant], season.entrants[standing.entrant].handle),
            standing.points,
            standing.wins,
            standing.played,
            standing.withdrawn,
            float(standing.opposition),
            standing.score,
        )
        for standing in season.standings
    ]
    stage = "Before the final" if season.is_final else season.round_name
    return standings_picture(season.title, stage, rows, _finalists_to_star(season), season.form.team)


def _finalists_to_star(season: Season) -> int:
    """Return how many at the top of the standings are in the final, or would be if it began now."""
    if season.is_final:
        return sum(seat.entrant in season.active for match in season.this_round for seat in match.seats)
    if not season.row.live or len(season.active) < 2:
        return 0
    return sum(len(lineup) for lineup in final_tables(season.active, season.form))


async def _add_winner(card: Card, season: Season) -> None:
    winners = season.champions
    if not winners:
        card.text("Nobody stayed to the end, so this season has no winner.")
        return
    verb = "wins" if len(winners) == 1 else "win"
    how = "the season" if season.is_final else "the season, as the last player in it"
    card.text(f"{listed(bold(season.names[winner]) for winner in winners)} {verb} {how}!")
    if season.tie_break:
        card.text(f"The final had no outright winner, so the standings settled it, by {season.tie_break}.")
    finalists = [seat for match in season.this_round for seat in match.stayed] if season.is_final else []
    others = [seat.entrant for seat in sorted(finalists, key=lambda seat: seat.place) if seat.entrant not in winners]
    picture = champion_picture(
        season.title,
        [_player(season, winner) for winner in winners],
        [_player(season, other) for other in others],
        len(season.entrants),
    )
    await card.pictures([picture])


def _buttons(season: Season, viewer_id: int | None) -> list[Button]:
    rules = Button("Rules", season_signal("rules", season))
    if not season.row.live:
        return [rules]
    organise = Button("Organise", season_signal("desk", season))
    entrant = season.entrant_of(viewer_id) if viewer_id else None
    if season.row.stage is Stage.SIGN_UP:
        join = Button("Join", season_signal("join", season), ButtonStyle.primary)
        leave = Button("Leave", season_signal("leave", season))
        start = Button("Start", season_signal("start", season), ButtonStyle.success)
        if viewer_id is None:
            return [join, leave, rules, start, organise]
        return [leave if entrant else join, rules, organise]
    if viewer_id is None:
        return [Button("My place", season_signal("open", season), ButtonStyle.primary), rules, organise]
    if entrant and not entrant.withdrawn:
        return [rules, Button("Withdraw…", season_signal("leave", season)), organise]
    return [rules, organise]


def joined_card(season: Season) -> Card:
    card = Card(f"You are in {bold(season.name)}. Each of your games will ping you from its own thread.")
    card.buttons(Button("Leave", season_signal("leave", season)), Button("Rules", season_signal("rules", season)))
    if season.game.lessons:
        card.buttons(learn_button(base_course(season.game), "Learn the game"))
    return card


def old_card(season: Season) -> Card:
    """Return what is left of a card once a later one has taken its place."""
    card = Card(f"{bold(season.title)} has a newer post, with the latest news.", accent=GREY)
    card.buttons(Button("How it stands", season_signal("open", season)))
    return card


def _rule_line(heading: str, rule: str) -> str:
    return f"**{heading}:** {plain(rule)}"


def rules_card(season: Season) -> Card:
    card = Card(f"### {plain(season.title)}", _terms_line(season))
    card.text(*(_rule_line(*rule) for rule in stated_rules(season.form)))
    card.text(
        "**Asking the organiser:** They say whether an ended table counts like that, or is played again.",
        f"**A round that overruns:** Play goes on. The organiser allows another {spoken(SEASON_EXTENSION)}, "
        "or ends the late tables. Nothing forfeits by itself.",
        "**Withdrawing:** You keep your points, are listed last, and are seated no more. You can finish your game. "
        "Leaving a table is not withdrawing. A seat that you lend to a computer is still yours in the season, "
        "but in a rated game it takes last place on the ladder.",
    )
    return card

"""A season's rules in words, as they are stated before it starts."""

from engine.wording import listed
from tables.club.seasons.formats import LARGEST_SHORT_SEASON, LONG_ROUNDS, SHORT_ROUNDS, Format
from tables.club.seasons.standings import MOST_POINTS, Outcome, points_of


def _by_place(players: int, form: Format) -> str:
    table = Outcome(tuple(range(players)), places=tuple(range(1, players + 1)))
    return f"{listed(str(points_of(entrant, table, form)) for entrant in table.entrants)} at a table of {players}"


def _for_rivals(form: Format) -> list[tuple[str, str]]:
    places = "; ".join(_by_place(players, form) for players in reversed(form.seats) if players > 1)
    return [
        ("Points", f"From first place to last, you get {places}. Tied players share their places' points."),
        ("Tie-breaks", "Most wins, then your opponents' average points, then total game score, then who joined first."),
        (
            "Final",
            "The top half play one game, at least two and at most four, and the leader goes first. "
            "Its winner takes the season. The standings settle a tie.",
        ),
        (
            "Leaving a table",
            "If you leave, are replaced or end the game without a vote, you come last with 0 points. "
            "A stand-in scores nothing.",
        ),
        ("An ended table", f"It is a draw among those still at it: {MOST_POINTS // 2} points each if nobody left."),
    ]


def _for_teams(form: Format) -> list[tuple[str, str]]:
    medals = ", ".join(f"{medal} {points_of(0, Outcome((0,), medal=medal), form)}" for medal in form.medals)
    return [
        ("Points", f"Each of a team scores for its medal: {medals}. No medal is 0."),
        ("Tie-breaks", "Total game score, then who joined first."),
        (
            "Final",
            "1st and 4th play as a team against 2nd and 3rd. With under four players, the top two play solo. "
            "The higher score takes the season. The standings settle a tie.",
        ),
        ("Leaving a table", "If you leave or are replaced, you get 0 points. A stand-in scores nothing."),
        ("An ended table", "It earns no medal, and so 0 points."),
    ]


def stated_rules(form: Format) -> list[tuple[str, str]]:
    """Return each rule under its heading."""
    rounds = f"{SHORT_ROUNDS}, or {LONG_ROUNDS} with over {LARGEST_SHORT_SEASON} players, and then a final."
    if form.team:
        mixing = f"With over {form.seats[-1]} players, teams are mixed afresh each round."
        return [("Rounds", f"{rounds} {mixing}"), *_for_teams(form)]
    seating = "You are seated to meet new opponents, and take turns at going first."
    return [("Rounds", f"{rounds} {seating}"), *_for_rivals(form)]

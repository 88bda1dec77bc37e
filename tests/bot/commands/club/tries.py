"""Each command and control of the club, with who may use it in its own server.

A stranger is in the server, and cannot see the channel of its games. A spectator can. The player is the host of each
table, and is in the queue and the season. The organiser has the role, and the manager has Manage Server.
"""

from typing import NamedTuple

EVERYONE = ("stranger", "spectator", "player", "organiser", "manager")
INSIDERS = EVERYONE[1:]
ORGANISERS = ("organiser", "manager")
PLAYER, SPECTATOR, MANAGER = ("player",), ("spectator",), ("manager",)
UNSEATED = ("spectator", "organiser", "manager")
STALLED, PAUSED, FINISHED, PRIVATE_LOBBY, LOBBY = 1, 2, 3, 4, 5


class Try(NamedTuple):
    name: str
    """A command's name begins with a slash, and a control's is its action."""
    given: dict
    """These are a command's options, or a signal's fields. "$blue" stands for that person, channel or server."""
    sign: str
    """The answer has these words for those who are served, and for nobody else."""
    served: tuple
    changing: tuple = ()
    """The server's data changes when these people try, and for nobody else."""
    anywhere: bool = False
    """It may be used in a DM, and so from another server too."""


def act(name, given, sign, served, anywhere=False):
    return Try(name, given, sign, served, changing=served, anywhere=anywhere)


AT_TABLES = [
    Try("club", {}, "Find a game", EVERYONE),
    act("/server", {"club_channel": "$games"}, "This server", MANAGER),
    Try("/tables", {}, "Dice Hospital #1", INSIDERS),
    Try("tables", {}, "Dice Hospital #1", INSIDERS),
    Try("tables-page", {"word": "0"}, "Dice Hospital #1", INSIDERS),
    act("tables-keep", {"word": "keep"}, "keep itself up to date", MANAGER),
    Try("tables-join", {"table": LOBBY}, "Dice Hospital #5", INSIDERS, changing=UNSEATED),
    Try("tables-join", {"table": PRIVATE_LOBBY}, "Dice Hospital #4", (*SPECTATOR, *PLAYER), changing=SPECTATOR),
    Try("watch", {"table": STALLED}, "Dice Hospital #1", INSIDERS),
    Try("watch-pictures", {"table": STALLED, "word": "1"}, "Dice Hospital #1", INSIDERS),
    Try("watch-text", {"table": STALLED}, "Dice Hospital #1", INSIDERS),
    act("/game invite", {"player": "$teal", "table": str(LOBBY)}, "is invited", PLAYER),
    Try("invitation-accept", {"table": PRIVATE_LOBBY}, "Hospital #4", (*SPECTATOR, *PLAYER), SPECTATOR, anywhere=True),
    act("invitation-decline", {"table": PRIVATE_LOBBY}, "Dice Hospital #4", SPECTATOR, anywhere=True),
    Try("invitations", {"word": "refuse"}, "invit", EVERYONE, changing=SPECTATOR, anywhere=True),
    Try("invite", {"table": LOBBY}, "Invite to", PLAYER),
    act("invite-people", {"table": LOBBY, "picked": "$teal"}, "Invited:", PLAYER),
    act("invited-only", {"table": LOBBY}, "Private:", PLAYER, anywhere=True),
    act("open-to-all", {"table": PRIVATE_LOBBY}, "Dice Hospital", PLAYER, anywhere=True),
    act("rated", {"table": LOBBY, "word": "rated"}, "**Rated:**", PLAYER, anywhere=True),
    Try("/organise tables", {}, "Waiting on **blue**", ORGANISERS),
    Try("/organise tables", {"table": str(STALLED)}, "Waiting on **blue**", ORGANISERS),
    act("/organise seat", {"table": str(STALLED), "newcomer": "$teal"}, "You offered", ORGANISERS),
    act("/organise move", {"table": str(STALLED), "channel": "$games"}, "is moving", ORGANISERS),
    Try("organise-open", {}, "Waiting on **blue**", ORGANISERS),
    Try("organise", {"word": "0"}, "Waiting on **blue**", ORGANISERS),
    Try("organise-table", {"picked": str(STALLED)}, "Seat 2: blue", ORGANISERS),
    act("organise-nudge", {"table": STALLED}, "You nudged", ORGANISERS),
    act("organise-pause", {"table": STALLED}, "You paused", ORGANISERS),
    act("organise-resume", {"table": PAUSED}, "You resumed", ORGANISERS),
    act("organise-move", {"table": PAUSED}, "is moving", ORGANISERS),
    act("organise-host", {"table": STALLED, "picked": "$blue"}, "You passed on", ORGANISERS),
    Try("organise-seat", {"table": STALLED, "picked": "1 easy"}, "loses the seat", ORGANISERS),
    act("organise-give", {"table": STALLED, "word": "1 easy"}, "has changed hands", ORGANISERS),
]

ON_THE_LADDER = [
    Try("/ladder", {"game": "dice-hospital"}, "blue", EVERYONE),
    Try("ladder", {"word": "dice-hospital 0"}, "blue", EVERYONE),
    Try("ladder-open", {}, "blue", EVERYONE),
    Try("ladder-game", {"picked": "dice-hospital"}, "blue", EVERYONE),
    Try("ladder-teams", {"word": "rush-md hard"}, "Rush M.D.", EVERYONE),
    Try("ladder-teams-open", {"word": "rush-md"}, "Rush M.D.", EVERYONE),
    act("ladder-listed", {"word": "dice-hospital off"}, "blue", EVERYONE),
    Try("stats", {}, "provisional", PLAYER),
    Try("stats-back", {}, "provisional", PLAYER),
    Try("head-to-head", {"word": "0"}, "blue", PLAYER),
    Try("void-list", {"word": "dice-hospital 0"}, "Dice Hospital #3", ORGANISERS),
    Try("void-ask", {"picked": str(FINISHED)}, "Dice Hospital #3", ORGANISERS),
    act("void", {"table": FINISHED, "word": "void"}, "is void", ORGANISERS),
]

_QUEUE = {"revision": "$home"}
ALONE_IN_THE_QUEUE = [
    act("/queue", {"game": "clinic"}, "Leave the queue", INSIDERS),
    Try("queue-open", {}, "Leave the queue", PLAYER),
    Try("queue", _QUEUE, "Leave the queue", PLAYER),
    act("queue-games", {**_QUEUE, "word": "//", "picked": "clinic"}, "Leave the queue", PLAYER),
    act("queue-sizes", {**_QUEUE, "word": "//", "picked": "3"}, "Leave the queue", PLAYER),
    act("queue-paces", {**_QUEUE, "word": "//", "picked": "86400"}, "Leave the queue", PLAYER),
    act("queue-join", {**_QUEUE, "word": "clinic//"}, "Leave the queue", INSIDERS),
    act("queue-leave", _QUEUE, "You have left the queue", PLAYER),
    act("queue-computers", {**_QUEUE, "picked": "dice-hospital easy"}, "has begun", PLAYER),
]
MATCHED = [act("queue-confirm", {**_QUEUE, "word": "$match"}, "Waiting for blue", PLAYER)]

_SEASON = {"table": 1, "revision": 1}
WITH_NO_SEASON = [
    act("/season open", {"game": "clinic"}, "is open for sign-up", ORGANISERS),
    act("season-new", {"word": '["clinic","2h"]'}, "is open for sign-up", ORGANISERS),
]
AT_SIGN_UP = [
    Try("/season show", {}, "blue", EVERYONE),
    Try("season-open", _SEASON, "blue", EVERYONE),
    Try("season-rules", _SEASON, "Withdrawing", EVERYONE),
    Try("season-join", _SEASON, "Season 1", INSIDERS, changing=UNSEATED),
    act("season-leave", _SEASON, "You have left", PLAYER),
    act("/season withdraw", {}, "You have left", PLAYER),
    act("season-start", _SEASON, "has begun", ORGANISERS),
]
OVERDUE = [
    Try("season-desk", _SEASON, "Call off", ORGANISERS),
    Try("season-back", _SEASON, "Call off", ORGANISERS),
    Try("season-players", _SEASON, "blue", ORGANISERS),
    Try("season-pick", {**_SEASON, "picked": "$blue"}, "blue", ORGANISERS),
    act("season-drop", {**_SEASON, "word": "$blue"}, "is withdrawn", ORGANISERS),
    act("season-extend", _SEASON, "allowed more time", ORGANISERS),
    act("season-end-late", {**_SEASON, "word": "yes"}, "are ended", ORGANISERS),
    act("season-call-off", {**_SEASON, "word": "yes"}, "is called off", ORGANISERS),
]
WITH_AN_ENDED_TABLE = [
    act("season-count", {**_SEASON, "word": "1"}, "counts as it stands", ORGANISERS),
    act("season-replay", {**_SEASON, "word": "1"}, "A new table", ORGANISERS),
]
WITH_NO_CHANNEL = [act("season-retry", _SEASON, "goes on in", ORGANISERS)]

TRIES = [
    *AT_TABLES,
    *ON_THE_LADDER,
    *ALONE_IN_THE_QUEUE,
    *MATCHED,
    *WITH_NO_SEASON,
    *AT_SIGN_UP,
    *OVERDUE,
    *WITH_AN_ENDED_TABLE,
    *WITH_NO_CHANNEL,
]
COMMANDS_TRIED = {each.name.removeprefix("/") for each in TRIES if each.name.startswith("/")}
CONTROLS_TRIED = {each.name for each in TRIES if not each.name.startswith("/")}

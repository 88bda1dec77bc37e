from games.clinic.hooks import in_play
from games.clinic.rules import rounds
from games.clinic.rules.scoring import score_lines
from tests.games.clinic.site import Site


def playing(names, task, *built, options=None, **more):
    return Site(task, *built, options=dict.fromkeys(names.split(), "on") | (options or {}), **more)


def move_begins(site, round_number=1):
    site.state.round = round_number
    site.events = [event for one in in_play(site.state) for event in one.before_walking(site.state, 0)]
    site.events += rounds.advance(site.state)
    return site


def score(site):
    return dict(score_lines(site.state, site.mine))

"""A game of Rush M.D. arranged for one test, with cards made to order."""

from engine import Chance, Components
from games import CATALOG
from games.rush_md.box import CONDITIONS
from games.rush_md.players.solving import solve
from games.rush_md.state import Patient

GAME = CATALOG["rush-md"]
_PILES = {
    "icu": "hospitalized",
    "maternity-hospitalized": "hospitalized",
    "maternity-regular": "regular",
    "dental": "regular",
}
_CARDS = {
    "regular/cold": {"items": ["white", "white"], "reputation": 1},
    "regular/shots": {"items": ["green", "green", "yellow", "iv"], "reputation": 2},
    "hospitalized/bare": {"items": ["blue"], "reputation": 2},
    "hospitalized/fall": {"signs": ["physical"], "items": ["blue"], "reputation": 2},
    "hospitalized/fever": {"signs": ["infection"], "reputation": 1},
    "hospitalized/rash": {"signs": ["autoimmune"], "reputation": 1},
    "hospitalized/fits": {"signs": ["neuropsych"], "reputation": 1},
    "hospitalized/both": {"signs": ["autoimmune", "physical"], "reputation": 1},
    "hospitalized/plague": {"contagious": True, "items": ["blue"], "reputation": 1},
    "hospitalized/stabbed": {"items": ["white"], "surgery": ["heart", "blood", "iv"], "reputation": 3},
    "epidemic/pox": {"items": ["orange", "orange"]},
    "icu/drip": {"pids": ["red", "blue"], "condition": "critical", "items": ["blue"], "reputation": 3},
    "icu/trace": {"procedures": ["ecg"], "condition": "critical", "signs": ["physical"], "reputation": 3},
    "icu/arrest": {"procedures": ["defibrillation"], "condition": "critical", "reputation": 3},
    "icu/all": {
        "procedures": ["defibrillation", "ecg"],
        "pids": ["green"],
        "condition": "critical",
        "contagious": True,
    },
    "maternity-hospitalized/mother": {"signs": ["maternity"], "bear": "brown", "condition": "serious", "reputation": 2},
    "maternity-regular/scan": {"signs": ["maternity"], "reputation": 1},
    "labor-monitoring/one": {"bear": "brown", "babies": [1], "reputation": 1},
    "labor-monitoring/two": {"bear": "brown", "babies": [2, 3], "reputation": 1},
    "labor-monitoring/white": {"bear": "white", "babies": [4], "reputation": 1},
    "labor-monitoring/trouble": {"bear": "brown"},
    "prenatal-ultrasound/pair": {"sexes": ["boy", "girl"], "reputation": 1},
    "dental/ache": {"signs": ["dental"], "items": ["white"], "reputation": 1},
    "dental-exam/plug": {"items": ["blue"]},
    "research/pair": {"asks": "regular", "discharges": [2, 2, 2, 2], "reputation": 3},
}
for _exam in ("cultures", "blood-exam", "x-ray", "mri", "urinalysis", "allergy-test", "ultrasound", "ct-scan"):
    _CARDS[f"{_exam}/plain"] = {"items": ["orange"], "reputation": 2}
    _CARDS[f"{_exam}/catching"] = {"items": ["orange"], "contagious": True}
_DATA = GAME.components.data()
for _key, _card in _CARDS.items():
    _DATA["decks"][_key.split("/")[0]][_key.split("/")[1]] = {
        "name": _key.split("/")[1].title(),
        "standing": "H",
    } | _card
_DATA["numbers"]["medical_points"]["value"] = [20, 15, 12, 10]
_DATA["objectives"]["base-1-normal"] |= {"reputation": 40, "hospitalized": 6}
COMPONENTS = Components.of(_DATA)


class Hospital:
    """Patients are given as "deck/card" or "deck/card@bed", and are numbered from 1."""

    def __init__(self, *patients, seats=1, seed=0, stock=0, **options):
        options = {name: "on" if value is True else value for name, value in options.items()}
        self.state = state = GAME.start(seats, options, seed, COMPONENTS)
        self.events = []
        for item in ("white", "blue", "orange", "green", "yellow", "iv", "syringe", "blood"):
            state.stores[item] = stock
        for text in patients:
            card, _, bed = text.partition("@")
            deck, state.numbered = card.split("/")[0], state.numbered + 1
            condition = CONDITIONS.index(state.box.cards[card].condition)
            state.patients[state.numbered] = Patient(state.numbered, card, _PILES.get(deck, deck), condition, bed)

    def stack(self, *cards):
        for card in reversed(cards):
            deck = self.state.decks[card.split("/")[0]]
            deck.cards = (card, *(other for other in deck.cards if other != card))
        return self

    def play(self, line, seat=0):
        for text in line.split(";"):
            self.events += GAME.apply(self.state, seat, GAME.parse(self.state, seat, text))
        return self

    def puzzle(self, seat=0):
        return GAME.view(self.state, seat).puzzle

    def solve(self, seat=0, slip=0, once=False):
        """To the end of the action. With `slip` 1, wrongly."""
        notes = ""
        while puzzle := self.puzzle(seat):
            move, notes = solve(GAME.view(self.state, seat), seat, puzzle, notes, slip * 9, Chance.seeded(1))
            self.play(str(move), seat)
            if once:
                break
        return self

    def fresh_minute(self):
        self.state.used = {}
        for medic in self.state.medics:
            medic.placements, medic.doctor = 4, 4 if self.state.seats == 1 else 2
        return self

    def evaluate(self):
        """As far as the next round, or the team's first choice."""
        was = self.state.round
        while self.state.round == was and self.state.is_action_phase:
            waiting = GAME.waiting_on(self.state)
            self.play("pass round", waiting[0])
        return self

    def legal(self, seat=0):
        return [str(move) for move in GAME.moves(self.state, seat)]

    def __getitem__(self, number):
        return self.state.patients[number]

    @property
    def lost(self):
        """MP, on Normal."""
        return 15 - self.state.points

    @property
    def left(self):
        return self.state.medics[0].placements

    @property
    def told(self):
        return "\n".join(event.text for event in self.events)

"""Laying out the face-down cards, counting them, and imagining them afresh."""

from collections import Counter
from collections.abc import Mapping

from engine import Chance, Deck
from engine.base import recast
from games.rush_md.box import DIFFICULTIES, Box
from games.rush_md.hooks import in_play
from games.rush_md.items import ITEMS
from games.rush_md.puzzles.kinds import KINDS
from games.rush_md.rules import rounds
from games.rush_md.rules.procedures import procedure_of
from games.rush_md.state import Desk, Medic, Position, State, View


def _all_cards(position: Position) -> dict[str, list[str]]:
    """By pile."""
    piles: dict[str, list[str]] = {}
    for expansion in in_play(position):
        for deck, pile in expansion.decks(position.options).items():
            piles.setdefault(pile, []).extend(position.box.decks[deck])
    return piles


def lay_out(box: Box, seats: int, options: dict[str, str], chance: Chance) -> State:
    points = box.numbers.medical_points.value[DIFFICULTIES.index(options["difficulty"])]
    medics, stores = [Medic() for _ in range(seats)], dict.fromkeys(ITEMS, 0)
    state = State(
        box=box, options=options, medics=medics, points=points, piles={}, stores=stores, chance=chance, decks={}
    )
    for pile, cards in _all_cards(state).items():
        state.decks[pile], state.piles[pile] = Deck.shuffled(cards, chance), len(cards)
    rounds.begin_round(state)
    return state


def _face_up(position: Position) -> list[str]:
    everyone = (*position.patients.values(), *position.epidemics.values())
    cards = [card for one in everyone for card in (one.card, *one.diagnoses)]
    cards += [card for part in in_play(position) for one in everyone for card in part.cards_of(one)]
    return cards + [position.research] * bool(position.research)


def census(state: State) -> Mapping[str, int]:
    decks = (*state.decks.values(), *state.face_down.values(), *(desk.card for desk in state.desks.values()))
    counts = Counter([*_face_up(state), *(card for deck in decks for card in deck.cards)])
    counts["miscounted piles"] = sum(len(deck.cards) != state.piles[pile] for pile, deck in state.decks.items())
    return dict(counts) | {name: number for one in in_play(state) for name, number in one.census(state).items()}


def imagine(view: View, seed: int) -> State:
    chance, seen = Chance.seeded(seed), set(_face_up(view))
    unseen = {
        pile: chance.shuffled(one for one in cards if one not in seen) for pile, cards in _all_cards(view).items()
    }
    state = recast(view, State, chance=chance, decks={})
    # The viewer's own card first, since only that one must fit what is shown.
    for seat in sorted(range(view.seats), key=lambda seat: seat != view.seat):
        if not (task := view.medics[seat].task):
            continue
        shown, card = view.puzzle if seat == view.seat else None, ""
        if pile := unseen.get(task.pile):
            fitting = (one for one in pile if not shown or KINDS[shown.kind].fits(shown, view.box.cards[one]))
            pile.remove(card := next(fitting, pile[0]))
        if shown:
            puzzle, hidden = shown, tuple(KINDS[shown.kind].imagine_hidden(shown, view.box.cards.get(card), chance))
        else:
            puzzle, hidden = procedure_of(state, seat).deal(state, seat, card)
        state.desks[seat] = Desk(puzzle, Deck((card,) * bool(card)), Deck(hidden))
    for patient in view.patients.values():
        for name in filter(None, (one.face_down_pile(patient) for one in in_play(view))):
            state.face_down[patient.number] = Deck((unseen[name].pop(),))
    state.decks = {name: Deck(tuple(cards)) for name, cards in unseen.items()}
    return state

"""Laying out the face-down cards, counting them, and imagining them afresh."""

from collections import Counter
from collections.abc import Mapping

from engine import Chance, Deck
from engine.base import recast
from games.rush_md.box import Box
from games.rush_md.items import ITEMS
from games.rush_md.lineup import in_play, lineup_of
from games.rush_md.rules import rounds
from games.rush_md.rules.procedures import procedure_of, task_of
from games.rush_md.state import Desk, Medic, Position, Puzzle, State, View


def _cards_by_pile(position: Position) -> dict[str, list[str]]:
    piles: dict[str, list[str]] = {}
    for deck, pile in lineup_of(position).decks.items():
        piles.setdefault(pile, []).extend(position.box.decks[deck])
    return piles


def lay_out(box: Box, seats: int, options: dict[str, str], chance: Chance) -> State:
    state = State(
        box=box,
        options=options,
        medics=[Medic() for _ in range(seats)],
        points=box.starting_points(options["difficulty"]),
        piles={},
        stores=dict.fromkeys(ITEMS, 0),
        chance=chance,
        decks={},
    )
    for pile, cards in _cards_by_pile(state).items():
        state.decks[pile] = Deck.shuffled(cards, chance)
        state.piles[pile] = len(cards)
    rounds.begin_round(state)
    return state


def _face_up_cards(position: Position) -> list[str]:
    cards: list[str] = []
    for patient in position.patients_and_epidemics():
        cards += [patient.card, *patient.diagnoses]
        for expansion in in_play(position):
            cards += expansion.cards_of(patient)
    if position.research:
        cards.append(position.research)
    return cards


def census(state: State) -> Mapping[str, int]:
    cards = Counter(_face_up_cards(state))
    set_aside = [desk.card for desk in state.desks.values()]
    for deck in (*state.decks.values(), *state.face_down.values(), *set_aside):
        cards.update(deck.cards)
    counts = dict(cards)
    counts["miscounted piles"] = sum(1 for pile, deck in state.decks.items() if len(deck.cards) != state.piles[pile])
    for expansion in in_play(state):
        counts.update(expansion.census(state))
    return counts


def _imagine_own_desk(state: State, seat: int, puzzle: Puzzle, unseen: list[str]) -> Desk:
    """Return a desk whose hidden parts fit the puzzle that the viewer sees. Its card is taken out of `unseen`."""
    kind = procedure_of(state, seat).kind_of(puzzle)
    card = ""
    if unseen:
        card = next((card for card in unseen if kind.fits(puzzle, state.box, card)), unseen[0])
        unseen.remove(card)
    return Desk.of(puzzle, card, kind.hidden_tiles(puzzle, state.box, card, state.chance))


def _imagine_other_desk(state: State, seat: int, unseen: list[str]) -> Desk:
    """Deal a teammate's puzzle afresh. Its card is taken out of `unseen`."""
    card = unseen.pop(0) if unseen else ""
    return procedure_of(state, seat).deal(state, seat, card)


def imagine(view: View, seed: int) -> State:
    chance = Chance.seeded(seed)
    state = recast(view, State, chance=chance, decks={})
    seen = set(_face_up_cards(view))
    unseen = {
        pile: chance.shuffled(card for card in cards if card not in seen)
        for pile, cards in _cards_by_pile(view).items()
    }
    # The viewer's own card is chosen first, since only that one must fit what is shown.
    if view.puzzle and view.seat is not None:
        pile = task_of(view, view.seat).pile
        state.desks[view.seat] = _imagine_own_desk(state, view.seat, view.puzzle, unseen.get(pile, []))
    for seat, medic in enumerate(view.medics):
        if medic.task and seat not in state.desks:
            state.desks[seat] = _imagine_other_desk(state, seat, unseen.get(medic.task.pile, []))
    for patient in view.patients.values():
        for expansion in in_play(view):
            if pile := expansion.face_down_pile(patient):
                state.face_down[patient.number] = Deck((unseen[pile].pop(),))
    state.decks = {pile: Deck(tuple(cards)) for pile, cards in unseen.items()}
    return state

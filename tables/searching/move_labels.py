"""What the panel calls a move, for a player who knows no notation."""

from collections import deque

from engine import AnyGame, Menu
from engine.game import AnyView
from engine.wording import listed

_MOST_STEPS_SEARCHED = 50
_MOST_DEEDS = 3
_DEALS = 4


def label_of_move(game: AnyGame, view: object, notation: str) -> str:
    """Return the move's label after those of the choices that lead to it, or "" if the panel has no way to it."""
    routes: dict[str, tuple[str, ...]] = {"": ()}
    paths = deque([""])
    while paths:
        path = paths.popleft()
        step = game.choices(view, path)
        for choice in (*step.finish, *(choice for menu in step.menus for choice in menu.choices)):
            route = (*routes[path], choice.label.rstrip("…"))
            if choice.move == notation:
                return ": ".join(route)
            if choice.opens and choice.opens not in routes and len(routes) < _MOST_STEPS_SEARCHED:
                routes[choice.opens] = route
                paths.append(choice.opens)
        for menu in step.menus:
            if picked := _labels_picked(menu, notation):
                return ": ".join((*routes[path], menu.title, picked))
    return ""


def _labels_picked(menu: Menu, notation: str) -> str:
    """Return the labels of the entries that play the move when they are picked together, or "" if none do."""
    if menu.pick == 1 or not notation.startswith(f"{menu.lead} "):
        return ""
    left = notation.removeprefix(menu.lead).split()
    labels = []
    for choice in menu.choices:
        if choice.move in left:
            left.remove(choice.move)
            labels.append(choice.label)
    return "" if left else listed(labels)


def move_in_words(game: AnyGame, view: AnyView, notation: str) -> str:
    """Say what a move does whatever the luck, or else give its label on the panel, or else its notation."""
    stories = [_deeds(game, view, notation, seed) for seed in range(_DEALS)]
    certain = [deed for deed in stories[0] if all(deed in story for story in stories)]
    if certain and certain[0] == stories[0][0]:
        return "; ".join(certain[:_MOST_DEEDS])
    label = label_of_move(game, view, notation)
    verb = notation.split()[0]
    # A label may lean on its menu's title for the verb.
    if label and verb not in label.casefold():
        return f"{verb}: {label}"
    return label or notation


def _deeds(game: AnyGame, view: AnyView, notation: str, seed: int) -> list[str]:
    """Return what the move's player does by it in one imagined game, up to the next part of the story."""
    state = game.imagine(view, seed)
    deeds = []
    for event in game.apply(state, view.seat, game.parse(state, view.seat, notation)):
        if event.heading:
            break
        if event.seat == view.seat:
            deeds.append(event)
    # Of a secret choice, the others are told only that it was made.
    secrets = [deed for deed in deeds if deed.secret]
    return [deed.text for deed in secrets or deeds]

"""What the panel calls a move, for a player who knows no notation."""

from collections import deque

from engine import AnyGame

_MOST_STEPS_SEARCHED = 50


def label_of_move(game: AnyGame, view: object, notation: str) -> str:
    """Return the move's label after those of the choices that lead to it, or "" if no choice plays it alone."""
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
    return ""

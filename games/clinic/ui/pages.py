"""Keeping a step's choices few, by dealing its longest list over pages."""

from msgspec.structs import replace

from engine import Choice, Menu, Step

MOST_CHOICES = 50
_PAGE = "~"
"""A path may end with one of these for each page that has been turned."""


def without_page(path: str) -> str:
    return path.rstrip(_PAGE)


def page_of(step: Step, path: str) -> Step:
    """Return the step with the part of its longest list that the path asks for, and a button to the next part."""
    total = len(step.finish) + sum(len(menu.choices) for menu in step.menus)
    if total <= MOST_CHOICES:
        return step
    longest = max(step.menus, key=lambda menu: len(menu.choices))
    size = MOST_CHOICES - (total - len(longest.choices)) - 1
    start = size * (len(path) - len(without_page(path)))
    if start >= len(longest.choices):
        return page_of(step, without_page(path))
    part = replace(longest, choices=longest.choices[start : start + size])
    menus = [part if menu is longest else menu for menu in step.menus]
    if start + size < len(longest.choices):
        menus.append(Menu("More", (Choice("More choices…", opens=path + _PAGE),), buttons=True, quiet=True))
    return replace(step, menus=tuple(menus))

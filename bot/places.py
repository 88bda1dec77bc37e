"""Forwards to `bot.ui.permissions`."""

from bot.ui.permissions import invite_link
from bot.ui.permissions import missing_permissions as lacking

__all__ = ["invite_link", "lacking"]

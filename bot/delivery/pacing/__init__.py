"""Keeping within Discord's rate limits."""

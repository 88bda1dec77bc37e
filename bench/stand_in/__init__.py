"""A stand-in for Discord's network on loopback, written from its documentation, and the bot as a process on it."""

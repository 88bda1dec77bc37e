"""Telling people: pings, reminders, timers and the delivery of posts."""

"""Ratings, for each server and competitive game."""

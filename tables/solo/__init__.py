"""Solitaire goals."""

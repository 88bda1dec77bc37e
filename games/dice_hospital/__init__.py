"""Dice Hospital: eight rounds of admitting, healing and discharging dice."""

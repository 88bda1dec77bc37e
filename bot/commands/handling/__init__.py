"""What every command and control shares: acknowledging, reading the interaction, and typed options."""

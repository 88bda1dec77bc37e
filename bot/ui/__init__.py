"""What the bot shows: cards, their controls, and text made safe for Discord."""

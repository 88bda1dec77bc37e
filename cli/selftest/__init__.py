"""`wardrounds selftest`, which tries on Discord each thing that the bot assumes of it."""

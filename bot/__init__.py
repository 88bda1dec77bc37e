"""The Discord side: commands, panels and the delivery of posts. It knows no game's rules."""

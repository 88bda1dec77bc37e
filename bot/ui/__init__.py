"""What people see and press: cards, controls, the lobby and the panel."""

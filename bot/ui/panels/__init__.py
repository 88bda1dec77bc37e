"""The private panel, and the cards that stand in its place: plans, lessons and explanations."""

"""Poor Taste: a dog visits the statue."""

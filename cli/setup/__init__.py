"""`wardrounds setup`, a guided first start."""

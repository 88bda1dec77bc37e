"""H2O: elders come in from a heatwave, and orderlies bring them water."""

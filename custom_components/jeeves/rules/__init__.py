"""Standing rules, and the words that the household has taught."""

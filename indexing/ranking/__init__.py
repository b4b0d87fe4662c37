"""From candidates and their evidence to hits with probabilities."""

"""The rule files of `agents/data` with an office's changes, as one checked value."""

"""The text of a law or regulation to its articles. Start at `statute.py`."""

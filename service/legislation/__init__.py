"""Changes to the corpus as the office sees them: shared between its servers, and matched with its cases."""

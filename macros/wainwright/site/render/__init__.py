"""Stage 3: turns what a page shows into HTML."""

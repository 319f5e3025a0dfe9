"""Stage 2: runs each page's Jinja once, and records what the page shows."""

"""Runs Typst, which measures and draws the blocks with the `templates` and `fonts` here."""

"""Writes the index that the browser searches."""

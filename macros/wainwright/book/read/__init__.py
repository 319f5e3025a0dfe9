"""Reads the files of `data/`, with the line of every value."""

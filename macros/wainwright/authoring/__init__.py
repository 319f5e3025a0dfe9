"""Starts a new book, and sets up editors for it."""

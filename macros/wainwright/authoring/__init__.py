"""Starts a new book, imports spreadsheets into it, and sets up editors for it."""

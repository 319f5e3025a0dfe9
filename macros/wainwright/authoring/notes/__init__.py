"""Reads Markdown notes that an author already has, to start a book or to import them as entries."""

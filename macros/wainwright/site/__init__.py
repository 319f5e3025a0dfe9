"""Renders a book as a MkDocs Material site."""

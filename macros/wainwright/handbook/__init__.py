"""Typesets rendered pages as a PDF."""

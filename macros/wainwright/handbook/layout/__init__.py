"""Measures blocks, breaks them into columns and pages, and gives links their page numbers."""

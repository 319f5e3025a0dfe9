"""Turns game rules written in YAML into a cross-linked site and a PDF handbook."""

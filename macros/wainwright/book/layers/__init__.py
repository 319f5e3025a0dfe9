"""Merges a layer into the book that it extends, and lists what it changed."""

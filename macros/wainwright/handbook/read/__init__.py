"""Reads a page's HTML tree, and its pictures, into blocks to print."""

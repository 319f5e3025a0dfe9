"""Turns collections into entries, with their stats, rulings and roll tables."""

"""Dice, odds and formulas: exact, pure and built on the standard library alone."""

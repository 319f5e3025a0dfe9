"""Calculators, trackers and computed tables: from their YAML to compiled sheets."""

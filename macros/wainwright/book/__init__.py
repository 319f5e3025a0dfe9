"""Reads the YAML in `data/` into a checked model that knows no renderer."""

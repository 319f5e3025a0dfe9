"""Turns a spreadsheet into a collection: its cells into columns, those into fields, and all into YAML."""
